#include "support/fake_host.hpp"
#include "support/ships.hpp"
#include "workbook/panel/panel.hpp"

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(design_command)

namespace {

constexpr workbook::Area grid_cells{0, 2, 1, 5, 3};
constexpr workbook::Area wish_cells{1, 0, 0, 3, 2};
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
    const workbook::Area rules{2, 0, 0, 1, 1};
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

namespace {

struct HalfDrawn : FakeHost {
    static constexpr workbook::Area board{0, 0, 0, 20, 20};
    static constexpr workbook::Area corner{0, 0, 0, 4, 3};
    static constexpr workbook::Area table{1, 0, 0, 5, 2};

    HalfDrawn() {
        names = {{"Ship", board}, {"Wishes", table}, {"Design", {1, 9, 9}}};
        put(corner, "WP^||WP^\nHU|RE|HU");
        put(table, "WP^|\nAM|1\nmovement|5");
    }
};

} // namespace

BOOST_AUTO_TEST_CASE(finish_keeps_the_drawing_where_it_is) {
    HalfDrawn host;
    BOOST_TEST(host.run("finish").empty()); // One thruster gives 50 / (6 + 3).
    const std::string ship = host.shown(HalfDrawn::corner);
    BOOST_TEST(
        (ship == "WP^||WP^\nAM^|RE|BR\n|THv|\n||" || ship == "WP^||WP^\nBR|RE|AM^\n|THv|\n||"),
        ship);
    BOOST_TEST(says(host.receipt, {"1 compartment added", "2 fitted out", "Movement 5"}));
    BOOST_TEST(host.run("finish").empty());
    BOOST_TEST(says(host.receipt, {"already the best"}));
    host.put(HalfDrawn::table, "WP^|1");
    BOOST_TEST(says(host.run("finish"), {"2 are drawn"}));
    BOOST_TEST(host.shown(HalfDrawn::corner) == ship);
}

BOOST_AUTO_TEST_CASE(the_sidebar_shows_the_finished_ship_first) {
    HalfDrawn host;
    const auto text = [&] {
        return workbook::text_of(workbook::panel_at(host, {workbook::Tab::design}));
    };
    BOOST_TEST(says(text(), {"Movement 5", "1 compartment would be added, and 2 fitted out"}));
    host.put(HalfDrawn::table, "WP^|1");
    BOOST_TEST(says(text(), {"2 are drawn"}));
}

BOOST_AUTO_TEST_CASE(wishes_are_taken_from_the_grid_and_variants_stepped) {
    HalfDrawn host;
    BOOST_TEST(host.run("take-wishes").empty());
    BOOST_TEST(host.run("variant").empty());
    BOOST_TEST(host.run("variant").empty());
    BOOST_TEST(host.shown(HalfDrawn::table) == "WP^|2\nAM|\nmovement|5\nRE|1\nvariant|2");
    host.put(HalfDrawn::corner, "BA");
    BOOST_TEST(says(host.run("take-wishes"), {"no free row for BA"}));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
