#include "expstr/chart/chart.hpp"
#include "expstr/chart/refit.hpp"
#include "support/call.hpp"

#include <algorithm>
#include <cstdlib>
#include <random>
#include <tuple>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(chart_refit)

namespace {

std::string boxes_to_add(const Arguments& arguments) {
    const std::vector<std::string> row = call_array("EXPSTR_REFIT", arguments).at(0);
    return cat(row.at(1), " ", row.at(2));
}

using Change = std::pair<std::int64_t, std::int64_t>;

/// Tries every number of impulse boxes on every size of ship up to `largest`.
std::optional<Change> by_trying_all(std::int64_t strength, std::int64_t impulse, std::int64_t hwarp,
                                    const expstr::Stats& target, const expstr::Tech& tech,
                                    const expstr::Rules& rules) {
    constexpr std::int64_t largest = 900;
    const auto rank = [](Change change) {
        const auto [turning, others] = change;
        return std::tuple(std::abs(turning) + std::abs(others), std::abs(turning),
                          -turning - others);
    };
    std::optional<Change> best;
    for (std::int64_t size = 0; size <= largest; ++size) {
        const std::optional<expstr::Row> row = expstr::Scale(Decimal(size), tech, rules).row();
        if (!row || target.size_class.value_or(row->size_class) != row->size_class ||
            target.move_cost.value_or(row->move_cost) != row->move_cost) {
            continue;
        }
        for (std::int64_t now = 0; now <= std::min<std::int64_t>(size - hwarp, 170); ++now) {
            const Change change{now - impulse, size - strength - (now - impulse)};
            if (best && rank(*best) <= rank(change)) {
                continue;
            }
            const auto mode = row->turn_mode(expstr::turning_boxes(now, hwarp, tech));
            if (!target.turn_mode || (mode && mode->column <= target.turn_mode->column)) {
                best = change;
            }
        }
    }
    return best;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_advice_gives_the_change_and_the_ship_that_it_makes) {
    BOOST_TEST(call("EXPSTR_REFIT", {97, 4, "size=3; cost=2/3; mode=B"}) ==
               "Add 1 impulse and remove 9 other boxes. That makes Explosion Strength 89, with "
               "Size Class 3, Move Cost 2/3 and Turn Mode B.|1|-9");
    BOOST_TEST(says(call("EXPSTR_REFIT", {108, 4, "mode=F"}), {"meets the target", "|0|0"}));
    BOOST_TEST(boxes_to_add({108, 4, "size=2"}) == "0 52");
    BOOST_TEST(boxes_to_add({50, 2, "mode=SW", "3X", 7}) == "1 0");
    BOOST_TEST(boxes_to_add({20, 12, "size=6"}) == "-3 -8");
    BOOST_TEST(boxes_to_add({97.5, 4, "cost=1"}) == "0 3");
}

BOOST_AUTO_TEST_CASE(a_target_as_people_lay_it_out) {
    for (const Argument& target :
         {Argument("Size Class: 3, Move Cost: 0,67, Turn Mode: b"), Argument("SC=3\nMC=⅔\nTM=B"),
          Argument(cells("Target|Value\nSize Class|3\nMove Cost|2/3\nTurn Mode|B")),
          Argument(cells("size|cost|mode\n3|2/3|B")), Argument(cells("cost|mode\n2/3|B")),
          Argument(cells("size|\ncost|2/3\nmode|B")), Argument(cells("size=3|cost=2/3|mode=B"))}) {
        BOOST_TEST(boxes_to_add({97, 4, target}) == "1 -9");
    }
    BOOST_TEST(boxes_to_add({290, 4, cells("size|0"), "3X"}) == "0 10");
    BOOST_TEST(call("EXPSTR_REFIT", {97, 4, cells("size|\ncost|")}) == "");
    BOOST_TEST(says(reason("EXPSTR_REFIT", {97, 4, "speed=31"}), {"\"speed\"", "size=3"}));
    BOOST_TEST(says(reason("EXPSTR_REFIT", {97, 4, "size=3; size=4"}), {"two values"}));
    BOOST_TEST(says(reason("EXPSTR_REFIT", {97, 4, "mode=Z"}), {"Turn Mode can't be \"Z\""}));
}

BOOST_AUTO_TEST_CASE(with_no_such_ship_the_reason_names_a_level_that_has_one) {
    BOOST_TEST(call("EXPSTR_REFIT", {97, 4, "size=3; cost=1/4"}) == "#N/A");
    BOOST_TEST(says(reason("EXPSTR_REFIT", {97, 4, "size=3; cost=1/4"}),
                    {"Tech 3X has one", "2/3, 3/4, 1, 5/4 or 4/3"}));
    BOOST_TEST(says(reason("EXPSTR_REFIT", {97, 4, "size=6; cost=2"}), {"No other tech level"}));
    // The row's ships have at most 129 boxes at 0Xs, 143 at 0Xl and 162 at 1X.
    BOOST_TEST(says(
        reason("EXPSTR_REFIT", {97, 4, "cost=9/8; mode=SW", {}, {}, "row 100-129 = 3 9/8 150 0"}),
        {"Tech 1X has one."}));
}

BOOST_AUTO_TEST_CASE(it_agrees_with_trying_every_ship_on_both_charts) {
    std::mt19937 random(97);
    const auto below = [&](std::int64_t end) {
        return static_cast<std::int64_t>(random() >> 1U) % end;
    };
    int found = 0;
    for (std::size_t round = 0; round < 450; ++round) {
        const expstr::Tech& tech = expstr::techs.at(round % expstr::techs.size());
        expstr::Rules rules{static_cast<Rounding>(below(3)), 399, {}};
        if (round % 4 == 0) { // a row that is out of step with its neighbours
            const std::int64_t low = 3 + below(150);
            rules.rows_of(tech.chart).push_back({low, low + below(30), 4, {1, 2}, {9, 7, 7, 3}});
        }
        const auto stats_near = [&](std::int64_t size) {
            return expstr::Scale(Decimal(size), tech, rules).row().value().stats(below(12));
        };
        const std::int64_t size = 3 + below(1 + below(300));
        expstr::Stats target;
        for (const expstr::Stat stat : expstr::all_stats) {
            if (below(3) > 0) {
                target = target.over(stats_near(below(6) > 0 ? size : 3 + below(200)).only(stat));
            }
        }
        const std::int64_t impulse = below(15);
        const std::int64_t hwarp = below(3) * below(3);
        const std::int64_t strength = impulse + hwarp + below(1 + below(350));
        const auto refit = expstr::refit({Decimal(strength), impulse, hwarp}, target, tech, rules);
        const std::optional<Change> change =
            refit ? std::optional(Change(refit->impulse, refit->others)) : std::nullopt;
        BOOST_REQUIRE_MESSAGE(change ==
                                  by_trying_all(strength, impulse, hwarp, target, tech, rules),
                              "round " << round);
        found += refit ? 1 : 0;
    }
    BOOST_TEST((found > 300 && found < 450));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
