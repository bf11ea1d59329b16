// House rules as a list of settings, whichever way they were laid out. One list serves both
// families of functions, and each takes the settings that are its own.
#pragma once

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "input/table.hpp"

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace starwright::input {

enum class Key {
    // what the rules are called
    group,
    edition,
    // Explosion Strength
    rounding,
    tng_last_row,
    system,
    row,
    tng_row,
    tech,
    cost,
    // grid ships
    min,
    max,
    width,
    wrecks,
    detached,
    thrust,
    energy,
    ammo,
    cap,
    origin,
    part,
    penalty,
    hits,
};

struct Setting {
    Key key;
    std::string subject; // the NAME of "system NAME", or the CODE of "part CODE"
    std::string value;
    std::string label; // for a reason: The setting "max" on row 3 of the rules

    /// As the manual spells it: "max", or "part LZ".
    [[nodiscard]] std::string name() const;

    [[nodiscard]] std::int64_t whole(std::int64_t least = 0) const;

    /// What the value means, if it is one of the words in `choices`.
    template <typename Meaning>
    [[nodiscard]] Meaning
    choice(std::initializer_list<std::pair<std::string_view, Meaning>> choices) const {
        std::vector<std::string> accepted;
        for (const auto& [word, meaning] : choices) {
            if (lower_case(value) == word) {
                return meaning;
            }
            accepted.emplace_back(word);
        }
        refuse_value(either(accepted));
    }

private:
    [[noreturn]] void refuse_value(std::string_view accepted) const;
};

struct Settings {
    std::vector<Setting> settings;        // without those that are left blank
    std::vector<std::string> passed_over; // titles, which the explanations name
};

/// Throws `Fault` for a text that is no setting of either family, and no title or note.
Settings read_settings(const Table& table);

/// Refuses one setting given two different values. It compares what the values mean, so that
/// "40" and "40.0" agree.
class Agreement {
public:
    template <typename Meaning>
    Meaning checked(const Setting& setting, Meaning meaning) {
        check(setting, cat(static_cast<std::int64_t>(meaning)));
        return meaning;
    }

    void check(const Setting& setting, const std::string& meaning);

private:
    struct First {
        std::string meaning;
        std::string typed;
    };
    std::map<std::pair<Key, std::string>, First> seen_;
};

/// Names the titles that were passed over. Blank if there are none.
std::string note_on_titles(const std::vector<std::string>& titles);

/// Whether a line starts with the name of a setting, and has more after it.
bool starts_with_setting(std::string_view line);

} // namespace starwright::input
