// Taking one ship through its rows of a log, and telling what came of them.
#pragma once

#include "grid/battle/ledger.hpp"
#include "grid/text/submission.hpp"
#include "sheet/battle_log.hpp"
#include "words/battle_report.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace starwright::sheet {

/// What came of one row.
struct Told {
    const LogRow* row;
    bool skipped;
    std::vector<std::string> lines; // one for each square, or the reason
};

struct Played {
    grid::Ledger ledger;
    std::vector<Told> told; // in the order in which the rows apply
};

/// Which of the rows that were done are told. A skipped row always is.
enum class Telling { none, last_turn, all };

/// Up to the end of `turn`. `rows` are in the log's order. They and `rules` must outlive the
/// result.
Played play(const grid::Ship& ship, const grid::Rules& rules,
            const std::vector<const LogRow*>& rows, std::int64_t turn, Telling telling);

/// What happened in the ledger's turn, each under a label.
std::vector<words::Note> turn_notes(const Played& played);

/// For the forum: the ship as a post, its state, its turn, and what is wrong with its design.
std::string ship_report(const grid::Submission& post, const grid::Rules& rules,
                        const Played& played);

/// A line for each text, cut short where Calc would be slow to show it.
std::string as_lines(const std::vector<std::string>& lines);

} // namespace starwright::sheet
