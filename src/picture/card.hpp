#pragma once

#include "picture/scene.hpp"
#include "picture/svg.hpp"

namespace starwright::picture {

/// The ship card, at least 1,200 pixels wide.
Picture draw(const Card& card);

} // namespace starwright::picture
