#include "report/battle.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "grid/battle/status.hpp"
#include "grid/rules/legality.hpp"
#include "grid/text/writer.hpp"
#include "input/tags.hpp"
#include "messages/argument.hpp"
#include "messages/battle.hpp"
#include "report/grid_ship.hpp"
#include "report/turn.hpp"

#include <cstdlib>
#include <utility>

namespace starwright::report {
namespace {

/// A report lists every square of any ship that people would play.
constexpr std::size_t most_in_a_note = 100;

template <typename Wanted>
std::vector<std::string> squares_where(const grid::Ship& ship, Wanted wanted) {
    std::vector<std::string> names;
    for (const grid::Compartment& compartment : ship.compartments()) {
        if (wanted(compartment)) {
            names.push_back(compartment.square.name());
        }
    }
    return names;
}

Note list_note(std::string label, const std::vector<std::string>& items) {
    return {std::move(label),
            items.empty() ? "" : say(msg::battle::items, listed(items, "and", most_in_a_note))};
}

Note shots_note(const grid::Ledger& ledger) {
    std::vector<std::string> fed;
    std::vector<std::string> unfed;
    for (const grid::Compartment& weapon : ledger.ship().compartments()) {
        if (!weapon.is(grid::Kind::weapon) || weapon.destroyed) {
            continue;
        }
        if (ledger.needs_ammo(weapon)) {
            fed.push_back(say(msg::battle::shots_left, weapon.square.name(), ledger.shots(weapon)));
        } else {
            unfed.push_back(weapon.square.name());
        }
    }
    Note note = list_note(say(msg::battle::shots_label), fed);
    if (!unfed.empty()) {
        note.text = paragraph({note.text, say(msg::battle::needs_no_ammo.for_count(unfed.size()),
                                              listed(unfed, "and", most_in_a_note))});
    }
    return note;
}

std::vector<Note> state_notes(const grid::Ledger& ledger) {
    const grid::Ship& ship = ledger.ship();
    const auto is_wreck = [](const grid::Compartment& part) { return part.destroyed; };
    const auto is_cut_off = [&](const grid::Compartment& part) { return ledger.is_cut_off(part); };
    std::vector<Note> notes{
        {say(msg::battle::turn_title, ledger.turn()),
         say(msg::battle::state, code_of(grid::status_codes, grid::status_of(ledger)),
             ledger.gauges().energy, ledger.gauges().capacity)},
        shots_note(ledger),
        list_note(say(msg::battle::wrecked_label), squares_where(ship, is_wreck)),
        list_note(say(msg::battle::cut_off_label), squares_where(ship, is_cut_off)),
        dents_note(ledger)};
    std::erase_if(notes, [](const Note& note) { return note.text.empty(); });
    return notes;
}

std::vector<Note> finding_notes(const std::vector<grid::Finding>& findings,
                                const grid::Submission& post, const grid::Rules& rules) {
    std::vector<Note> notes;
    if (!findings.empty()) {
        notes.push_back(
            {say(msg::battle::verdict_label), say(msg::battle::verdict, short_verdict(findings))});
    }
    for (const grid::Finding& finding : findings) {
        notes.push_back({finding.severity == grid::Severity::error
                             ? say(msg::battle::error_label)
                             : say(msg::battle::warning_label),
                         message(finding, post, rules), finding.severity});
    }
    return notes;
}

std::vector<Note> entry_notes(const grid::BattleShip& ship) {
    std::vector<Note> notes{{say(msg::battle::owner_label), ship.labels.owner},
                            {say(msg::battle::side_label), ship.labels.side},
                            {say(msg::battle::moved_label), moved_labels(ship)}};
    std::erase_if(notes, [](const Note& note) { return note.text.empty(); });
    return notes;
}

std::string note_line(const Note& note) {
    return note.names_a_square ? say(msg::battle::note_of_square, note.label, note.text)
                               : say(msg::battle::note, note.label, note.text);
}

Note skipped_note(std::string reason) {
    return {say(msg::battle::skipped_label), std::move(reason), grid::Severity::warning};
}

/// What happened in the ledger's turn, each under a label.
std::vector<Note> turn_notes(const grid::PlayedShip& played) {
    std::vector<Note> notes;
    if (const std::int64_t regained = played.ledger.regained(); regained != 0) {
        notes.push_back({say(msg::battle::start_label),
                         say(regained > 0 ? msg::battle::regen_gives : msg::battle::regen_drains,
                             std::abs(regained))});
    }
    for (const grid::RowOutcome& outcome : played.outcomes) {
        // A row with no readable turn may belong to any.
        if (outcome.row->turn != played.ledger.turn() && outcome.row->turn != 0) {
            continue;
        }
        for (std::string& line : outcome_lines(outcome)) {
            if (outcome.is_skipped()) {
                notes.push_back(skipped_note(std::move(line)));
                continue;
            }
            const grid::Action action = outcome.row->order.value().action;
            const bool names_attacker = action == grid::Action::hit && !outcome.row->by.empty();
            line = paragraph(
                {line, names_attacker ? say(msg::battle::by_attacker, outcome.row->by) : ""});
            notes.push_back({say(msg::battle::action_labels.at(static_cast<std::size_t>(action))),
                             std::move(line), std::nullopt, !outcome.row->order->squares.empty(),
                             outcome.row->is_note() || names_attacker});
        }
    }
    return notes;
}

} // namespace

Note dents_note(const grid::Ledger& ledger) {
    std::vector<std::string> dents;
    for (const grid::Compartment& compartment : ledger.ship().compartments()) {
        if (const std::int64_t taken = ledger.hits_taken(compartment); taken > 0) {
            dents.push_back(say(msg::battle::dent, compartment.square.name(), taken,
                                compartment.part.figures.hits));
        }
    }
    return list_note(say(msg::battle::dents_label), dents);
}

std::string ship_report(const grid::Submission& post, const grid::Rules& rules,
                        const grid::PlayedShip& played) {
    std::vector<grid::Finding> findings = grid::inspect(post, rules);
    if (played.ledger.turn() > 1) { // Warnings are given in the first turn, and not again.
        std::erase_if(findings, [](const grid::Finding& finding) {
            return finding.severity == grid::Severity::warning;
        });
    }
    std::vector<std::string> lines;
    for (const std::vector<Note>& notes :
         {state_notes(played.ledger), finding_notes(findings, post, rules), turn_notes(played)}) {
        for (const Note& note : notes) {
            lines.push_back(note.is_typed ? input::escaped(note_line(note)) : note_line(note));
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
            return text + say(msg::argument::rows_not_shown.for_count(lines.end() - line),
                              lines.end() - line);
        }
        text += *line;
    }
    return text;
}

std::vector<Note> ship_notes(const grid::Battle& battle, const grid::BattleShip& ship) {
    if (!ship.unreadable.empty()) {
        return {{say(msg::battle::error_label), ship.unreadable, grid::Severity::error}};
    }
    std::vector<Note> all;
    const auto add = [&all](const std::vector<Note>& more) {
        all.insert(all.end(), more.begin(), more.end());
    };
    if (ship.can_play()) {
        const grid::PlayedShip now = battle.played(ship, grid::Recording::last_turn);
        add(state_notes(now.ledger));
        add(turn_notes(now));
    }
    add(finding_notes(grid::inspect(ship.post, battle.rules()), ship.post, battle.rules()));
    add(entry_notes(ship));
    if (ship.too_large) {
        all.push_back({say(msg::battle::warning_label),
                       say(msg::battle::not_centred, grid::game_grid_side),
                       grid::Severity::warning});
    }
    return all;
}

} // namespace starwright::report
