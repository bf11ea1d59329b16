// The sidebar's icons, as SVG elements on 24 by 24 units. Their colours show on a light theme and
// on a dark one.
#pragma once

#include <string_view>

namespace starwright::workbook::icons {

// clang-format off
inline constexpr std::string_view move_north =
    R"(<path d="M12 3l8 9h-5v9H9v-9H4z" fill="#2f7fd6"/>)";
inline constexpr std::string_view move_south =
    R"(<path d="M12 21l8-9h-5V3H9v9H4z" fill="#2f7fd6"/>)";
inline constexpr std::string_view move_west =
    R"(<path d="M3 12l9-8v5h9v6h-9v5z" fill="#2f7fd6"/>)";
inline constexpr std::string_view move_east =
    R"(<path d="M21 12l-9-8v5H3v6h9v5z" fill="#2f7fd6"/>)";

inline constexpr std::string_view centre =
    R"(<path d="M9 9h6v6H9z" fill="#e8962e"/>)"
    R"(<path d="M12 7L7 1h10zM12 17l5 6H7zM7 12l-6 5V7zM17 12l6-5v10z" fill="#2f7fd6"/>)";

inline constexpr std::string_view mirror =
    R"(<path d="M9 3v18H0z" fill="#2f7fd6"/><path d="M15 3v18h9z" fill="#e8962e"/>)"
    R"(<path d="M11 1h2v4h-2zM11 7h2v4h-2zM11 13h2v4h-2zM11 19h2v4h-2z" fill="#7d8896"/>)";

inline constexpr std::string_view insert_row =
    R"(<path d="M2 2h20v5H2zM2 17h20v5H2z" fill="#2f7fd6"/>)"
    R"(<path d="M10.5 8h3v2.5H16v3h-2.5V16h-3v-2.5H8v-3h2.5z" fill="#2e9e5b"/>)";

inline constexpr std::string_view delete_row =
    R"(<path d="M2 2h20v5H2zM2 17h20v5H2z" fill="#2f7fd6"/><path d="M6 10.5h12v3H6z" fill="#d9483b"/>)";

inline constexpr std::string_view rotate =
    R"(<path d="M12 3a9 9 0 1 0 9 9h-3.5A5.5 5.5 0 1 1 12 6.5V10l7-5.2L12 0z" fill="#2f7fd6"/>)";

inline constexpr std::string_view erase =
    R"(<path d="M14 2l9 8-7 8-9-8z" fill="#d9483b"/><path d="M6 11l9 8-3 3H5l-4-5z" fill="#9aa4b1"/>)";
// clang-format on

} // namespace starwright::workbook::icons
