#include "base/join.hpp"
#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(house_rules)

namespace {

/// 100 Thrust and 9 Drag, unless the rules say otherwise.
std::string movement(const Argument& rules) {
    return call("GRID_MOVEMENT", {dart, rules});
}

} // namespace

BOOST_AUTO_TEST_CASE(every_layout_of_the_rules) {
    for (const Argument& rules : Arguments{
             "thrust=100; cap=20", " THRUST\u00A0= 1e2 ;; Cap=20;", "thrust=100\r\ncap=20",
             "thrust=100, cap=20", column("thrust=100\n\n0\ncap=20"), cells("thrust|100\ncap|20"),
             cells(
                 "Setting|Value|Notes\nOur rules||\nthrust|100|a=b\nmax||\n||\ncap=20|a note|")}) {
        BOOST_TEST(movement(rules) == "20");
    }
    for (const Argument& none : Arguments{{}, 0, "", " ", cells("|\n|")}) {
        BOOST_TEST(movement(none) == "11");
    }
    BOOST_TEST(movement(cells("cap|0")) == "0");
}

BOOST_AUTO_TEST_CASE(each_family_ignores_the_others_settings) {
    BOOST_TEST(movement("rounding=sideways; system X = y; tng_last_row=1") == "11");
    BOOST_TEST(call("EXPSTR_SIZECLASS", {108, {}, "width=wide; part 1 = x; max=1; max=2"}) == "3");
}

BOOST_AUTO_TEST_CASE(unknown_settings_and_values_are_refused) {
    for (const char* rules :
         {"maxx=4", "max", "=4", "max=-1", "max=1.5", "max 2=4", "part=hull", "width=wide",
          "wrecks=stay", "detached=no", "origin=2B", "origin=A0"}) {
        BOOST_TEST_INFO(rules);
        BOOST_TEST(movement(rules) == "Err:502");
    }
    for (const char* rules :
         {"roundng=up", "rounding=half", "tng_last_row=400", "system ?=ignored"}) {
        BOOST_TEST(call("EXPSTR_SIZECLASS", {108, {}, rules}) == "Err:502");
    }
    BOOST_TEST(movement(40) == "Err:502");
}

BOOST_AUTO_TEST_CASE(a_refusal_names_the_row) {
    const auto explain = [](std::string_view rules) {
        return call("GRID_EXPLAIN", {dart, cells(rules)});
    };
    BOOST_TEST(says(explain("max|40\nwidht|count"), {"\"widht\"", "2nd row", "width"}));
    BOOST_TEST(says(explain("max|40\n|\nwidth|wide"), {"\"wide\"", "3rd row", "span or count"}));
    BOOST_TEST(says(explain("max|40\n|count"), {"\"count\"", "2nd row"}));
}

BOOST_AUTO_TEST_CASE(a_setting_may_repeat_only_with_the_same_value) {
    BOOST_TEST(movement("max=40; MAX=40.0; width=span; width=SPAN; origin=b2; origin=$B$2") ==
               "11");
    BOOST_TEST(movement("part LZ=gun symmetric unobstructed; part lz=WP unobstructed symmetric") ==
               "11");
    BOOST_TEST(says(reason("GRID_MOVEMENT", {dart, "max=40; max=41"}), {"\"40\"", "\"41\""}));
    BOOST_TEST(movement("part LZ=weapon; part lz=hull") == "Err:502");
    BOOST_TEST(movement("origin=A1; origin=B1") == "Err:502");
    BOOST_TEST(call("EXPSTR_SSDROLE", {"x", "system A-1=hwarp; system a1=impulse"}) == "Err:502");
}

BOOST_AUTO_TEST_CASE(the_figures_of_the_parts) {
    BOOST_TEST(call("GRID_THRUST", {dart, "thrust=7"}) == "14");
    BOOST_TEST(call("GRID_ENERGY", {dart, "energy=9"}) == "9");
    BOOST_TEST(call("GRID_AMMO", {bastion, "C1", "ammo=3"}) == "12");
    BOOST_TEST(call("GRID_MOVEMENTFOR", {1000000, 1000000, 1, "thrust=1000000; cap=1000000"}) ==
               "999999");
}

BOOST_AUTO_TEST_CASE(origin_names_the_squares_unless_there_are_labels) {
    BOOST_TEST(findings(cells(drawn("BR / WP^ / TH")), "origin=AA10") == "error BLOCKED AA11");
    BOOST_TEST(findings("BR / WP^ / TH", "origin=C5") == "error BLOCKED C6");
    BOOST_TEST(findings("F / 7 BR / 8 WP^ / 9 TH", "origin=C5") == "error BLOCKED F8");
    BOOST_TEST(call("GRID_AMMO", {bastion, "D2", "origin=B2"}) == "16");
    BOOST_TEST(movement("origin=ZZZ1") == "Err:502");
}

BOOST_AUTO_TEST_CASE(own_parts_behave_as_their_base) {
    const char* rules = "part LZ = weapon; part Core2 = reactor; part bt = engine; part Mag = ammo";
    const char* ship = "lz^ / mag^ / BR / CORE2 / TH / BT";
    BOOST_TEST(findings(ship, rules) == "ok");
    BOOST_TEST(call("GRID_WEAPONS", {ship, rules}) == "A1|LZ|north|4|intact");
    BOOST_TEST(call("GRID_REGEN", {ship, rules}) == "1");
    BOOST_TEST(call("GRID_THRUST", {ship, rules}) == "100");
    BOOST_TEST(call("GRID_COUNT", {ship, "thruster", rules}) == "2");
    BOOST_TEST(call("GRID_COUNT", {ship, "Bt", rules}) == "1");
    BOOST_TEST(call("GRID_THRUST", {ship}) == "Err:502");
}

BOOST_AUTO_TEST_CASE(a_code_that_could_be_misread_is_refused) {
    for (const char* rules :
         {"part Gun=hull", "part br=bridge", "part 2A=hull", "part L-Z=hull", "part L Z=hull",
          "part TV=hull", "part V=hull", "part vWP=hull", "part LZV=hull; part LZ=gun",
          "part LZ=laser", "part LZ=gun big", "part LZ=gun; part LY=LZ"}) {
        BOOST_TEST_INFO(rules);
        BOOST_TEST(movement(rules) == "Err:502");
    }
    BOOST_TEST(call("GRID_WEAPONS", {"UAVv", "part UAV=gun"}) == "A1|UAV|south|0|intact");
}

BOOST_AUTO_TEST_CASE(the_list_of_parts_follows_the_rules) {
    const Grid parts =
        call_array("GRID_PARTS", {"thrust=60; part SE = hull symmetric unobstructed"});
    BOOST_REQUIRE(parts.size() == 10U);
    BOOST_TEST(says(join(parts[3], "|"), {"TH|Thruster|Engine, T|", "60 Thrust"}));
    BOOST_TEST(says(join(parts[9], "|"), {"SE|", "clear line", "twin"}));
}

BOOST_AUTO_TEST_SUITE_END()
