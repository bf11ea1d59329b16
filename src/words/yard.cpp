#include "words/yard.hpp"

#include "base/join.hpp"
#include "words/chart.hpp"
#include "words/fit.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"
#include "words/ssd.hpp"
#include "words/stats.hpp"

#include <cstdlib>

namespace starwright::words {
namespace {

std::string with_sign(std::int64_t boxes) {
    return cat(boxes < 0 ? "−" : "+", std::abs(boxes));
}

std::string refit_in_brief(const expstr::Refit& refit) {
    if (refit.impulse == 0) {
        return refit.others == 0 ? say("On target")
                                 : say_for(std::abs(refit.others), "Target: {change} box",
                                           "Target: {change} boxes", with_sign(refit.others));
    }
    return refit.others == 0 ? say("Target: {change} impulse", with_sign(refit.impulse))
                             : say("{impulse} impulse, {others} other", with_sign(refit.impulse),
                                   with_sign(refit.others));
}

} // namespace

Remark ship_without_name() {
    return {say("No name"), say("Type its name in the row labelled Ship.")};
}

Remark name_used_twice(std::string_view name) {
    return {say("Name used twice"),
            say("Two ships are called {name}. Rename one of them.", quote(name))};
}

Remark field_twice(std::string_view label, std::string_view first, std::string_view second) {
    return {say("{label} twice", label),
            say("{label} is both {first} and {second}, on two rows. Keep one.", label, quote(first),
                quote(second))};
}

Remark base_missing(std::string_view base) {
    return {say("No such base"),
            say("It is based on {base}, but no ship has that name. Pick one from the list.",
                quote(base))};
}

Remark base_ambiguous(std::string_view base) {
    return {say("Which base?"),
            say("It is based on {base}, but two ships have that name. Rename one of them.",
                quote(base))};
}

Remark based_on_itself() {
    return {say("Based on itself"),
            say("It is based on itself. Pick another ship, or clear Based on.")};
}

Remark ring_of_variants(const std::vector<std::string>& names) {
    return {
        say("Ring of variants"),
        say("The ships {ships} are based on each other in a ring. Clear Based on for one of them.",
            listed(quote_each(names), "and", 6))};
}

Remark base_at_fault(std::string_view base) {
    return {
        say("Base has a fault"),
        say("It is based on {base}, which has a fault. Put that ship right first.", quote(base))};
}

Remark unreadable_stat(std::string_view label, const expstr::StatFault& fault) {
    return {say("Bad {stat}", stat_name(fault.stat)),
            say("{label} is not used. {reason}", label, bad_stat(fault))};
}

Remark unknown_tech(std::string_view typed, std::span<const expstr::Tech> known) {
    return {say("Unknown tech"), bad_tech(typed, known)};
}

Remark count_without_system() {
    return {
        say("Count with no system"),
        say("It has a count on a row that names no system. Name the system, or clear the count.")};
}

Remark unreadable_count(std::string_view system, std::string_view typed) {
    return {say("Bad count: {system}", system),
            say("The count of {system} is {typed}. Give a whole number of boxes.", quote(system),
                quote(typed))};
}

Remark count_below_zero(std::string_view system, std::int64_t boxes, bool is_variant) {
    return {say("Below 0: {system}", system),
            is_variant ? say("The change takes {system} to {boxes} boxes. Remove no more than its "
                             "base has.",
                             quote(system), boxes)
                       : say("The count of {system} is {boxes}. Only a ship that is based on "
                             "another can remove boxes.",
                             quote(system), boxes)};
}

Remark count_too_large(std::string_view system, std::int64_t boxes, std::int64_t most) {
    return {say("Bad count: {system}", system),
            say("The count of {system} is {boxes}, and the limit is {most}. If Calc made a date of "
                "what you typed, type an apostrophe first.",
                quote(system), boxes, with_commas(most))};
}

Remark no_boxes_yet() {
    return {say("No boxes yet"),
            say("It has no boxes yet. Type its counts, or base it on another ship.")};
}

Remark doubtful_systems(const expstr::Ssd& ssd) {
    std::vector<std::string> names;
    std::vector<std::string> sentences;
    for (const expstr::System& system : ssd.systems) {
        if (system.doubt != expstr::Doubt::none) {
            names.push_back(system.name);
            if (sentences.empty()) {
                sentences.push_back(
                    say("{system}: {advice}", quote(system.name), advice_on(system)));
            }
        }
    }
    if (names.size() > 1) {
        sentences.insert(sentences.begin(), doubts(ssd));
    }
    return {say("Check {systems}", listed(names, "and", 1)), paragraph(sentences)};
}

Remark chart_gives_none(std::int64_t strength, std::int64_t impulse, std::int64_t hwarp,
                        const expstr::Tech& tech, const expstr::Rules& rules) {
    const expstr::Scale scale(Decimal(strength), tech, rules);
    return scale.row() ? Remark{say("No Turn Mode"), explain_turn_mode(scale, impulse, hwarp, tech)}
                       : Remark{say("Off the chart"), explain_row(Decimal(strength), tech, rules)};
}

Remark target_advice(const expstr::Refit& refit, bool is_hidden) {
    if (!is_hidden) {
        return {refit_in_brief(refit), refit_advice(refit)};
    }
    return {refit.impulse == 0 && refit.others == 0 ? say("Target overruled")
                                                    : refit_in_brief(refit),
            say("{advice} That is by the chart: clear the printed stat or override that stands in "
                "its place.",
                refit_advice(refit))};
}

Remark target_out_of_reach(std::string reason) {
    return {say("Target out of reach"), std::move(reason)};
}

std::string about_ship(std::string_view name, std::string_view sentence) {
    return name.empty() ? say("A ship has no name. {fault}", sentence)
                        : say("The ship {name} has a fault. {fault}", quote(name), sentence);
}

std::string no_such_ship(std::string_view name) {
    return say("The shipyard has no ship called {name}. Pick one from the list.", quote(name));
}

std::string ship_without_boxes(std::string_view name) {
    return say("The ship {name} has no boxes yet.", quote(name));
}

std::string yard_without_names(std::string_view first_label) {
    return say("No row of the ships is labelled Ship: the first is {label}. Type Ship in the first "
               "column, beside the ships' names.",
               quote(first_label));
}

std::string yard_too_large(int ships, int rows) {
    return say("The ships range holds more than {ships} ships or {rows} rows, which is the limit.",
               ships, with_commas(rows));
}

std::string bad_order(std::string_view typed) {
    return say("The order argument is {typed}, which is no column of the result. Give one such as "
               "ship, empire, year, bpv or expstr.",
               quote(typed));
}

std::string fleet_too_wide(int columns) {
    return say(
        "The fleet range has {columns} columns. Give two: ships' names, and how many of each.",
        columns);
}

std::string quantity_without_ship(std::string_view typed) {
    return say("The quantity {typed} has no ship beside it. Pick one, or clear it.", quote(typed));
}

std::string bad_quantity(std::string_view ship, std::string_view typed) {
    return say("The quantity of {ship} is {typed}. Give a whole number.", quote(ship),
               quote(typed));
}

std::string ship_without_points(std::string_view bpv) {
    return bpv.empty()
               ? say("It has no BPV, so the total leaves it out.")
               : say("Its BPV, {typed}, is no number, so the total leaves it out.", quote(bpv));
}

std::string too_many_to_compare(int most) {
    return say("The names range has more than {most} cells, which is the limit.", most);
}

std::string strength_label() {
    return say("Explosion Strength");
}

std::string headroom_label() {
    return say("Headroom");
}

} // namespace starwright::words
