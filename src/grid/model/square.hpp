// Places and directions on the grid. Squares are named like a spreadsheet's cells.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

enum class Facing { north, east, south, west };

inline constexpr std::array<Facing, 4> facings{Facing::north, Facing::east, Facing::south,
                                               Facing::west};

/// As the notation spells it, and as GRID_WEAPONS gives it.
std::string_view facing_name(Facing facing);

/// A1 is row 1, column 1. Squares sort in reading order.
struct Square {
    int row = 1;
    int column = 1;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads a defaulted <=>.
    constexpr auto operator<=>(const Square&) const = default;

    [[nodiscard]] constexpr Square next(Facing facing) const {
        return {row + (facing == Facing::south ? 1 : 0) - (facing == Facing::north ? 1 : 0),
                column + (facing == Facing::east ? 1 : 0) - (facing == Facing::west ? 1 : 0)};
    }

    [[nodiscard]] std::string name() const;
};

/// ZZZ9999999, the last square that has a name.
inline constexpr Square last_square{9'999'999, 18'278};

std::vector<std::string> square_names(std::span<const Square> squares);
std::string column_name(int column);
std::optional<int> read_column_name(std::string_view letters);
std::optional<int> read_row_number(std::string_view digits);

/// Reads "C4", "c4" or "$C$4".
std::optional<Square> read_square_name(std::string_view typed);

/// The rules put every ship on a grid of this many squares each way.
inline constexpr int game_grid_side = 20;

/// A rectangle of squares, which may be empty.
struct Box {
    int top = 1;
    int left = 1;
    int height = 0;
    int width = 0;

    [[nodiscard]] constexpr bool empty() const { return height == 0 || width == 0; }
    [[nodiscard]] constexpr int bottom() const { return top + height - 1; }
    [[nodiscard]] constexpr int right() const { return left + width - 1; }

    [[nodiscard]] constexpr bool contains(Square square) const {
        return square.row >= top && square.row <= bottom() && square.column >= left &&
               square.column <= right();
    }

    /// The smallest box that holds this one and `square`.
    [[nodiscard]] constexpr Box with(Square square) const {
        if (empty()) {
            return {square.row, square.column, 1, 1};
        }
        const int new_top = std::min(top, square.row);
        const int new_left = std::min(left, square.column);
        return {new_top, new_left, std::max(bottom(), square.row) - new_top + 1,
                std::max(right(), square.column) - new_left + 1};
    }
};

} // namespace starwright::grid
