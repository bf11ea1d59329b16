// A ship's state and its turn, for the game table and the forum.
#pragma once

#include "grid/battle/ledger.hpp"
#include "grid/rules/finding.hpp"
#include "grid/text/submission.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::words {

struct Note {
    std::string label;
    std::string text;
    bool names_a_square = false; // as in "J9: a miss."
};

/// Its status, Energy, shots and damage.
std::vector<Note> state_notes(const grid::Ledger& ledger);

/// The verdict and each finding. Nothing if there is no finding.
std::vector<Note> finding_notes(const std::vector<grid::Finding>& findings,
                                const grid::Submission& post, const grid::Rules& rules);

/// The parts that have taken hits and hold. Its text is blank if there are none.
Note dents_note(const grid::Ledger& ledger);

Note regen_note(std::int64_t regained);
Note action_note(grid::Action action, std::string text);
Note skipped_note(std::string reason);
Note unreadable_note(std::string reason);
Note not_centred_note(int side);

std::string note_line(const Note& note);

std::string turn_title(std::int64_t turn);

/// For a post with no name, and for a second post with one name.
std::string numbered_ship(std::int64_t number);
std::string namesake(std::string_view name, std::int64_t number);

/// What the game table shows in place of a status, and beside a row of the log.
std::string unreadable_status();
std::string row_mark(bool skipped);

std::string claims_status(grid::Claimed claimed);
std::string log_is_lost();
std::string no_ships_on_table();
std::string already_on_table(std::int64_t ships);
std::string table_is_full(std::int64_t ships, std::int64_t room);
std::string post_has_no_card(std::string_view name, std::string_view reason);

std::string no_ship_in_post();
std::string not_asked_of_a_table(std::string_view typed);
std::string not_a_labelling(std::string_view typed);
std::string too_many_posts(std::int64_t most);

} // namespace starwright::words
