#include "sheet/yard/field.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "expstr/typed_stat.hpp"
#include "sheet/number.hpp"

namespace starwright::sheet {
namespace {

struct FieldName {
    std::string_view label;
    std::string_view keys;
};

constexpr std::array<FieldName, static_cast<std::size_t>(Field::end)> field_names{{
    {"Ship", " ship name shipname "},
    {"Based on", " basedon variantof refitof "},
    {"Empire", " empire race "},
    {"Class", " class type "},
    {"Year", " year yis yearinservice "},
    {"Tech", " tech techlevel warptech "},
    {"BPV", " bpv pointvalue "},
    {"Notes", " notes note "},
    {"Printed Size Class", " printedsizeclass "},
    {"Printed Move Cost", " printedmovecost "},
    {"Printed Turn Mode", " printedturnmode "},
    {"Override Size Class", " overridesizeclass "},
    {"Override Move Cost", " overridemovecost "},
    {"Override Turn Mode", " overrideturnmode "},
    {"Target Size Class", " targetsizeclass "},
    {"Target Move Cost", " targetmovecost "},
    {"Target Turn Mode", " targetturnmode "},
}};

} // namespace

std::string_view label_of(Field field) {
    return field_names.at(static_cast<std::size_t>(field)).label;
}

std::optional<Field> field_named(std::string_view label) {
    const std::string key = name_key(label);
    for (std::size_t i = 0; i < field_names.size() && !key.empty(); ++i) {
        if (is_in(field_names.at(i).keys, key)) {
            return static_cast<Field>(i);
        }
    }
    const std::optional<expstr::Stat> stat = key.empty() ? std::nullopt : expstr::stat_named(key);
    return stat ? std::optional(field_of(Field::printed, *stat)) : std::nullopt;
}

Cell number_or_text(const std::string& text) {
    const std::optional<std::int64_t> whole = plain_whole(text);
    return whole ? Cell(number(*whole)) : Cell(text);
}

Cell cell_for(Field field, const std::string& text) {
    return field == Field::year || field == Field::bpv ? number_or_text(text) : text;
}

std::string vessel_key(std::string_view name) {
    const std::string lower = lower_case(name);
    std::string key;
    for (const std::string_view word : split_words(lower)) {
        key += cat(word, " ");
    }
    return key;
}

} // namespace starwright::sheet
