// What is asked when a list already has a ship of the same name.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::clash {

inline constexpr Plural<1> bin_has_others{"The Ship Bin already has another ship called {ships}.",
                                          "The Ship Bin already has other ships called {ships}."};
inline constexpr Plural<1> yard_has_others{
    "The shipyard already has {ships}, and what you pasted differs from it.",
    "The shipyard already has {ships}, and what you pasted differs from them."};
inline constexpr Message<4> detail_differs{
    "The {label} of {ship:quoted} is {held:quoted} here, and {pasted:quoted} on the clipboard."};
inline constexpr Message<0> only_details_change{
    "Only such details would be replaced, and no boxes."};
inline constexpr Plural<1> variants_skipped{
    "{ships} was left out too, as it is based on a ship that you skipped.",
    "{ships} were left out too, as they are based on a ship that you skipped."};
inline constexpr Message<0> about_replacing{"Replace puts the new in place of the old."};
inline constexpr Message<0> about_keeping_both{
    "Keep both adds the new, with a number after its name."};
inline constexpr Message<0> about_skipping{"Skip keeps the old, and leaves the new out."};
inline constexpr Message<0> replace_button{"~Replace"};
inline constexpr Message<0> keep_both_button{"~Keep both"};
inline constexpr Message<0> skip_button{"~Skip"};
inline constexpr Message<0> nobody_to_ask{
    "Both can't be kept, so nothing was changed. Choose the command from the menu to be asked, or "
    "rename one of the two."};
inline constexpr Message<0> ok_button{"OK"};
inline constexpr Message<0> cancel_button{"Cancel"};

} // namespace starwright::msg::clash
