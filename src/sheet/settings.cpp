#include "sheet/settings.hpp"

#include "base/input_error.hpp"
#include "sheet/number.hpp"
#include "words/phrase.hpp"

#include <algorithm>
#include <array>

namespace starwright::sheet {
namespace {

struct KnownSetting {
    std::string_view name;
    Key key;
    std::string_view subject;
};

constexpr std::array<KnownSetting, 17> known_settings{{
    {"rounding", Key::rounding, ""},
    {"tng_last_row", Key::tng_last_row, ""},
    {"system", Key::system, " NAME"},
    {"row", Key::row, " LOW-HIGH"},
    {"tng row", Key::tng_row, " LOW-HIGH"},
    {"tech", Key::tech, " NAME"},
    {"min", Key::min, ""},
    {"max", Key::max, ""},
    {"width", Key::width, ""},
    {"wrecks", Key::wrecks, ""},
    {"detached", Key::detached, ""},
    {"thrust", Key::thrust, ""},
    {"energy", Key::energy, ""},
    {"ammo", Key::ammo, ""},
    {"cap", Key::cap, ""},
    {"origin", Key::origin, ""},
    {"part", Key::part, " CODE"},
}};

Setting make_setting(std::string_view name, std::string_view value, std::string_view place) {
    name = trim(name);
    const std::string label = cat("The setting ", words::quote(name), place);
    const std::string whole_name = lower_case(name);
    for (const KnownSetting& known : known_settings) {
        if (known.subject.empty() ? whole_name == known.name
                                  : whole_name.starts_with(cat(known.name, " "))) {
            const std::string_view subject = trim(name.substr(known.name.size()));
            return {known.key, std::string(subject), std::string(trim(value)), label};
        }
    }
    std::vector<std::string> names;
    names.reserve(known_settings.size());
    for (const KnownSetting& known : known_settings) {
        names.push_back(cat(known.name, known.subject));
    }
    throw InputError(cat(label, " is unknown. The settings are ", words::listed(names), "."));
}

void read_text(std::string_view text, std::string_view place, std::vector<Setting>& settings) {
    for (const std::string_view item : split_words(text, ";\n")) {
        // A comma may be part of a value or a name, so it splits only "max=40, min=10".
        const bool several = std::ranges::count(item, '=') > 1;
        for (const std::string_view pair : split_words(item, several ? "," : "")) {
            const std::size_t equals = pair.find('=');
            if (equals != std::string_view::npos) {
                settings.push_back(
                    make_setting(pair.substr(0, equals), pair.substr(equals + 1), place));
            } else if (!trim(pair).empty()) {
                throw InputError(cat("The text ", words::quote(pair), place, " has no = in it. ",
                                     "Write settings like \"max=40; width=count\"."));
            }
        }
    }
}

void read_row(const Table& table, int row, std::vector<Setting>& settings) {
    const Cell& first = table.at(row, 0);
    const std::string name = is_blank_or_zero(first) ? "" : cell_text(first);
    const std::string place =
        table.rows() > 1 ? cat(" on row ", row + 1, " of the rules") : " in the rules";
    if (table.columns() == 1 || has_any(name, "=")) {
        read_text(name, place, settings);
        return;
    }
    const Cell& second = table.at(row, 1);
    const std::string value = cell_text(second);
    const bool is_heading = name_key(name) == "setting" && name_key(value) == "value";
    if (is_heading || (name.empty() ? is_blank_or_zero(second) : is_blank(second))) {
        return;
    }
    if (name.empty()) {
        throw InputError(cat("The value ", words::quote(value), place,
                             " has no setting beside it. Name the setting in the first column."));
    }
    settings.push_back(make_setting(name, value, place));
}

} // namespace

std::int64_t Setting::whole() const {
    return read_whole(value, label);
}

void Setting::refuse_value(std::string_view accepted) const {
    throw InputError(cat(label, " can't be ", words::quote(value), ". Give ", accepted, "."));
}

std::vector<Setting> read_settings(const Optional& rules) {
    std::vector<Setting> settings;
    if (rules.is_omitted()) {
        return settings;
    }
    const Table table = rules.table();
    for (const int row : table.filled_rows()) {
        read_row(table, row, settings);
    }
    return settings;
}

void Agreement::check(const Setting& setting, const std::string& meaning) {
    const auto first =
        seen_.try_emplace({setting.key, name_key(setting.subject)}, First{meaning, setting.value})
            .first;
    if (first->second.meaning != meaning) {
        throw InputError(cat(setting.label, " is ", words::quote(setting.value),
                             ", but it was already ", words::quote(first->second.typed),
                             ". Keep one of the two."));
    }
}

} // namespace starwright::sheet
