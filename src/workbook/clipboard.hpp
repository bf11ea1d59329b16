// The one door for pastes. It decides what the clipboard holds, and refuses by name all that the
// place does not take.
#pragma once

#include "expstr/yard/pasted.hpp"
#include "grid/model/house_rules.hpp"
#include "grid/text/thread.hpp"
#include "workbook/host.hpp"

namespace starwright::workbook {

/// A text for each grid ship, for `grid::read_text`.
std::vector<std::string> pasted_posts(Host& host, const grid::Rules& rules);
std::vector<grid::ThreadPost> pasted_thread(Host& host, const grid::Rules& rules);

/// One ship at least.
yard::Pasted pasted_yard_ships(Host& host);

/// For a place that takes both games: the text, normalised. It refuses what no place reads.
std::string text_to_paste(Host& host);

/// Throws if the text is house rules, with at most a title, a heading or a line of chat.
void refuse_house_rules(std::string_view text);

/// Whether a text has a Star Fleet Battles ship with its systems.
bool holds_boxes(std::string_view text);

} // namespace starwright::workbook
