#pragma once

#include "grid/model/parts.hpp"
#include "grid/model/square.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace starwright::grid {

// clang-format off
inline constexpr std::array<int, 20> width_penalties{
//   1   2   3   4    5    6    7    8    9   10   11   12   13   14   15   16   17   18   19   20
     1,  2,  3,  5,  10,  15,  20,  30,  40,  50,  60,  70,  80, 100, 120, 140, 160, 180, 200, 225};
// clang-format on

enum class WidthReading { span, count };
enum class Wrecks { drag, gone };
enum class Detached { warning, error, allow };

/// A group's house rules for grid ships. The defaults are Gravedust's figures.
struct Rules {
    std::optional<std::int64_t> min;
    std::optional<std::int64_t> max;
    std::optional<WidthReading> width; // span unless set; a warning tells the two apart
    Wrecks wrecks = Wrecks::drag;
    Detached detached = Detached::warning;
    std::int64_t cap = 15;
    Square origin;
    Parts parts;
    std::map<std::int64_t, std::int64_t> own_penalties; // by width
    std::string title;                    // their group and edition, if they have them
    std::vector<std::string> passed_over; // texts among the rules that set nothing

    /// None for a width that is past the chart. A ship with nothing left is 0 wide, at no penalty.
    [[nodiscard]] std::optional<std::int64_t> penalty(std::int64_t squares) const {
        if (const auto own = own_penalties.find(squares); own != own_penalties.end()) {
            return own->second;
        }
        if (squares > std::ssize(width_penalties)) {
            return std::nullopt;
        }
        return squares == 0 ? 0 : width_penalties.at(static_cast<std::size_t>(squares - 1));
    }

    /// The greatest width that has a penalty, up to `most`.
    [[nodiscard]] std::int64_t widest(std::int64_t most = INT64_MAX) const {
        const auto past = own_penalties.upper_bound(most);
        return std::max<std::int64_t>(std::min<std::int64_t>(std::ssize(width_penalties), most),
                                      past == own_penalties.begin() ? 0 : std::prev(past)->first);
    }

    [[nodiscard]] bool counts_width() const { return width == WidthReading::count; }
};

} // namespace starwright::grid
