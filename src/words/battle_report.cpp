#include "words/battle_report.hpp"

#include "grid/battle/damage.hpp"
#include "words/findings.hpp"
#include "words/hits.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"
#include "words/verdict.hpp"

#include <array>
#include <utility>

namespace starwright::words {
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
            items.empty() ? "" : say("{items}.", listed(items, "and", most_in_a_note))};
}

Note shots_note(const grid::Ledger& ledger) {
    std::vector<std::string> fed;
    std::vector<std::string> unfed;
    for (const grid::Compartment& weapon : ledger.ship().compartments()) {
        if (!weapon.is(grid::Kind::weapon) || weapon.destroyed) {
            continue;
        }
        if (ledger.needs_ammo(weapon)) {
            fed.push_back(say("{square} has {shots}", weapon.square.name(), ledger.shots(weapon)));
        } else {
            unfed.push_back(weapon.square.name());
        }
    }
    Note note = list_note(say("Shots"), fed);
    if (!unfed.empty()) {
        note.text = paragraph(
            {note.text, say_for(unfed.size(), "{squares} needs no ammo.", "{squares} need no ammo.",
                                listed(unfed, "and", most_in_a_note))});
    }
    return note;
}

} // namespace

Note dents_note(const grid::Ledger& ledger) {
    std::vector<std::string> dents;
    for (const grid::Compartment& compartment : ledger.ship().compartments()) {
        if (const std::int64_t taken = ledger.hits_taken(compartment); taken > 0) {
            dents.push_back(say("{square} after {taken} of {hits} hits", compartment.square.name(),
                                taken, compartment.part.figures.hits));
        }
    }
    return list_note(say("Holding"), dents);
}

std::vector<Note> state_notes(const grid::Ledger& ledger) {
    const grid::Ship& ship = ledger.ship();
    const auto is_wreck = [](const grid::Compartment& part) { return part.destroyed; };
    const auto is_cut_off = [&](const grid::Compartment& part) { return ledger.is_cut_off(part); };
    std::vector<Note> notes{{turn_title(ledger.turn()),
                             say("The ship is {status}, with {left} of its {capacity} Energy left.",
                                 status_name(grid::status_of(ledger)), ledger.gauges().energy,
                                 ledger.gauges().capacity)},
                            shots_note(ledger),
                            list_note(say("Wrecked"), squares_where(ship, is_wreck)),
                            list_note(say("Cut off"), squares_where(ship, is_cut_off)),
                            dents_note(ledger)};
    std::erase_if(notes, [](const Note& note) { return note.text.empty(); });
    return notes;
}

std::vector<Note> finding_notes(const std::vector<grid::Finding>& findings,
                                const grid::Submission& post, const grid::Rules& rules) {
    std::vector<Note> notes;
    if (!findings.empty()) {
        notes.push_back({say("Verdict"), say("{verdict}.", short_verdict(findings))});
    }
    for (const grid::Finding& finding : findings) {
        notes.push_back({finding.severity == grid::Severity::error ? say("Error") : say("Warning"),
                         message(finding, post, rules)});
    }
    return notes;
}

Note regen_note(std::int64_t regained) {
    return {say("Start"), regained > 0 ? say("Regen gives it {count} more Energy.", regained)
                                       : say("Regen drains {count} of its Energy.", -regained)};
}

Note action_note(grid::Action action, std::string text) {
    constexpr std::array<std::string_view, 6> labels{"Hit",    "Repair", "Fire",
                                                     "Reload", "Spend",  "Gain"};
    return {std::string(labels.at(static_cast<std::size_t>(action))), std::move(text),
            action != grid::Action::spend && action != grid::Action::gain};
}

Note skipped_note(std::string reason) {
    return {say("Skipped"), std::move(reason)};
}

Note unreadable_note(std::string reason) {
    return {say("Error"), std::move(reason)};
}

Note not_centred_note(int side) {
    return {say("Warning"),
            say("The ship won't fit the grid of {side} by {side}, so it keeps its post's labels.",
                side)};
}

std::string note_line(const Note& note) {
    return note.names_a_square ? say("{label} {text}", note.label, note.text)
                               : say("{label}: {text}", note.label, note.text);
}

std::string turn_title(std::int64_t turn) {
    return say("Turn {turn}", turn);
}

std::string numbered_ship(std::int64_t number) {
    return say("Ship {number}", number);
}

std::string namesake(std::string_view name, std::int64_t number) {
    return say("{name} {number}", name, number);
}

std::string unreadable_status() {
    return say("can't be read");
}

std::string row_mark(bool skipped) {
    return skipped ? "skipped" : "done";
}

std::string claims_status(grid::Claimed claimed) {
    if (claimed == grid::Claimed::none) {
        return "not made";
    }
    return claimed == grid::Claimed::right ? "right" : "wrong";
}

std::string log_is_lost() {
    return say("The table has lost its log. Choose Starwright > Mend.");
}

std::string no_ships_on_table() {
    return say("The table has no ships yet. Copy the players' posts, and choose Paste Ship.");
}

std::string already_on_table(std::int64_t ships) {
    return say_for(ships, "The {count} ship on the clipboard is on the table already.",
                   "All {count} ships on the clipboard are on the table already.", ships);
}

std::string table_is_full(std::int64_t ships, std::int64_t room) {
    return say_for(ships,
                   "The clipboard has {count} new ship, and the table has room for {room}. Delete "
                   "a post on the Posts tab.",
                   "The clipboard has {count} new ships, and the table has room for {room}. Delete "
                   "some posts on the Posts tab, or copy fewer.",
                   ships, room);
}

std::string post_has_no_card(std::string_view name, std::string_view reason) {
    return paragraph(
        {say("The post of {name} can't be drawn. Mend it or delete it on the Posts tab.",
             quote(name)),
         std::string(reason)});
}

std::string no_ship_in_post() {
    return say("This post has no ship in it. Paste the whole post, or delete it.");
}

std::string not_asked_of_a_table(std::string_view typed) {
    return say("The what argument is {typed}. Give fleet, log, turn, report, or notes and a "
               "ship's number, as in \"notes 2\".",
               quote(typed));
}

std::string not_a_labelling(std::string_view typed) {
    return say(R"(The labels are {typed}. Choose "centred" or "as posted".)", quote(typed));
}

std::string too_many_posts(std::int64_t most) {
    return say("There are more than {most} posts, which is the limit. Give a smaller range.", most);
}

} // namespace starwright::words
