#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(conventions)

BOOST_AUTO_TEST_CASE(numbers_typed_as_text) {
    for (const char* typed : {"108", " 108\u00A0", "+108", "108.", "108,0", "108.00", "1.08e2",
                              "1,08E+002", "10800e-2", "0108", "１０８", "1.080E2"}) {
        BOOST_TEST_INFO(typed);
        BOOST_TEST(call("EXPSTR_TOTAL", {typed}) == "111");
    }
    BOOST_TEST(call("EXPSTR_ROW", {"12,345"}) == "10-14");
    BOOST_TEST(call("EXPSTR_ROW", {".5"}) == "0-9");
    BOOST_TEST(call("EXPSTR_TOTAL", {"-0"}) == "3");
    BOOST_TEST(call("EXPSTR_TOTAL", {"0e99999999999999999999"}) == "3");
    BOOST_TEST(call("EXPSTR_HEADROOM", {"1e-99999999999999999999", {}, "rounding=up"}) == "8");
    BOOST_TEST(call("EXPSTR_TOTAL", {1, 90 * 1.1}) == "103");
}

BOOST_AUTO_TEST_CASE(what_is_not_a_number_is_refused) {
    for (const char* typed :
         {"abc", "1 200", "1,200", "12.000", "1,234.5", "-1", "-1e-9", "1e", "e5", ".",
          "1000000.01", "1E+020", "0x10", "inf", "nan", "1/2", "10%", "--1"}) {
        BOOST_TEST_INFO(typed);
        BOOST_TEST(call("EXPSTR_SIZECLASS", {typed}) == "Err:502");
    }
    BOOST_TEST(call("EXPSTR_SIZECLASS", {1000000}) == "1");
    BOOST_TEST(says(reason("EXPSTR_SIZECLASS", {"1,200"}), {"\"1,200\"", "thousands"}));
}

BOOST_AUTO_TEST_CASE(a_blank_required_argument_wins_over_a_bad_one) {
    BOOST_TEST(call("EXPSTR_TURNMODE", {"bad", "\u00A0"}) == "");
    BOOST_TEST(call("GRID_MOVEMENT", {cells("|.\n0|~"), "nonsense"}) == "");
    BOOST_TEST(call("GRID_AMMO", {"nonsense", ""}) == "");
}

BOOST_AUTO_TEST_CASE(a_blank_ship_gives_arrays_of_full_size) {
    const Table blank = cells("||\n||");
    BOOST_TEST(call("GRID_MARKS", {blank}) == "0|0|0\n0|0|0");
    BOOST_TEST(call("GRID_WEAKSPOTS", {blank}) == "0|0|0\n0|0|0");
    BOOST_TEST(call("GRID_MIRROR", {blank}) == "|||||\n|||||");
    BOOST_TEST(call("GRID_CENTER", {blank, 2, 3}) == "|\n|\n|");
    BOOST_TEST(call("GRID_PROBLEMS", {blank, {}, 2}) == "|||\n|||");
    BOOST_TEST(call("GRID_WEAPONS", {blank, {}, 2}) == "||||\n||||");
}

BOOST_AUTO_TEST_CASE(a_single_value_is_never_an_array) {
    BOOST_TEST(std::holds_alternative<double>(result_of("GRID_MARKS", {"BR"})));
    BOOST_TEST(std::holds_alternative<std::string>(result_of("GRID_CENTER", {"BR", 1, 1})));
}

BOOST_AUTO_TEST_CASE(any_error_has_a_reason) {
    const auto why = [](const Arguments& given) { return call("STARWRIGHT_WHY", given); };
    BOOST_TEST(says(why({"grid_movementfor", 5, 4, 3}), {"compartments", "\"4\"", "5 thrusters"}));
    BOOST_TEST(says(why({"GRID_AMMO", dart, "A2"}), {"\"A2\"", "reactor"}));
    BOOST_TEST(says(why({"GRID_CENTER", dart, 2}), {"3 wide", "2 columns"}));
    BOOST_TEST(says(why({"EXPSTR_IMPULSEFOR", 400, "SF"}), {"SF", "400-449"}));
    BOOST_TEST(says(why({"GRID_THRUSTERSFOR", 16, 1, 1}), {"cap of 15"}));
    BOOST_TEST(says(why({"GRID_AMMO", dart}), {"needs its square"}));
    BOOST_TEST(says(why({"GRID_PARTS", "", 1}), {"at most 1 argument"}));
    BOOST_TEST(says(why({"SUM"}), {"\"SUM\""}));
    BOOST_TEST(says(why({"STARWRIGHT_WHY", "STARWRIGHT_WHY"}), {"not a function that"}));
    BOOST_TEST(why({"GRID_AMMO", dart, "B1"}) == "");
}

BOOST_AUTO_TEST_CASE(an_array_of_text_is_at_most_65536_long) {
    for (const auto& [function, arguments] :
         std::vector<std::pair<const char*, Arguments>>{{"GRID_CENTER", {"BR", 65'537, 1}},
                                                        {"GRID_CENTER", {"BR", 1, 65'537}},
                                                        {"GRID_WEAPONS", {"BR", {}, 65'537}},
                                                        {"GRID_MIRROR", {Table(65'537, 2)}}}) {
        BOOST_TEST(says(reason(function, arguments), {"65,537", "limit is 65,536"}));
    }
    BOOST_TEST(says(call("GRID_PROBLEMS", {"BR", {}, 250'000}), {"limit is 65,536"}));
    BOOST_TEST(std::get<Table>(result_of("GRID_CENTER", {"BR", 65'536, 1})).columns() == 65'536);
    BOOST_TEST(std::get<Table>(result_of("GRID_MARKS", {Table(65'537, 2)})).rows() == 65'537);
}

BOOST_AUTO_TEST_SUITE_END()
