#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(damage)

namespace {

std::string after(const Argument& ship, const Argument& hits, const Argument& rules = {}) {
    return call("GRID_DAMAGE", {ship, hits, rules});
}

} // namespace

BOOST_AUTO_TEST_CASE(a_break_cuts_off_the_thrusters_north_of_it) {
    BOOST_TEST(call("GRID_THRUST", {"TH / TH / TH* / TH"}) == "50");
    BOOST_TEST(call("GRID_THRUST", {"TH / TH / TH* / TH", "wrecks=gone"}) == "50");
    BOOST_TEST(call("GRID_THRUST", {"TH / . / TH*"}) == "50");
    BOOST_TEST(call("GRID_THRUST", {"TH / HU* / TH*"}) == "50");
    BOOST_TEST(call("GRID_THRUST", {"TH^ / TH<*"}) == "0");
}

BOOST_AUTO_TEST_CASE(ammo_reaches_a_weapon_from_every_side_through_intact_bays) {
    const char* ship = ". AMv . . / AM> WP^ AM< AM< / AM^ AM^ AM< AM>";
    BOOST_TEST(call("GRID_AMMO", {ship, "b2"}) == "28");
    BOOST_TEST(call("GRID_AMMO", {after(ship, "C2"), "B2"}) == "20");
    BOOST_TEST(call("GRID_AMMO", {after(ship, "D2"), "B2"}) == "24");
    BOOST_TEST(call("GRID_WEAPONS", {after(ship, "B2")}) == "B2|WP|north|0|destroyed");
    BOOST_TEST(call("GRID_WEAPONS", {"WP^ WP> AM<"}) ==
               "A1|WP|north|0|intact\nB1|WP|east|4|intact");
    for (const char* square : {"A2", "A1", "Z99", "2B"}) {
        BOOST_TEST(call("GRID_AMMO", {ship, square}) == "Err:502");
    }
}

BOOST_AUTO_TEST_CASE(damage_keeps_the_name_and_every_squares_place) {
    BOOST_TEST(after("Name: Dart\n. . / . BR / . TH\nStats: Movement 15", "B3") ==
               "Name: Dart\n  A    B\n1 .    .\n2 .    BR\n3 .    THv*");
    BOOST_TEST(call("GRID_WEAKSPOTS", {after(cells("||\n|BR|\n|TH|"), "")}) ==
               "0|0|0\n0|15|0\n0|15|0");
}

BOOST_AUTO_TEST_CASE(hits_come_as_a_list_or_a_range) {
    for (const Argument& hits :
         Arguments{"A2, c2", "a2 C2", "$A$2;C2;", "A2\r\nC2, Z99, B3, A2", "A 2 and c-2.",
                   cells("A2|\n0|C2"), column("A2, B3\n\nC2")}) {
        BOOST_TEST(after(dart, hits) == after(". WP^ . / RE* BR BA* / TH . TH", 0));
    }
    for (const Argument& hits : Arguments{"A2, 7", "gun 2", "A1:B2", "A0", "bridge", 4}) {
        BOOST_TEST(after(dart, hits) == "Err:502");
    }
}

BOOST_AUTO_TEST_CASE(each_hit_is_told) {
    BOOST_TEST(
        call("GRID_HITS", {bastion, "b4, A1, B4, 4B, A3, D3"}) ==
        "B4: the reactor is destroyed. A1: a miss. B4: a repeat, as the reactor there is "
        "already a wreck. The square \"4B\" can't be read. Name each square by its column and "
        "row, as in \"C4, D7\". A3: a miss, as a shield wing is no compartment. D3: the bridge "
        "is destroyed, and the ship is out of action.");
    BOOST_TEST(call("GRID_HITS", {dart, ""}) == "");
    BOOST_TEST(says(call("GRID_HITS", {cells("BR|XX"), "A1"}), {"B1", "\"XX\""}));
}

BOOST_AUTO_TEST_CASE(a_hit_tells_what_it_cuts_off) {
    BOOST_TEST(call("GRID_HITS", {"BR / TH / TH / TH", "A4"}) ==
               "A4: the thruster is destroyed. That cuts off the thrusters on A2 and A3.");
    BOOST_TEST(says(call("GRID_HITS", {"WP^ / AM^ / AM^", "A2"}), {"cuts off the ammo bay on A3"}));
}

BOOST_AUTO_TEST_CASE(a_tough_part_must_be_named_once_for_each_hit) {
    BOOST_TEST(after("AR BR", "A1", "hits AR = 2") == after("AR BR", ""));
    BOOST_TEST(after("AR BR", "A1, A1", "hits AR = 2") == after("AR* BR", ""));
    BOOST_TEST(says(call("GRID_HITS", {"AR BR", "A1", "hits AR = 2"}), {"holds", "1 of 2"}));
}

BOOST_AUTO_TEST_CASE(status_and_the_end_of_a_ship) {
    BOOST_TEST(call("GRID_STATUS", {after(dart, "A1")}) == "intact");
    BOOST_TEST(call("GRID_STATUS", {after(dart, "B1")}) == "damaged");
    BOOST_TEST(call("GRID_STATUS", {after(after(dart, "B1"), "B2")}) == "out of action");
    BOOST_TEST(call("GRID_MOVEMENT", {after(dart, "B2")}) == "0");
    for (const char* stat : {"GRID_MOVEMENT", "GRID_DRAG", "GRID_WIDTH", "GRID_COMPARTMENTS"}) {
        BOOST_TEST(call(stat, {"HU* / TH*", "wrecks=gone"}) == "0");
    }
}

BOOST_AUTO_TEST_CASE(weak_spots) {
    BOOST_TEST(call("GRID_WEAKSPOTS", {dart}) == "0|0|0\n0|11|0\n6|0|6");
    // Without one compartment Drag is 8: 100 / 8 is 12, and 50 / 8 is 6.
    BOOST_TEST(call("GRID_WEAKSPOTS", {dart, "wrecks=gone"}) == "0|-1|0\n-1|11|-1\n5|0|5");
    BOOST_TEST(call("GRID_WEAKSPOTS", {repeated("HU ", 21)}) == "#N/A");
}

BOOST_AUTO_TEST_CASE(a_square_keeps_its_name_from_centring_to_the_report) {
    const Table centred = std::get<Table>(result_of("GRID_CENTER", {dart}));
    const std::string report = call("GRID_POST", {after(after(centred, "I11"), "J9"), "Dart"});
    BOOST_TEST(report == "Name: Dart\n[code]\n"
                         "   I    J    K\n"
                         " 9 .    WP^* .\n"
                         "10 RE   BR   BA\n"
                         "11 THv* .    THv\n"
                         "[/code]\nStats: Movement 5, Regen 1, Energy 4, Thrust 50, Drag 9");
    BOOST_TEST(call("GRID_HITS", {report, "K10"}) == "K10: the battery is destroyed.");
}

BOOST_AUTO_TEST_SUITE_END()
