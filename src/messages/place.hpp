// Where a command works.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::place {

inline constexpr Message<2> works_on{"{command} does not work on this tab. It works on {places}."};
inline constexpr Message<1> counterpart{"Here, choose {command}."};
inline constexpr Message<0> grid{"a build sheet's Build tab"};
inline constexpr Message<0> design{"its Design tab"};
inline constexpr Message<0> bin{"the Ship Bin"};
inline constexpr Message<0> game_table{"a game table"};
inline constexpr Message<0> ssd{"an SSD sheet"};
inline constexpr Message<0> roster{"a fleet roster"};
inline constexpr Message<0> shipyard{"a shipyard"};
inline constexpr Message<0> own{"a sheet of your own"};

} // namespace starwright::msg::place
