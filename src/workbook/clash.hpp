// Settling a clash of names, the same way for every list of ships.
#pragma once

#include "workbook/host.hpp"

#include <string>

namespace starwright::workbook {

struct Clash {
    std::string what; // in words
    bool can_replace = true;
    bool can_keep_both = true;
};

/// Asks the user. For a script it keeps both where it can, and otherwise refuses.
Choice settle(Host& host, const Clash& clash);

} // namespace starwright::workbook
