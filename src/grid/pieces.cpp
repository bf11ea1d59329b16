#include "grid/pieces.hpp"

#include <algorithm>

namespace starwright::grid {

std::vector<std::vector<Square>> pieces_of(const Ship& ship) {
    std::vector<std::vector<Square>> pieces;
    std::vector<bool> placed(ship.compartments().size());
    const auto add = [&](Square square) {
        const Compartment* found = ship.at(square);
        if (found != nullptr && !placed[ship.index_of(*found)]) {
            placed[ship.index_of(*found)] = true;
            pieces.back().push_back(square);
        }
    };
    for (const Compartment& first : ship.compartments()) {
        if (placed[ship.index_of(first)]) {
            continue;
        }
        std::vector<Square>& piece = pieces.emplace_back();
        add(first.square);
        std::size_t done = 0;
        while (done < piece.size()) {
            const Square square = piece[done++];
            for (const Facing side : facings) {
                add(square.next(side));
            }
        }
        std::ranges::sort(piece);
    }
    return pieces;
}

} // namespace starwright::grid
