// A grid and a Ship Bin in memory.
#pragma once

#include "support/fake_host.hpp"

namespace starwright::test {

/// A grid of 5 by 5 at B3, so that square A1 is not cell A1.
struct Build : FakeHost {
    static constexpr workbook::Area grid{0, 2, 1, 5, 5};
    static constexpr workbook::Area name{0, 0, 3};

    Build() { names = {{"Ship", grid}, {"Ship_name", name}}; }

    std::string drawn() { return shown(grid); }
};

/// With a Bin of three rows on a second sheet.
struct WithBin : Build {
    static constexpr workbook::Area bin{1, 4, 0, 3, 2};

    WithBin() {
        names.emplace("Bin_names", bin.part(0, 0, 3));
        names.emplace("Bin_ships", bin.part(0, 1, 3));
    }

    std::string bin_names() { return shown(bin.part(0, 0, 3)); }
};

} // namespace starwright::test
