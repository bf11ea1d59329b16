#pragma once

#include "expstr/yard/yard.hpp"
#include "picture/play_sheet.hpp"

namespace starwright::picture {

/// For a ship that has figures.
PlaySheet play_sheet_of(const yard::Ship& ship);

} // namespace starwright::picture
