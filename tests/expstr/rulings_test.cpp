#include "support/call.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(chart_rulings)

BOOST_AUTO_TEST_CASE(the_sources_worked_examples) {
    BOOST_TEST(call("EXPSTR_TOTAL", {99, 6}) == "108");
    BOOST_TEST(call("EXPSTR_SIZECLASS", {108}) == "3");
    BOOST_TEST(call("EXPSTR_MOVECOST", {108}) == "1");
    BOOST_TEST(call("EXPSTR_TURNMODE", {108, 4}) == "D");
    BOOST_TEST(call("EXPSTR_ROW", {50, "4Xs"}) == "28-29");
}

BOOST_AUTO_TEST_CASE(tracks_are_three_unless_given) {
    BOOST_TEST(call("EXPSTR_TOTAL", {99, 6, 0}) == "108");
    BOOST_TEST(call("EXPSTR_TOTAL", {99, 6, 2}) == "107");
    BOOST_TEST(call("EXPSTR_TOTAL", {99, 6, " None "}) == "105");
    BOOST_TEST(call("EXPSTR_TOTAL", {99, 6, "0"}) == "105");
    BOOST_TEST(says(reason("EXPSTR_TOTAL", {99, 6, "no"}), {"tracks", "\"no\"", "\"none\""}));
    BOOST_TEST(call("EXPSTR_TOTAL", {99.5}) == "Err:502");
}

BOOST_AUTO_TEST_CASE(tech_as_people_type_it) {
    for (const char* typed : {"2Xs", "2xS", "2 X s", "2X", "\u00A02x "}) {
        BOOST_TEST(call("EXPSTR_ROW", {100, typed}) == "60-69");
    }
    BOOST_TEST(call("EXPSTR_ROW", {100, "OXl"}) == "90-99");
    BOOST_TEST(call("EXPSTR_ROW", {100, "ox"}) == "100-129");
    BOOST_TEST(call("EXPSTR_ROW", {50, "4X"}) == "28-29");
    BOOST_TEST(call("EXPSTR_ROW", {50, "6X"}) == "8-9");
    for (const char* typed : {"7X", "1Xs", "3Xe", "X", "2"}) {
        BOOST_TEST(call("EXPSTR_ROW", {100, typed}) == "Err:502");
    }
}

BOOST_AUTO_TEST_CASE(multipliers_are_exact) {
    BOOST_TEST(says(call("EXPSTR_EXPLAIN", {700, 0, "2Xe"}), {"× 0.7 = 490."}));
    // 1000 * 1.1 is a little over 1100 in floating point, and 90 * 0.7 a little under 63.
    BOOST_TEST(
        says(call("EXPSTR_EXPLAIN", {1000, 0, "0Xe", {}, "rounding=up"}), {"= 1100. 1100 is"}));
    BOOST_TEST(says(call("EXPSTR_EXPLAIN", {90, 0, "2Xe"}), {"= 63. 63 is"}));
    BOOST_TEST(call("EXPSTR_ROW", {"99.99999999999999999999"}) == "90-99");
}

BOOST_AUTO_TEST_CASE(the_product_is_rounded_by_the_house_rule) {
    BOOST_TEST(call("EXPSTR_ROW", {199, "2Xl"}) == "90-99"); // 99.5
    BOOST_TEST(call("EXPSTR_ROW", {199, "2Xl", "rounding=nearest"}) == "100-129");
    BOOST_TEST(call("EXPSTR_ROW", {142, "2Xe", "rounding=nearest"}) == "90-99"); // 99.4
    BOOST_TEST(call("EXPSTR_ROW", {142, "2Xe", "rounding=up"}) == "100-129");
    BOOST_TEST(call("EXPSTR_ROW", {2.5, "3X"}) == "#N/A");
    BOOST_TEST(call("EXPSTR_ROW", {2.5, "3X", "rounding=nearest"}) == "3");
}

BOOST_AUTO_TEST_CASE(past_the_non_tng_chart) {
    BOOST_TEST(call("EXPSTR_ROW", {350}) == "350-399");
    BOOST_TEST(call("EXPSTR_SIZECLASS", {350}) == "1");
    BOOST_TEST(call("EXPSTR_MOVECOSTTEXT", {399}) == "7/2");
    BOOST_TEST(call("EXPSTR_MOVECOSTTEXT", {400}) == "4");
    BOOST_TEST(call("EXPSTR_TURNMODE", {350, 0}) == "#N/A");
    BOOST_TEST(call("EXPSTR_TURNMODE", {350, 1}) == "K");
    BOOST_TEST(call("EXPSTR_TURNMODE", {350, 9999}) == "SF");
    BOOST_TEST(call("EXPSTR_IMPULSEFOR", {350, "SW"}) == "#N/A");
    BOOST_TEST(call("EXPSTR_IMPULSEFOR", {350, "sf"}) == "160");
    BOOST_TEST(call("EXPSTR_TURNMODE", {999, 160}) == "K");
    BOOST_TEST(call("EXPSTR_TURNMODE", {1000, 1000000}) == "#N/A");
    BOOST_TEST(call("EXPSTR_MOVECOST", {1000000}) == "10000"); // 3 + 19,994 steps / 2
}

BOOST_AUTO_TEST_CASE(past_the_tng_chart) {
    BOOST_TEST(call("EXPSTR_ROW", {399, "3X"}) == "300-399");
    BOOST_TEST(call("EXPSTR_ROW", {400, "3X"}) == "400-429");
    BOOST_TEST(call("EXPSTR_SIZECLASS", {400, "3X"}) == "0");
    BOOST_TEST(call("EXPSTR_MOVECOSTTEXT", {429, "3X"}) == "11/2");
    BOOST_TEST(call("EXPSTR_IMPULSEFOR", {430, "SW", "3X"}) == "23");
    BOOST_TEST(call("EXPSTR_IMPULSEFOR", {430, "K", "3X"}) == "10");
    BOOST_TEST(call("EXPSTR_ROW", {329, "3X", "tng_last_row=329"}) == "300-329");
    BOOST_TEST(call("EXPSTR_ROW", {399, "3X", "tng_last_row=329"}) == "390-419");
    BOOST_TEST(call("EXPSTR_MOVECOSTTEXT", {399, "3X", "tng_last_row=329"}) == "13/2");
}

BOOST_AUTO_TEST_CASE(a_tng_shift_counts_steps_and_stops_at_the_top) {
    BOOST_TEST(call("EXPSTR_ROW", {430, "4Xe"}) == "400-429");
    BOOST_TEST(call("EXPSTR_ROW", {430, "4Xl"}) == "270-299");
    BOOST_TEST(call("EXPSTR_ROW", {5, "6Xl"}) == "3");
    BOOST_TEST(call("EXPSTR_ROW", {2, "6Xl"}) == "#N/A");
    BOOST_TEST(call("EXPSTR_HEADROOM", {2, "6Xl"}) == "#N/A");
    BOOST_TEST(call("EXPSTR_HEADROOM", {3, "6Xl"}) == "24"); // 20-27 is the last to read row 3
}

BOOST_AUTO_TEST_CASE(headroom_and_the_chart_are_in_real_boxes) {
    BOOST_TEST(call("EXPSTR_HEADROOM", {108}) == "21");
    BOOST_TEST(call("EXPSTR_HEADROOM", {108.5}) == "21");
    BOOST_TEST(call("EXPSTR_HEADROOM", {200, "2Xl"}) == "59");
    BOOST_TEST(call_array("EXPSTR_CHART", {"2Xl"}).at(20).at(0) == "600-699");
    BOOST_TEST(call_array("EXPSTR_CHART", {"4Xs"}).at(1).at(0) == "3-5");
    BOOST_TEST(call_array("EXPSTR_CHART", {"4Xs"}).at(22).at(0) == "430-459");
}

BOOST_AUTO_TEST_CASE(hwarp_counts_only_on_the_tng_chart) {
    BOOST_TEST(call("EXPSTR_TURNMODE", {50, 2, "3X"}) == "F");
    BOOST_TEST(call("EXPSTR_TURNMODE", {50, 2, "3X", 8}) == "SW");
    BOOST_TEST(call("EXPSTR_TURNMODE", {108, 4, {}, 50}) == "D");
    BOOST_TEST(call("EXPSTR_TURNMODE", {108, 4, {}, "many"}) == "Err:502");
}

BOOST_AUTO_TEST_CASE(the_explanation_gives_the_working_or_the_reason) {
    const auto explain = [](const Arguments& given) { return call("EXPSTR_EXPLAIN", given); };
    BOOST_TEST(says(explain({108}), {"100-129", "0 impulse", "Turn Mode H"}));
    BOOST_TEST(says(explain({50, 2, "4Xs", 3}),
                    {"MegaBoxes", "45-59", "28-29", "3 HWARP = 5", "Mode A,"}));
    BOOST_TEST(says(explain({199, 0, "2Xl"}), {"99.5", "rounded down to 99"}));
    BOOST_TEST(says(explain({2, 0, "3X"}), {"under 3"}));
    BOOST_TEST(says(explain({5, 0, "6Xl"}), {"7 rows", "stops at the top, on row 3"}));
    BOOST_TEST(says(explain({400, 1}), {"2 steps", "no Turn Mode", "K needs 2"}));
    BOOST_TEST(says(explain({1000, 500}), {"no Turn Mode", "from 1000"}));
    BOOST_TEST(says(explain({"big"}), {"expstr", "\"big\"", "0 to 1000000"}));
    BOOST_TEST(says(explain({108, 4.5}), {"impulse", "\"4.5\"", "whole"}));
    BOOST_TEST(says(explain({108, 4, "9X"}), {"tech", "\"9X\"", "6Xl"}));
    BOOST_TEST(says(explain({108, 4, cells("1X|3X")}), {"tech", "range"}));
    BOOST_TEST(explain({" ", 4, "9X"}) == "");
}

BOOST_AUTO_TEST_SUITE_END()
