#include "grid/rules/pieces.hpp"

#include "input/table.hpp"

#include <algorithm>
#include <numeric>

namespace starwright::grid {
namespace {

/// For each compartment, the place of the first one of its piece.
std::vector<std::size_t> first_of_piece(const Ship& ship) {
    std::vector<std::size_t> first(ship.compartments().size());
    std::iota(first.begin(), first.end(), 0);
    const auto root = [&first](std::size_t place) {
        while (first[place] != place) {
            place = first[place] = first[first[place]];
        }
        return place;
    };
    for (const Compartment& compartment : ship.compartments()) {
        for (const Facing way : {Facing::west, Facing::north}) {
            if (const Compartment* earlier = ship.at(compartment.square.next(way))) {
                const std::size_t one = root(ship.index_of(*earlier));
                const std::size_t other = root(ship.index_of(compartment));
                first[std::max(one, other)] = std::min(one, other);
            }
        }
    }
    for (std::size_t& place : first) {
        place = first[place]; // It is an earlier place, so it is settled already.
    }
    return first;
}

} // namespace

bool is_in_one_piece(const Ship& ship) {
    return std::ranges::all_of(first_of_piece(ship), [](std::size_t first) { return first == 0; });
}

std::vector<std::vector<Square>> pieces_of(const Ship& ship) {
    std::vector<std::vector<Square>> pieces;
    const std::vector<std::size_t> first = first_of_piece(ship);
    std::vector<std::size_t> number(first.size());
    for (std::size_t place = 0; place < first.size(); ++place) {
        if (first[place] == place) {
            number[place] = pieces.size();
            pieces.emplace_back();
        }
        pieces[number[first[place]]].push_back(ship.compartments()[place].square);
    }
    return pieces;
}

} // namespace starwright::grid
