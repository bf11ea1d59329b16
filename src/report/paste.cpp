#include "report/paste.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"
#include "messages/yard_command.hpp"

#include <set>

namespace starwright::report {
namespace {

/// The official game's Explosion Strength is about a fifth of the chart's.
std::string about_totals(std::span<const PastedAndRead> arrivals) {
    std::vector<std::string> differing;
    std::vector<std::string> official;
    std::string only_official;
    for (const auto& [given, ship] : arrivals) {
        if (!given->stated_strength || !ship->figures ||
            given->stated_strength == ship->figures->strength) {
            continue;
        }
        const std::int64_t stated = *given->stated_strength;
        if (!given->from_totals && 2 * stated <= ship->figures->strength) {
            official.push_back(ship->name());
            only_official = say(msg::yard_command::games_own_figure, stated, ship->name(),
                                ship->figures->strength);
        } else {
            differing.push_back(say(msg::yard_command::total_and_stated, ship->name(),
                                    ship->figures->strength, stated));
        }
    }
    return paragraph(
        {official.size() > 1 ? say(msg::yard_command::games_own_figures, some_quoted(official))
                             : only_official,
         differing.empty() ? ""
                           : say(msg::yard_command::totals_disagree, listed(differing, "and", 8))});
}

/// The pasted systems that have this standing, each once.
std::string systems_note(Message<1> message, std::span<const PastedAndRead> arrivals,
                         expstr::Standing standing) {
    std::set<std::string> seen;
    std::vector<std::string> names;
    for (const auto& [given, ship] : arrivals) {
        for (const auto& [row, system, text] : ship->systems) {
            if (system.standing() == standing && !system.is_plainly_no_box() &&
                !given->systems.empty() && !given->from_totals &&
                seen.insert(name_key(system.name)).second) {
                names.push_back(system.name);
            }
        }
    }
    return names.empty() ? "" : say(message, listed(quote_each(names), "and", 20));
}

} // namespace

std::string about_paste(const yard::Pasted& pasted, std::span<const PastedAndRead> arrivals) {
    const auto note = [](const Plural<1>& message, const std::vector<std::string>& items) {
        return items.empty() ? "" : say(message.for_count(items.size()), some_quoted(items));
    };
    std::vector<std::string> without_boxes;
    for (const auto& [given, ship] : arrivals) {
        if (!ship->figures && ship->faults.empty()) {
            without_boxes.push_back(ship->name());
        }
    }
    return paragraph(
        {about_totals(arrivals), note(msg::yard_command::no_boxes, without_boxes),
         systems_note(msg::yard_command::home_made, arrivals, expstr::Standing::home_made),
         systems_note(msg::yard_command::doubtful, arrivals, expstr::Standing::doubtful),
         systems_note(msg::yard_command::not_counted, arrivals, expstr::Standing::not_a_box),
         note(msg::yard_command::columns_skipped, pasted.skipped_columns),
         note(msg::yard_command::lines_skipped, pasted.skipped)});
}

} // namespace starwright::report
