#include "base/join.hpp"
#include "support/call.hpp"
#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(own_parts)

namespace {

constexpr const char* refitted = ". WP^ . / . MAG^ . / CLK BR BIG / MK2 TH MK2";
constexpr const char* parts =
    "part MK2 = thruster thrust 80; part BIG = reactor regen 3; part MAG = ammo ammo=10;"
    "part CLK = hull regen -1 energy 2 name \"Cloak\"; cap=99";

} // namespace

BOOST_AUTO_TEST_CASE(the_stats_add_up_each_part) {
    BOOST_TEST(call("GRID_THRUST", {refitted, parts}) == "210");
    BOOST_TEST(call("GRID_MOVEMENT", {refitted, parts}) == "19"); // 210 / (8 + 3)
    BOOST_TEST(call("GRID_REGEN", {refitted, parts}) == "2");
    BOOST_TEST(call("GRID_ENERGY", {refitted, parts}) == "2");
    BOOST_TEST(call("GRID_AMMO", {refitted, "B1", parts}) == "10");
    BOOST_TEST(
        says(call("GRID_EXPLAIN", {refitted, parts}), {"1 thruster × 50 + 2 thrusters × 80"}));
    BOOST_TEST(call_array("GRID_WEAKSPOTS", {refitted, parts})[3][0] == "8"); // 130 / 11 is 11
}

BOOST_AUTO_TEST_CASE(regen_may_be_negative_and_is_posted_so) {
    const std::string damaged = call("GRID_DAMAGE", {refitted, "C3", parts});
    BOOST_TEST(call("GRID_REGEN", {damaged, parts}) == "-1");
    BOOST_TEST(findings(call("GRID_POST", {damaged, "Ghost", parts}), parts) == "ok");
}

BOOST_AUTO_TEST_CASE(a_part_starts_from_the_settings_wherever_they_stand) {
    for (const char* rules : {"part X = thruster; thrust=60", "thrust=60; part X = thruster",
                              "part X = thruster, thrust=60"}) {
        BOOST_TEST(call("GRID_THRUST", {"X BR TH", rules}) == "120");
    }
}

BOOST_AUTO_TEST_CASE(the_words_may_be_written_many_ways) {
    for (const char* rules :
         {"part X = thruster thrust=80 energy=2", "part x = Thruster, Thrust 80, Energy 2",
          "part X = thruster thrust = 80, energy = 2",
          "part X = thruster energy: 2 symmetric thrust: 80",
          "part X = thruster name “A; B, C”, thrust=80, energy=2",
          "part X: thruster thrust=80 energy 2"}) {
        BOOST_TEST_INFO_SCOPE(rules);
        BOOST_TEST(call("GRID_THRUST", {"X BR TH", rules}) == "130");
        BOOST_TEST(call("GRID_ENERGY", {"X BR BA", rules}) == "6");
    }
}

BOOST_AUTO_TEST_CASE(its_name_is_used_everywhere) {
    BOOST_TEST(says(call("GRID_CHECK", {"CLK / WP^ / BR / TH", parts}), {"the Cloak on A1"}));
    BOOST_TEST(says(call("GRID_PARTS", {parts}), {"CLK|Cloak||", "Takes 1 Regen. Holds 2 Energy.",
                                                  "Gives 80 Thrust", "Holds 10 shots"}));
    BOOST_TEST(says(call("GRID_HITS", {refitted, "A3", parts}), {"Cloak"}));
}

BOOST_AUTO_TEST_CASE(a_bad_definition_names_its_cause) {
    for (const auto& [rules, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {"part X = hull thrust 5", "only the thruster"},
             {"part X = weapon ammo 5", "only the ammo bay"},
             {"part X = hull regen", "nothing after regen"},
             {"part X = hull regen 1 regen 2", "twice"},
             {"part X = hull energy -1", "too small"},
             {"part X = hull regen 1.5", "not whole"},
             {"part X = thruster thrust 1,200", "thousands"},
             {"part X = hull name Big Box", "\"box\""},
             {"part X = hull regen 1; part X = hull regen 2", "already"},
             {"penalty wide = 3", "not a number"},
             {"penalty 0 = 3", "too small"},
             {"penalty 7 = 1; penalty 07 = 2", "already"},
             {"hits ZZ = 2", "names no part"},
             {"hits AR = 0", "too small"},
             {"hits AR = 2; hits Armor = 3", "already"}}) {
        BOOST_TEST_INFO(rules);
        BOOST_TEST(says(reason("GRID_MOVEMENT", {dart, rules}), {cause}));
    }
}

BOOST_AUTO_TEST_CASE(a_penalty_can_be_changed_or_added) {
    BOOST_TEST(call("GRID_DRAG", {dart, "penalty 3 = 14"}) == "20");
    BOOST_TEST(call("GRID_MOVEMENTFOR", {10, 50, 21, "penalty 21 = 200"}) == "2");
    BOOST_TEST(call("GRID_THRUSTERSFOR", {5, 4, 3, "penalty 3 = 41"}) == "5");
    const std::string wide = cat("BR", repeated(" HU", 20));
    BOOST_TEST(findings(wide, "penalty 21 = 1") == "warning IMMOBILE");
    BOOST_TEST(says(call("GRID_CHECK", {wide, "penalty 23 = 1"}),
                    {"TOO_WIDE", "no penalty for that width"}));
    BOOST_TEST(says(reason("GRID_WIDTHPENALTY", {24, "penalty 23 = 1"}), {"stop at 23"}));
}

BOOST_AUTO_TEST_CASE(thrusters_need_no_twin_when_gaps_do_not_count) {
    BOOST_TEST(call("GRID_THRUSTERSFOR", {3, 7, 4, "width=count"}) == "1");
    BOOST_TEST(call("GRID_THRUSTERSFOR", {3, 7, 4}) == "2");
}

BOOST_AUTO_TEST_SUITE_END()
