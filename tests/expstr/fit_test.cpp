#include "expstr/chart/chart.hpp"
#include "expstr/chart/fit.hpp"
#include "expstr/chart/fit_steps.hpp"
#include "support/call.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(chart_fit)

namespace {

using expstr::Sample;

constexpr const char* invented = "ExpStr|Impulse|Size Class|Move Cost|Turn Mode\n"
                                 "50|2|4|1/2|A\n60|3|4|0.5|A\n90|4|3|1|D\n100|4|3|2/3|\n"
                                 "110|5|3|1|B\n120|4||1|D";

std::vector<Sample> random_ships(std::mt19937& random, std::size_t count,
                                 const expstr::Tech& tech) {
    std::vector<Sample> ships;
    const auto below = [&](unsigned end) { return static_cast<int>(random() % end); };
    while (ships.size() < count) {
        const expstr::Stats all{2 + below(3), expstr::Fraction(1 + below(4), 3),
                                expstr::TurnMode{2 + random() % 5}};
        expstr::Stats printed;
        for (const expstr::Stat stat : expstr::all_stats) {
            printed = below(5) > 0 ? printed.over(all.only(stat)) : printed;
        }
        ships.push_back({Decimal(60 + below(8) * below(12)), below(7), tech, printed});
    }
    return ships;
}

/// The most ships that one chart can match is the largest set of them with no pair in conflict.
template <typename Conflict>
std::int64_t largest_set(const std::vector<Sample>& ships, expstr::Stat stat, Conflict conflict) {
    std::int64_t best = 0;
    for (unsigned set = 0; set < 1U << ships.size(); ++set) {
        std::vector<const Sample*> chosen;
        for (std::size_t i = 0; i < ships.size(); ++i) {
            if ((set >> i & 1U) != 0 && ships[i].printed.has(stat)) {
                chosen.push_back(&ships[i]);
            }
        }
        const bool agree = std::ranges::none_of(chosen, [&](const Sample* a) {
            return std::ranges::any_of(chosen, [&](const Sample* b) { return conflict(*a, *b); });
        });
        best = agree ? std::max<std::int64_t>(best, std::ssize(chosen)) : best;
    }
    return best;
}

void check_is_best(const std::vector<Sample>& ships) {
    const expstr::Rules fitted = expstr::with_fit(ships, {});
    const auto figure = [&](const Sample& ship) {
        return expstr::Scale(ship.strength, ship.tech, fitted).figure();
    };
    const auto row_of = [&](const Sample& ship) {
        return expstr::Scale(ship.strength, ship.tech, fitted).row();
    };
    const expstr::Matches best{
        largest_set(ships, expstr::Stat::size_class,
                    [&](const Sample& a, const Sample& b) {
                        return a.printed.size_class < b.printed.size_class &&
                               figure(a) <= figure(b);
                    }),
        largest_set(ships, expstr::Stat::move_cost,
                    [&](const Sample& a, const Sample& b) {
                        return a.printed.move_cost > b.printed.move_cost && figure(a) <= figure(b);
                    }),
        largest_set(ships, expstr::Stat::turn_mode, [&](const Sample& a, const Sample& b) {
            return a.printed.turn_mode->column < b.printed.turn_mode->column &&
                   a.turning <= b.turning && row_of(a) == row_of(b);
        })};
    BOOST_REQUIRE(expstr::matches(ships, fitted) == best);
    const std::vector<expstr::Row>& rows = fitted.rows_of(ships.front().tech.chart);
    for (std::size_t i = 1; i < rows.size(); ++i) {
        const expstr::Row& row = rows[i];
        const expstr::Row& above = rows[i - 1];
        BOOST_REQUIRE(row.low == above.high + 1 && row.size_class <= above.size_class &&
                      row.move_cost >= above.move_cost);
        BOOST_REQUIRE(row.size_class != above.size_class || row.move_cost != above.move_cost);
    }
}

/// Matches, and then the nearness to `printed`: higher is better.
std::pair<int, int> worth(const expstr::Columns& columns, const std::vector<expstr::Turner>& ships,
                          const expstr::Columns& printed) {
    const expstr::Row row{0, 0, 0, {1, 1}, columns};
    std::pair<int, int> result;
    for (const expstr::Turner& ship : ships) {
        result.first += row.turn_mode(ship.turning) == ship.mode ? 1 : 0;
    }
    for (std::size_t i = 0; i < columns.size(); ++i) {
        result.second -= std::abs(std::max(columns.at(i), 0) - std::max(printed.at(i), 0));
    }
    return result;
}

/// Steps through all columns that never rise, from all 0 to all `most`.
bool next_columns(expstr::Columns& columns, int most) {
    for (std::size_t i = columns.size(); i-- > 0;) {
        if (columns.at(i) < (i == 0 ? most : columns.at(i - 1))) {
            ++columns.at(i);
            return true;
        }
        columns.at(i) = 0;
    }
    return false;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_result_is_ready_to_be_given_as_rules) {
    const std::string rules = call("EXPSTR_FIT", {cells(invented)});
    // Two ships of Turn Mode A, with 2 and 3 impulse: only A's column has to move. In the second
    // row, D must need at most 4, C more than 4, B at most 5, and A more than 5.
    BOOST_TEST(rules == "row 50-74 = 4 1/2 6 5 4 2 2 1 0 - - - - - - -; "
                        "row 75-120 = 3 1 10 8 6 6 5 5 2 1 0 - - - - -");
    BOOST_TEST(call("EXPSTR_TURNMODE", {110, 5, {}, {}, rules}) == "B");
    BOOST_TEST(call("EXPSTR_ROW", {49, {}, rules}) == "40-49");
    BOOST_TEST(call("EXPSTR_ROW", {121, {}, rules}) == "121-129");
    BOOST_TEST(call("EXPSTR_FIT", {cells(invented), {}, rules}) == rules);
    const Grid score = call_array("EXPSTR_SCORE", {cells(invented), {}, "row 90 = 3 1"});
    // Left out, 50 reads the printed 1/4, 90 is on the way up to 100, and 100 is among the 1s.
    BOOST_TEST(join(score.at(1), "|") == "Move Cost|6|2|3|5|3");
}

BOOST_AUTO_TEST_CASE(a_stat_that_no_ship_has_stays_as_printed) {
    const std::string rules = call("EXPSTR_FIT", {cells("45||3\n135||3")});
    for (int boxes = 45; boxes <= 135; ++boxes) {
        BOOST_REQUIRE(call("EXPSTR_MOVECOST", {boxes, {}, rules}) ==
                      call("EXPSTR_MOVECOST", {boxes}));
        BOOST_REQUIRE(call("EXPSTR_SIZECLASS", {boxes, {}, rules}) == "3");
    }
}

BOOST_AUTO_TEST_CASE(ships_are_fitted_where_their_tech_reads_the_chart) {
    BOOST_TEST(call("EXPSTR_FIT", {cells("100|4|3|1|"), "2Xl"}).starts_with("row 50 = 3 1 "));
    const std::string rules =
        call("EXPSTR_FIT", {cells("50|2|3|1/3|A\n100|4|3|2|"), cells("4Xs\n")});
    BOOST_TEST(says(rules, {"row 100 = 3 2 ", "tng row 28-29 = 3 1/3 "}));
    BOOST_TEST(call("EXPSTR_TURNMODE", {50, 2, "4Xs", {}, rules}) == "A");
    const std::string giant = call("EXPSTR_FIT", {cells("450|9|1|4|SF")});
    BOOST_TEST(says(giant, {"row 450 = 1 4 x 9 "}));
    BOOST_TEST(call("EXPSTR_TURNMODE", {450, 9, {}, {}, giant}) == "SF");
}

BOOST_AUTO_TEST_CASE(a_bad_table_is_refused_with_its_row) {
    const auto why = [](const char* table) { return reason("EXPSTR_FIT", {cells(table)}); };
    BOOST_TEST(says(why("50|2|4|1/2|A\n60|2|4|half|A"), {"2nd row", "\"half\""}));
    BOOST_TEST(says(why("CA|50|2|4|1/2"), {"1st row", "\"CA\"", "five columns"}));
    BOOST_TEST(says(why("50||4|1/2|A"), {"1st row", "impulse"}));
    BOOST_TEST(says(why("50|2|4|1/2|A|old"), {"\"old\"", "fifth"}));
    BOOST_TEST(says(why("50|2|||"), {"nothing to fit"}));
    BOOST_TEST(says(why("50|2|4||\n900000|2|1||"), {"1000 rows"}));
    BOOST_TEST(call("EXPSTR_FIT", {cells("||||")}) == "");
}

BOOST_AUTO_TEST_CASE(no_chart_matches_more_ships) {
    std::mt19937 random(49);
    for (std::size_t round = 0; round < 160; ++round) {
        BOOST_TEST_CONTEXT("round " << round) {
            check_is_best(random_ships(random, 1 + round % 9, expstr::techs.at(round % 8)));
        }
    }
}

BOOST_AUTO_TEST_CASE(no_columns_that_match_as_many_are_nearer_the_printed_ones) {
    std::mt19937 random(28);
    for (std::size_t round = 0; round < 40; ++round) {
        const expstr::Columns printed =
            expstr::PrintedRows(expstr::Chart::non_tng, {}).at(static_cast<int>(round % 7)).impulse;
        std::vector<expstr::Turner> ships;
        while (ships.size() <= round % 6) {
            ships.push_back(
                {static_cast<int>(random() % 4), {random() % (round % 2 == 0 ? 6 : 14)}});
        }
        expstr::Columns columns{};
        std::pair<int, int> best = worth(columns, ships, printed);
        while (next_columns(columns, 4)) {
            best = std::max(best, worth(columns, ships, printed));
        }
        BOOST_REQUIRE_MESSAGE(worth(expstr::nearest_columns(ships, printed), ships, printed) ==
                                  best,
                              "round " << round);
    }
}

BOOST_AUTO_TEST_CASE(the_left_out_score_is_a_fit_to_the_others_for_each_ship) {
    std::mt19937 random(39);
    for (std::size_t round = 0; round < 30; ++round) {
        const std::vector<Sample> ships = random_ships(random, 12, expstr::techs.at(round % 15));
        expstr::Matches total{};
        for (auto ship = ships.begin(); ship != ships.end(); ++ship) {
            std::vector<Sample> others(ships.begin(), ship);
            others.insert(others.end(), ship + 1, ships.end());
            const expstr::Matches one = expstr::matches({&*ship, 1}, expstr::with_fit(others, {}));
            std::ranges::transform(total, one, total.begin(), std::plus<>());
        }
        BOOST_REQUIRE_MESSAGE(expstr::matches_left_out(ships, {}) == total, "round " << round);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
