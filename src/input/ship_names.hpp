// When two names are the same ship, in every list of either game.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace starwright::input {

/// Two names are the same ship if they have the same key. Case and spacing make no difference, but
/// "Dart+" is not "Dart".
std::string ship_key(std::string_view name);

/// A log is typed in haste, so a row may also leave out the spaces and the punctuation between a
/// name's words, as in "owngoal" or "D7" for "D-7". A sign such as + is never left out.
std::string shorthand_key(std::string_view name);

/// `name`, or if that is taken, the first free one of "name 2", "name 3" and so on.
std::string free_name(std::string_view name, const std::function<bool(std::string_view)>& is_taken);

/// Whether `free_name` could have made `held` from `name`.
bool is_namesake(std::string_view held, std::string_view name);

} // namespace starwright::input
