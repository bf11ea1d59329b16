// A group's house rules as one named thing, with an edition that tells whether they have changed.
#pragma once

#include "input/settings.hpp"

#include <chrono>
#include <optional>
#include <span>

namespace starwright::input {

using Moment = std::chrono::sys_time<std::chrono::minutes>; // in UTC

/// "2026-12-31 08:53"
std::string moment_text(Moment moment);

struct Rule {
    std::string name;
    std::string value;

    /// What stays the same through a forum, and whichever cells the rule is typed in.
    [[nodiscard]] std::string meaning() const;
};

struct RuleSet {
    std::string group{};
    std::optional<Moment> edition{};

    /// Four hexadecimal digits, from the rules as they were when the edition was set. They follow
    /// its date after a #. An edition that was typed by hand has none.
    std::string seal{};

    std::vector<Rule> rules{}; // all the others

    [[nodiscard]] std::string seal_now() const;
    [[nodiscard]] bool has_changed() const { return !seal.empty() && seal != seal_now(); }
    [[nodiscard]] bool is_of_group(const RuleSet& other) const {
        return name_key(group) == name_key(other.group);
    }

    /// With the group and the edition first.
    [[nodiscard]] std::vector<Rule> all() const;

    /// "Tuesday Club, 2026-12-31 08:53", and a word if they have changed since. Blank with no name
    /// and no edition.
    [[nodiscard]] std::string title() const;
};

/// Throws `Fault` for an edition that is no date, or a group or an edition that is given twice.
RuleSet rule_set_of(std::span<const Setting> settings);

/// The set's title. It is quick for rules that have none.
std::string title_of_rules(std::span<const Setting> settings);

/// The line of a post that names its rules, after a line break. Blank for a blank title.
std::string rules_line(std::string_view title);
bool is_rules_line(std::string_view line);

/// None unless it starts with a date, as "2026-12-31 08:53 #3FA9" does, or is Calc's number for
/// one.
std::optional<Moment> read_moment(std::string_view typed);

} // namespace starwright::input
