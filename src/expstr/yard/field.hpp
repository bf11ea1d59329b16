// The rows of a shipyard that are not systems. Each is known by its label, wherever it stands.
#pragma once

#include "expstr/chart/stats.hpp"
#include "input/table.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace starwright::yard {

enum class Field {
    ship,
    based_on,
    empire,
    ship_class,
    year,
    tech,
    bpv,
    notes,
    // Each of these is the first of three, one for each stat.
    printed,
    overridden = printed + 3,
    target = overridden + 3,
    end = target + 3,
};

constexpr Field field_of(Field first, expstr::Stat stat) {
    return static_cast<Field>(static_cast<int>(first) + static_cast<int>(stat));
}

constexpr auto all_fields() {
    std::array<Field, static_cast<std::size_t>(Field::end)> fields{};
    for (int index = 0; Field & field : fields) {
        field = static_cast<Field>(index++);
    }
    return fields;
}

template <typename Value>
class ByField {
public:
    Value& operator[](Field field) { return values_.at(static_cast<std::size_t>(field)); }
    const Value& operator[](Field field) const {
        return values_.at(static_cast<std::size_t>(field));
    }

private:
    std::array<Value, static_cast<std::size_t>(Field::end)> values_{};
};

/// Users' workbooks and posts hold these.
std::string_view label_of(Field field);

/// Among a ship's figures, a bare "Cost" may as well be its price, so it names no stat.
std::optional<expstr::Stat> printed_stat_named(std::string_view label);

/// A bare "Move Cost" is the printed one.
std::optional<Field> field_named(std::string_view label);

/// What a command writes for a field. A name such as 007 stays text.
Cell cell_for(Field field, const std::string& text);

} // namespace starwright::yard
