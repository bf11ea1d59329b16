// What a change of house rules does to a workbook's ships.
#pragma once

#include "workbook/host.hpp"

namespace starwright::workbook {

struct ShipState {
    std::string name;
    std::string figures;
    bool is_sound; // It can be read, and is legal.
};

/// Of every ship of either game. They come in the same order under any rules.
std::vector<ShipState> states_of_ships(Host& host);

/// Names the ships that broke, were mended, or changed. Blank if none did.
std::string effects_text(const std::vector<ShipState>& before, const std::vector<ShipState>& after);

} // namespace starwright::workbook
