// The estimate of BPV, and a ship's power.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::estimate {

inline constexpr Plural<2> no_cost{
    "There is no estimate of BPV, as {systems} has no cost. Give it one in the house rules, as in "
    "cost {first} = 5, or set cost default.",
    "There is no estimate of BPV, as {systems} have no cost. Give each one in the house rules, as "
    "in cost {first} = 5, or set cost default."};
inline constexpr Message<0> say_which{
    "A phaser or a plasma needs its type in its name, as in Ph-1 or Plasma-F."};
inline constexpr Message<1> not_non_x{
    "There is no estimate of BPV: it is for non-X ships, and this one is {tech}."};
inline constexpr Message<0> has_hwarp{
    "There is no estimate of BPV: it is for non-X ships, and this one has HWARP."};
inline constexpr Message<1> headline{"Estimated BPV {points}"};
inline constexpr Message<3> term{"{name} {boxes} × {cost}"};
inline constexpr Message<2> sum{"{terms} = {points}."};
inline constexpr Message<1> left_out{"Not priced, as they are tracks or no boxes: {names}."};
inline constexpr Message<0> error{
    "It is only an estimate, for non-X ships: half of the ships tried were within 9% of their "
    "printed BPV. The costs were fitted to the ship list of Starfleet Command."};
inline constexpr Message<1> about{"≈ {points}"};
inline constexpr Message<0> stands_in{"It has no BPV, so its points rest on an estimate."};
inline constexpr Message<4> power{
    "Power {total}: {warp} warp, {impulse} impulse and {reactors} APR or AWR."};
inline constexpr Message<2> stores{"Batteries {batteries}. Shields {shields}."};
inline constexpr Message<1> top_speed{"Top speed {speed} on warp."};
inline constexpr Message<0> estimate_label{"Estimated BPV"};
inline constexpr Message<0> warp_label{"Total warp"};
inline constexpr Message<0> power_label{"Total power"};
inline constexpr Message<0> batteries_label{"Total batteries"};
inline constexpr Message<0> shields_label{"Total shields"};
inline constexpr Message<0> speed_label{"Top speed"};

} // namespace starwright::msg::estimate
