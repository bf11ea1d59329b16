#include "base/join.hpp"
#include "sheet/catalog.hpp"
#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(limits)

namespace {

/// 10 by 200: one weapon on A1, fed by 1,999 bays in one chain that snakes down the ship.
Grid longest_chain() {
    Grid grid;
    for (std::size_t row = 0; row < 200; ++row) {
        grid.emplace_back(10, row % 2 == 0 ? "AM<" : "AM>");
        grid[row][row % 2 == 0 ? 0 : 9] = "AM^";
    }
    grid[0][0] = "WP^";
    return grid;
}

/// The same chain, closed into one loop through a column of its own.
Grid longest_loop() {
    Grid grid(200, std::vector<std::string>(10, "AM^"));
    for (std::size_t row = 0; row < 200; ++row) {
        for (std::size_t place = 1; place < 10; ++place) {
            grid[row][place] = row % 2 == 0 ? "AM>" : "AM<";
        }
        grid[row][row % 2 == 0 ? 9 : 1] = "AMv";
    }
    grid[0][0] = "AM>";
    grid[199][1] = "AM<";
    return grid;
}

/// Every function that takes a ship, with a good value for any other argument that it needs.
template <typename Check>
void for_every_ship_function(const Argument& ship, Check check) {
    int count = 0;
    for (const sheet::Function& function : sheet::catalog().functions()) {
        if (!function.name.starts_with("GRID_") ||
            (function.parameters[0].name != "ship" && function.parameters[0].name != "half")) {
            continue;
        }
        Arguments arguments{ship};
        if (function.name == "GRID_CENTER" || function.name == "GRID_BOARD") {
            arguments.insert(arguments.end(), {200, 200});
        } else if (function.parameters[1].name == "other") {
            arguments.push_back(ship);
        } else if (function.parameters[1].passing != sheet::Passing::optional) {
            arguments.emplace_back(function.name == "GRID_COUNT" ? "AM" : "A1");
        }
        BOOST_TEST_CONTEXT(function.name) {
            check(function.name, call(function.name, arguments));
        }
        ++count;
    }
    BOOST_TEST(count >= 27); // as many as 0.2.0 had
}

void check_refused(const Argument& ship, std::string_view limit) {
    for_every_ship_function(ship, [&](std::string_view name, const std::string& shown) {
        if (name == "GRID_ISLEGAL") {
            BOOST_TEST(shown == "0");
        } else if (shown != "Err:502") {
            BOOST_TEST(says(shown, {"limit", limit}));
        }
    });
}

} // namespace

BOOST_AUTO_TEST_CASE(the_largest_ships_are_answered_by_every_function) {
    Grid engines(100, std::vector<std::string>(20, "TH"));
    engines[0][0] = "WP^";
    Grid loop_beside_a_gun = longest_loop();
    loop_beside_a_gun.resize(198);
    loop_beside_a_gun[197][1] = "AM<";
    loop_beside_a_gun.insert(loop_beside_a_gun.begin(),
                             {"WP^", ".", ".", ".", ".", ".", ".", ".", ".", "."});
    for (const Grid& ship : {longest_chain(), loop_beside_a_gun, engines}) {
        for (const Argument& form : Arguments{cells(ship), as_text(ship)}) {
            for_every_ship_function(form, [](std::string_view, const std::string& shown) {
                BOOST_TEST((shown != "Err:502" && shown.find("UNREADABLE") == std::string::npos));
            });
        }
    }
    BOOST_TEST(call("GRID_THRUST", {cells(engines)}) == "99950");
}

BOOST_AUTO_TEST_CASE(the_longest_chain_and_loop) {
    BOOST_TEST(call("GRID_AMMO", {cells(longest_chain()), "A1"}) == "7996");
    BOOST_TEST(call("GRID_AMMO", {call("GRID_DAMAGE", {cells(longest_chain()), "J2"}), "A1"}) ==
               "36");
    // NO_BRIDGE, IMMOBILE, and AMMO_UNUSED for each bay.
    BOOST_TEST(call_array("GRID_PROBLEMS", {cells(longest_loop())}).size() == 2002U);
    BOOST_TEST(call("GRID_THRUST", {repeated("TH/", 199) + "TH*"}) == "0");
}

BOOST_AUTO_TEST_CASE(one_compartment_too_many) {
    Grid ship = longest_chain();
    ship[0].emplace_back("HU");
    check_refused(cells(ship), "2,000");
}

BOOST_AUTO_TEST_CASE(one_square_too_far) {
    BOOST_TEST(call("GRID_WIDTH", {"BR" + repeated(" .", 198) + " HU"}) == "200");
    check_refused("BR" + repeated(" .", 199) + " HU", "200");
    check_refused(column("BR" + repeated("\n", 200) + "HU"), "200");
}

BOOST_AUTO_TEST_CASE(one_character_too_many) {
    const std::string text = "BR/TH" + repeated("\u00A0", 999'995);
    BOOST_TEST(call("GRID_THRUST", {text}) == "50");
    check_refused(text + " ", "1,000,000");
    BOOST_TEST(says(call("EXPSTR_EXPLAIN", {repeated("0", 1'000'001)}), {"1,000,000 characters"}));
    BOOST_TEST(call("GRID_POST", {dart, repeated("x", 1'000'000)}) == "Err:502");
}

BOOST_AUTO_TEST_CASE(blank_margins_do_not_count_but_an_array_has_a_limit) {
    Table sheet_of_cells(1'048'576, 20);
    sheet_of_cells.set(500'000, 3, "BR");
    sheet_of_cells.set(500'001, 3, "TH");
    BOOST_TEST(call("GRID_MOVEMENT", {sheet_of_cells}) == "15");
    BOOST_TEST(call("GRID_DAMAGE", {sheet_of_cells, "D500002"}) ==
               "       D\n500001 BR\n500002 THv*");
    BOOST_TEST(says(reason("GRID_MARKS", {sheet_of_cells}), {"1,000,000 cells"}));
    BOOST_TEST(std::get<Table>(result_of("GRID_CENTER", {dart, 1000, 1000})).rows() == 1000);
    BOOST_TEST(call("GRID_CENTER", {dart, 1000, 1001}) == "Err:502");
    BOOST_TEST(call("GRID_WEAPONS", {dart, {}, 200'001}) == "Err:502");
    BOOST_TEST(says(call("GRID_PROBLEMS", {dart, {}, 250'001}), {"1,000,000 cells"}));
}

BOOST_AUTO_TEST_CASE(the_limits_on_own_parts) {
    std::string rules;
    for (int i = 0; i < 200; ++i) {
        rules += cat("part P", i, "=hull;");
    }
    BOOST_TEST(call_array("GRID_PARTS", {rules}).size() == 209U);
    BOOST_TEST(says(reason("GRID_PARTS", {rules + "part Q=hull"}), {"part Q", "200"}));
    BOOST_TEST(call_array("GRID_PARTS", {"part " + repeated("x", 40) + "=hull"}).size() == 10U);
    BOOST_TEST(says(reason("GRID_PARTS", {"part " + repeated("x", 41) + "=hull"}), {"up to 40"}));
}

BOOST_AUTO_TEST_SUITE_END()
