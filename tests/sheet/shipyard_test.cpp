#include "base/join.hpp"
#include "support/call.hpp"

#include <algorithm>
#include <map>
#include <random>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(shipyard)

namespace {

using Ship = std::map<std::string, std::string>;

/// Each ship's figures, by their headings.
std::vector<Ship> yard_of(const Argument& ships, const Argument& rules = {},
                          const Argument& order = {}) {
    const Grid rows = call_array("EXPSTR_YARD", {ships, rules, order});
    std::vector<Ship> yard(rows.size() - 1);
    for (std::size_t row = 1; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < rows[row].size(); ++column) {
            yard[row - 1][rows[0][column]] = rows[row][column];
        }
    }
    return yard;
}

std::string each(const std::vector<Ship>& yard, const std::string& figure) {
    std::vector<std::string> values;
    values.reserve(yard.size());
    for (const Ship& ship : yard) {
        values.push_back(ship.at(figure));
    }
    return join(values, "|");
}

// The variants stand before their bases.
constexpr const char* empire = "Ship|CV|CA+||CA|EX\n"
                               "Based on|ca+|CA|||\n"
                               "Empire||||League|League\n"
                               "Tech|||||4xs\n"
                               "BPV|170/150|||130|\n"
                               "Hull|24|-1||95|42\n"
                               "Impulse||+2||4|2\n"
                               "HWARP|||||3\n"
                               "Excess Damage||||6|\n"
                               "Sensor||||6-6-5-3-1-0|\n"
                               "Shield #1||4||30|";

} // namespace

BOOST_AUTO_TEST_CASE(a_variant_holds_only_its_changes) {
    const std::vector<Ship> yard = yard_of(cells(empire));
    BOOST_TEST(each(yard, "expstr") == "133|109||108|50");
    BOOST_TEST(each(yard, "move_cost") == "1.25|1||1|0.375");
    BOOST_TEST(each(yard, "turn_mode") == "C|B||D|A");
    BOOST_TEST(each(yard, "headroom") == "6|20||21|9");
    BOOST_TEST(each(yard, "empire") == "League|League||League|League");
    BOOST_TEST(each(yard, "bpv") == "170/150|130||130|");
    BOOST_TEST(each(yard, "tech") == "0Xs|0Xs||0Xs|4Xs");
    BOOST_TEST(each(yard, "standing") == "fine|fine||fine|fine");
    BOOST_TEST(each(yard, "move_cost_changed") == "1|0||0|0");
    BOOST_TEST(each(yard, "turn_mode_changed") == "1|1||0|0");
    BOOST_TEST(each(yard_of(cells(empire), "row 91-141 = 3 1"), "move_cost") == "1|1||1|0.375");
}

BOOST_AUTO_TEST_CASE(places_follow_the_order_asked_for) {
    BOOST_TEST(each(yard_of(cells(empire)), "place") == "1|2||3|4");
    BOOST_TEST(each(yard_of(cells(empire), {}, "Turn Mode"), "place") == "3|2||4|1");
    BOOST_TEST(each(yard_of(cells(empire), {}, "BPV"), "place") == "3|1||2|4");
    BOOST_TEST(says(reason("EXPSTR_YARD", {cells(empire), {}, "colour"}), {"\"colour\"", "order"}));
}

BOOST_AUTO_TEST_CASE(overrides_and_printed_stats_pass_to_variants) {
    const std::vector<Ship> yard = yard_of(cells("Ship|A|B|C|D\n"
                                                 "Based on||A|B|A\n"
                                                 "Printed Turn Mode|B|||\n"
                                                 "Printed Move Cost|2|||3/4\n"
                                                 "Override Move Cost|0,67||chart|\n"
                                                 "Hull|101|||\n"
                                                 "Impulse|4|||"));
    BOOST_TEST(each(yard, "turn_mode") == "B|B|B|B");
    BOOST_TEST(each(yard, "chart_says") == "Move Cost 1 and Turn Mode D|Move Cost 1 and Turn Mode "
                                           "D|Turn Mode D|Move Cost 1 and Turn Mode D");
    BOOST_TEST(each(yard, "printed_move_cost") == "2|||0.75");
    BOOST_TEST(yard[1].at("move_cost").starts_with("0.666"));
    BOOST_TEST(yard[3].at("move_cost") == "0.75");
}

BOOST_AUTO_TEST_CASE(a_target_gives_the_boxes_to_change) {
    const std::vector<Ship> yard = yard_of(cells("Ship|A|B|C|D\n"
                                                 "Based on||A|A|A\n"
                                                 "Target Size Class|3||6|\n"
                                                 "Target Move Cost|2/3|2/3|2|\n"
                                                 "Target Turn Mode|B|B||D\n"
                                                 "Override Turn Mode||||F\n"
                                                 "Hull|90|-9||\n"
                                                 "Impulse|4|1||"));
    BOOST_TEST(each(yard, "brief") ==
               "+1 impulse, −9 other|On target|Target out of reach|Target overruled");
    BOOST_TEST(each(yard, "standing") == "aiming|fine|aiming|aiming");
    BOOST_TEST(says(yard[0].at("remark"), {"Add 1 impulse and remove 9", "89"}));
}

BOOST_AUTO_TEST_CASE(each_fault_is_named_where_it_stands_and_spoils_no_other_ship) {
    const std::vector<Ship> yard = yard_of(cells(
        "Ship|Good|Self|Lost|Ring 1|Ring 2|Tail|Minus|Twin|twin |Which|Word|Tech|Stat||Stray|Bare\n"
        "Based on||Self|Gone|Ring 2|Ring 1|Ring 1|Good|Good|Good|Twin|Good|Good|Good|Good|Good|\n"
        "Tech||||||||||||9X||||\n"
        "Override Turn Mode|||||||||||||Z|||\n"
        "Hull|50||||||-51||||two|||||\n"
        "|||||||||||||||3|"));
    BOOST_TEST(each(yard, "expstr") == "53|||||||53|53||||53|53||");
    BOOST_TEST(each(yard, "bad_rows") ==
               "| 2 | 2 | 2 | 2 | 2 | 5 | 1 | 1 | 2 | 5 | 3 | 4 | 1 | 6 |");
    const std::vector<std::string_view> clues{"",
                                              "itself",
                                              "\"Gone\"",
                                              R"("Ring 1" and "Ring 2")",
                                              "ring",
                                              "\"Ring 1\", which has a fault",
                                              "\"Hull\" to -1",
                                              "Two ships",
                                              "Two ships",
                                              "two ships have",
                                              "\"two\"",
                                              "\"9X\"",
                                              "\"Z\"",
                                              "its name",
                                              "names no system",
                                              "no boxes"};
    for (std::size_t i = 1; i < clues.size(); ++i) {
        BOOST_TEST(says(yard.at(i).at("remark"), {clues[i]}));
        BOOST_TEST(yard.at(i).at("standing") == (i + 1 < clues.size() ? "bad" : "empty"));
    }
    BOOST_TEST(yard[0].at("standing") == "fine");
    BOOST_TEST(says(reason("EXPSTR_YARD", {cells("Hull|50")}), {"labelled Ship", "\"Hull\""}));
}

BOOST_AUTO_TEST_CASE(a_doubtful_row_shows_for_the_ship_that_has_it) {
    const std::vector<Ship> yard = yard_of(cells("Ship|A|B\nHull|50|50\nProbe|1|1\nProbes||5"));
    BOOST_TEST(each(yard, "standing") == "fine|doubtful");
    BOOST_TEST(each(yard, "doubtful_rows") == "| 4 ");
    BOOST_TEST(says(yard[1].at("remark"), {"\"Probes\""}));
}

BOOST_AUTO_TEST_CASE(a_fleet_list_adds_up_and_names_what_it_cannot) {
    const Grid fleet =
        call_array("EXPSTR_FLEET", {cells(empire), cells("ca|3\n|\nCV|\nEX|2\nDN|1\nCA|few\n|2")});
    const auto column = [&](std::size_t index) {
        std::string text;
        for (const auto& line : fleet) {
            text += line.at(index) + "|";
        }
        return text;
    };
    BOOST_TEST(column(8) == "390||150|||||");
    BOOST_TEST(column(9) == "fine||fine|doubtful|bad|bad|bad|");
    BOOST_TEST(says(column(10), {"no BPV", "\"DN\"", "\"few\"", "no ship beside it"}));
}

BOOST_AUTO_TEST_CASE(a_comparison_gives_each_difference_from_the_first_ship) {
    const std::string table = call("EXPSTR_COMPARE", {cells(empire), cells("CA|CV|DN")});
    BOOST_TEST(
        says(table, {"\nExplosion Strength|108||133|25||\n", "\nTurn Mode|D||C|≠||\n",
                     "\nHull|95||118|23||\n", "\nSensor|6||6|||\n", "no ship called \"DN\""}));
    BOOST_TEST(table.find("HWARP") == std::string::npos);
}

BOOST_AUTO_TEST_CASE(random_variants_agree_with_their_ssds_written_out) {
    const std::vector<std::string> systems{"Hull",   "Impulse",  "HWARP", "ExcDam",
                                           "Sensor", "Shield 1", "Zap"};
    std::mt19937 random(100);
    constexpr std::size_t ships = 60;
    Grid table(systems.size() + 2, std::vector<std::string>(ships + 1));
    std::vector<std::vector<int>> totals(ships + 1, std::vector<int>(systems.size()));
    table[0][0] = "Ship";
    table[1][0] = "Based on";
    for (std::size_t ship = ships; ship > 0; --ship) {
        table[0][ship] = cat("S", ship);
        if (ship < ships && random() % 4 > 0) {
            const std::size_t base = ship + 1 + random() % (ships - ship);
            table[1][ship] = cat("S", base);
            totals[ship] = totals[base];
        }
        for (std::size_t row = 0; row < systems.size(); ++row) {
            const int change = std::max(static_cast<int>(random() % 20) - 6,
                                        (row == 0 ? 1 : 0) - totals[ship][row]);
            totals[ship][row] += change;
            table[row + 2][0] = systems[row];
            table[row + 2][ship] = cat(change);
        }
    }
    const std::vector<Ship> yard = yard_of(cells(table));
    for (std::size_t ship = 1; ship <= ships; ++ship) {
        Grid ssd;
        for (std::size_t row = 0; row < systems.size(); ++row) {
            ssd.push_back({systems[row], cat(totals[ship][row])});
        }
        const std::string strength = call("EXPSTR_FROMSSD", {cells(ssd)});
        BOOST_TEST(yard[ship - 1].at("expstr") == strength);
        BOOST_TEST(yard[ship - 1].at("turn_mode") ==
                   call("EXPSTR_TURNMODE", {strength, totals[ship][1]}));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
