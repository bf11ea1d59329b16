#include "expstr/chart/chart.hpp"
#include "support/call.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(chart_sweeps)

namespace {

constexpr int biggest = 1500;

template <typename Check>
void for_every_tech_and_setting(Check check) {
    for (const expstr::Tech& tech : expstr::techs) {
        for (const expstr::Rules& rules :
             {expstr::Rules{Rounding::down, 399, {}}, expstr::Rules{Rounding::nearest, 329, {}},
              expstr::Rules{Rounding::up, 399, {}}}) {
            BOOST_TEST_CONTEXT(tech.name << ", rounding " << static_cast<int>(rules.rounding)) {
                std::vector<std::optional<expstr::Row>> rows;
                for (int boxes = 0; boxes <= biggest + 200; ++boxes) {
                    rows.push_back(expstr::read_chart(Decimal(boxes), tech, rules).row);
                }
                check(tech, rules, rows);
            }
        }
    }
}

/// Lower is better, and no Turn Mode is worst.
std::size_t turn_rank(const expstr::Row& row, int impulse) {
    const std::optional<expstr::TurnMode> mode = row.turn_mode(impulse);
    return mode ? mode->column : expstr::TurnMode::count;
}

} // namespace

BOOST_AUTO_TEST_CASE(a_bigger_ship_never_costs_less_to_move) {
    for_every_tech_and_setting([](const auto& tech, const auto&, const auto& rows) {
        const std::size_t first = tech.chart == expstr::Chart::tng ? 3 : 0;
        for (std::size_t boxes = 0; boxes <= biggest; ++boxes) {
            BOOST_REQUIRE_EQUAL(rows[boxes].has_value(), boxes >= first);
            if (boxes > first) {
                BOOST_REQUIRE(!(rows[boxes]->move_cost < rows[boxes - 1]->move_cost));
                BOOST_REQUIRE_LE(rows[boxes]->size_class, rows[boxes - 1]->size_class);
            }
        }
    });
}

BOOST_AUTO_TEST_CASE(more_impulse_never_turns_worse) {
    for_every_tech_and_setting([](const auto&, const auto&, const auto& rows) {
        for (std::size_t boxes = 0; boxes <= biggest; ++boxes) {
            std::size_t last = expstr::TurnMode::count;
            bool holds = true;
            for (int impulse = 0; rows[boxes] && impulse <= 161; ++impulse) {
                const std::size_t rank = turn_rank(*rows[boxes], impulse);
                holds = holds && rank <= last;
                last = rank;
            }
            BOOST_REQUIRE_MESSAGE(holds, "at " << boxes);
        }
    });
}

BOOST_AUTO_TEST_CASE(headroom_ends_at_the_last_box_of_the_row) {
    for_every_tech_and_setting([](const auto& tech, const auto& rules, const auto& rows) {
        for (std::size_t boxes = 3; boxes <= biggest; ++boxes) {
            const auto room = static_cast<std::size_t>(
                expstr::headroom(Decimal(static_cast<int>(boxes)), tech, rules).value());
            BOOST_REQUIRE(rows.at(boxes + room)->low == rows[boxes]->low &&
                          rows.at(boxes + room + 1)->low != rows[boxes]->low);
        }
    });
}

BOOST_AUTO_TEST_CASE(a_techs_own_chart_agrees_with_the_look_up) {
    for_every_tech_and_setting([](const auto& tech, const auto& rules, const auto& rows) {
        for (const expstr::Row& row : expstr::chart_for(tech, rules)) {
            BOOST_TEST((rows.at(static_cast<std::size_t>(row.low))->move_cost == row.move_cost));
            BOOST_TEST((rows.at(static_cast<std::size_t>(row.high))->impulse == row.impulse));
            BOOST_TEST(
                (row.move_cost < rows.at(static_cast<std::size_t>(row.high + 1))->move_cost));
        }
    });
}

BOOST_AUTO_TEST_SUITE_END()
