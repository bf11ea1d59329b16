// Variants, the commands that keep a shipyard tidy, and its fleet list as text.

#include "base/join.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "support/ships.hpp"
#include "support/yard_hosts.hpp"
#include "workbook/yard/chart_cell.hpp"

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(yard_tidy)

namespace {

/// The cruiser has Explosion Strength 93, where the chart gives Move Cost 3/4 up to 99.
constexpr const char* cruisers = "Ship|CA|CA+|CB\n"
                                 "Based on||CA|CA+\n"
                                 "BPV|145/125|+7|\n"
                                 "Printed Move Cost|1||\n"
                                 "Override Move Cost|||\n"
                                 "Hull|56|1|9\n"
                                 "Warp|30||\n"
                                 "Impulse|4||\n"
                                 "Sensor|6-5-0||";

constexpr workbook::Area compared_area{3, 1, 1, 1, 4};
constexpr workbook::Area limit_area{2, 2, 0};

struct Class : YardHost {
    explicit Class(const char* ships = cruisers) : YardHost(ships) {
        names["Compared"] = compared_area;
        names["Points_limit"] = limit_area;
    }

    std::string on(int ship, std::string_view command) {
        selected = ships_area.part(0, ship);
        return run(command);
    }

    Grid rows(const char* order = "", const char* filter = "*") {
        return call_array("EXPSTR_YARD",
                          {read(names["Shipyard"]), read(rules_area), order, filter});
    }

    std::string column(std::string_view heading, const char* order = "", const char* filter = "*") {
        const Grid all = rows(order, filter);
        std::string text;
        for (std::size_t row = 1; row < all.size(); ++row) {
            text += all[row].at(static_cast<std::size_t>(std::ranges::find(all[0], heading) -
                                                         all[0].begin())) +
                    "|";
        }
        return text;
    }

    /// Each ship's post, without where its stats came from. That is all its boxes and figures.
    std::map<std::string, std::multiset<std::string>> posts() {
        std::map<std::string, std::multiset<std::string>> found;
        const Grid all = rows();
        for (std::size_t ship = 1; ship < all.size(); ++ship) {
            selected = ships_area.part(0, static_cast<int>(ship));
            if (all[ship][0].empty() || !run("copy-post").empty()) {
                continue;
            }
            for (const std::string_view line : split(*clipboard, "\n")) {
                if (!line.starts_with("Ship:") && !line.starts_with("Printed")) {
                    found[all[ship][0]].emplace(line.substr(0, line.find(" (")));
                }
            }
        }
        return found;
    }
};

std::string random_class(Dice& dice) {
    const std::vector<std::pair<const char*, std::vector<const char*>>> lines{
        {"Empire", {"", "", "Red", "Blue"}},
        {"Tech", {"", "", "", "1X"}},
        {"Printed Move Cost", {"", "", "1", "2/3"}},
        {"Printed Turn Mode", {"", "", "B"}},
        {"Override Move Cost", {"", "", "", "2", "chart"}},
        {"Override Turn Mode", {"", "", "", "A"}},
        {"Hull", {"", "1", "20", "45"}},
        {"Impulse", {"", "", "2"}},
        {"Lab", {"", "3", "none", "-1"}},
        {"Sensor", {"", "", "6-5-0", "6-0", "1", "none"}},
        {"Crew", {"", "4", "5-6"}}};
    std::string text = "Ship|S1|S2|S3|S4|S5\nBased on|";
    std::string points = "\nBPV|120/100";
    for (std::size_t ship = 2; ship <= 5; ++ship) {
        const bool is_whole = dice.one_in(5);
        text += is_whole ? "|" : cat("|S", 1 + dice.below(ship - 1));
        points += is_whole ? "|70" : dice.pick(std::array{"|", "|90", "|+7", "|-3"});
    }
    text += points;
    for (const auto& [label, values] : lines) {
        text += cat("\n", label, "|", label == std::string_view("Lab") ? "9" : dice.pick(values));
        for (int ship = 2; ship <= 5; ++ship) {
            text += cat("|", dice.pick(values));
        }
    }
    return text;
}

} // namespace

BOOST_AUTO_TEST_CASE(a_variant_keeps_a_printed_stat_until_the_chart_moves) {
    Class host;
    BOOST_TEST(host.column("expstr") == "93|94|103||");
    BOOST_TEST(host.column("sources") ==
               "chart, printed, chart|chart, base, chart|chart, chart, chart||");
    host.put(ships_area.part(3, 1), "2/3");
    BOOST_TEST(host.column("move_cost").starts_with("0.666666666666667|0.666666666666667|1|"));
    host.put(ships_area.part(4, 2), "chart");
    BOOST_TEST(host.column("move_cost").starts_with("0.666666666666667|0.75|1|"));
}

BOOST_AUTO_TEST_CASE(a_variants_bpv_may_be_a_change) {
    Class host;
    BOOST_TEST(host.column("bpv") == "145/125|152/132|152/132||");
    BOOST_TEST(host.on(2, "copy-post") == "");
    BOOST_TEST(says(*host.clipboard, {"BPV: 152/132", "Move Cost: 1 (as its base)"}));
    BOOST_TEST(says(host.run("paste-ship"), {"already has"}));
}

BOOST_AUTO_TEST_CASE(power_speed_and_the_estimate) {
    Class host;
    host.put(rules_area, "cost Hull|1\ncost Warp|2\ncost Impulse|0.5");
    host.put(ships_area.part(4, 3), "4/3");
    BOOST_TEST(host.column("power") == "34|34|34||");
    BOOST_TEST(host.column("top_speed") == "30|30|22||");
    BOOST_TEST(host.column("estimate") == "118|119|128||");
    BOOST_TEST(host.column("estimate_change") == "|+1|+9||");
    host.put(ships_area.part(2, 1), "");
    host.put(fleet_area, "CA|2\nCA+|1");
    host.selected = fleet_area.part(0, 0);
    BOOST_TEST(host.run("copy-post") == "");
    BOOST_TEST(says(*host.clipboard,
                    {"2 x CA (236 points, by estimate)", "Total: 361 points, by estimate"}));
    host.put(ships_area.part(9, 0), "Tech|1X");
    BOOST_TEST(says(host.column("estimate_fault"), {"non-X ships, and this one is 1X"}));
}

BOOST_AUTO_TEST_CASE(the_roster_runs_either_way_and_filters) {
    Class host;
    BOOST_TEST(host.column("place", "-expstr") == "3|2|1||");
    BOOST_TEST(host.column("place", "expstr", "ca+") == "|1|2||");
    BOOST_TEST(call_array("EXPSTR_YARD", {host.read(ships_area)}).front().back() == "place");
}

BOOST_AUTO_TEST_CASE(names_follow_and_clashes_are_refused) {
    Class host;
    host.put(fleet_area, "ca+|2\nCA|3");
    host.put(compared_area, "CA||CA+");
    BOOST_TEST(says(host.on(2, "rename-ship=cb"), {"\"cb\""}));
    BOOST_TEST(host.on(2, "rename-ship=CAR") == "");
    BOOST_TEST(host.column("based_on") == "|CA|CAR||");
    BOOST_TEST(host.on(1, "new-variant=CC") == "");
    BOOST_TEST(says(host.on(1, "duplicate-ship"), {"All 4 columns"}));
    BOOST_TEST(host.on(1, "delete-ship") == "");
    BOOST_TEST(says(host.receipt, {"\"CAR\" and \"CC\" keep their figures"}));
    BOOST_TEST(host.shown(fleet_area) == "CAR|2\n|\n|\n|");
    BOOST_TEST(host.shown(compared_area) == "||CAR|");
    BOOST_TEST(host.on(2, "move-west") == "");
    BOOST_TEST(host.column("ship") == "CAR||CB|CC|");
    BOOST_TEST(says(host.run("move-west"), {"no column further"}));
}

BOOST_AUTO_TEST_CASE(a_system_is_filed_with_its_kind) {
    Class host;
    BOOST_TEST(host.paste("Ship: FF\nHull: 20\nC Warp: 4\nPh-1: 2\nCargo: 3") == "");
    BOOST_TEST(host.on(1, "insert-row=Ph-3") == "");
    BOOST_TEST(host.shown(ships_area.part(5, 0, 8, 2)) ==
               "Hull|56\nCargo|\nWarp|30\nC Warp|\nImpulse|4\nSensor|6-5-0\nPh-1|\nPh-3|");
    BOOST_TEST(says(host.on(1, "insert-row"), {"Click in the row of a system"}));
    BOOST_TEST(says(host.on(1, "insert-row=hull"), {"already has"}));
}

BOOST_AUTO_TEST_CASE(no_run_of_commands_changes_a_ship_that_it_was_not_meant_for) {
    Dice dice(24);
    int deleted = 0;
    for (int round = 0; round < 150; ++round) {
        const std::string typed = random_class(dice);
        BOOST_TEST_INFO_SCOPE(typed);
        Class host("");
        host.names["Shipyard"].width = 8;
        host.put(host.names["Shipyard"], typed);
        host.put(fleet_area, "S2|2\nS4|4");
        auto expected = host.posts();
        std::array<std::string, 2> fleet{"S2", "S4"};
        for (int step = 0; step < 6; ++step) {
            const int ship = 1 + static_cast<int>(dice.below(6));
            const std::string old = host.read(ships_area.part(0, ship)).text_at(0, 0);
            const std::string name = cat("N", step);
            const std::string command = dice.pick(std::array<std::string, 8>{
                "delete-ship", "delete-ship", "rename-ship=" + name, "duplicate-ship",
                "new-variant=" + name, "move-east", "move-west", "insert-row=Thing " + name});
            BOOST_TEST_INFO_SCOPE(cat(command, " ", old));
            if (!host.on(ship, command).empty()) {
                continue;
            }
            const auto now = host.posts();
            deleted += static_cast<int>(command == "delete-ship");
            if (command.starts_with("rename") || command == "delete-ship") {
                std::ranges::replace(fleet, old, command == "delete-ship" ? "" : name);
                if (auto node = expected.extract(old); node && command != "delete-ship") {
                    expected[name] = node.mapped();
                }
            }
            for (const auto& [each, lines] : expected) {
                BOOST_TEST(now.contains(each), each);
                BOOST_TEST(join({now.at(each).begin(), now.at(each).end()}, "; ") ==
                           join({lines.begin(), lines.end()}, "; "));
            }
            expected = now;
            BOOST_TEST(host.shown(fleet_area.part(0, 0, 2)) == fleet[0] + "\n" + fleet[1]);
        }
    }
    BOOST_TEST(deleted > 80);
}

BOOST_AUTO_TEST_CASE(a_fleet_list_goes_out_as_text_and_comes_back) {
    Class host;
    host.put(fleet_area, "CA|2\nCB|");
    host.put(limit_area, "400");
    host.selected = fleet_area.part(0, 0);
    BOOST_TEST(host.run("copy-post") == "");
    const std::string list = "[code]\nFleet list\n2 x CA (250 points)\n1 x CB (132 points)\nTotal: "
                             "382 points\nPoints limit: 400\n[/code]";
    BOOST_TEST(*host.clipboard == list);
    for (const std::string& text : {list, std::string("- 2x ca\n- cb - my flagship"),
                                    std::string("CA × 2\r\nCB x1"), std::string("CA\t2\nCB\t1")}) {
        Class other;
        other.selected = fleet_area.part(0, 0);
        BOOST_TEST(other.paste(text) == "", text);
        BOOST_TEST(other.shown(fleet_area) == "CA|2\nCB|1\n|\n|", text);
        BOOST_TEST(other.shown(limit_area) == (text == list ? "400" : ""));
    }
    BOOST_TEST(says(host.paste("3 x DN\n1 x CA"), {"no ship called \"DN\""}));
    BOOST_TEST(host.shown(fleet_area) == "CA|2\nCB|\nDN|3\nCA|1");
    BOOST_TEST(says(host.paste("1 x CA"), {"room for 0"}));
}

BOOST_AUTO_TEST_CASE(the_chart_is_changed_from_its_grid) {
    Class host;
    const workbook::Area grid{5, 9, 0, 2, 17};
    host.names["Chart_grid"] = grid;
    host.names["Chart_choice"] = {5, 0, 60};
    host.put(grid, "93-99\n100-129");
    const auto change = [&](int column, const char* figure) {
        host.selected = grid.part(0, column);
        const workbook::Place place{workbook::Tab::shipyard};
        workbook::change_chart_cell({host, place, figure});
    };
    BOOST_CHECK_THROW(change(2, "2"), Fault); // The fitted chart is on show.
    host.put(host.names["Chart_choice"], "1");
    change(2, "1 1/2");
    change(1, "2");
    BOOST_TEST(host.column("size_class") == "2|2|3||");
    BOOST_TEST(call("EXPSTR_MOVECOST", {99, {}, host.read(rules_area)}) == "1.5");
    BOOST_CHECK_THROW(change(1, "big"), Fault);
    change(5, "Printed");
    BOOST_TEST(holds_nothing(host.read(rules_area)));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
