// The ship that the drawing on the grid would become. The sidebar shows it, and `finish` draws it.
#pragma once

#include "base/message.hpp"
#include "grid/designer/designer.hpp"
#include "workbook/commands/board.hpp"

namespace starwright::workbook {

/// Those of the range named Wishes. With no such range, there are none.
grid::Wishes wishes_of(Host& host, const grid::Rules& rules);

struct Finishing {
    Board board;
    grid::Wishes wishes; // with the drawing
    grid::Submission ship;
    bool proved;

    /// Whether the drawing has something else on this square, or nothing.
    [[nodiscard]] bool is_new(grid::Square square) const;

    /// What changes, by a message for the squares added and those fitted out, and any shortfall.
    [[nodiscard]] std::string summary(Message<2> changes) const;
};

/// Throws `Fault` with the reason if the grid is blank, or there is no such ship.
Finishing finishing_of(Host& host);

} // namespace starwright::workbook
