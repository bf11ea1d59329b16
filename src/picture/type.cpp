#include "picture/type.hpp"

#include "base/text.hpp"

#include <boost/nowide/utf/convert.hpp>

#include <array>
#include <cstdint>

namespace starwright::picture {
namespace {

using Widths = std::array<std::uint8_t, 95>; // from ' ' to '~', in hundredths of the font's size

constexpr Widths regular_widths{
    28, 28, 36, 56, 56, 89, 67, 20, 34,  34, 39, 59, 28, 34, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
    56, 56, 28, 28, 59, 59, 59, 56, 102, 67, 67, 73, 73, 67, 62, 78, 73, 28, 50, 67, 56, 84, 73, 78,
    67, 78, 73, 67, 62, 73, 67, 95, 67,  67, 62, 28, 28, 28, 47, 56, 34, 56, 56, 50, 56, 56, 28, 56,
    56, 23, 23, 50, 23, 84, 56, 56, 56,  56, 34, 50, 28, 56, 50, 73, 50, 50, 50, 34, 26, 34, 59};
constexpr Widths bold_widths{
    28, 34, 48, 56, 56, 89, 73, 24, 34, 34, 39, 59, 28, 34, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
    56, 56, 34, 34, 59, 59, 59, 62, 98, 73, 73, 73, 73, 67, 62, 78, 73, 28, 56, 73, 62, 84, 73, 78,
    67, 78, 73, 67, 62, 73, 67, 95, 67, 67, 62, 34, 28, 34, 59, 56, 34, 56, 62, 56, 62, 56, 34, 62,
    62, 28, 28, 56, 28, 89, 62, 62, 62, 62, 39, 56, 34, 62, 56, 78, 56, 56, 50, 39, 28, 39, 59};

std::u32string characters_of(std::string_view text) {
    return boost::nowide::utf::convert_string<char32_t>(text.data(), text.data() + text.size());
}

std::string text_of(std::u32string_view text) {
    return boost::nowide::utf::convert_string<char>(text.data(), text.data() + text.size());
}

/// Beyond ASCII this is a guess that errs on the wide side.
double advance_of(char32_t c, const Font& font) {
    int hundredths = c < U'\u2000' ? 72 : 105;
    if (c >= U' ' && c <= U'~') {
        hundredths = (font.weight == Weight::bold ? bold_widths : regular_widths).at(c - U' ');
    }
    return font.size * hundredths / 100;
}

std::size_t how_many_fit(std::u32string_view text, const Font& font, double width) {
    constexpr double slack = 0.001; // for a font that was shrunk to fit exactly
    std::size_t count = 0;
    for (; count < text.size(); ++count) {
        width -= advance_of(text[count], font);
        if (width < -slack) {
            break;
        }
    }
    return count;
}

} // namespace

double width_of(std::string_view text, const Font& font) {
    double width = 0;
    for (const char32_t c : characters_of(text)) {
        width += advance_of(c, font);
    }
    return width;
}

std::string printable(std::string_view text) {
    std::u32string kept = characters_of(normalise(text));
    std::ranges::replace_if(
        kept, [](char32_t c) { return c < U' ' || c == 0xFFFE || c == 0xFFFF; }, U' ');
    const auto both_spaces = [](char32_t a, char32_t b) { return a == U' ' && b == U' '; };
    kept.erase(std::unique(kept.begin(), kept.end(), both_spaces), kept.end());
    return std::string(trim(text_of(kept)));
}

std::string cut_to(std::string_view text, const Font& font, double width) {
    const std::u32string all = characters_of(text);
    if (how_many_fit(all, font, width) == all.size()) {
        return std::string(text);
    }
    const std::size_t kept = how_many_fit(all, font, width - advance_of(U'…', font));
    return std::string(trim(text_of(all.substr(0, kept)))) + "…";
}

std::vector<std::string> wrapped(std::string_view text, const Font& font, double width,
                                 std::size_t most_lines) {
    const std::u32string all = characters_of(printable(text));
    std::u32string_view rest = all;
    std::vector<std::string> lines;
    while (!rest.empty() && lines.size() < most_lines) {
        std::size_t end = std::max<std::size_t>(how_many_fit(rest, font, width), 1);
        if (end == rest.size() || lines.size() + 1 == most_lines) {
            lines.push_back(cut_to(text_of(rest), font, width));
            break;
        }
        const std::size_t space = rest.rfind(U' ', end);
        end = space == std::u32string_view::npos ? end : space;
        lines.push_back(text_of(rest.substr(0, end)));
        rest.remove_prefix(rest[end] == U' ' ? end + 1 : end);
    }
    return lines;
}

} // namespace starwright::picture
