#include "base/join.hpp"
#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(game_table)

namespace {

// Centred, the Dart's weapon is on J9, and its thrusters are on I11 and K11.
std::string dart_post(std::string_view name, std::string_view stats = "") {
    return cat("Name: ", name, "\n[code]\n. WP^ .\nRE BR BA\nTH . TH\n[/code]\n", stats);
}

Table posts(const std::vector<std::string>& texts) {
    Grid grid;
    for (const std::string& text : texts) {
        grid.push_back({text});
    }
    return cells(grid);
}

/// The first `count` cells of a ship's row.
std::string row_of(const Arguments& arguments, std::size_t ship, std::size_t count = 9) {
    std::vector<std::string> row = call_array("GRID_TABLE", arguments).at(ship);
    row.resize(count);
    return join(row, "|");
}

} // namespace

BOOST_AUTO_TEST_CASE(each_ship_has_its_row_as_of_the_picked_turn) {
    const Table fleet =
        posts({dart_post("Dart", "Stats: Movement 11"), "", dart_post("Liar", "Stats: Movement 12"),
               "Name: Own Goal\nHU\nWP^\nAM^\nBR\nTH"});
    const Table log = cells("1|dart|hit|I11|\n||spend||4\n2|own goal|fire|J9|\n3|3|hit|J10|");
    BOOST_TEST(row_of({"fleet", fleet, log}, 0) == "Dart|Legal|right|damaged|5|1|2|4|");
    BOOST_TEST(row_of({"fleet", fleet, log, 1}, 0) == "Dart|Legal|right|damaged|5|1|0|4|");
    BOOST_TEST(row_of({"fleet", fleet, log}, 1) == "||||||||");
    BOOST_TEST(row_of({"fleet", fleet, log}, 2, 5) ==
               "Liar|Legal, with 1 warning|wrong|out of action|0");
    BOOST_TEST(row_of({"fleet", fleet, log}, 3) ==
               "Own Goal|Not legal, with 1 error|not made|intact|8|0|0|0|3");
    BOOST_TEST(call("GRID_TABLE", {"turn", fleet, log}) == "3");
    BOOST_TEST(call("GRID_TABLE", {"turn", fleet, log, "Turn 2"}) == "2");
}

BOOST_AUTO_TEST_CASE(only_a_graded_view_has_a_column_for_severity) {
    const Table fleet = posts({dart_post("Dart"), "RE BR BA", "HU\nWP^\nBR\nTH"});
    BOOST_TEST(call_array("GRID_TABLE", {"fleet", fleet, ""}).at(0).size() == 10U);
    BOOST_TEST(call_array("GRID_TABLE", {"notes 3", fleet, ""}).at(0).size() == 2U);
    const Grid graded = call_array("GRID_TABLE", {"graded", fleet, ""});
    BOOST_TEST(cat(graded.at(0).at(10), graded.at(1).at(10), graded.at(2).at(10)) == "012");
    BOOST_TEST(says(call("GRID_TABLE", {"graded 3", fleet, ""}), {"|error\n"}));
}

BOOST_AUTO_TEST_CASE(a_setting_keeps_the_posts_own_labels) {
    const Table fleet = posts({dart_post("Dart")});
    const Table log = cells("1|Dart|hit|B1|\n||hit|J9|\n||hit|J9 x2|");
    const Grid centred = call_array("GRID_TABLE", {"log", fleet, log});
    BOOST_TEST(centred[0][1] == "B1: a miss.");
    BOOST_TEST(centred[1][1] == "J9: the weapon is destroyed.");
    BOOST_TEST(says(centred[2][1], {"X2 is not on the grid"}));
    const Grid own = call_array("GRID_TABLE", {"log", fleet, log, {}, "As posted"});
    BOOST_TEST(own[0][1] == "B1: the weapon is destroyed.");
    BOOST_TEST(own[1][1] == "J9: a miss.");
    BOOST_TEST(says(reason("GRID_TABLE", {"log", fleet, log, {}, "left"}), {"\"left\""}));
    BOOST_TEST(
        says(call("GRID_TABLE", {"notes 1", repeated("HU / ", 21) + "BR", ""}), {"won't fit"}));
}

BOOST_AUTO_TEST_CASE(every_ship_has_a_name_of_its_own) {
    const Table fleet = posts({dart_post("Dart"), dart_post("dart"), dart_post("Dart 2"), dart});
    std::string names;
    for (std::size_t ship = 0; ship < 4; ++ship) {
        names += row_of({"fleet", fleet, ""}, ship, 1) + ";";
    }
    BOOST_TEST(names == "Dart;dart 3;Dart 2;Ship 4;");
}

BOOST_AUTO_TEST_CASE(a_row_is_marked_unless_it_means_one_ship) {
    const Table fleet =
        posts({dart_post("Wasp (red)"), dart_post("Wasp (blue)"), dart_post("Dart (invented)"),
               "Name: Typo\nRE BR XX", "Name: Ragged\nRE BR BA\nTH"});
    const Grid told = call_array(
        "GRID_TABLE",
        {"log", fleet,
         cells("Turn|Ship|Action|Squares\n1||hit|J9\n|wasp|hit|J9\n|wasp blue|hit|J9\n"
               "|Dart|hit|J9\n|||\n|Darts|hit|J9\n|Typo|hit|J9\n|Ragged|hit|J9\n|6|hit|J9"),
         1});
    const std::vector<std::pair<std::string, std::string>> expected{
        {"", ""},
        {"skipped", "No ship is named"},
        {"skipped", "could be \"Wasp (red)\" or \"Wasp (blue)\""},
        {"done", "destroyed"},
        {"done", "destroyed"},
        {"", ""},
        {"skipped", "no ship called \"Darts\""},
        {"skipped", "\"Typo\" can't be read"},
        {"skipped", "\"Ragged\" can't be read"},
        {"skipped", "no ship called \"6\""}};
    BOOST_TEST_REQUIRE(told.size() == expected.size());
    for (std::size_t row = 0; row < told.size(); ++row) {
        BOOST_TEST(told[row][0] == expected[row].first);
        BOOST_TEST(says(told[row][1], {expected[row].second}));
    }
    BOOST_TEST(row_of({"fleet", fleet, ""}, 3, 4) == "Typo|Not legal, with 1 error||can't be read");
    BOOST_TEST(says(call("GRID_TABLE", {"notes 4", fleet, ""}), {"C1", "\"XX\""}));
}

BOOST_AUTO_TEST_CASE(the_report_gives_the_verdicts_and_then_only_what_changed) {
    const Table fleet = posts({dart_post("Liar", "Stats: Movement 12"),
                               "Name: Own Goal\nHU\nWP^\nBR\nTH", "Name: Typo\nRE BR XX"});
    const Table log = cells("1|Liar|hit|I11|\n2|Liar|repair|I11|\n2|Ghost|hit|J9|");
    BOOST_TEST(says(call("GRID_TABLE", {"report", fleet, ""}),
                    {"Entries", "claims Movement 12", "Own Goal: Not legal", "weapon on J10",
                     "Typo: ", "\"XX\""}));
    BOOST_TEST(says(call("GRID_TABLE", {"report", fleet, log, 1}),
                    {"Turn 1", "Liar: Damaged", "from 11 to 5"}));
    const std::string second = call("GRID_TABLE", {"report", fleet, log});
    BOOST_TEST(says(second, {"Turn 2", "from 5 to 11", "not legal"}));
    BOOST_TEST(!says(second, {"Ghost"}));
    BOOST_TEST(says(call("GRID_TABLE", {"graded log", fleet, cells("2|liar|hit|I11\n||hit|K11")}),
                    {"Turn 2, Liar\n"}));
    BOOST_TEST(call("GRID_TABLE", {"report", "", log}) == "");
}

BOOST_AUTO_TEST_SUITE_END()
