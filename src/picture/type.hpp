// Measuring text, so that it can be fitted with no font at hand. The widths are those of Liberation
// Sans, which comes with LibreOffice, and which Arial and Helvetica share.
#pragma once

#include "picture/palette.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::picture {

enum class Weight { regular, bold };
enum class Align { left, centre, right };

struct Font {
    double size = 16;
    Colour colour = colours::black;
    Weight weight = Weight::regular;
    Align align = Align::left;
};

double width_of(std::string_view text, const Font& font);

/// `text` on one line, without the characters that XML forbids.
std::string printable(std::string_view text);

/// `text`, ending in "…" if it had to be cut to fit.
std::string cut_to(std::string_view text, const Font& font, double width);

/// Lines no wider than `width`, broken at spaces where there are any. The last may be cut.
std::vector<std::string> wrapped(std::string_view text, const Font& font, double width,
                                 std::size_t most_lines);

} // namespace starwright::picture
