// A shipyard: labels down the first column, and a ship in each of the others. A ship that is based
// on another holds only the changes. A fault stays with its ship, and with that ship's variants.
#pragma once

#include "expstr/rules.hpp"
#include "expstr/ssd.hpp"
#include "expstr/stats.hpp"
#include "sheet/value.hpp"
#include "sheet/yard/field.hpp"
#include "words/yard.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace starwright::sheet {

inline constexpr int most_yard_ships = 500;
inline constexpr int most_yard_rows = 1000;

struct Fitting {
    int row; // of the table, from 0
    expstr::System system;
    std::string text; // a track's values, or a figure that is no count, such as "5-6"
};

struct Figures {
    std::int64_t strength;
    std::int64_t impulse;
    std::int64_t hwarp;
    expstr::Tech tech;
    expstr::Stats chart; // empty under the TNG chart's first row
    std::optional<std::int64_t> headroom;
};

struct RowFault {
    int row; // -1 if the table has no such row
    words::Remark remark;
};

struct Vessel {
    int column = 0;
    ByField<std::string> fields{}; // its own, or those that it takes from its base
    std::optional<std::size_t> base{};
    std::vector<Fitting> fittings{}; // with the changes made
    expstr::Stats printed{};
    expstr::Stats overridden{};
    expstr::Stats target{};
    std::optional<Figures> figures{}; // none if it has no boxes, or they or its tech are at fault
    std::vector<RowFault> faults{};

    [[nodiscard]] const std::string& name() const { return fields[Field::ship]; }

    /// What it plays with.
    [[nodiscard]] expstr::Stats stats() const;

    [[nodiscard]] expstr::Ssd ssd() const;

    /// Of "145/100", the combat value.
    [[nodiscard]] std::optional<double> points() const;
};

struct Yard {
    std::vector<Vessel> ships; // one for each column that holds anything
    std::multimap<std::string, std::size_t> by_key;

    /// The one ship of that name, if it has figures. Otherwise throws `InputError`.
    [[nodiscard]] const Vessel& working_ship(std::string_view name) const;
};

/// Throws `InputError` only for a table that is too large, or has no row labelled Ship.
Yard read_yard(const Table& table, const expstr::Rules& rules);

/// Throws `InputError` with the ship's first fault, or if it has no boxes.
void require_sound(const Vessel& ship);

} // namespace starwright::sheet
