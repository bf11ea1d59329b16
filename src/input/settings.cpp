#include "input/settings.hpp"

#include "input/number.hpp"
#include "input/pairs.hpp"
#include "messages/setting.hpp"

#include <algorithm>
#include <array>

namespace starwright::input {
namespace {

std::string place_in_rules(std::optional<int> row) {
    return row ? say(msg::setting::on_row, *row) : say(msg::setting::in_the_rules);
}

std::string the_setting(std::string_view name, std::optional<int> row) {
    return say(msg::setting::the_setting, name, place_in_rules(row));
}

struct KnownSetting {
    std::string_view name;
    Key key;
    std::string_view subject;
};

// clang-format off
constexpr std::array<KnownSetting, 22> known_settings{{
    {"group",        Key::group,        ""},
    {"edition",      Key::edition,      ""},
    {"rounding",     Key::rounding,     ""},
    {"tng_last_row", Key::tng_last_row, ""},
    {"system",       Key::system,       " NAME"},
    {"row",          Key::row,          " LOW-HIGH"},
    {"tng row",      Key::tng_row,      " LOW-HIGH"},
    {"tech",         Key::tech,         " NAME"},
    {"cost",         Key::cost,         " NAME"},
    {"min",          Key::min,          ""},
    {"max",          Key::max,          ""},
    {"width",        Key::width,        ""},
    {"wrecks",       Key::wrecks,       ""},
    {"detached",     Key::detached,     ""},
    {"thrust",       Key::thrust,       ""},
    {"energy",       Key::energy,       ""},
    {"ammo",         Key::ammo,         ""},
    {"cap",          Key::cap,          ""},
    {"origin",       Key::origin,       ""},
    {"part",         Key::part,         " CODE"},
    {"penalty",      Key::penalty,      " WIDTH"},
    {"hits",         Key::hits,         " CODE"},
}};
// clang-format on

constexpr std::string_view role_words =
    " internal impulse hwarp excdam sensor scanner damcon ignored ";
constexpr std::string_view choice_words =
    " down nearest up span count drag gone warning error allow ";

/// The setting whose first word or words start `text`, in any case, with spaces or underscores.
const KnownSetting* setting_starting(std::string_view text) {
    const auto alike = [](char typed, char known) {
        const char plain =
            typed >= 'A' && typed <= 'Z' ? static_cast<char>(typed - 'A' + 'a') : typed;
        return plain == known || ((plain == ' ' || plain == '_') && (known == ' ' || known == '_'));
    };
    for (const KnownSetting& known : known_settings) {
        const std::size_t size = known.name.size();
        if (text.size() >= size && std::ranges::equal(text.substr(0, size), known.name, alike) &&
            (text.size() == size || has_any(text.substr(size, 1), " \t:="))) {
            return &known;
        }
    }
    return nullptr;
}

/// A system's name may be of any length, and "Boom Impulse" ends in a role. So without =, only a
/// colon or a role that is no system's name ends it.
std::size_t system_name_length(std::string_view name) {
    name = name.substr(0, name.find('='));
    const std::size_t gap = name.find_last_of(" \t:");
    if (gap == std::string_view::npos) {
        return name.size();
    }
    const std::string last = lower_case(name.substr(gap + 1));
    const std::string_view before = trim(name.substr(0, gap + 1));
    const bool ends = is_in(before.ends_with(':') ? role_words : " internal ignored ", last);
    return trim(ends ? before : name, " \t:").size();
}

/// Without = or a colon, a last word that is a number is the cost, unless it is a phaser's type.
std::size_t priced_name_length(std::string_view name) {
    if (const std::size_t sign = name.find_first_of(":="); sign != std::string_view::npos) {
        return trim(name.substr(0, sign)).size();
    }
    const std::size_t gap = name.find_last_of(" \t");
    const bool ends = gap != std::string_view::npos && scan_number(name.substr(gap + 1)) &&
                      !is_in(" ph phaser shield ", name_key(name.substr(0, gap)));
    return trim(ends ? name.substr(0, gap) : name).size();
}

/// The length of "91-141", "91 - 141" or "91 to 141". A word joins it only beside a dash or "to".
std::size_t range_length(std::string_view text) {
    std::size_t length = 0;
    bool is_open = true;
    for (const std::string_view word :
         split_words(first_characters(text.substr(0, text.find_first_of(":=")), 60))) {
        if (!is_open && is_digit(word.front())) {
            break;
        }
        length = static_cast<std::size_t>(word.data() - text.data()) + word.size();
        is_open = !is_digit(word.back());
    }
    return length;
}

std::size_t setting_name_length(std::string_view text) {
    const KnownSetting* known = setting_starting(text);
    if (known == nullptr) {
        return 0;
    }
    if (known->subject.empty()) { // "Group rules" is a title.
        const std::string_view rest = trim(text.substr(known->name.size()));
        const bool is_title =
            known->key <= Key::edition && !rest.empty() && !has_any(rest.substr(0, 1), ":=");
        return is_title ? 0 : known->name.size();
    }
    const std::size_t start = text.find_first_not_of(white_space, known->name.size());
    if (start == std::string_view::npos || has_any(text.substr(start, 1), ":=")) {
        return 0;
    }
    const std::string_view rest = text.substr(start);
    if (known->key == Key::system || known->key == Key::cost) {
        return start + (known->key == Key::cost ? priced_name_length : system_name_length)(rest);
    }
    const bool is_range = known->key == Key::row || known->key == Key::tng_row;
    return start +
           (is_range ? range_length(rest) : rest.substr(0, rest.find_first_of(" \t:=")).size());
}

/// `thrust`, `energy` and `ammo` are both settings and words of a part. After a comma, they are the
/// part's unless it has no figures yet and they have an =.
bool continues_part(std::string_view before, std::string_view after) {
    const KnownSetting* first = setting_starting(before);
    if (first == nullptr || first->key != Key::part) {
        return false;
    }
    const KnownSetting* next = setting_starting(after);
    if (next == nullptr) {
        return true;
    }
    constexpr std::size_t usual_length = 400; // Past it, no time is spent on looking.
    const std::string_view definition = before.substr(setting_name_length(before), usual_length);
    return (next->key == Key::thrust || next->key == Key::energy || next->key == Key::ammo) &&
           (!has_any(after, "=") || has_digit(definition) || has_any(definition, "\""));
}

/// Whether a cell reads as a setting's value, and not as a note.
bool could_be_value(std::string_view text) {
    const std::vector<std::string> terms = name_words(text);
    constexpr std::string_view first_words =
        " bridge reactor battery thruster weapon ammo shield armor hull shift ";
    if (!has_any(text, white_space)) {
        return has_digit(text) || is_in(role_words, name_key(text)) ||
               is_in(choice_words, name_key(text)) || is_in(first_words, name_key(text));
    }
    return std::ranges::none_of(text, is_ascii_letter) ||
           (terms.size() > 1 && is_in(first_words, terms[0]) &&
            (is_in(" symmetric unobstructed thrust ammo regen energy name ", terms[1]) ||
             has_digit(terms[1])));
}

/// Whether a lone text in a table can pass for a title, and not for a rule that we can't read.
bool could_be_title(std::string_view text) {
    const std::vector<std::string> terms = name_words(text);
    const auto has = [&](std::string_view list) {
        return std::ranges::any_of(terms,
                                   [&](const std::string& term) { return is_in(list, term); });
    };
    return !has(choice_words) && !has(" min max minimum maximum cap detached wrecks rounding ") &&
           (has(" rule rules setting settings ") || !has_digit(text));
}

Setting make_setting(const Pair& pair, std::string label) {
    const KnownSetting* known = setting_starting(pair.name);
    const std::string_view subject =
        known == nullptr ? "" : trim(std::string_view(pair.name).substr(known->name.size()));
    if (known == nullptr || subject.empty() != known->subject.empty()) {
        std::vector<std::string> names;
        names.reserve(known_settings.size());
        for (const KnownSetting& setting : known_settings) {
            names.push_back(cat(setting.name, setting.subject));
        }
        throw Fault(msg::setting::unknown_setting, label, listed(names, "and", names.size()));
    }
    return {known->key, std::string(subject), pair.value, std::move(label)};
}

void take_pair(const Pair& pair, std::optional<int> row, Settings& found) {
    switch (pair.form) {
    case Pair::Form::whole:
        if (Setting setting = make_setting(pair, the_setting(pair.name, row));
            !pair.value.empty()) {
            found.settings.push_back(std::move(setting));
        }
        break;
    case Pair::Form::far_value:
        if (could_be_value(pair.value)) {
            throw Fault(msg::setting::value_out_of_place, the_setting(pair.name, row), pair.value);
        }
        break;
    case Pair::Form::no_name:
        throw Fault(msg::setting::value_with_no_setting, pair.name, place_in_rules(row));
    case Pair::Form::lone_cell:
        if (could_be_value(pair.name)) {
            throw Fault(msg::setting::value_with_no_setting, pair.name, place_in_rules(row));
        }
        if (could_be_title(pair.name)) {
            found.passed_over.push_back(pair.name);
            break;
        }
        [[fallthrough]];
    case Pair::Form::lone_text:
        throw Fault(msg::setting::not_a_setting, pair.name, place_in_rules(row));
    }
}

} // namespace

std::string Setting::name() const {
    return cat(std::ranges::find(known_settings, key, &KnownSetting::key)->name,
               subject.empty() ? "" : " ", subject);
}

std::int64_t Setting::whole(std::int64_t least) const {
    return read_whole(value, label, least);
}

void Setting::refuse_value(std::string_view accepted) const {
    throw Fault(msg::setting::bad_setting_value, label, value, accepted);
}

Settings read_settings(const Table& table) {
    Settings found;
    for (const Pair& pair : read_pairs(table, {setting_name_length, continues_part})) {
        take_pair(pair, table.rows() > 1 ? std::optional(pair.row + 1) : std::nullopt, found);
    }
    return found;
}

void Agreement::check(const Setting& setting, const std::string& meaning) {
    const auto first =
        seen_.try_emplace({setting.key, name_key(setting.subject)}, First{meaning, setting.value})
            .first;
    if (first->second.meaning != meaning) {
        throw Fault(msg::setting::setting_given_twice, setting.label, setting.value,
                    first->second.typed);
    }
}

std::string note_on_titles(const std::vector<std::string>& titles) {
    return titles.empty() ? ""
                          : say(msg::setting::passed_over.for_count(titles.size()),
                                listed(quote_each(titles)));
}

bool starts_with_setting(std::string_view line) {
    const std::size_t length = setting_name_length(line);
    return length > 0 && length < line.size();
}

} // namespace starwright::input
