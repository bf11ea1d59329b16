#include "report/ssd_ship.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"
#include "messages/count.hpp"
#include "messages/ssd.hpp"

#include <set>

namespace starwright::report {
namespace {

using expstr::Doubt;
using expstr::Role;
using expstr::Standing;

std::string names_note(Message<1> sentence, const std::vector<std::string>& names) {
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
    return paragraph({names_note(msg::ssd::tracks_assumed, assumed),
                      names_note(msg::ssd::tracks_left_out, absent)});
}

/// What to do about a row that was counted, and may be no box.
std::string keep_or_clear(const expstr::System& system) {
    return say(msg::ssd::to_settle_it, first_characters(system.name, 40),
               expstr::role_name(system.role));
}

} // namespace

std::string advice_on(const expstr::System& system) {
    const std::string_view name = first_characters(system.name, 40);
    const std::string_view kind = system.kind != nullptr ? system.kind->name : "";
    switch (system.doubt) {
    case Doubt::none:
        return {};
    case Doubt::ammunition:
        return say(msg::ssd::may_be_ammunition, name);
    case Doubt::both_sides:
        return say(msg::ssd::both_sides);
    case Doubt::marker:
        return paragraph({say(msg::ssd::may_be_marker), keep_or_clear(system)});
    case Doubt::special_sensor:
        return system.role == Role::sensor ? say(msg::ssd::taken_for_sensor_track)
                                           : say(msg::ssd::taken_for_special_sensor);
    case Doubt::port_warp:
        return say(msg::ssd::taken_for_phase_warp);
    case Doubt::mixed:
        return system.role == Role::internal
                   ? say(msg::ssd::name_suggests, kind, name)
                   : say(msg::ssd::name_says_more, kind, name, expstr::role_name(system.role));
    case Doubt::misspelt:
        return say(msg::ssd::misspelt, kind, name);
    case Doubt::only_a_side:
        return say(msg::ssd::only_a_side);
    case Doubt::lone_total:
        return system.role == Role::ignored ? say(msg::ssd::taken_for_total, kind)
                                            : say(msg::ssd::lone_total, kind);
    case Doubt::like_a_sum:
        return paragraph({say(msg::ssd::may_be_total), keep_or_clear(system)});
    case Doubt::very_many:
        return paragraph({say(msg::ssd::very_many), keep_or_clear(system)});
    case Doubt::near_rule:
        return say(msg::ssd::near_rule, kind);
    case Doubt::count_in_name:
        return say(msg::ssd::count_in_name, counted(system.boxes, msg::count::boxes));
    case Doubt::count_in_words:
        break;
    }
    return say(msg::ssd::count_in_words);
}

std::string doubts(const expstr::Ssd& ssd) {
    const std::vector<std::string> names = names_standing(ssd, Standing::doubtful);
    return names.empty() ? ""
                         : say(msg::ssd::doubts.for_count(ssd.doubtful_rows()), ssd.doubtful_rows(),
                               listed(names, "and", 8));
}

std::string explain_ssd(const expstr::Ssd& ssd, const std::vector<std::string>& unmatched) {
    std::vector<std::string> headings;
    bool names_a_system = false;
    for (const auto& [name, word] : ssd.headings) {
        headings.push_back(quote(name.empty() ? word : say(msg::ssd::heading, name, word)));
        names_a_system = names_a_system || (expstr::is_familiar_system(name) &&
                                            expstr::read_name(name).role != Role::ignored);
    }
    const std::string skipped = names_note(msg::ssd::headings_skipped, headings);
    if (ssd.is_blank()) {
        return names_a_system ? paragraph({say(msg::ssd::no_digits), skipped}) : "";
    }
    const std::int64_t impulse = ssd.boxes(Role::impulse);
    const std::int64_t hwarp = ssd.boxes(Role::hwarp);
    std::vector<std::string> sentences{
        say(msg::ssd::sum, counted(ssd.internals(), msg::count::internals), ssd.boxes(Role::excdam),
            counted(ssd.track_count(), msg::count::tracks), ssd.total()),
        doubts(ssd),
        hwarp > 0 ? say(msg::ssd::impulse_and_hwarp, impulse, hwarp)
                  : say(msg::ssd::impulse, impulse),
        ssd.lists(Role::excdam) ? "" : say(msg::ssd::no_excdam),
        track_notes(ssd),
        names_note(msg::ssd::home_made, names_standing(ssd, Standing::home_made)),
        names_note(msg::ssd::ignored, names_standing(ssd, Standing::not_a_box)),
        skipped,
        unmatched.empty() ? ""
                          : say(msg::ssd::unmatched_rules.for_count(unmatched.size()),
                                listed(quote_each(unmatched)))};
    constexpr std::size_t most_advised = 5;
    std::size_t advised = 0;
    for (const expstr::System& system : ssd.systems) {
        if (system.doubt != Doubt::none && advised++ < most_advised) {
            sentences.push_back(say(msg::ssd::advice_on_row, system.name, advice_on(system)));
        }
    }
    return paragraph(sentences);
}

} // namespace starwright::report
