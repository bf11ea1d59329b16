#include "support/fake_host.hpp"
#include "support/ships.hpp"

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(design_command)

namespace {

constexpr sheet::Area grid_cells{0, 2, 1, 5, 3};
constexpr sheet::Area wish_cells{1, 0, 0, 3, 2};
constexpr const char* wished = "WP^|1\nAM|1\nmovement|9";
constexpr const char* designed = "|WP^|\n|AM^|\n|BR|\n|THv|\n||";

} // namespace

BOOST_AUTO_TEST_CASE(it_replaces_the_ship_and_goes_to_the_grid) {
    FakeHost host;
    host.names = {{"Ship", grid_cells}, {"Wishes", wish_cells}};
    host.put(grid_cells, "RE|BR|BA");
    host.put(wish_cells, wished);
    host.selected = wish_cells;
    BOOST_TEST(host.run("design").empty());
    BOOST_TEST(host.shown(grid_cells) == designed);
    BOOST_TEST(host.active_sheet() == grid_cells.sheet);
}

BOOST_AUTO_TEST_CASE(the_selection_stands_in_for_a_missing_name) {
    for (const bool lacks_wishes : {true, false}) {
        FakeHost host;
        host.names[lacks_wishes ? "Ship" : "Wishes"] = lacks_wishes ? grid_cells : wish_cells;
        host.selected = lacks_wishes ? wish_cells : grid_cells;
        host.put(wish_cells, wished);
        BOOST_TEST(host.run("design").empty());
        BOOST_TEST(host.shown(grid_cells) == designed);
    }
}

BOOST_AUTO_TEST_CASE(a_refusal_says_why_and_keeps_the_ship) {
    FakeHost host;
    BOOST_TEST(says(host.run("design"), {"no range named Wishes"}));
    const sheet::Area rules{2, 0, 0, 1, 1};
    host.names = {{"Ship", grid_cells}, {"Wishes", wish_cells}, {"House_rules", rules}};
    host.put(grid_cells, "RE|BR|BA");
    const std::string before = host.shown(grid_cells);
    BOOST_TEST(says(host.run("design"), {"no wishes yet"}));
    host.put(wish_cells, "Laser|1");
    BOOST_TEST(says(host.run("design"), {"\"Laser\""}));
    host.put(wish_cells, "RE|40");
    BOOST_TEST(!host.run("design").empty()); // It is too large for this grid.
    host.put(rules, "max=9");
    BOOST_TEST(says(host.run("design"), {"Give up RE = 40"}));
    BOOST_TEST(host.shown(grid_cells) == before);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
