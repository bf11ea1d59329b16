// A judge of the designer that shares none of its search: it tries every small ship.
#pragma once

#include "support/designs.hpp"

#include <set>

namespace starwright::test {

using Shape = std::set<grid::Square>;

/// Every symmetrical shape in one piece, with its top-left corner at A1.
std::set<Shape> shapes_up_to(std::size_t most);

/// Whether a ship of one of these shapes meets the list with a higher merit. With a drawing, the
/// list must give the line.
bool is_beaten(const WishList& list, std::int64_t merit, const std::set<Shape>& shapes);

} // namespace starwright::test
