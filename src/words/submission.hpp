// What is said of the things that came with a drawing: bad squares, prose and claims.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/text/submission.hpp"

#include <string>

namespace starwright::words {

std::string unreadable_square(grid::Square square, const grid::Submission& submission,
                              const grid::Rules& rules);

/// The first square that can't be read, and how many more there are.
std::string unreadable_squares(const grid::Submission& submission, const grid::Rules& rules);

std::string skipped_lines(const grid::Submission& submission);
std::string false_claims(const grid::Submission& submission, const grid::Rules& rules);

/// Whose ship was read, and which claims held or that none was made. Blank for a bare drawing.
std::string about_the_post(const grid::Submission& submission, const grid::Rules& rules);

} // namespace starwright::words
