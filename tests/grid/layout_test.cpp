#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(layout)

BOOST_AUTO_TEST_CASE(an_odd_spare_square_is_left_south_or_east) {
    BOOST_TEST(call("GRID_CENTER", {"gun^ / br*", 4, 5}) == "|||\n|WP^||\n|BR*||\n|||\n|||");
    const Grid usual = call_array("GRID_CENTER", {dart});
    BOOST_TEST(usual.size() == 20U);
    BOOST_TEST(usual.at(9).size() == 20U);
    BOOST_TEST(usual.at(9).at(9) == "BR");
}

BOOST_AUTO_TEST_CASE(wings_are_kept_but_not_centred) {
    BOOST_TEST(call("GRID_CENTER", {"~ ~ BR", 5, 1}) == "~|~|BR||");
    BOOST_TEST(call("GRID_CENTER", {"~ ~ BR", 4, 1}) == "~|~|BR|");
    BOOST_TEST(call("GRID_CENTER", {"~ ~ BR", 2, 1}) == "#N/A");
    BOOST_TEST(call("GRID_CENTER", {dart, 3, 2}) == "#N/A");
}

BOOST_AUTO_TEST_CASE(a_half_is_completed) {
    const char* half = "~ WP< AM> / . TH BR";
    BOOST_TEST(call("GRID_MIRROR", {half}) == "~|WP<|AM>|AM<|WP>|~\n|THv|BR|HU|THv|");
    for (const Argument& shared : Arguments{1, "TRUE", "yes"}) {
        BOOST_TEST(call("GRID_MIRROR", {half, shared}) == "~|WP<|AM>|WP>|~\n|THv|BR|THv|");
    }
    BOOST_TEST(call("GRID_MIRROR", {"CP .", "no", "part CP = bridge; origin=D4"}) == "CP|||HU");
    BOOST_TEST(call("GRID_MIRROR", {half, "maybe"}) == "Err:502");
}

BOOST_AUTO_TEST_SUITE_END()
