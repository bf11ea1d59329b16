#include "expstr/ssd/arcs.hpp"
#include "picture/play_sheet_scene.hpp"
#include "support/call.hpp"
#include "support/yard_hosts.hpp"

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(shipyard_commands)

namespace {

constexpr const char* league = "Ship|Lark|Lark+\n"
                               "Based on||Lark\n"
                               "BPV|68|75\n"
                               "Override Move Cost|2/3|\n"
                               "Hull|30|\n"
                               "L Warp|8|\n"
                               "Impulse|3|1\n"
                               "Ph-1 (FA+L)|2|\n"
                               "Sensor|6-5-2-0|\n"
                               "Shields 2 & 6|16|4\n"
                               "Crew|16|";

constexpr const char* refit_post = "[code]\n"
                                   "Ship: Lark+\n"
                                   "Tech: 0Xs\n"
                                   "BPV: 75\n"
                                   "Explosion Strength: 47\n"
                                   "Size Class: 4 (chart)\n"
                                   "Move Cost: 2/3 (override)\n"
                                   "Turn Mode: SW (chart)\n"
                                   "\n"
                                   "Hull:          30\n"
                                   "L Warp:        8\n"
                                   "Impulse:       4\n"
                                   "Ph-1 (FA+L):   2\n"
                                   "Sensor:        6-5-2-0\n"
                                   "Shields 2 & 6: 20\n"
                                   "Crew:          16\n"
                                   "[/code]";

constexpr const char* long_table = "empire,ship,system,boxes\n"
                                   "Red,CA,Hull,84\nRed,CA,Impulse,4\nRed,CA,Shield #1,30\n"
                                   "Blue,CA,Hull,110\nBlue,CA,\"Lab, large\",3\nBlue,CA,Impulse,4\n"
                                   "Red,FF,Hull,40\nRed,FF,Hull,5\nRed,FF,Impulse,2\n";

} // namespace

BOOST_AUTO_TEST_CASE(a_post_holds_the_whole_ship_and_reads_back) {
    YardHost host(league);
    BOOST_TEST(host.run("copy-post") == "");
    BOOST_TEST(host.clipboard.value() == refit_post);
    for (const std::string& text :
         {std::string(refit_post), cat("Here is mine, after turn 5\n", refit_post, "\nEnjoy")}) {
        YardHost other;
        BOOST_TEST(other.paste(text) == "");
        BOOST_TEST(other.run("copy-post") == "");
        BOOST_TEST(other.clipboard.value() == refit_post);
    }
    BOOST_TEST(says(host.paste(refit_post), {"already has \"Lark+\""}));
}

BOOST_AUTO_TEST_CASE(a_post_of_0_3_0_is_read_whole) {
    YardHost host;
    BOOST_TEST(host.paste(join(data_lines("frozen/ssd-post-0.3.0.txt"), "\n")) == "");
    BOOST_TEST(host.figures("expstr") == "47||||");
    BOOST_TEST(says(host.shown(ships_area),
                    {"Lark+", "BPV|75", "Override Move Cost|2/3", "Ph-1 (FA+L)|2", "6-5-2-0"}));
}

BOOST_AUTO_TEST_CASE(a_post_as_people_type_it_says_what_was_left_out) {
    YardHost host;
    BOOST_TEST(says(
        host.paste(
            "> Name: Gull\n> Explosion Strength 30\n> Power\n> Hull 20\n> Bridge x2\n> Impulse,3"),
        {"\"Gull\" has 28 and not 30", "left out: \"Power\""}));
    BOOST_TEST(says(host.paste("WP^ . / RE BR BA"), {"holds a grid ship"}));
    BOOST_TEST(host.figures("expstr") == "28||||");
}

BOOST_AUTO_TEST_CASE(one_ships_table_is_read_by_its_headings) {
    // 20 + 3 boxes, and 3 for the sensor, scanner and damage control tracks.
    for (const char* table :
         {"System\tBoxes\nHull\t20\nImpulse\t3", "Boxes;System\n20;Hull\n;\n3;Impulse",
          "System,Boxes\nHull,20.0\nImpulse,3.0",
          "No.\tSystem\tQty\tRemarks\n1\tHull\t20\t2 lost\n2\tImpulse\t3"}) {
        SsdHost host;
        host.clipboard = table;
        BOOST_TEST(host.run("paste-ship") == "", table);
        BOOST_TEST(call("EXPSTR_FROMSSD", {host.read(SsdHost::systems)}) == "26", table);
    }
}

BOOST_AUTO_TEST_CASE(a_table_of_systems_then_one_of_printed_stats_then_the_fit) {
    YardHost host;
    host.put(rules_area, "row 91-141|\nrounding|up\nrow 60-100|4 1\ntng row 5|4 1");
    BOOST_TEST(says(host.paste(long_table), {"home-made", "\"Lab, large\""}));
    BOOST_TEST(host.figures("ship") == "Red CA|Blue CA|Red FF||");
    BOOST_TEST(host.figures("expstr") == "91|120|50||");
    BOOST_TEST(says(host.run("adopt-fit"), {"nothing to fit"}));
    BOOST_TEST(says(
        host.paste("empire\tship\tinternals\texcdam\timpulse\tsize_class\tmove_cost\tturn_mode\n"
                   "Red\tCA\t88\t0\t4\t3\t1\tD\nRed\tFF\t48\t0\t2\t4\t1/2\tA\n"
                   "Blue\tDN\t140\t8\t6\t2\t3/2\tE"),
        {"\"Red FF\" has 50 and not 51"}));
    BOOST_TEST(host.figures("expstr") == "91|120|50|151|");
    BOOST_TEST(host.figures("printed_move_cost") == "1||0.5|1.5|");
    BOOST_TEST(says(host.run("adopt-fit"), {"adopted", "at 152"}));
    BOOST_TEST(host.figures("chart_says") == "||||");
    BOOST_TEST(says(host.shown(rules_area), {"row 50-70|4 1/2 ", "rounding|up", "tng row 5|4 1"}));
    host.put(rules_area, "max|9");
    BOOST_TEST(says(host.run("adopt-fit"), {"3 rows", "room for 2"}));
}

BOOST_AUTO_TEST_CASE(details_that_differ_are_replaced_only_if_the_user_says) {
    const char* details = "Ship,BPV,Year\nLark,99,150";
    YardHost host(league);
    const std::string before = host.shown(ships_area);
    BOOST_TEST(says(host.paste(details), {"\"Lark\"", "nothing was changed"}));
    host.answer = workbook::Choice::skip;
    BOOST_TEST(host.paste(details) == "");
    BOOST_TEST(host.shown(ships_area) == before);
    BOOST_TEST(host.asked.back().choices.size() ==
               2U); // It has no boxes, so can't be a second ship.

    BOOST_TEST(host.paste("Ship\tBPV\nLark\t99") == "");
    BOOST_TEST(says(host.asked.back().text, {"BPV of \"Lark\" is \"68\"", "\"99\""}));

    host.asked.clear();
    BOOST_TEST(host.paste("Ship,BPV,Year\nLark,68,150") == "");
    BOOST_TEST(host.asked.empty());
    host.answer = workbook::Choice::replace;
    BOOST_TEST(host.paste(details) == "");
    BOOST_TEST(host.figures("bpv") + host.figures("year") == "99|75|||150|150|||");
    BOOST_TEST(host.figures("expstr") == "46|47|||");
}

BOOST_AUTO_TEST_CASE(another_ship_of_the_same_name_is_kept_beside_it_or_replaces_it) {
    const char* pair = "Ship: Lark\nHull: 50\nShip: Heavy\nBased on: Lark\nHull: 4";
    YardHost kept(league);
    BOOST_TEST(kept.paste(pair) == "");
    BOOST_TEST(kept.figures("ship") == "Lark|Lark+|Heavy|Lark 2|");
    BOOST_TEST(kept.figures("expstr") == "46|47|57|53|");
    BOOST_TEST(says(kept.paste(pair), {"already has", "\"Lark 2\""}));

    YardHost replaced(league);
    replaced.answer = workbook::Choice::replace;
    BOOST_TEST(replaced.paste(pair) == "");
    BOOST_TEST(replaced.figures("expstr") == "53|54|57||");
}

BOOST_AUTO_TEST_CASE(a_clash_gives_no_ship_the_boxes_of_another) {
    const auto after = [](workbook::Choice answer, const char* pasted,
                          const char* figure = "expstr") {
        YardHost host("Ship|Heron|Kite\nNotes|Mine|\nYear|150|\nHull|40|42");
        host.answer = answer;
        const std::string said = host.paste(pasted);
        return cat(host.asked.size(), " ", host.figures(figure), said);
    };
    using enum workbook::Choice;
    BOOST_TEST(after(replace, "Ship,Based on,Tech\nKite,Heron,2X") == "1 43|43|||");
    BOOST_TEST(after(replace, "Ship: Heron\nYear: 151\nHull: 40", "notes") == "1 Mine||||");
    BOOST_TEST(after(skip, "Ship: Heron\nTech: 2X\nHull: 40", "tech") == "1 0Xs|0Xs|||");
    BOOST_TEST(says(after(skip, "Ship: Heron\nHull: 9\nShip: Egret\nBased on: Heron\nHull: 1"),
                    {"1 43|45|||", "\"Egret\" was left out"}));
}

BOOST_AUTO_TEST_CASE(the_fit_names_the_rules_that_it_replaced_and_warns_for_each_chart) {
    YardHost host("Ship|A|B|C|D\nTech|||3X|3X\nHull|47|150|20|90\n"
                  "Printed Size Class|4|2|3|1\nPrinted Move Cost|1|3|2|6");
    host.names["House_rules"].height = 12;
    host.put(rules_area, "row 60-100|4 1\ntng row 5|4 1");
    BOOST_TEST(says(host.run("adopt-fit"), {"\"row 60-100 = 4 1\"", "\"tng row 5 = 4 1\"",
                                            "printed non-TNG chart", "printed TNG chart"}));
    BOOST_TEST(!says(host.run("adopt-fit"), {"took the place"}));
}

BOOST_AUTO_TEST_CASE(a_name_on_the_ssd_sheet_stays_text) {
    SsdHost host;
    host.clipboard = "Ship: 007\nClass: 012\nHull: 20";
    BOOST_TEST(host.run("paste-ship") == "");
    BOOST_TEST(host.run("copy-post") == "");
    BOOST_TEST(says(host.clipboard.value(), {"Ship: 007\n", "Class: 012\n"}));
}

BOOST_AUTO_TEST_CASE(a_table_as_people_save_it) {
    for (const char* text :
         {"Red;CA;Hull;84\nRed;CA;Impulse;4", "Ship\tSystem\tQty\nRed CA\tHull\t84\n\tImpulse\t4",
          "Boxes,System,Ship,Race\n84,Hull,Red CA,Red\n\n4,Impulse,CA,Red,",
          "Ship,Hull,Impulse\nRed CA,84,4", "Ship\tRed CA\nHull\t84\nImpulse\t4"}) {
        YardHost host;
        BOOST_TEST(host.paste(text) == "", text);
        BOOST_TEST(host.figures("ship") + host.figures("expstr") == "Red CA||||91||||", text);
    }
}

BOOST_AUTO_TEST_CASE(a_paste_that_does_not_fit_changes_nothing) {
    YardHost host(league);
    const std::string before = host.shown(ships_area);
    BOOST_TEST(says(host.paste(long_table), {"3 new ships", "room for 2"}));
    std::string tall = "Ship: Tall\n";
    for (int i = 10; i < 24; ++i) {
        tall += cat("Gadget ", i, ": 1\n");
    }
    BOOST_TEST(says(host.paste(tall), {"no spare row for \"Gadget 23\"."}));
    BOOST_TEST(says(host.paste("Ship: A\nHull: 1\nShip: a\nHull: 2"), {"two ships called"}));
    BOOST_TEST(says(host.paste("ship,system,boxes\nA,Lab, large,3"), {"more cells"}));
    BOOST_TEST(host.shown(ships_area) == before);
}

BOOST_AUTO_TEST_CASE(the_fleet_gets_a_page_for_each_ship) {
    YardHost host(league);
    BOOST_TEST(says(host.run("print-fleet"), {"no ships"}));
    host.put(fleet_area, "Lark+|\nlark|2");
    BOOST_TEST(host.run("print-fleet") == "");
    BOOST_REQUIRE(host.printed.size() == 4U);
    BOOST_TEST(says(host.printed[0].svg, {">Fleet list<", ">211 points<"}));
    BOOST_TEST(says(host.printed[3].svg, {">Lark<", "Ship 2 of 2"}));
    host.selected = fleet_area.part(0, 1);
    BOOST_TEST(host.run("print-ship") == "");
    BOOST_TEST((host.printed.size() == 1 && host.printed[0].name == "Lark+"));
    host.selected = fleet_area.part(3, 0);
    BOOST_TEST(says(host.run("copy-picture"), {"No ship is selected"}));
    host.put(fleet_area, "Lark|101");
    BOOST_TEST(says(host.run("print-fleet"), {"103", "limit is 100"}));
    host.put(ships_area.part(6, 2), "-4");
    host.put(fleet_area, "Lark+|1");
    BOOST_TEST(says(host.run("print-fleet"), {"\"Lark+\"", "\"Impulse\" to -1"}));
}

BOOST_AUTO_TEST_CASE(the_play_sheet_has_every_box_and_the_energy_for_each_speed) {
    const picture::PlaySheet page =
        picture::play_sheet_of(yard::read_yard(cells(league), {}).ships.at(1));
    std::string groups;
    for (const picture::BoxGroup& group : page.groups) {
        for (const picture::BoxRow& row : group.rows) {
            groups +=
                cat(group.title, ": ", row.name, " ", row.boxes, " ", join(row.values, ""), "\n");
        }
    }
    BOOST_TEST(
        groups ==
        "Weapons: Ph-1 (FA+L) 2 12\nPower: L Warp 8 \nPower: Impulse 4 \nTracks: Sensor 4 6520\n"
        "Hull: Hull 30 \nCrew and stores: Crew 16 \n");
    BOOST_TEST(
        (page.shields[0].boxes == 0 && page.shields[1].boxes == 20 && page.shields[5].boxes == 20));
    BOOST_TEST(says(page.power, {"Power 12", "Shields 40", "Top speed 12"}));
    BOOST_TEST(page.speeds.at(0).energy == "2/3");
    BOOST_TEST(page.speeds.at(12).energy == "8+2/3");
    BOOST_TEST(page.speeds.at(29).energy == "20");
    BOOST_TEST((page.speeds.at(11).within_warp && !page.speeds.at(12).within_warp));
    BOOST_TEST(page.groups[0].rows[0].arcs.to_string() == "111100000011");
    BOOST_TEST(expstr::arcs_in("PH-1-RH").to_string() == "000111111000");
    BOOST_TEST(expstr::arcs_in("Plasma-R").none());
    BOOST_TEST(expstr::arcs_in("Photon (FA, heavy)").none());
}

BOOST_AUTO_TEST_CASE(the_play_sheet_labels_weapons_and_has_their_stores) {
    const char* cruiser =
        "Ship|CA\nOverride Move Cost|1\nPhoton|2\nPh-1|2\nDrone Rack|1\nPh-3|1\nShuttle|2";
    const picture::PlaySheet page =
        picture::play_sheet_of(yard::read_yard(cells(cruiser), {}).ships.at(0));
    std::vector<std::string> rows;
    for (const picture::BoxGroup* group : {&page.groups.front(), &page.groups.back()}) {
        for (const picture::BoxRow& row : group->rows) {
            rows.push_back(
                cat(row.name, " ", row.values.empty() ? cat(row.boxes) : join(row.values, "")));
        }
    }
    BOOST_TEST(join(rows, ", ") == "Photon AB, Ph-1 12, Drone Rack C, Ph-3 3, Drone C rounds 4, "
                                   "Shuttle 1 hits 6, Shuttle 2 hits 6");
    BOOST_TEST(page.speeds.empty());
    BOOST_TEST(says(picture::draw(page).svg(), {"Power to spend"}));
}

BOOST_AUTO_TEST_CASE(a_post_carries_a_target_and_a_printed_stat_that_is_overridden) {
    YardHost host(
        "Ship||CA\nPrinted Move Cost||1\nOverride Move Cost||2\nTarget Turn Mode||A\nHull||50");
    BOOST_TEST(host.run("copy-post") == "");
    YardHost other;
    BOOST_TEST(other.paste(host.clipboard.value()) == "");
    BOOST_TEST(says(other.shown(ships_area),
                    {"Printed Move Cost|1|", "Override Move Cost|2|", "Target Turn Mode|A|"}));
}

BOOST_AUTO_TEST_CASE(the_ssd_sheet_posts_prints_and_takes_one_ship) {
    SsdHost host;
    BOOST_TEST(host.run("copy-post") == "");
    BOOST_TEST(says(host.clipboard.value(), {"Explosion Strength: 47\n", "Impulse:      4\n"}));
    host.clipboard = refit_post;
    BOOST_TEST(host.run("paste-ship") == "");
    BOOST_TEST(call("EXPSTR_FROMSSD", {host.read(SsdHost::systems)}) == "47");
    BOOST_TEST(host.shown(SsdHost::systems).starts_with("Bridge|\nLeft Warp|\n"));
    BOOST_TEST(host.run("copy-post") == "");
    BOOST_TEST(
        says(host.clipboard.value(), {"Ship: Lark+\n", "BPV: 75\n", "2/3 (override)", "6-5-2-0"}));
    BOOST_TEST(host.run("print-fleet") == "");
    BOOST_TEST(host.printed.at(0).name == "Lark+");
    host.clipboard = long_table;
    BOOST_TEST(says(host.run("paste-ship"), {"3 ships", "New > Shipyard"}));
    host.put(SsdHost::systems, "Bridge|two");
    BOOST_TEST(says(host.run("copy-picture"), {"\"Bridge\"", "\"two\""}));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
