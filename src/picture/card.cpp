#include "picture/scene.hpp"

#include "picture/icons.hpp"

#include <algorithm>
#include <cmath>
#include <span>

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
        if (key.tile && key.tile->ring) {
            legend.drawing.place(ring_of(*key.tile), {x + 21, y}, 0.43);
        }
        legend.drawing.text({x + beside_icon, y + (key.note.empty() ? 6 : -3)}, key.name, name,
                            room);
        legend.drawing.text({x + beside_icon, y + 16}, key.note, note, room);
        x += beside_icon + room + 24;
    }
    return legend;
}

/// Its name and owner, its plan, and its state on two lines.
Drawing ship_in_turn(const Card& ship, int width, int plan_height) {
    constexpr std::size_t most_icons = 400;
    const Font name{30, colours::navy, Weight::bold};
    const double name_room =
        std::min(width_of(ship.name, name) + 1, width * (ship.footer.empty() ? 1 : 0.62));
    Drawing panel;
    panel.text({0, 30}, ship.name, name, name_room);
    panel.text({1.0 * width, 30}, ship.footer, {22, colours::grey, Weight::regular, Align::right},
               width - name_room - 16);
    if (!ship.plan.tiles.empty()) {
        panel.place(
            thumbnail_of(ship.plan, std::nullopt, {width, plan_height}, most_icons).picture.drawing,
            {0, 42});
    }
    const Rect bar{0, 48.0 + plan_height, 1.0 * width, 68};
    panel.rect(bar, paint_of(ship.tone), 8);
    panel.paragraph({12, bar.y + 5}, ship.verdict, {22, ink_on(ship.tone)}, width - 24, 2);
    return panel;
}

/// So that the squares of the tallest ship in a row can be told apart.
int plan_height_for(std::span<const Card> ships) {
    int rows = 0;
    for (const Card& ship : ships) {
        grid::Box box;
        for (const Tile& tile : ship.plan.tiles) {
            box = box.with(tile.square);
        }
        rows = std::max(rows, box.height + 2);
    }
    return std::clamp(42 + rows * 46, 240, 620);
}

} // namespace

Picture draw(const Turn& turn) {
    constexpr int width = 1200;
    constexpr double inner = width - 2 * card_margin;
    constexpr double legend_scale = 1.25;
    constexpr std::size_t most_notes = 12;
    const std::size_t across = turn.ships.size() > 1 ? 2 : 1;
    const int each = static_cast<int>(across > 1 ? (inner - card_margin) / 2 : inner);
    Drawing page;
    page.rect({0, 0, width, banner_height}, {colours::navy});
    page.text({card_margin, 62}, turn.title, {46, colours::white, Weight::bold}, inner);
    double y = banner_height + 16;
    for (std::size_t first = 0; first < turn.ships.size(); first += across) {
        const auto row =
            std::span(turn.ships).subspan(first, std::min(across, turn.ships.size() - first));
        const int plan_height = plan_height_for(row);
        for (double x = card_margin; const Card& ship : row) {
            page.place(ship_in_turn(ship, each, plan_height), {x, y});
            x += each + card_margin;
        }
        y += plan_height + 136;
    }
    for (const std::string& note :
         std::span(turn.notes).first(std::min(turn.notes.size(), most_notes))) {
        y += page.paragraph({card_margin, y}, note, {24}, inner, 4) + 10;
    }
    const Stack legend = legend_of(turn.legend, inner / legend_scale);
    const Rect foot{0, std::ceil(y), width, std::ceil(legend.height * legend_scale) + 52};
    page.rect(foot, {colours::pale});
    page.place(legend.drawing, {card_margin, foot.y + 10}, legend_scale);
    page.text({width - card_margin, foot.bottom() - 14}, turn.footer,
              {18, colours::grey, Weight::regular, Align::right}, inner);
    return {width, static_cast<int>(foot.bottom()), turn.title, page};
}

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
