#include "sheet/battle.hpp"

#include "base/join.hpp"
#include "grid/rules/legality.hpp"
#include "grid/text/writer.hpp"
#include "words/arguments.hpp"
#include "words/battle_log.hpp"
#include "words/hits.hpp"

namespace starwright::sheet {
namespace {

std::vector<std::string> done_lines(const grid::Entry& entry) {
    if (const auto* transfer = std::get_if<grid::Transfer>(&entry)) {
        return {words::transfer(*transfer)};
    }
    std::vector<std::string> lines;
    for (const grid::Effect& effect : std::get<std::vector<grid::Effect>>(entry)) {
        lines.push_back(words::effect_and_cost(effect));
    }
    return lines;
}

} // namespace

Played play(const grid::Ship& ship, const grid::Rules& rules,
            const std::vector<const LogRow*>& rows, std::int64_t turn, Telling telling) {
    Played played{grid::Ledger(ship, rules), {}};
    for (const LogRow* row : rows) {
        if (row->turn > turn) {
            break;
        }
        if (!row->order) {
            played.told.push_back({row, true, {row->fault}});
            continue;
        }
        played.ledger.begin_turn(row->turn);
        const grid::Entry entry = played.ledger.apply(*row->order);
        if (const auto* obstacle = std::get_if<grid::Obstacle>(&entry)) {
            played.told.push_back({row, true, {words::obstacle(*obstacle)}});
        } else if (telling == Telling::all ||
                   (telling == Telling::last_turn && row->turn == turn)) {
            played.told.push_back({row, false, done_lines(entry)});
        }
    }
    played.ledger.begin_turn(turn);
    return played;
}

std::vector<words::Note> turn_notes(const Played& played) {
    std::vector<words::Note> notes;
    if (played.ledger.regained() != 0) {
        notes.push_back(words::regen_note(played.ledger.regained()));
    }
    for (const Told& told : played.told) {
        // A row with no readable turn may belong to any.
        if (told.row->turn == played.ledger.turn() || told.row->turn == 0) {
            for (const std::string& line : told.lines) {
                notes.push_back(told.skipped ? words::skipped_note(line)
                                             : words::action_note(told.row->order->action, line));
            }
        }
    }
    return notes;
}

std::string ship_report(const grid::Submission& post, const grid::Rules& rules,
                        const Played& played) {
    std::vector<grid::Finding> findings = grid::inspect(post, rules);
    if (played.ledger.turn() > 1) { // Warnings are for the muster, and are not told again.
        std::erase_if(findings, [](const grid::Finding& finding) {
            return finding.severity == grid::Severity::warning;
        });
    }
    std::vector<std::string> lines;
    for (const std::vector<words::Note>& notes :
         {words::state_notes(played.ledger), words::finding_notes(findings, post, rules),
          turn_notes(played)}) {
        for (const words::Note& note : notes) {
            lines.push_back(words::note_line(note));
        }
    }
    return cat(grid::write_post(played.ledger.ship(), post.name, rules), "\n", as_lines(lines));
}

std::string as_lines(const std::vector<std::string>& lines) {
    constexpr std::size_t longest = 100'000;
    std::string text;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        text += text.empty() ? "" : "\n";
        if (text.size() > longest) {
            return text + words::rows_not_shown(lines.end() - line);
        }
        text += *line;
    }
    return text;
}

} // namespace starwright::sheet
