#include "base/join.hpp"
#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(legality)

namespace {

std::string first_message(const char* ship, const char* rules = "") {
    return call_array("GRID_PROBLEMS", {ship, rules}).at(0).at(3);
}

constexpr const char* wreck_of_a_design = "HU . HU . / WP^ . WP^ . / TH> WP AM< . / . . . AR";

} // namespace

BOOST_AUTO_TEST_CASE(every_finding_is_listed_in_the_order_of_the_rules) {
    BOOST_TEST(
        findings(wreck_of_a_design, "max=3; thrust=1") ==
        "error NO_BRIDGE; error ASYMMETRIC D4; error PART_ASYMMETRIC A3; error NO_FACING B3; "
        "error THRUSTER_FACING A3; error BLOCKED A2; error BLOCKED C2; error TOO_BIG; "
        "warning DETACHED D4; warning IMMOBILE");
    BOOST_TEST(says(call("GRID_CHECK", {wreck_of_a_design, "max=3; thrust=1"}),
                    {"Not legal", "8 errors and 2 warnings", "BLOCKED on C2", "IMMOBILE"}));
}

BOOST_AUTO_TEST_CASE(an_unreadable_square_is_the_only_kind_of_finding) {
    BOOST_TEST(findings(cells("XX|WP\nHU|B")) == "error UNREADABLE A1; error UNREADABLE B2");
    BOOST_TEST(call("GRID_MARKS", {cells("XX|WP\nHU|B")}) == "2|0\n0|2");
    BOOST_TEST(call("GRID_ISLEGAL", {cells("XX|BR")}) == "0");
    BOOST_TEST(findings(dart, "maxx=1") == "error UNREADABLE");
    BOOST_TEST(call("GRID_ISLEGAL", {dart, "maxx=1"}) == "0");
    BOOST_TEST(call("GRID_MARKS", {dart, "maxx=1"}) == "Err:502");
}

BOOST_AUTO_TEST_CASE(of_equal_lines_of_symmetry_the_middle_then_the_western_is_taken) {
    BOOST_TEST(findings("BR . . / . HU . / . . HU", "detached=allow") ==
               "error ASYMMETRIC A1 C3; warning IMMOBILE");
    BOOST_TEST(findings("BR . / . HU", "detached=allow") ==
               "error ASYMMETRIC B2; warning IMMOBILE");
    BOOST_TEST(findings("~ BR / . TH") == "ok");
}

BOOST_AUTO_TEST_CASE(twins_must_match_only_for_thrusters_and_symmetric_parts) {
    const char* rules = "part LZ = weapon symmetric; part BT = thruster";
    BOOST_TEST(findings("LZ^ BR WP^ / . TH .", rules) == "error PART_ASYMMETRIC A1");
    BOOST_TEST(findings("LZ^ BR LZ> / . TH .", rules) == "ok");
    BOOST_TEST(findings("TH BR BT", rules) == "error PART_ASYMMETRIC A1; error PART_ASYMMETRIC C1");
}

BOOST_AUTO_TEST_CASE(an_unobstructed_part_follows_a_weapons_output_rules) {
    const char* rules = "part SE = hull unobstructed";
    BOOST_TEST(findings("SE / BR / TH", rules) == "error NO_FACING A1");
    BOOST_TEST(findings("SEv / BR / TH", rules) == "error BLOCKED A1");
    BOOST_TEST(findings("SE^ / BR / TH", rules) == "ok");
    BOOST_TEST(call("GRID_WEAPONS", {"SE^ / BR / TH", rules}) == "||||");
}

BOOST_AUTO_TEST_CASE(a_wing_blocks_nothing_and_joins_nothing) {
    BOOST_TEST(findings("~ / WP^ / BR / TH / ~") == "ok");
    BOOST_TEST(findings("HU / ~ / BR / TH") == "warning DETACHED A1");
}

BOOST_AUTO_TEST_CASE(a_bay_may_share_an_output_with_a_bay_but_not_with_a_weapon) {
    BOOST_TEST(findings("AM> WP^ AM< / HU BR HU / . TH .") == "ok");
    BOOST_TEST(findings("AMv HU HU / . WP< . / . BR . / . TH .") ==
               "error SHARED_OUTPUT B2; warning AMMO_UNUSED A1");
    BOOST_TEST(findings("HU BR HU / HU TH HU / AM> TH HU") ==
               "error SHARED_OUTPUT B2; warning AMMO_UNUSED A3");
}

BOOST_AUTO_TEST_CASE(detached_follows_the_bridge_or_the_largest_piece) {
    BOOST_TEST(findings("BR / . / HU / TH") == "warning DETACHED A3 A4");
    BOOST_TEST(findings("HU / . / HU / TH") == "error NO_BRIDGE; warning DETACHED A1");
    BOOST_TEST(findings("HU / . / TH") == "error NO_BRIDGE; warning DETACHED A3");
    BOOST_TEST(findings("BR / . / BR / TH") == "error MANY_BRIDGES A1 A3; warning DETACHED A3 A4");
    BOOST_TEST(findings(". BR . / TH . TH") == "warning DETACHED A2 C2");
    BOOST_TEST(findings("BR / . / TH", "detached=error") == "error DETACHED A3");
    BOOST_TEST(call("GRID_ISLEGAL", {"BR / . / TH", "detached=error"}) == "0");
    BOOST_TEST(findings("BR / . / TH", "detached=allow") == "ok");
}

BOOST_AUTO_TEST_CASE(size_limits_are_inclusive) {
    BOOST_TEST(findings(dart, "min=6; max=6") == "ok");
    BOOST_TEST(findings(dart, "min=7") == "error TOO_SMALL");
    const std::string outriggers = "BR" + repeated(" .", 19) + " HU";
    BOOST_TEST(findings(outriggers, "detached=allow") == "error TOO_WIDE; warning WIDTH_READING");
    BOOST_TEST(findings(outriggers, "detached=allow; width=span") == "error TOO_WIDE");
    BOOST_TEST(findings(outriggers, "detached=allow; width=count") == "warning IMMOBILE");
}

BOOST_AUTO_TEST_CASE(a_ship_is_judged_as_built) {
    BOOST_TEST(findings("WP^* / AM^* / BR* / TH*", "wrecks=gone; min=4") == "ok");
    BOOST_TEST(findings("HU* / WP^ / BR / TH", "wrecks=gone") == "error BLOCKED A2");
}

BOOST_AUTO_TEST_CASE(marks_give_the_worst_finding_on_each_square) {
    BOOST_TEST(call("GRID_MARKS", {cells(drawn(". . . / . AM^ . / . BR AM> / . TH ."))}) ==
               "0|0|0\n0|1|0\n0|0|2\n0|0|0");
}

BOOST_AUTO_TEST_CASE(rows_fixes_the_height) {
    const char* two_findings = "HU / HU";
    BOOST_TEST(call_array("GRID_PROBLEMS", {two_findings, {}, 2}).at(1).at(1) == "IMMOBILE");
    BOOST_TEST(join(call_array("GRID_PROBLEMS", {two_findings, {}, 3}).at(2), "|") == "|||");
    BOOST_TEST(call("GRID_PROBLEMS", {two_findings, {}, 1}) == "more|||2 more rows not shown.");
    BOOST_TEST(call("GRID_WEAPONS", {"WP< WP WPv*", {}, 2}) ==
               "A1|WP|west|0|intact\nmore||||2 more rows not shown.");
    BOOST_TEST(call_array("GRID_PROBLEMS", {"BR / . .", {}, 3}).size() == 3U);
    BOOST_TEST(
        says(call("GRID_PROBLEMS", {dart, {}, "few"}), {"error|UNREADABLE", "rows", "\"few\""}));
}

BOOST_AUTO_TEST_CASE(a_message_names_the_squares_the_figures_and_the_fix) {
    BOOST_TEST(first_message("HU HU HU / HU . HU / HU . HU / HU WP^ HU / RE BR BA / TH . TH") ==
               "The weapon on B4 fires north into the hull on B1. Turn it, or clear the line.");
    BOOST_TEST(says(first_message(dart, "max=4"), {"6 compartments", "is 4", "Remove 2"}));
    BOOST_TEST(says(first_message(dart, "min=9"), {"6 compartments", "is 9", "Add 3"}));
    BOOST_TEST(
        says(first_message(". BR HU / . TH . / . TH ."), {"through column B", "C1", "fill A1"}));
    BOOST_TEST(says(first_message("BR HU / TH . / TH ."),
                    {"through column A", "B1", "move the ship east"}));
    BOOST_TEST(says(first_message("BR HU / TH HU"), {"thruster on A2", "hull on B2"}));
    BOOST_TEST(says(first_message("BR / TH<"), {"A2", "west", "THv"}));
    BOOST_TEST(says(first_message("RE BR BA / TH HU TH / . WP< ."), {"A2", "B3", "square, A3"}));
    BOOST_TEST(says(first_message("BR HU"), {"Thrust 0", "Drag 4"}));
    BOOST_TEST(says(first_message("AMv / BR / TH"), {"A1", "bridge on A2"}));
}

BOOST_AUTO_TEST_SUITE_END()
