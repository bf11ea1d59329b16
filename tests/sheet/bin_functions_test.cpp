// The functions behind the build sheet's tabs.

#include "base/join.hpp"
#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(bin_functions)

BOOST_AUTO_TEST_CASE(a_summary_has_the_verdict_and_the_weapons_by_side) {
    BOOST_TEST(call("GRID_SUMMARY", {bastion}) == "Legal|0||1|16|▲1|1|0|0|0|16|0|0|0");
    BOOST_TEST(call("GRID_SUMMARY", {"WP< AM< BR WP>* / WPv TH TH WPv", "ammo=3"}) ==
               "Legal|0||3|3|▼2 ◄1|0|0|2|1|0|0|0|3");
    BOOST_TEST(says(call("GRID_SUMMARY", {dart, "max=5"}), {"Not legal, with 1 error|2|", "5"}));
    BOOST_TEST(call("GRID_SUMMARY", {"BR"}).starts_with("Legal, with 1 warning|1|"));
    BOOST_TEST(call("GRID_SUMMARY", {"WP / BR"}).ends_with("|1|0|?1|0|0|0|0|0|0|0|0"));
    BOOST_TEST(call("GRID_SUMMARY", {""}) == repeated("|", 13));
}

BOOST_AUTO_TEST_CASE(a_summary_of_what_cannot_be_read_has_a_reason_and_no_figures) {
    BOOST_TEST(
        says(call("GRID_SUMMARY", {cells("WP^\nBrige")}), {"|2|", "\"Brige\"", repeated("|", 11)}));
    BOOST_TEST(
        says(call("GRID_SUMMARY", {dart, "max=lots"}), {"|2|", "\"lots\"", repeated("|", 11)}));
}

/// Each square on which the two boards differ, as "first>second".
std::string changes(const Argument& ship, const Argument& other) {
    const Grid pair = call_array("GRID_SIDEBYSIDE", {ship, other});
    std::vector<std::string> found;
    for (std::size_t row = 1; row <= 20; ++row) {
        for (std::size_t column = 1; column <= 20; ++column) {
            const std::string& second = pair.at(row).at(column + 21);
            if (pair[row][column] != second) {
                found.push_back(cat(pair[row][column], ">", second));
            }
        }
    }
    return join(found, " ");
}

BOOST_AUTO_TEST_CASE(two_ships_are_lined_up_by_what_they_share) {
    BOOST_TEST(changes(dart, ". WP^ . / . AM^ . / . AM^ . / RE BR BA / TH . TH") ==
               ">WP^ >AM^ WP^>AM^");
    BOOST_TEST(changes(dart, ". WP^ . / BR RE BA / TH . TH") == "RE>BR BR>RE");
    BOOST_TEST(changes("HU", "AR") == "HU>AR");
    BOOST_TEST(changes("", "~ BR") == ">~ >BR");
}

BOOST_AUTO_TEST_CASE(a_moved_ship_has_no_changes_and_keeps_its_own_labels) {
    Dice dice(5);
    for (int round = 0; round < 50; ++round) {
        const Grid ship = random_legal_ship(dice);
        Grid moved = ship;
        moved.insert(moved.begin(), 3, std::vector<std::string>(ship[0].size()));
        BOOST_TEST(changes(cells(ship), cells(moved)).empty());
    }
    const Grid pair = call_array("GRID_SIDEBYSIDE", {"BR", ". . / . BR"});
    BOOST_TEST(cat(pair[0][10], pair[10][0], " ", pair[0][31], pair[10][21]) == "A1 B2");
}

BOOST_AUTO_TEST_CASE(ships_that_cannot_be_lined_up_still_show_whole) {
    const std::string west = cat("BR", repeated(" HU", 19));
    const std::string east = cat(repeated("AR ", 19), "BR");
    BOOST_TEST(changes(west, east) == cat("BR>AR", repeated(" HU>AR", 18), " HU>BR"));
    BOOST_TEST(call("GRID_SIDEBYSIDE", {dart, west + " HU"}) == "#N/A");
}

BOOST_AUTO_TEST_CASE(movement_falls_as_thrusters_are_lost) {
    BOOST_TEST(call("GRID_SLOWING", {dart}) ==
               "Thrusters lost or cut off|Movement at Drag 9\n0|11\n1|5\n2|0");
    // 200 and 150 over 6 are past the cap, and so is 100.
    BOOST_TEST(call("GRID_SLOWING", {"BR / TH / TH / TH / TH"}).ends_with("\n0–2|15\n3|8\n4|0"));
    BOOST_TEST(call("GRID_SLOWING", {"BR"}).ends_with("2\n0|0"));
    BOOST_TEST(call("GRID_SLOWING", {"BR* / TH"}).ends_with("3\n0–1|0"));
    BOOST_TEST(call("GRID_SLOWING", {cat("BR", repeated(" TH", 20))}) == "#N/A");
}

BOOST_AUTO_TEST_CASE(thrusters_that_differ_go_by_thrust) {
    BOOST_TEST(call("GRID_SLOWING", {"BR / TH / MK2", "thrust=4; part MK2 = thruster thrust 6"}) ==
               "Thrust lost|Movement at Drag 4\n0–2|2\n3–6|1\n7–10|0");
}

BOOST_AUTO_TEST_CASE(a_look_is_a_state_or_a_part_with_its_facing) {
    BOOST_TEST(
        call("GRID_LOOKS", {". gun-n . / LZ< bridge^ AM> / T RE* T / ~ . .", "part LZ = weapon"}) ==
        "|WP^|\nown WP<|BR|warning\nTHv|wreck|THv\n~||");
    BOOST_TEST(call("GRID_LOOKS", {cells("WP\nBR\nTH")}) == "error\nBR\nTHv");
    BOOST_TEST(call("GRID_LOOKS", {"BR / TH / TH*"}) == "BR\ncut off\nwreck");
    BOOST_TEST(call("GRID_LOOKS", {cells("Brige\nTH")}) == "error\nTHv");
}

BOOST_AUTO_TEST_SUITE_END()
