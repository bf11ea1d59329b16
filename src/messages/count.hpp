// A number of things, to fill a place in a sentence.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::count {

inline constexpr Plural<1> boxes{"{count} box", "{count} boxes"};
inline constexpr Plural<1> columns{"{count} column", "{count} columns"};
inline constexpr Plural<1> compartments{"{count} compartment", "{count} compartments"};
inline constexpr Plural<1> errors{"{count} error", "{count} errors"};
inline constexpr Plural<1> hits{"{count} hit", "{count} hits"};
inline constexpr Plural<1> internals{"{count} internal", "{count} internals"};
inline constexpr Plural<1> rows{"{count} row", "{count} rows"};
inline constexpr Plural<1> shots{"{count} shot", "{count} shots"};
inline constexpr Plural<1> squares{"{count} square", "{count} squares"};
inline constexpr Plural<1> thrusters{"{count} thruster", "{count} thrusters"};
inline constexpr Plural<1> tracks{"{count} track", "{count} tracks"};
inline constexpr Plural<1> warnings{"{count} warning", "{count} warnings"};
inline constexpr Plural<1> weapons{"{count} weapon", "{count} weapons"};
inline constexpr Plural<1> wrecks{"{count} wreck", "{count} wrecks"};

} // namespace starwright::msg::count
