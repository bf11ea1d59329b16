// Deciding how each row of an SSD table counts, from its name and from the rows round it.
#pragma once

#include "expstr/ssd/ssd.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace starwright::expstr {

struct Entered {
    std::string name;
    std::optional<std::int64_t> boxes; // none for a heading, or a row that is not filled in
    const NameReading* reading =
        nullptr; // of the name, from a caller that has many ships to assess
};

/// A system for each row that has boxes, in order.
Ssd assess(std::span<const Entered> rows, const Rules& rules);

} // namespace starwright::expstr
