#include "picture/card.hpp"

#include "picture/icons.hpp"
#include "picture/plan.hpp"

#include <algorithm>
#include <cmath>

namespace starwright::picture {
namespace {

constexpr double card_margin = 28;
constexpr double banner_height = 92;
constexpr double panel_width = 430;
constexpr double least_card_width = 1260;

/// A column that is filled from the top.
struct Stack {
    double width;
    double height = 0;
    Drawing drawing{};
};

Paint paint_of(Tone tone) {
    switch (tone) {
    case Tone::good:
        return {colours::pale_green};
    case Tone::warning:
        return {colours::amber};
    case Tone::error:
        return {colours::red};
    case Tone::plain:
        break;
    }
    return {colours::pale};
}

Colour ink_on(Tone tone) {
    if (tone == Tone::good) {
        return colours::green;
    }
    return tone == Tone::error ? colours::white : colours::black;
}

void add_verdict(Stack& panel, const Card& card) {
    const Rect bar{0, panel.height, panel.width, 50};
    panel.drawing.rect(bar, paint_of(card.tone), 8);
    panel.drawing.text({bar.centre().x, bar.y + 33}, card.verdict,
                       {23, ink_on(card.tone), Weight::bold, Align::centre}, bar.width - 20);
    panel.height = bar.bottom() + 10;
}

void add_figures(Stack& panel, const std::vector<Figure>& figures, double size) {
    if (figures.empty()) {
        return;
    }
    constexpr double gap = 10;
    const double pitch = (panel.width + gap) / static_cast<double>(figures.size());
    Rect box{0, panel.height, pitch - gap, size + 48};
    for (const Figure& figure : figures) {
        const double middle = box.centre().x;
        panel.drawing.rect(box, paint_of(Tone::plain), 8);
        panel.drawing.text({middle, box.y + 25}, figure.label,
                           {12 + size / 8, colours::grey, Weight::regular, Align::centre},
                           box.width - 10);
        Font font{size, colours::navy, Weight::bold, Align::centre};
        const double room = box.width - 14;
        font.size *= room / std::max(width_of(figure.value, font), room); // A figure is never cut.
        panel.drawing.text({middle, box.bottom() - 16 - (size - font.size) / 3}, figure.value, font,
                           room);
        box.x += pitch;
    }
    panel.height = box.bottom() + gap;
}

void add_line(Stack& panel, const Line& line) {
    const double indent = line.label.empty() ? 0 : 100;
    const Font font{17.5};
    if (line.tone == Tone::plain) {
        panel.drawing.text({0, panel.height + font.size}, line.label,
                           {font.size, colours::grey, Weight::bold}, indent - 8);
    } else {
        const Rect tag{0, panel.height, indent - 12, 24};
        panel.drawing.rect(tag, paint_of(line.tone), 5);
        panel.drawing.text({tag.centre().x, tag.y + 17.5}, line.label,
                           {15, ink_on(line.tone), Weight::bold, Align::centre}, tag.width - 6);
    }
    const double taken =
        panel.drawing.paragraph({indent, panel.height}, line.text, font, panel.width - indent, 6);
    panel.height += std::max(taken, 23.0) + 7;
}

Stack panel_of(const Card& card) {
    Stack panel{panel_width};
    add_verdict(panel, card);
    add_figures(panel, card.headline, 52);
    add_figures(panel, card.details, 25);
    for (const Section& section : card.sections) {
        panel.height += 32;
        panel.drawing.text({0, panel.height}, section.heading, {20, colours::navy, Weight::bold},
                           panel.width);
        panel.drawing.line({0, panel.height + 8}, {panel.width, panel.height + 8},
                           {colours::navy, 1.5});
        panel.height += 17;
        for (const Line& line : section.lines) {
            add_line(panel, line);
        }
    }
    return panel;
}

Stack legend_of(const std::vector<Key>& keys, double width) {
    constexpr double row_height = 52;
    constexpr double beside_icon = 50;
    constexpr double longest = 330;
    const Font name{17, colours::navy, Weight::bold};
    const Font note{15, colours::grey};
    Stack legend{width};
    double x = width;
    for (const Key& key : keys) {
        const double room =
            std::min(std::max(width_of(key.name, name), width_of(key.note, note)), longest);
        if (x + beside_icon + room > width) {
            x = 0;
            legend.height += row_height;
        }
        const double y = legend.height - row_height / 2;
        legend.drawing.place(key.tile ? body_of(*key.tile) : shield_wing(), {x + 21, y}, 0.43);
        legend.drawing.text({x + beside_icon, y + (key.note.empty() ? 6 : -3)}, key.name, name,
                            room);
        legend.drawing.text({x + beside_icon, y + 16}, key.note, note, room);
        x += beside_icon + room + 24;
    }
    return legend;
}

} // namespace

Picture draw(const Card& card) {
    const Picture plan = draw(card.plan);
    const Stack panel = panel_of(card);
    const double width = std::max(plan.width + panel.width + 4 * card_margin, least_card_width);
    const double inner = width - 2 * card_margin;
    const Stack legend = legend_of(card.legend, inner);
    const Rect body{card_margin, banner_height + card_margin, inner,
                    std::max<double>(plan.height, panel.height)};

    Drawing page;
    const Rect foot{0, std::ceil(body.bottom()) + 20, width, legend.height + 48};
    page.rect({0, 0, body.right() - panel.width - card_margin, foot.y}, {colours::space});
    page.rect({0, 0, width, banner_height}, {colours::navy});
    page.text({card_margin, 62}, card.name, {46, colours::white, Weight::bold}, inner);
    const double spare = inner - panel.width - 2 * card_margin - plan.width;
    page.place(plan.drawing, {std::floor(body.x + spare / 2) - 8,
                              std::floor(body.y + (body.height - plan.height) / 2) - 8});
    page.place(panel.drawing, {body.right() - panel.width, body.y});

    page.rect(foot, {colours::pale});
    page.place(legend.drawing, {card_margin, foot.y + 12});
    page.text({body.right(), foot.bottom() - 14}, card.footer,
              {14, colours::grey, Weight::regular, Align::right}, inner);
    return {static_cast<int>(width), static_cast<int>(foot.bottom()), card.name, page};
}

} // namespace starwright::picture
