// A small SVG writer. It keeps to the plain shapes that every LibreOffice's import draws.
#pragma once

#include "base/phrase.hpp"
#include "picture/palette.hpp"
#include "picture/type.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::picture {

/// In pixels, from the top left.
struct Point {
    double x = 0;
    double y = 0;
};

struct Rect {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    [[nodiscard]] constexpr double right() const { return x + width; }
    [[nodiscard]] constexpr double bottom() const { return y + height; }
    [[nodiscard]] constexpr Point centre() const { return {x + width / 2, y + height / 2}; }

    [[nodiscard]] constexpr Rect inset(double by) const {
        return {x + by, y + by, width - 2 * by, height - 2 * by};
    }

    bool operator==(const Rect&) const = default;
};

struct Stroke {
    Colour colour;
    double width = 1;
    double dash = 0; // the length of each dash and each gap; 0 for a solid line
};

struct Paint {
    std::optional<Colour> fill{};
    std::optional<Stroke> stroke{};
};

/// Shapes, in the order drawn. A drawing has no size of its own.
class Drawing {
public:
    void rect(Rect rect, const Paint& paint, double corner_radius = 0);
    void circle(Point centre, double radius, const Paint& paint);
    void line(Point from, Point to, const Stroke& stroke);

    /// `outline` is SVG path data, such as "M0 0L9 9Z". It is never a user's text.
    void path(std::string_view outline, const Paint& paint);

    /// One line, with its baseline through `at`. Too long for `room`, it shrinks by up to a third,
    /// and is then cut.
    void text(Point at, std::string_view text, Font font, double room);

    /// Wrapped lines, from a box's top edge at `at`. Gives the height that they took.
    double paragraph(Point at, std::string_view text, const Font& font, double room,
                     std::size_t most_lines);

    /// Another drawing, with its origin on `at`, and turned clockwise about it.
    void place(const Drawing& other, Point at, double scale = 1, int degrees = 0);

    [[nodiscard]] const std::string& markup() const { return markup_; }

private:
    std::string markup_;
};

/// A whole file in UTF-8, with no background, that shows the shapes at this scale.
std::string svg_file(std::string_view markup, int width, int height, double scale,
                     std::string_view title);

/// A drawing on a white page.
struct Picture {
    int width = 0;
    int height = 0;
    std::string title; // for a screen reader
    Drawing drawing;

    /// The whole file, in UTF-8.
    [[nodiscard]] std::string svg() const;
};

/// Several pictures as one, in rows.
Picture gallery(const std::vector<Picture>& pictures);

} // namespace starwright::picture
