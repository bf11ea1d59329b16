#pragma once

#include "picture/scene.hpp"
#include "picture/svg.hpp"

namespace starwright::picture {

/// The ship on a labelled grid, with a square of space all round it.
Picture draw(const Plan& plan);

} // namespace starwright::picture
