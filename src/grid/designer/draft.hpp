// A player's drawing, as what every ship that keeps it must and must not have. A blank drawing
// asks for nothing.
#pragma once

#include "grid/designer/designer.hpp"
#include "grid/designer/lanes.hpp"

namespace starwright::grid {

/// A "gun" is any part but a thruster that needs a clear line.
inline bool is_gun(const Part& part) {
    return part.needs_clear_line() && part.kind != Kind::thruster;
}

/// A square, by its row from the grid's top and its place from the line of symmetry.
struct Berth {
    int row = 0;
    int lane = 0;
    bool is_west = false;

    [[nodiscard]] Columns column() const { return lane_bit(is_west ? lane + most_lanes : lane); }
};

/// A compartment whose part is settled: one that is drawn and is not hull, or a twin that such a
/// one needs.
struct Pin {
    Compartment compartment;
    Berth berth;
    std::optional<Square> twin_of{}; // if it is not drawn itself

    [[nodiscard]] bool lacks_facing() const {
        return compartment.part.has_facing() && !compartment.facing();
    }
};

/// What a draft says of one row, and of the rows from there to the stern.
struct DraftRow {
    using Links = Indexed<std::uint8_t, most_lanes>;

    Lanes filled = 0;
    Lanes closed = 0;
    Lanes burning = 0;
    Lanes cold = 0;
    Lanes may_burn = 0;  // where a chain can start
    Columns taken = 0;   // by a pin, and so no place for another gun
    Columns outputs = 0; // of the pinned guns
    int east_lane = 0;   // the least that could end the row with a gun; `most_lanes` if none
    int west_lane = 0;

    // From this row on.
    Lanes lanes = 0; // that have a filled square
    int squares = 0;
    int pins = 0;       // that are taken, and are not thrusters
    int empty_rows = 0; // before the last that is filled
    int east_mounts = 0;
    int west_mounts = 0;
    int mounts = 0;         // filled squares that could hold a gun as the drawing stands
    Columns bow_places = 0; // that could start with a gun
    Links most_links{};     // of a chain that starts in these rows
    Links free_links{};     // the most of those that need no added square
};

struct Draft {
    Box grid{1, 1, game_grid_side, game_grid_side};
    std::optional<Axis> line{};
    int least_columns = 1;
    int most_columns = game_grid_side;

    std::vector<Pin> pins{};         // the drawn ones first
    std::vector<Square> open_ends{}; // that a pinned bay points at, and no pin holds
    std::optional<Berth> bridge{};

    Strips filled{};
    Strips closed{};  // must stay empty
    Strips burning{}; // must be thrusters
    Strips cold{};    // can't be thrusters
    Strips hollow{};  // between filled squares, in a drawing that is in one piece

    int size = 0;
    int top = 0;
    int fullest_row = 0;
    int least_added = 0; // to join its pieces
    int room = game_grid_side * game_grid_side;

    // Of the drawing as it stands, the columns that could take a gun at that end.
    Columns bow_mounts = 0;
    Columns stern_mounts = 0;
    Columns stern_places = 0; // if squares are added

    Indexed<DraftRow, game_grid_side + 1> rows{};

    /// Why no ship can keep the drawing. Nothing else is then to be trusted.
    std::string conflict{};

    [[nodiscard]] bool empty() const { return size == 0; }
    [[nodiscard]] Lanes centre() const { return line && line->runs_through_squares() ? 1 : 0; }
    [[nodiscard]] int squares_in(int lane) const { return lane_bit(lane) == centre() ? 1 : 2; }

    [[nodiscard]] bool suits(int columns) const {
        return columns >= least_columns && columns <= most_columns &&
               (!line || (columns % 2 == 1) == line->runs_through_squares());
    }

    // These need a line.
    [[nodiscard]] Berth berth_of(Square square) const;
    [[nodiscard]] bool has_place(Square square) const; // on the grid, with its twin
    [[nodiscard]] bool is_in(const Strips& strips, Square square) const;
    [[nodiscard]] std::optional<Square> first_filled(Square from, Facing way) const;

    /// Nothing is pinned beyond the grid.
    [[nodiscard]] Columns outputs_at(int row) const { return row < 0 ? 0 : rows[row].outputs; }
};

Draft draft_of(const Wishes& wishes, const Rules& rules);

/// Works out the rest of a draft from its pins, its strips, and its rows' `taken` and `outputs`.
void survey(Draft& draft, int chain);

} // namespace starwright::grid
