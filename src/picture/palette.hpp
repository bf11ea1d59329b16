// Every colour of the pictures and the workbooks. The workbooks read them from palette.json.
#pragma once

#include "grid/model/parts.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>

namespace starwright::picture {

struct Colour {
    std::uint32_t rgb = 0;

    bool operator==(const Colour&) const = default;
};

namespace colours {
inline constexpr Colour navy{0x1F3556};
inline constexpr Colour white{0xFFFFFF};
inline constexpr Colour black{0x000000};
inline constexpr Colour grey{0x55606E};
inline constexpr Colour faint{0x8A93A0};
inline constexpr Colour rule{0xD5DAE1};
inline constexpr Colour pale{0xEEF2F7};
inline constexpr Colour cream{0xFFFBE6};
inline constexpr Colour cream_edge{0xD9CB8F};
inline constexpr Colour red{0xB3261E};   // only for errors
inline constexpr Colour amber{0xFFC24B}; // only for warnings
inline constexpr Colour green{0x1E6B34};
inline constexpr Colour pale_green{0xDDF1E0};
inline constexpr Colour wreck{0x3A3F47};
inline constexpr Colour wing{0xE0F7F6};

// A card draws its ship against space.
inline constexpr Colour space{0x0E1A2F};
inline constexpr Colour space_rule{0x2A3D5E};
inline constexpr Colour wing_glow{0x17505A};
inline constexpr Colour fire{0xFF9AD5};
inline constexpr Colour exhaust{0x3C8FE0};
inline constexpr Colour exhaust_core{0xD6ECFF};
inline constexpr Colour fresh{0x3DDC6B};  // rings a part that is new
inline constexpr Colour struck{0xFF8A00}; // and one that was hit in this turn
inline constexpr Colour alarm{0xFF4B3E};  // the red of an error, bright enough to show there
} // namespace colours

/// In the order of `grid::Kind`.
inline constexpr std::array<Colour, grid::built_ins.size()> part_fills{{
    {0xC9B2F0}, // bridge
    {0xB4E5B0}, // reactor
    {0xE2F0A2}, // battery
    {0x9CCBF7}, // thruster
    {0xF5B8DC}, // weapon
    {0xFBE1EF}, // ammo
    {0xA8E8E4}, // shield
    {0xB4BCC7}, // armor
    {0xE0E3E8}, // hull
}};

constexpr Colour fill_of(grid::Kind kind) {
    return part_fills.at(static_cast<std::size_t>(kind));
}

/// {"colours": {"navy": 2045270, ...}, "parts": {"BR": 13218544, ..., "~": 14743542}}
std::string palette_json();

} // namespace starwright::picture
