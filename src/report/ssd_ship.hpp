// What is said of a Star Fleet Battles ship: the chart's working, the sum of its boxes, and advice.
#pragma once

#include "expstr/chart/chart.hpp"
#include "expstr/chart/refit.hpp"
#include "expstr/chart/rules.hpp"
#include "expstr/ssd/ssd.hpp"
#include "expstr/yard/yard.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace starwright::report {

// The working of the Explosion Strength chart.

/// How the row was found and what it gives, or why there is no row.
std::string explain_row(const Decimal& strength, const expstr::Tech& tech,
                        const expstr::Rules& rules);

/// The Turn Mode of a ship that is on the chart, or why there is none.
std::string explain_turn_mode(const expstr::Scale& ship, std::int64_t impulse, std::int64_t hwarp,
                              const expstr::Tech& tech);

/// Why no impulse gives `mode` to a ship that is on the chart.
std::string explain_out_of_reach(const expstr::Scale& ship, expstr::TurnMode mode);

/// Fitting a chart to ships, and refitting a ship to a target.
std::string refit_advice(const expstr::Refit& refit);
std::string no_refit(const expstr::Stats& target, const expstr::Tech& tech,
                     const expstr::Alternatives& alternatives);

// The sum of an SSD table, and its doubtful rows.

/// `unmatched` are the names in the house rules that no row has, as they were typed.
std::string explain_ssd(const expstr::Ssd& ssd, const std::vector<std::string>& unmatched = {});

/// What to do about a doubtful row. Blank for any other.
std::string advice_on(const expstr::System& system);

/// One line for beside the total. Blank if no row is doubtful.
std::string doubts(const expstr::Ssd& ssd);

// The estimate of BPV, and power.

/// Why systems without a cost leave no estimate.
std::string no_estimate(const expstr::Estimate& estimate);

/// The same for a ship with figures, whose tech may be the cause. Blank if it has an estimate.
std::string no_estimate(const yard::Figures& figures);

/// The sum, term by term, and how far it can be trusted.
std::string explain_estimate(const expstr::Ssd& ssd, const expstr::Rules& rules);

/// For a ship with figures.
std::string power_text(const yard::Ship& ship);

/// "+7", "−2" or "+0"
std::string with_sign(std::int64_t change);

// What the shipyard says about a ship, a fleet list and a comparison.

/// One word.
std::string source_name(yard::Source source);

yard::Remark doubtful_systems(const expstr::Ssd& ssd);
yard::Remark chart_gives_none(std::int64_t strength, std::int64_t impulse, std::int64_t hwarp,
                              const expstr::Tech& tech, const expstr::Rules& rules);

/// `is_hidden`: a printed stat or an override stands in place of one that is aimed at.
yard::Remark target_advice(const expstr::Refit& refit, bool is_hidden);

} // namespace starwright::report
