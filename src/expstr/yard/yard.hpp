// A shipyard: labels down the first column, and a ship in each of the others. A ship that is based
// on another holds only the changes. A fault stays with its ship, and with that ship's variants.
#pragma once

#include "expstr/chart/rules.hpp"
#include "expstr/chart/stats.hpp"
#include "expstr/ssd/estimate.hpp"
#include "expstr/ssd/power.hpp"
#include "expstr/ssd/ssd.hpp"
#include "expstr/yard/field.hpp"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace starwright::yard {

inline constexpr int most_yard_ships = 500;
inline constexpr int most_yard_rows = 1000;

struct InstalledSystem {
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
    expstr::Power power{};
    std::optional<expstr::Estimate> estimate{}; // none for a ship of X or TNG tech

    [[nodiscard]] std::optional<double> estimated_bpv() const {
        return estimate ? estimate->whole_points() : std::nullopt;
    }
};

/// Where a stat that a ship plays with came from.
enum class Source { chart, printed, overridden, base };

struct Remark {
    std::string brief; // a few words, for the top of the ship's column
    std::string sentence;
};

struct RowFault {
    int row; // -1 if the table has no such row
    Remark remark;
};

struct Ship {
    int column = 0;
    ByField<std::string> fields{}; // its own, or those that it takes from its base
    std::optional<std::size_t> base{};
    std::vector<InstalledSystem> systems{}; // with the changes made
    expstr::Stats printed{};
    expstr::Stats overridden{};
    expstr::Stats target{};

    /// Its base's printed stats, where its changes have not moved the chart's own figure.
    expstr::Stats kept{};
    expstr::Stats base_overrides{}; // those of `overridden` that are not its own

    std::string own_bpv{};          // as typed, which for a variant may be a change: "+7"
    std::optional<double> points{}; // its BPV: of "145/100", the second, or else an estimate
    bool points_are_estimated = false;
    std::optional<Figures> figures{}; // none if it has no boxes, or they or its tech are at fault
    std::vector<RowFault> faults{};
    std::string rules_title{};

    [[nodiscard]] const std::string& name() const { return fields[Field::ship]; }

    /// What it plays with.
    [[nodiscard]] expstr::Stats stats() const;

    [[nodiscard]] expstr::Ssd ssd() const;

    [[nodiscard]] Source source_of(expstr::Stat stat) const;

    /// That its warp can pay for. None on the TNG chart, whose boxes are not points of power.
    [[nodiscard]] std::optional<std::int64_t> top_speed() const;
};

struct Yard {
    std::vector<Ship> ships; // one for each column that holds anything
    std::multimap<std::string, std::size_t> by_key;

    /// The one ship of that name, if it has figures. Otherwise throws `Fault`.
    [[nodiscard]] const Ship& working_ship(std::string_view name) const;
};

/// Throws `Fault` only for a table that is too large, or has no row labelled Ship.
Yard read_yard(const Table& table, const expstr::Rules& rules);

/// Throws `Fault` with the ship's first fault, or if it has no boxes.
void require_sound(const Ship& ship);

} // namespace starwright::yard
