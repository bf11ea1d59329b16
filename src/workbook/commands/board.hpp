// The grid that a command acts on: the range named Ship, or else the selected cells.
#pragma once

#include "grid/advice/drawing.hpp"
#include "grid/model/house_rules.hpp"
#include "grid/rules/submission.hpp"
#include "sheet/ship_argument.hpp"
#include "workbook/host.hpp"

#include <map>
#include <string_view>

namespace starwright::workbook {

/// The values of a named range, to give to an `Optional`. `Omitted` if there is no such name.
sheet::Input read_named(Host& host, std::string_view name);

/// The workbook's `House_rules`, or an empty table.
Table house_rules_table(Host& host);

/// The workbook's House_rules, or the defaults.
grid::Rules house_rules_of(Host& host);

/// It keeps the squares that can't be read.
sheet::ShipArgument read_under_house_rules(Host& host, const sheet::Input& cells);

/// Refuses a ship that has a square that can't be read.
void require_readable(const grid::Submission& ship, const grid::Rules& rules);

struct Board {
    Area area;
    grid::Rules rules;
    bool is_named; // It is the range named Ship.

    /// The names of its squares.
    [[nodiscard]] grid::Box frame() const {
        return {rules.origin.row, rules.origin.column, area.height, area.width};
    }

    /// The cells of some squares.
    [[nodiscard]] Area cells_of(grid::Box box) const {
        return area.part(box.top - rules.origin.row, box.left - rules.origin.column, box.height,
                         box.width);
    }

    [[nodiscard]] grid::Box squares_of(Area cells) const {
        return {rules.origin.row + cells.top - area.top,
                rules.origin.column + cells.left - area.left, cells.height, cells.width};
    }
};

/// Ship, if that is on the active sheet, and otherwise the selected cells.
Board board_in_front(Host& host);

/// That board, for a command that writes. Outside Ship, each cell must be blank or a part.
Board board_to_change(Host& host);

/// Whether a cell of a player's own sheet is blank or a part.
bool is_square(const Cell& cell, const grid::Rules& rules);

/// Whole rows and columns are longer than any ship, and their middle is far out of sight.
constexpr bool is_endless(int cells) {
    return cells > grid::most_squares_across;
}

/// Ship, on whatever sheet it is. Refuses a workbook that has none.
Board named_board(Host& host);

/// The ship on the board, with its name. Refuses a blank board, and a square that can't be read.
grid::Submission ship_on(Host& host, const Board& board);

/// As `ship_on`, but it keeps the squares that can't be read.
grid::Submission drawing_on(Host& host, const Board& board);

/// As `drawing_on`, but the board may be blank.
grid::Submission anything_on(Host& host, const Board& board);

/// What each filled square holds, as typed. A dot counts as empty.
using Squares = std::map<grid::Square, Cell>;
Squares squares_on(Host& host, const Board& board);

/// Makes a board that holds `before` hold `after`, and leaves the cells around the change alone.
/// A square that a drag has left bare gets its formats back.
void rewrite(Host& host, const Board& board, const Squares& before, const Squares& after);

void change_squares(Host& host, const Board& board, const grid::Changes& changes);

/// Does nothing where the board has no cell for a name.
void name_ship(Host& host, const Board& board, std::string_view name);

/// The document's property that says which row of the Bin the ship on the grid came from.
inline constexpr std::string_view bin_row_property = "Starwright Bin row";

/// Puts the ship and its name in place of what is there, and selects the board's sheet. It keeps
/// the ship's squares if the board has them all and `keep_squares`, and is centred if not.
void draw_on(Host& host, const Board& board, const grid::Submission& ship, bool keep_squares);

/// A drawing in a player's own cells, with each square called by its cell's address. A text, or a
/// group that has set `origin`, keeps its own names.
grid::Submission read_where_it_lies(const Table& drawing, Area cells, grid::Rules rules);

} // namespace starwright::workbook
