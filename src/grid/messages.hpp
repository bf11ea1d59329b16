// The wording of every finding. A message names the squares, gives the figure beside the limit,
// and says what would fix it.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/rules/finding.hpp"
#include "grid/text/submission.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

/// "NO_BRIDGE". Users' formulas match on these.
std::string_view code_name(Code code);

std::string_view severity_name(Severity severity);
std::vector<std::string> square_names(std::span<const Square> squares);

/// "the weapon on B4"
std::string mention(const Compartment& compartment);

/// "Movement 7", or "no Movement" for a ship that is too wide.
std::string movement_text(std::optional<std::int64_t> movement);

std::string message(const Finding& finding, const Submission& submission, const Rules& rules);

/// What is said of a ship with no findings.
std::string all_clear(const Submission& submission);

/// One line, which starts with "Legal" exactly when there is no error.
std::string verdict(const std::vector<Finding>& findings, const Submission& submission,
                    const Rules& rules);

/// The verdict when the text or the rules can't be read at all.
std::string unreadable_verdict(std::string_view reason);

} // namespace starwright::grid
