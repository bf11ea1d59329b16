// What is said of a grid ship: its findings, verdict, working, parts and advice.
#pragma once

#include "grid/advice/advice.hpp"
#include "grid/designer/designer.hpp"
#include "grid/model/house_rules.hpp"
#include "grid/model/ship.hpp"
#include "grid/rules/finding.hpp"
#include "grid/rules/submission.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::report {

/// The wording of every finding. A message names the squares, gives the figure beside the limit,
/// and says what would fix it.
std::string message(const grid::Finding& finding, const grid::Submission& submission,
                    const grid::Rules& rules);

// A ship's findings, summed up.

/// "Legal, with 1 warning". It starts with "Legal" exactly when there is no error.
std::string short_verdict(const std::vector<grid::Finding>& findings);

/// That, and what to mend, on one line.
std::string verdict(const std::vector<grid::Finding>& findings, const grid::Submission& submission,
                    const grid::Rules& rules);

// What is said of the things that came with a drawing: bad squares, prose and claims.

std::string unreadable_square(grid::Square square, const grid::Submission& submission,
                              const grid::Rules& rules);

/// The first square that can't be read, and how many more there are.
std::string unreadable_squares(const grid::Submission& submission, const grid::Rules& rules);

std::string skipped_lines(const grid::Submission& submission);

/// The figures that a post has wrong, and the right ones: "Movement 12" and "Movement 11".
std::pair<std::string, std::string> claimed_and_actual(const grid::Submission& submission,
                                                       const grid::Rules& rules);
std::string false_claims(const grid::Submission& submission, const grid::Rules& rules);

/// Whose ship was read, and which claims held or that none was made. Blank for a bare drawing.
std::string about_the_post(const grid::Submission& submission, const grid::Rules& rules);

// The working of Movement, and why there may be none.

/// "Movement 7", or "no Movement" for a ship that is too wide.
std::string movement_text(std::optional<std::int64_t> movement);

/// "Movement 11, Regen 1, Energy 4."
std::string headline_stats(const grid::Stats& stats);

std::string explain_movement(const grid::Submission& submission, const grid::Rules& rules);

/// Why a ship this wide has no Drag and no Movement.
std::string explain_too_wide(std::int64_t width, const grid::Rules& rules);

/// Why `thrusters_for` has no answer.
std::string explain_no_thrusters(std::int64_t movement, std::int64_t width,
                                 const grid::Rules& rules);

// What each grid part does, and why a square is no weapon.

std::string explain_part(const grid::Part& part);

/// `found` is what the square holds, if anything.
std::string not_a_weapon(std::string_view typed, const grid::Compartment* found);

/// "Movement 11, with room for 2 more compartments at this width."
std::string room_text(const grid::Advice& advice, const grid::Ship& ship, const grid::Rules& rules);

/// "add 2 thrusters on A4 and C4 (+2 Movement)"
std::string suggestion_text(const grid::Suggestion& suggestion);

/// "Fix will clear B2." and "Cleared B2."
std::string changes_promised(const grid::Changes& changes, const grid::Parts& parts);
std::string changes_made(const grid::Changes& changes, const grid::Parts& parts);

/// `advise`, in words.
std::string advice_text(const grid::Ship& ship, const grid::Rules& rules);

/// Why no ship meets a list of wishes.
std::string no_design(const grid::Infeasible& infeasible);

} // namespace starwright::report
