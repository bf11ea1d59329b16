#include "expstr/yard/field.hpp"

#include "base/text.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "input/headings.hpp"

namespace starwright::yard {
namespace {

struct FieldName {
    std::string_view label;
    std::string_view keys;
};

constexpr std::array<FieldName, static_cast<std::size_t>(Field::end)> field_names{{
    {"Ship", input::heading::ship},
    {"Based on", " basedon variantof refitof "},
    {"Empire", " empire race "},
    {"Class", " class type "},
    {"Year", " year yis yearinservice "},
    {"Tech", " tech techlevel warptech "},
    {"BPV", " bpv pointvalue "},
    {"Notes", " notes note remarks remark comments comment description "},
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

std::optional<expstr::Stat> printed_stat_named(std::string_view label) {
    return name_key(label) == "cost" ? std::nullopt : expstr::stat_named(label);
}

std::optional<Field> field_named(std::string_view label) {
    const std::string key = name_key(label);
    for (std::size_t i = 0; i < field_names.size() && !key.empty(); ++i) {
        if (is_in(field_names.at(i).keys, key)) {
            return static_cast<Field>(i);
        }
    }
    const std::optional<expstr::Stat> stat = printed_stat_named(key);
    return stat ? std::optional(field_of(Field::printed, *stat)) : std::nullopt;
}

Cell cell_for(Field field, const std::string& text) {
    return field == Field::year || field == Field::bpv ? number_or_text(text) : text;
}

} // namespace starwright::yard
