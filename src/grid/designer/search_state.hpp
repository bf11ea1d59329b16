// A ship laid row by row from the bow, as all that the rows to come need to know of those laid.
//
// Guns are not placed here, but only counted, since a square that could hold a gun can hold any
// other part instead. Ammo and the twins of `symmetric` parts are left to the part placer.
#pragma once

#include "grid/designer/outline.hpp"

#include <optional>

namespace starwright::grid {

/// One row, and which of its ends hold a side gun.
struct RowChoice {
    Lanes filled = 0;
    Lanes thrusters = 0;
    bool east_gun = false;
    bool west_gun = false;
};

/// It has no padding, so that it can be hashed as bytes.
struct SearchState {
    using Pieces = std::array<std::uint16_t, most_lanes / 2>;

    Columns sterns = 0;   // whose last square so far could hold a gun that faces south
    Columns singles = 0;  // of those, where that square is also counted for a gun facing north
    Columns shadowed = 0; // where the last row's side guns output
    Pieces pieces{};      // the last row's lanes, by the piece that they belong to so far
    std::uint16_t last = 0;
    std::uint16_t started = 0;
    std::uint16_t burning = 0;                 // lanes that have a thruster
    Indexed<std::uint8_t, most_lanes> links{}; // of each unfinished chain, if there is a limit

    // What is still to be placed.
    std::int16_t thrusters = 0;
    std::int16_t body = 0;
    std::int16_t north = 0; // below 0, there are places to spare
    std::int16_t east = 0;
    std::int16_t west = 0;
    std::int16_t any_way = 0;
    std::int16_t in_bridge_lane = 0; // cover before the bridge, the bridge, and cover behind it
    std::int16_t centre_body = 0;
    std::int16_t centre_thrusters = 0;
    std::int16_t necks = 0;
    std::int16_t full_rows = 0; // 1 until a row has as many compartments as a counted width

    // Which search it belongs to.
    std::uint8_t row = 0; // the grid's for the next row, if there is a drawing
    std::uint8_t bridge_lane = 0;
    std::uint8_t width = 0;
    std::uint8_t columns = 0;

    [[nodiscard]] bool is_done() const { return thrusters == 0 && body == 0; }

    /// The lanes whose chains can take another link.
    [[nodiscard]] Lanes live(int chain) const;

    bool operator==(const SearchState&) const = default;
};

/// Before the first row.
SearchState first_state(const SizePlan& plan, const Needs& needs, int bridge_lane);

/// The pieces after a row is added. None if it would leave one behind.
std::optional<SearchState::Pieces> joined(const SearchState& before, Lanes filled);

/// None if the row breaks a rule, or has more than is left. `pieces` is left as it was.
std::optional<SearchState> after(const SearchState& before, const RowChoice& choice,
                                 const SizePlan& plan, const Needs& needs);

/// The same, if the row's side guns took no other gun's place. Fewer side guns do no better.
std::optional<SearchState> at_best(const SearchState& before, const RowChoice& choice,
                                   const SizePlan& plan, const Needs& needs);

} // namespace starwright::grid
