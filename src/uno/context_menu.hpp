// The drawing commands on the context menu of a grid's squares.
#pragma once

#include "uno/office.hpp"

#include <memory>

namespace starwright::uno {

/// Once for each view, which then holds `view` for as long as it lives.
void add_context_menu(const Office& office, const std::shared_ptr<const Any>& view);

} // namespace starwright::uno
