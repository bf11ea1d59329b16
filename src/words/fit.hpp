// Fitting a chart to ships, and refitting a ship to a target.
#pragma once

#include "expstr/refit.hpp"
#include "expstr/typed_stat.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace starwright::words {

std::string refit_advice(const expstr::Refit& refit);
std::string no_refit(const expstr::Stats& target, const expstr::Tech& tech,
                     const expstr::Alternatives& alternatives);

std::string bad_target(std::string_view typed);
std::string target_given_twice(expstr::Stat stat);

/// `row` counts from 1. `reason` is a sentence.
std::string bad_sample(std::int64_t row, std::string_view reason);
std::string bad_sample_strength(std::string_view typed);
std::string bad_sample_impulse(std::string_view typed);
std::string sample_too_wide(std::string_view typed);
std::string samples_in_one_cell(std::string_view typed);
std::string samples_too_narrow(std::int64_t columns);
std::string techs_of_other_height(std::int64_t rows);
std::string nothing_to_fit();
std::string fit_too_long(std::size_t most);

} // namespace starwright::words
