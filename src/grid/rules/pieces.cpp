#include "grid/rules/pieces.hpp"

namespace starwright::grid {

std::vector<std::vector<Square>> pieces_of(const Ship& ship) {
    std::vector<std::vector<Square>> pieces;
    // For each compartment, the number of its piece from 1, or 0 until it is reached.
    std::vector<std::size_t> piece_of(ship.compartments().size());
    std::vector<const Compartment*> reached;
    reached.reserve(piece_of.size());
    for (const Compartment& compartment : ship.compartments()) {
        std::size_t& piece = piece_of[ship.index_of(compartment)];
        if (piece == 0) {
            piece = pieces.size() + 1;
            reached.assign(1, &compartment);
            for (std::size_t done = 0; done < reached.size(); ++done) {
                for (const Compartment* next : ship.around(reached[done]->square)) {
                    if (next != nullptr && piece_of[ship.index_of(*next)] == 0) {
                        piece_of[ship.index_of(*next)] = piece;
                        reached.push_back(next);
                    }
                }
            }
            pieces.emplace_back().reserve(reached.size());
        }
        pieces[piece - 1].push_back(compartment.square);
    }
    return pieces;
}

} // namespace starwright::grid
