#include "support/ships.hpp"

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(compare)

BOOST_AUTO_TEST_CASE(the_dart_and_the_bastion) {
    // The Bastion's worst hit takes a chain of two: 100 / 23 is 4. Its bridge has 2 ahead of it,
    // 1 to the east, 2 behind and 2 to the west.
    BOOST_TEST(call("GRID_COMPARE", {dart, bastion}) == "Movement|11|8|-3\n"
                                                        "Thrust|100|200|100\n"
                                                        "Drag|9|23|14\n"
                                                        "Compartments|6|18|12\n"
                                                        "Width|3|4|1\n"
                                                        "Regen|1|2|1\n"
                                                        "Energy|4|8|4\n"
                                                        "Weapons north|1|1|0\n"
                                                        "Weapons east|0|0|0\n"
                                                        "Weapons south|0|0|0\n"
                                                        "Weapons west|0|0|0\n"
                                                        "Shots|0|16|16\n"
                                                        "Bridge cover|0|1|1\n"
                                                        "Worst hit (Movement)|6|4|-2\n"
                                                        "Verdict|Legal|Legal|\n"
                                                        "Bridge|1|1|0\n"
                                                        "Reactor|1|2|1\n"
                                                        "Battery|1|2|1\n"
                                                        "Thruster|2|4|2\n"
                                                        "Weapon|1|1|0\n"
                                                        "Ammo|0|4|4\n"
                                                        "Armor|0|2|2\n"
                                                        "Hull|0|2|2");
}

BOOST_AUTO_TEST_CASE(own_parts_wrecks_and_ships_with_no_figure) {
    const std::string rules = "part CLK = hull regen -1 name \"Cloak\"";
    BOOST_TEST(says(call("GRID_COMPARE", {"CLK / BR / TH", "RE* / BR / TH", rules}),
                    {"Regen|-1|0|1", "Cloak|1|0|-1"}));
    BOOST_TEST(says(call("GRID_COMPARE", {dart, repeated("HU ", 21)}),
                    {"Movement|11||\n", "Bridge cover|0||\n", "Verdict|Legal|Not legal"}));
    BOOST_TEST(says(call("GRID_COMPARE", {"", dart}), {"Movement||11|\n", "Thruster||2|"}));
    BOOST_TEST(call("GRID_COMPARE", {"", ""}).empty());
    BOOST_TEST(call("GRID_COMPARE", {dart, "BR / QQ"}) == "Err:502");
}

BOOST_AUTO_TEST_CASE(weak_spots_of_each_stat) {
    BOOST_TEST(call("GRID_WEAKSPOTS", {dart, {}, "Regen"}) == "0|0|0\n1|0|0\n0|0|0");
    BOOST_TEST(call("GRID_WEAKSPOTS", {dart, "energy=5", "energy"}) == "0|0|0\n0|0|5\n0|0|0");
    BOOST_TEST(call("GRID_WEAKSPOTS", {dart, {}, "movement"}) == call("GRID_WEAKSPOTS", {dart}));
    BOOST_TEST(call("GRID_WEAKSPOTS", {"WP^ AM< / AM^ AM^ / AM^ AM> / BR AM^*", {}, "shots"}) ==
               "16|8\n8|4\n4|0\n0|0");
    BOOST_TEST(says(reason("GRID_WEAKSPOTS", {dart, {}, "drag"}), {"\"drag\"", "or shots"}));
}

BOOST_AUTO_TEST_CASE(a_weak_spot_is_what_the_hit_costs) {
    Dice dice(21);
    for (int round = 0; round < 40; ++round) {
        const Grid ship = random_ship(dice);
        const std::string rules = random_rules(dice);
        BOOST_TEST_INFO_SCOPE(as_text(ship, " / ") << " with " << rules);
        const std::size_t row = dice.below(ship.size());
        for (std::size_t column = 0; column < ship[row].size(); ++column) {
            const std::string hit =
                call("GRID_DAMAGE", {cells(ship), square_name(row, column), rules});
            const Grid change = call_array("GRID_COMPARE", {hit, cells(ship), rules});
            for (const auto& [stat, line] :
                 {std::pair("regen", 5U), std::pair("energy", 6U), std::pair("shots", 11U)}) {
                BOOST_TEST(call_array("GRID_WEAKSPOTS", {cells(ship), rules, stat})[row][column] ==
                           change.at(line).at(3));
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
