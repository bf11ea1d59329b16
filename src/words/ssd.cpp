#include "words/ssd.hpp"

#include "base/text.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

#include <set>

namespace starwright::words {
namespace {

using expstr::Doubt;
using expstr::Role;
using expstr::Standing;

std::string names_note(Sentence<1> sentence, const std::vector<std::string>& names) {
    return names.empty() ? "" : say(sentence, listed(names, "and", 30));
}

std::vector<std::string> names_standing(const expstr::Ssd& ssd, Standing standing) {
    std::set<std::string> seen;
    std::vector<std::string> names;
    for (const expstr::System& system : ssd.systems) {
        if (system.standing() == standing && seen.insert(name_key(system.name)).second) {
            names.push_back(quote(system.name));
        }
    }
    return names;
}

std::string track_notes(const expstr::Ssd& ssd) {
    std::vector<std::string> assumed;
    std::vector<std::string> absent;
    for (const auto& [track, name] : {std::pair(Role::sensor, "Sensor"),
                                      {Role::scanner, "Scanner"},
                                      {Role::damcon, "DamCon"}}) {
        if (!ssd.lists(track)) {
            assumed.emplace_back(name);
        } else if (!ssd.has_track(track)) {
            absent.emplace_back(name);
        }
    }
    return paragraph({names_note("Tracks assumed, as they are not listed: {tracks}.", assumed),
                      names_note("Tracks left out, as they have 0 boxes: {tracks}.", absent)});
}

/// How a row was counted and what to do, where the choice is between an internal and nothing.
std::string keep_or_clear(const expstr::System& system) {
    return system.role == Role::ignored
               ? say("Not counted. To count it, add the house rule \"system {name} = internal\".",
                     first_characters(system.name, 40))
               : say("If so, clear its count. If not, add the house rule \"system {name} = "
                     "{role}\".",
                     first_characters(system.name, 40), expstr::role_name(system.role));
}

} // namespace

std::string standing_name(Standing standing) {
    constexpr std::array<std::string_view, 4> names{"known", "not a box", "home-made", "doubtful"};
    return std::string(names.at(static_cast<std::size_t>(standing)));
}

std::string advice_on(const expstr::System& system) {
    const std::string_view name = first_characters(system.name, 40);
    const std::string_view kind = system.kind != nullptr ? system.kind->name : "";
    switch (system.doubt) {
    case Doubt::none:
        return {};
    case Doubt::ammunition:
        return paragraph(
            {say("Counted, but it may be ammunition or a craft's record."), keep_or_clear(system)});
    case Doubt::marker:
        return paragraph(
            {say("Counted, but it may be a marker for hit-and-run raids."), keep_or_clear(system)});
    case Doubt::special_sensor:
        return system.role == Role::sensor ? say("Counted as the Sensor track. Rename it "
                                                 "\"Sensor\" if so, or else \"Special Sensor\".")
                                           : say("Counted as internals. Rename it \"Special "
                                                 "Sensor\" if so, or \"Sensor\" for the track.");
    case Doubt::port_warp:
        return say("Counted as PhaseWarp. Rename it \"PWarp\" if so, or \"Port Warp\" for the port "
                   "engine.");
    case Doubt::mixed:
        return system.role == Role::internal
                   ? say("Counted as plain internals, though the name suggests {kind}. Rename it, "
                         "or add the house rule \"system {name} = internal\".",
                         kind, name)
                   : say("Counted as {kind}, though the name says more. Rename it, or add the "
                         "house rule \"system {name} = {role}\".",
                         kind, name, expstr::role_name(system.role));
    case Doubt::misspelt:
        return say("Counted as a home-made system, but it is nearly a name of {kind}. Correct it, "
                   "or add the house rule \"system {name} = internal\".",
                   kind, name);
    case Doubt::only_a_side:
        return say("Counted as internals, though it names no system. If it is a shield, put Shield "
                   "in its name.");
    case Doubt::lone_total:
        return system.role == Role::ignored
                   ? say("Not counted, as it equals the rows above it. If it is not their total, "
                         "rename it \"{kind}\".",
                         kind)
                   : say("Counted, as no other row is {kind}. Rename it \"{kind}\" if that is "
                         "right, or else clear the count.",
                         kind);
    case Doubt::like_a_sum:
        return paragraph(
            {say("Counted, but it may be the total of the rows above."), keep_or_clear(system)});
    case Doubt::very_many:
        return paragraph(
            {say("Counted, but so many may be a total, a year or a date."), keep_or_clear(system)});
    case Doubt::near_rule:
        return say("The house rule for {kind} does not reach this row, whose name differs. Give "
                   "both the same name.",
                   kind);
    case Doubt::count_in_name:
        return say("Counted as {boxes}, but a number in the name may or may not be the count. Put "
                   "the count in its own cell alone.",
                   counted(system.boxes, "box", "boxes"));
    case Doubt::count_in_words:
        break;
    }
    return say("Taken for a heading, and not counted. Write the count in digits.");
}

std::string doubts(const expstr::Ssd& ssd) {
    const std::vector<std::string> names = names_standing(ssd, Standing::doubtful);
    return names.empty() ? ""
                         : say_for(ssd.doubtful_rows(),
                                   "{count} row is doubtful, so the total may be wrong: {names}.",
                                   "{count} rows are doubtful, so the total may be wrong: {names}.",
                                   ssd.doubtful_rows(), listed(names, "and", 8));
}

std::string explain_ssd(const expstr::Ssd& ssd, const std::vector<std::string>& unmatched) {
    std::vector<std::string> headings;
    bool names_a_system = false;
    for (const auto& [name, word] : ssd.headings) {
        headings.push_back(quote(name.empty() ? word : say("{name}: {count}", name, word)));
        names_a_system = names_a_system || (expstr::is_familiar_system(name) &&
                                            expstr::read_name(name).role != Role::ignored);
    }
    const std::string skipped = names_note("Skipped as headings: {rows}.", headings);
    if (ssd.is_blank()) {
        return names_a_system ? paragraph({say("No count is written in digits."), skipped}) : "";
    }
    const std::int64_t impulse = ssd.boxes(Role::impulse);
    const std::int64_t hwarp = ssd.boxes(Role::hwarp);
    std::vector<std::string> sentences{
        say("{internals} + {excdam} ExcDam + {tracks} = Explosion Strength {total}.",
            counted(ssd.internals(), "internal"), ssd.boxes(Role::excdam),
            counted(ssd.track_count(), "track"), ssd.total()),
        doubts(ssd),
        hwarp > 0
            ? say("The internals include {impulse} impulse and {hwarp} HWARP.", impulse, hwarp)
            : say("The internals include {impulse} impulse.", impulse),
        ssd.lists(Role::excdam) ? "" : say("No ExcDam is listed."),
        track_notes(ssd),
        names_note("Counted as internals, taken for home-made systems: {names}.",
                   names_standing(ssd, Standing::home_made)),
        names_note("Ignored: {names}.", names_standing(ssd, Standing::not_a_box)),
        skipped,
        unmatched.empty() ? ""
                          : say_for(unmatched.size(), "The house rule for {names} matched no row.",
                                    "The house rules for {names} matched no row.",
                                    listed(quote_each(unmatched)))};
    constexpr std::size_t most_advised = 5;
    std::size_t advised = 0;
    for (const expstr::System& system : ssd.systems) {
        if (system.doubt != Doubt::none && advised++ < most_advised) {
            sentences.push_back(say("{name}: {advice}", quote(system.name), advice_on(system)));
        }
    }
    return paragraph(sentences);
}

} // namespace starwright::words
