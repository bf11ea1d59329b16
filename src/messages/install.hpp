// The self-test.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::install {

inline constexpr Message<0> no_office_to_draw{
    "Starwright can't reach LibreOffice, so its commands won't work."};
inline constexpr Message<1> picture_not_drawn{
    "LibreOffice could not draw a picture. It reported this: {fault}."};
inline constexpr Message<0> picture_not_png{"LibreOffice gave no PNG picture back."};
inline constexpr Message<0> picture_text_is_wrong{
    "This LibreOffice draws the text of a picture out of place, or not at all."};

} // namespace starwright::msg::install
