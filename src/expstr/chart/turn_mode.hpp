#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace starwright::expstr {

/// A column of the chart. Further left is better.
struct TurnMode {
    static constexpr std::array<std::string_view, 14> names{"SW", "SF", "AA", "A", "B", "C", "D",
                                                            "E",  "F",  "G",  "H", "I", "J", "K"};
    static constexpr std::size_t count = names.size();

    std::size_t column;

    [[nodiscard]] constexpr std::string_view name() const { return names.at(column); }

    bool operator==(const TurnMode&) const = default;
};

} // namespace starwright::expstr
