#pragma once

#include "picture/play_sheet.hpp"
#include "sheet/yard/yard.hpp"

namespace starwright::sheet {

/// For a ship that has figures.
picture::PlaySheet play_sheet_of(const Vessel& ship);

} // namespace starwright::sheet
