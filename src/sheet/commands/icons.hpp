// The toolbar's icons. Their colours show on a light theme and on a dark one.
#pragma once

#include <string_view>

namespace starwright::sheet::icons {

// clang-format off
inline constexpr std::string_view paste_ship =
    R"(<path d="M3 3h18v20H3z" fill="#b9802f"/><path d="M5 5h14v16H5z" fill="#fff"/>)"
    R"(<path d="M8 1h8v5H8z" fill="#6b7685"/>)"
    R"(<path d="M12 7l6 13-6-3-6 3z" fill="#2f7fd6"/>)";

inline constexpr std::string_view copy_post =
    R"(<path d="M1 2h22v16H11l-5 5v-5H1z" fill="#2f7fd6"/>)"
    R"(<path d="M4 5h16v2H4zM4 9h16v2H4zM4 13h10v2H4z" fill="#fff"/>)";

inline constexpr std::string_view copy_picture =
    R"(<path d="M1 3h22v18H1z" fill="#2f7fd6"/><path d="M3 5h18v14H3z" fill="#14264a"/>)"
    R"(<path d="M12 6l6 12-6-3-6 3z" fill="#fff"/>)"
    R"(<path d="M5 7h2v2H5zM18 9h2v2h-2z" fill="#f5b83d"/>)";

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

inline constexpr std::string_view design =
    R"(<path d="M10 5l9 18-9-4-9 4z" fill="#2f7fd6"/>)"
    R"(<path d="M18 0l1.6 4.4L24 6l-4.4 1.6L18 12l-1.6-4.4L12 6l4.4-1.6z" fill="#e8962e"/>)";

inline constexpr std::string_view bin_save =
    R"(<path d="M1 12h3v7h16v-7h3v11H1z" fill="#b9802f"/>)"
    R"(<path d="M12 17l6-7h-4V1h-4v9H6z" fill="#2f7fd6"/>)";

inline constexpr std::string_view bin_open =
    R"(<path d="M1 12h3v7h16v-7h3v11H1z" fill="#b9802f"/>)"
    R"(<path d="M12 1l6 7h-4v9h-4V8H6z" fill="#2e9e5b"/>)";

inline constexpr std::string_view mend =
    R"(<path d="M2 2h20v20H2z" fill="#2e9e5b"/>)"
    R"(<path d="M10 5h4v5h5v4h-5v5h-4v-5H5v-4h5z" fill="#fff"/>)";
// clang-format on

} // namespace starwright::sheet::icons
