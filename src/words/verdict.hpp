// A ship's findings, summed up.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/rules/finding.hpp"
#include "grid/text/submission.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace starwright::words {

/// "Legal, with 1 warning". It starts with "Legal" exactly when there is no error.
std::string short_verdict(const std::vector<grid::Finding>& findings);

/// That, and what to mend, on one line.
std::string verdict(const std::vector<grid::Finding>& findings, const grid::Submission& submission,
                    const grid::Rules& rules);

/// What is said of a ship with no findings.
std::string all_clear();

/// The verdict when the text or the rules can't be read at all.
std::string unreadable_verdict(std::string_view reason);

} // namespace starwright::words
