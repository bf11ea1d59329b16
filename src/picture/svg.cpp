#include "picture/svg.hpp"

#include "base/join.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace starwright::picture {
namespace {

/// To a thousandth, and with a point whatever the locale.
std::string decimal(double value) {
    const long long thousandths = std::llround(std::abs(value) * 1000);
    std::string text = cat(value < 0 && thousandths > 0 ? "-" : "", thousandths / 1000, ".",
                           cat(1000 + thousandths % 1000).substr(1));
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

std::string attribute(std::string_view name, std::string_view value) {
    return cat(" ", name, "=\"", value, "\"");
}

std::string attribute(std::string_view name, double value) {
    return attribute(name, decimal(value));
}

std::string attribute(std::string_view name, Colour colour) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex = "#";
    for (int shift = 20; shift >= 0; shift -= 4) {
        hex += digits[(colour.rgb >> shift) & 0xFU];
    }
    return attribute(name, hex);
}

std::string painted(const Paint& paint) {
    std::string text = paint.fill ? attribute("fill", *paint.fill) : attribute("fill", "none");
    if (const std::optional<Stroke>& stroke = paint.stroke) {
        text += attribute("stroke", stroke->colour) + attribute("stroke-width", stroke->width);
        if (stroke->dash > 0) {
            text += attribute("stroke-dasharray",
                              cat(decimal(stroke->dash), ",", decimal(stroke->dash)));
        }
    }
    return text + "/>\n";
}

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char c : text) {
        if (c == '&' || c == '<' || c == '>') {
            safe += cat("&#", static_cast<int>(c), ";");
        } else {
            safe += c;
        }
    }
    return safe;
}

} // namespace

void Drawing::rect(Rect rect, const Paint& paint, double corner_radius) {
    markup_ += cat("<rect", attribute("x", rect.x), attribute("y", rect.y),
                   attribute("width", rect.width), attribute("height", rect.height),
                   corner_radius > 0 ? attribute("rx", corner_radius) : "", painted(paint));
}

void Drawing::circle(Point centre, double radius, const Paint& paint) {
    markup_ += cat("<circle", attribute("cx", centre.x), attribute("cy", centre.y),
                   attribute("r", radius), painted(paint));
}

void Drawing::line(Point from, Point to, const Stroke& stroke) {
    path(cat("M", decimal(from.x), " ", decimal(from.y), "L", decimal(to.x), " ", decimal(to.y)),
         {.stroke = stroke});
}

void Drawing::path(std::string_view outline, const Paint& paint) {
    markup_ += cat("<path", attribute("d", outline), painted(paint));
}

void Drawing::text(Point at, std::string_view text, Font font, double room) {
    const std::string line = printable(text);
    if (line.empty()) {
        return;
    }
    font.size *= std::clamp(room / width_of(line, font), 2.0 / 3, 1.0);
    // LibreOffice 26.8 puts text of a whole size 13 of its own units out of place, so they are
    // tiny.
    const auto fine = [](std::string_view name, double pixels) {
        return attribute(name, std::round(pixels * 100));
    };
    markup_ += cat("<text", attribute("transform", "scale(0.01)"), fine("x", at.x), fine("y", at.y),
                   fine("font-size", font.size), attribute("fill", font.colour),
                   font.weight == Weight::bold ? attribute("font-weight", "bold") : "");
    if (font.align != Align::left) {
        markup_ += attribute("text-anchor", font.align == Align::centre ? "middle" : "end");
    }
    markup_ += cat(">", escaped(cut_to(line, font, room)), "</text>\n");
}

double Drawing::paragraph(Point at, std::string_view text, const Font& font, double room,
                          std::size_t most_lines) {
    double height = 0;
    for (const std::string& line : wrapped(text, font, room, most_lines)) {
        this->text({at.x, at.y + height + font.size}, line, font, room);
        height += font.size * 1.3;
    }
    return height;
}

void Drawing::place(const Drawing& other, Point at, double scale, int degrees) {
    markup_ +=
        cat("<g transform=\"translate(", decimal(at.x), " ", decimal(at.y), ")",
            scale == 1 ? "" : cat(" scale(", decimal(scale), ")"),
            degrees == 0 ? "" : cat(" rotate(", degrees, ")"), "\">\n", other.markup_, "</g>\n");
}

std::string svg_file(std::string_view markup, int width, int height, double scale,
                     std::string_view title) {
    return cat("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg",
               attribute("xmlns", "http://www.w3.org/2000/svg"), attribute("width", width * scale),
               attribute("height", height * scale),
               attribute("viewBox", cat("0 0 ", width, " ", height)), ">\n<title>",
               escaped(cut_to(printable(title), {}, 2000)), "</title>\n<g",
               attribute("font-family", "Liberation Sans, Arial, Helvetica, sans-serif"),
               attribute("stroke-linejoin", "round"), ">\n", markup, "</g>\n</svg>\n");
}

std::string Picture::svg() const {
    Drawing page;
    page.rect({0, 0, static_cast<double>(width), static_cast<double>(height)}, {colours::white});
    return svg_file(page.markup() + drawing.markup(), width, height, 1, title);
}

Picture gallery(const std::vector<Picture>& pictures) {
    constexpr int gap = 24;
    const auto across = static_cast<std::size_t>(std::ceil(std::sqrt(pictures.size())));
    Picture whole{1200, gap, "", {}};
    for (std::size_t first = 0; first < pictures.size(); first += across) {
        int x = gap;
        int tallest = 0;
        for (std::size_t i = first; i < std::min(first + across, pictures.size()); ++i) {
            const Picture& one = pictures[i];
            const Rect frame{static_cast<double>(x), static_cast<double>(whole.height),
                             static_cast<double>(one.width), static_cast<double>(one.height)};
            whole.drawing.place(one.drawing, {frame.x, frame.y});
            whole.drawing.rect(frame, {.stroke = Stroke{colours::navy, 2}});
            x += one.width + gap;
            tallest = std::max(tallest, one.height);
        }
        whole.width = std::max(whole.width, x);
        whole.height += tallest + gap;
    }
    return whole;
}

} // namespace starwright::picture
