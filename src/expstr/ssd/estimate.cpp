#include "expstr/ssd/estimate.hpp"

#include "base/join.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "expstr/ssd/fitted_costs.hpp"
#include "expstr/ssd/power.hpp"
#include "expstr/ssd/system_names.hpp"

#include <cmath>

namespace starwright::expstr {
namespace {

std::string_view before_brackets(std::string_view name) {
    return name.substr(0, name.find_first_of("(["));
}

/// The type that follows the weapon's own word, or else the only one in its name: "1" of "Ph-1 LS",
/// and "f" of "Type-F plasma". Blank if there is none.
std::string type_in(std::string_view name, std::string_view own_words, std::string_view types) {
    std::vector<std::string> words = name_words(name);
    for (std::string& word : words) {
        constexpr std::array<std::string_view, 4> roman{"i", "ii", "iii", "iv"};
        const auto* const numeral = std::ranges::find(roman, word);
        word = numeral == roman.end() ? word : cat(numeral - roman.begin() + 1);
        word = is_in(" gatling gatlings phg ", word) ? "g" : word;
        word = word.size() == 3 && word.starts_with("pl") ? word.substr(2) : word;
    }
    for (std::size_t at = 1; at < words.size(); ++at) {
        if (is_in(own_words, words[at - 1]) && is_in(types, words[at])) {
            return words[at];
        }
    }
    words.resize(name_words(before_brackets(name)).size());
    std::erase_if(words, [&](const std::string& word) { return !is_in(types, word); });
    return words.size() == 1 ? words.front() : "";
}

/// The keys that a known system's cost may stand under, the most particular first.
std::vector<std::string> keys_of(std::string_view name, const SystemKind& kind) {
    if (kind.name == "Phaser") {
        return {"ph" + type_in(name, " ph p phas phsr phaser phasers type ", " 1 2 3 4 g "),
                "phaser"};
    }
    if (kind.name == "Plasma") {
        return {"plasma" + type_in(name, " pl plas plasma plasmas type ", " d f g s r "), "plasma"};
    }
    if (kind.group == Group::control && kind.name != "Security") {
        return {name_key(kind.name), "control"};
    }
    return {name_key(kind.name)};
}

std::optional<double> fitted_cost(const std::string& key) {
    static const auto by_key = [] {
        std::map<std::string, double> costs;
        for (const FittedCost& cost : fitted_costs) {
            costs[name_key(cost.name)] = cost.points;
        }
        return costs;
    }();
    const auto found = by_key.find(key);
    return found == by_key.end() ? std::nullopt : std::optional(found->second);
}

bool has_word(std::string_view name, std::string_view list) {
    return std::ranges::any_of(name_words(name),
                               [&](const std::string& word) { return is_in(list, word); });
}

} // namespace

std::optional<double> Estimate::whole_points() const {
    return without_cost.empty() ? std::optional(std::round(points)) : std::nullopt;
}

/// A rule for "Btty" or "Phaser-1" is for every spelling. One for "F Hull" is for that row alone.
Costs::Costs(const Rules& rules) {
    for (const auto& [name, cost] : rules.costs) {
        own_[name_key(name)] = cost;
    }
    for (const auto& [name, cost] : rules.costs) {
        const NameReading reading = read_name(name);
        if (reading.kind == nullptr || reading.home_made || before_brackets(name) != name) {
            continue;
        }
        const std::vector<std::string> keys = keys_of(name, *reading.kind);
        const bool is_typed = reading.kind->group == Group::weapon && keys.size() > 1;
        if (is_typed ? name_words(name).size() <= 2
                     : !has_word(name, names::sides) && !has_digit(name)) {
            own_.try_emplace(keys.front() == "ph" ? keys.back() : keys.front(), cost);
        }
    }
}

Costs::Found Costs::find(const System& system) const {
    for (const std::string_view name :
         {std::string_view(system.name), before_brackets(system.name)}) {
        if (const auto own = own_.find(name_key(name)); own != own_.end()) {
            return {own->second, true};
        }
    }
    Found found{.cost = {},
                .is_complement = (system.is("Crew") || system.is("Boarding Parties")) &&
                                 !has_word(system.name, " min minimum deck passenger passengers ")};
    const std::vector<std::string> keys = system.kind != nullptr && !system.home_made
                                              ? keys_of(system.name, *system.kind)
                                              : std::vector{name_key(system.name)};
    for (const std::string& key : keys) {
        const auto own = own_.find(key);
        found.cost = found.cost || own == own_.end() ? found.cost : own->second;
    }
    for (const std::string& key : keys) {
        found.cost = found.cost ? found.cost : fitted_cost(key);
    }
    if (const auto usual = own_.find("default"); !found.cost && usual != own_.end()) {
        found.cost = usual->second;
    }
    return found;
}

std::optional<Costs::Line> Costs::line_for(const System& system, const Ssd& ssd) {
    const auto [entry, is_new] = known_.try_emplace({system.kind, system.name});
    const Found& found = is_new ? entry->second = find(system) : entry->second;
    const bool is_shield = system.is("Shield");
    const bool is_box = system.role != Role::ignored && !is_track(system.role);
    const bool counts =
        is_shield || is_box || (!system.is_total && (found.is_by_name || found.is_complement));
    const std::int64_t boxes = is_shield ? shield_boxes(system, ssd) : system.boxes;
    return counts && boxes > 0 ? std::optional(Line{boxes, found.cost}) : std::nullopt;
}

Estimate Costs::estimate(const Ssd& ssd) {
    Estimate sum;
    for (const System& system : ssd.systems) {
        const std::optional<Line> line = line_for(system, ssd);
        if (line && line->cost) {
            sum.points += number(line->boxes) * *line->cost;
        } else if (line) {
            sum.without_cost.push_back(system.name);
            sum.lacks_hwarp_cost = sum.lacks_hwarp_cost || system.role == Role::hwarp;
            sum.lacks_a_type = sum.lacks_a_type || system.is("Phaser") || system.is("Plasma");
        }
    }
    constexpr double millionths = 1e6; // So that 3 times 0.1 is 0.3.
    sum.points = std::round(sum.points * millionths) / millionths;
    return sum;
}

} // namespace starwright::expstr
