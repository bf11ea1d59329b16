#include "expstr/chart/chart.hpp"
#include "support/call.hpp"

#include <algorithm>
#include <random>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(own_chart)

namespace {

constexpr const char* cruisers = "row 91-141 = 3 1 50 20 12 8 6 5 4 3 2 1 0 - - -";

std::string refusal_of(const char* rules) {
    return reason("EXPSTR_ROW", {108, {}, rules});
}

/// The chart written out: for each figure, the own row or the printed one that it belongs to.
std::vector<expstr::Row> written_out(expstr::Chart chart, const expstr::Rules& rules, int last) {
    const expstr::PrintedRows printed(chart, rules);
    std::vector<expstr::Row> rows;
    std::optional<expstr::Row> source;
    for (std::int64_t figure = printed.first_figure(); figure <= last; ++figure) {
        expstr::Row row = printed.holding(figure);
        for (const expstr::Row& own : rules.rows_of(chart)) {
            row = own.low <= figure && figure <= own.high ? own : row;
        }
        if (row != source) {
            rows.push_back(row);
            rows.back().low = figure;
        }
        rows.back().high = figure;
        source = row;
    }
    return rows;
}

void check_against(const std::vector<expstr::Row>& rows, const expstr::Tech& tech,
                   const expstr::Rules& rules) {
    const auto row_of = [&](std::int64_t boxes) {
        const std::int64_t figure =
            expstr::multiplied(Decimal(boxes), tech).rounded(rules.rounding);
        const auto found =
            std::ranges::find_if(rows, [&](const auto& row) { return row.high >= figure; });
        const std::int64_t read = std::max<std::int64_t>(found - rows.begin() - tech.shift, 0);
        return rows.at(static_cast<std::size_t>(read));
    };
    for (std::int64_t boxes = 3; boxes < 450; boxes += 3) {
        const expstr::Row row = row_of(boxes);
        BOOST_REQUIRE(expstr::Scale(Decimal(boxes), tech, rules).row() == row);
        const std::int64_t room = expstr::headroom(Decimal(boxes), tech, rules).value();
        BOOST_REQUIRE(row_of(boxes + room) == row && row_of(boxes + room + 1) != row);
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(an_own_row_replaces_the_printed_ones_which_shrink_round_it) {
    BOOST_TEST(call("EXPSTR_MOVECOSTTEXT", {91, {}, cruisers}) == "1");
    BOOST_TEST(call("EXPSTR_TURNMODE", {141, 4, {}, {}, cruisers}) == "D");
    BOOST_TEST(call("EXPSTR_ROW", {90, {}, cruisers}) == "90");
    BOOST_TEST(call("EXPSTR_ROW", {142, {}, cruisers}) == "142-159");
    BOOST_TEST(call("EXPSTR_HEADROOM", {108, {}, cruisers}) == "33");
    BOOST_TEST(call("EXPSTR_ROW", {100, "3X", cruisers}) == "90-119");
    BOOST_TEST(call_array("EXPSTR_CHART", {{}, cruisers}).at(13).at(0) == "91-141");
    BOOST_TEST(call_array("EXPSTR_CHART", {{}, "row 420-430 = 1 4"}).back().at(3) == "x");
    BOOST_TEST(says(call("EXPSTR_EXPLAIN", {108, 4, {}, {}, cruisers}), {"91-141", "house rules"}));
}

BOOST_AUTO_TEST_CASE(two_figures_take_the_columns_of_the_lowest_figures_printed_row) {
    BOOST_TEST(call("EXPSTR_IMPULSEFOR", {120, "SW", {}, "row 91-141 = 3 1"}) == "20");
    BOOST_TEST(call("EXPSTR_IMPULSEFOR", {50, "SW", "3X", "tng row 44-50 = 2 1"}) == "9");
    BOOST_TEST(call("EXPSTR_IMPULSEFOR",
                    {340, "SW", "3X", "tng row 330-340 = 0 6; tng_last_row=329"}) == "22");
}

BOOST_AUTO_TEST_CASE(a_row_as_people_type_it) {
    for (const char* typed :
         {"row 91–141 = 3 3/2", "Row 91 to 141 = 3, 1.5", "row 91 - 141 = 3 1 1/2",
          "row 91-141 = 3 1½", "row 91-141 = 3 1,5 20 12 10 8 6 5 4 3 2 1 0",
          "row 91-141 = 3 3/2; row 91-141 = 3 1.5"}) {
        BOOST_TEST(call_array("EXPSTR_CHART", {{}, typed}) ==
                       call_array("EXPSTR_CHART", {{}, "row 91-141 = 3 3/2"}),
                   typed);
    }
}

BOOST_AUTO_TEST_CASE(a_bad_row_is_named) {
    BOOST_TEST(says(refusal_of("row 91-141 = 3 1; row 141-150 = 2 2"),
                    {"row 141-150", "overlaps", "91-141"}));
    BOOST_TEST(says(refusal_of("row 141-91 = 3 1"), {"141-91", "lowest and highest"}));
    BOOST_TEST(says(refusal_of("tng row 1-5 = 3 1"), {"from 3"}));
    BOOST_TEST(says(refusal_of("row 91-141 = 3.5"), {"\"3.5\"", "apostrophe"}));
    BOOST_TEST(says(refusal_of("row 91-141 = 9 1"), {"Size Class can't be \"9\""}));
    BOOST_TEST(says(refusal_of("row 91-141 = 3 1/0"), {"Move Cost can't be \"1/0\""}));
    BOOST_TEST(says(refusal_of("row 91-141 = 3 1 5 4"), {"2 Turn Mode columns"}));
    BOOST_TEST(says(refusal_of("row 91-141 = 3 1 5 6 0"), {"\"6\" for Turn Mode SF"}));
    BOOST_TEST(says(refusal_of("row 91-141 = 3 1 5 4 -"), {"\"-\" for Turn Mode AA"}));
}

BOOST_AUTO_TEST_CASE(own_tech_levels) {
    BOOST_TEST(call("EXPSTR_ROW", {120, "1xl", "tech 1Xl = 0.75"}) == "90-99");
    BOOST_TEST(call("EXPSTR_ROW", {119, "1Xl", "tech 1Xl = x0,75"}) == "80-89");
    // 0.29 × 100 is under 29 in floating point.
    BOOST_TEST(says(call("EXPSTR_EXPLAIN", {100, 0, "Q", {}, "tech Q = 0.29"}), {"× 0.29 = 29."}));
    BOOST_TEST(call("EXPSTR_ROW", {100, "2Xs", "tech 2X = 0.85"}) == "80-89");
    BOOST_TEST(call("EXPSTR_ROW", {100, {}, "tech 0Xs = 2"}) == "200-249");
    BOOST_TEST(call("EXPSTR_ROW", {100, "7X", "tech 7X = shift -8"}) == "10-14");
    BOOST_TEST(call("EXPSTR_ROW", {100, "3Xe", "tech 3Xe = shift +1"}) == "120-134");
    BOOST_TEST(call("EXPSTR_TECH", {"7 x", "tech 7Xs = -8"}) == "7Xs");
    BOOST_TEST(call("EXPSTR_TECHS", {"tech 7X = shift -8"}).ends_with("-7\n7X|TNG|-8"));
    BOOST_TEST(says(refusal_of("tech 7X = shift 8"), {"\"shift 8\"", "sign"}));
    BOOST_TEST(says(refusal_of("tech 1Xl = 0"), {"0.01 to 10"}));
    BOOST_TEST(says(refusal_of("tech 3X = 0.9"), {"3X reads the TNG chart"}));
    BOOST_TEST(says(refusal_of("tech 2X = 0.9; tech 2Xs = 0.8"), {"\"0.8\"", "\"0.9\""}));
}

BOOST_AUTO_TEST_CASE(the_look_up_agrees_with_the_chart_written_out) {
    std::mt19937 random(14);
    for (int round = 0; round < 40; ++round) {
        const auto chart = round % 2 == 0 ? expstr::Chart::tng : expstr::Chart::non_tng;
        expstr::Rules rules{static_cast<Rounding>(round % 3), 399, {}};
        for (std::int64_t low = 3 + (round % 5) * 9; low < 480;) {
            const std::int64_t high = low + static_cast<std::int64_t>(random() % 40);
            rules.rows_of(chart).push_back({low, high, 7, {low, 1009}, {}});
            low = high + 1 + static_cast<std::int64_t>(random() % 3 * (random() % 50));
        }
        const bool shifts = chart == expstr::Chart::tng;
        const expstr::Tech tech{"own", chart, shifts ? 1'000'000 : 300'001 + 31'250 * round,
                                shifts ? round / 2 % 10 - 2 : 0};
        BOOST_TEST_CONTEXT("round " << round) {
            check_against(written_out(chart, rules, 1200), tech, rules);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_impulse_needed_allows_for_the_boxes_that_it_adds) {
    // 99 + 1 is on row 100-129, where C needs 5 as it does on 90-99. B needs 6 on both.
    BOOST_TEST(call("EXPSTR_IMPULSEFOR", {99, "C", {}, {}, 4}) == "5");
    // On 80-89 B needs 5, but that box moves the ship to 90-99.
    BOOST_TEST(call("EXPSTR_IMPULSEFOR", {89, "B"}) == "5");
    BOOST_TEST(call("EXPSTR_IMPULSEFOR", {89, "B", {}, {}, 4}) == "6");
    BOOST_TEST(call("EXPSTR_IMPULSEFOR", {89, "E", {}, {}, 4}) == "2");
    BOOST_TEST(says(call("EXPSTR_EXPLAIN", {89, 4}), {"Mode C", "B needs 6", "row 90-99"}));
    BOOST_TEST(says(reason("EXPSTR_IMPULSEFOR", {340, "SW", {}, {}, 4}), {"still more"}));
}

BOOST_AUTO_TEST_CASE(stats_as_people_type_them) {
    const auto cost = [](const Argument& typed) {
        return call("EXPSTR_MOVECOSTTEXT",
                    {5, {}, cat("row 5 = 6 ", call("EXPSTR_STAT", {"cost", typed}))});
    };
    for (const char* typed : {"2/3", " 2 / 3", "0.67", ".66", "0,667", "0.666666666666667", "⅔"}) {
        BOOST_TEST(cost(typed) == "2/3", typed);
    }
    BOOST_TEST(cost("1-1/4") == "5/4");
    BOOST_TEST(cost(0.13) == "1/8");
    BOOST_TEST(cost(0.7) == "7/10");
    BOOST_TEST(cost(0.74) == "37/50");
    BOOST_TEST(cost(3.0 / 11) == "3/11");
    BOOST_TEST(cost(46025) == "1/3"); // 3 January 2026
    BOOST_TEST(cost(46082) == "1/3"); // 1 March 2026
    BOOST_TEST(says(reason("EXPSTR_STAT", {"cost", 46056}), {"date", "2/3 or 3/2"}));
    for (const char* typed : {"banana", "0", "-1", "-1/2", "1/2/3", "1/0", "1e300"}) {
        BOOST_TEST(says(reason("EXPSTR_STAT", {"Move Cost", typed}), {typed, "Move Cost"}));
    }
    BOOST_TEST(call("EXPSTR_STAT", {"mode", " aa"}) == "AA");
    BOOST_TEST(call("EXPSTR_STAT", {"mode", "Z"}) == "Err:502");
    BOOST_TEST(call("EXPSTR_STAT", {"size", 0}) == "0");
    BOOST_TEST(call("EXPSTR_STAT", {"size", 9}) == "Err:502");
}

BOOST_AUTO_TEST_CASE(a_row_needs_no_equals_sign) {
    for (const Argument& rules :
         Arguments{"row 100-129 2 3/2", cells("row 100-129 2 3/2|\nmax|20")}) {
        BOOST_TEST(call("EXPSTR_SIZECLASS", {108, {}, rules}) == "2");
        BOOST_TEST(call("EXPSTR_MOVECOST", {108, {}, rules}) == "1.5");
    }
}

BOOST_AUTO_TEST_CASE(a_long_name_of_a_row_is_quoted_in_whole_characters) {
    std::string name = "row n";
    for (int count = 0; count < 30; ++count) {
        name += "€";
    }
    BOOST_TEST(says(reason("EXPSTR_SIZECLASS", {108, {}, name + " 2 3/2"}), {name, "lowest"}));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
