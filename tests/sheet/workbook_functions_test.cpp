#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(workbook_functions)

BOOST_AUTO_TEST_CASE(a_tech_level_gets_its_usual_spelling) {
    BOOST_TEST(call("EXPSTR_TECH") == "0Xs");
    BOOST_TEST(call("EXPSTR_TECH", {" o x L"}) == "0Xl");
    BOOST_TEST(call("EXPSTR_TECH", {"6X"}) == "6Xs");
    BOOST_TEST(call("EXPSTR_TECH", {"7X"}) == "Err:502");
}

BOOST_AUTO_TEST_CASE(kinds_are_built_in_codes_on_the_squares_as_drawn) {
    BOOST_TEST(call("GRID_KINDS", {cells("~|lz n|what\n|Engine*|Armour"),
                                   "part LZ = weapon; origin = C7"}) == "~|WP|\n|TH*|AR");
    BOOST_TEST(call("GRID_KINDS", {cells("|\n|")}) == "|\n|");
}

BOOST_AUTO_TEST_CASE(the_palette_offers_each_facing_that_is_allowed) {
    const auto codes = [](const Arguments& arguments) {
        std::string all;
        for (const auto& row : call_array("GRID_PALETTE", arguments)) {
            all += row.at(0) + " ";
        }
        return all;
    };
    const std::string built_in = "BR RE BA THv WP^ WP> WPv WP< AM^ AM> AMv AM< SH AR HU ";
    BOOST_TEST(codes({}) == built_in + "~ ");
    BOOST_TEST(codes({"part JET = thruster; part EYE = hull unobstructed", 22}) ==
               built_in + "JETv EYE^ EYE> EYEv EYE< ~  ");
    BOOST_TEST(call("GRID_PALETTE", {{}, 5}) == "BR|bridge\nRE|reactor\nBA|battery\nTHv|thruster, "
                                                "facing south\nmore|12 more rows not shown.");
}

BOOST_AUTO_TEST_CASE(a_board_keeps_the_names_of_the_squares) {
    BOOST_TEST(call("GRID_BOARD", {"WP^ / BR", 3, 4}) == "||A|B\n|||\n1||WP^|\n2||BR|\n3|||");
    BOOST_TEST(call("GRID_BOARD", {"~ . / . BR", 3, 3, "origin=Z9"}) ==
               "|Z|AA|AB\n9|~||\n10||BR|\n11|||");
    BOOST_TEST(call("GRID_BOARD", {"BR", 2, 2, "origin=ZZZ9999999"}) == "|ZZZ|\n9999999|BR|\n||");
    BOOST_TEST(call("GRID_BOARD", {"", 1, 1}) == "|\n|");
    BOOST_TEST(call("GRID_BOARD", {dart, 3, 2}) == "#N/A");
}

BOOST_AUTO_TEST_SUITE_END()
