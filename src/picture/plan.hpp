#pragma once

#include "picture/scene.hpp"
#include "picture/svg.hpp"

namespace starwright::picture {

/// The ship on a labelled grid, with a square to spare all round it. It is drawn for a backdrop of
/// `colours::space`.
Picture draw(const Plan& plan);

} // namespace starwright::picture
