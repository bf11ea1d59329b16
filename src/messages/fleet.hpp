// A shipyard's fleet list, as text and as a page.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::fleet {

inline constexpr Message<1> points{"{points} points"};
inline constexpr Message<2> points_of{"{points} of {limit} points"};
inline constexpr Message<1> estimated{"{points}, by estimate"};
inline constexpr Message<2> without{"{points}, with no BPV for {ships}"};
inline constexpr Message<0> title{"Fleet list"};
inline constexpr Message<0> how_many{"How many"};
inline constexpr Message<0> points_heading{"Points"};
inline constexpr Message<1> line_at_fault{"A line of the fleet list has a fault. {reason}"};
inline constexpr Message<0> is_empty{"The fleet has no ships. Pick them on the Fleet tab."};
inline constexpr Message<1> copied{"Copied the fleet list: {total}."};
inline constexpr Message<0> has_a_list{"The Fleet tab already has a list. Replace puts the pasted "
                                       "one in its place, and Keep both adds "
                                       "to it."};
inline constexpr Message<0> kept{"The fleet list was left as it is."};
inline constexpr Message<2> lacks_rows{
    "The pasted list has {needed} lines, and the Fleet tab has room for {free}."};
inline constexpr Plural<1> unknown{
    "The shipyard has no ship called {ships}. Its line is marked, and has no points.",
    "The shipyard has no ships called {ships}. Their lines are marked, and have no points."};
inline constexpr Plural<1> pasted{"Pasted a fleet list of {count} line.",
                                  "Pasted a fleet list of {count} lines."};

} // namespace starwright::msg::fleet
