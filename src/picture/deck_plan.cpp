#include "picture/scene.hpp"

#include "base/join.hpp"
#include "picture/icons.hpp"

#include <algorithm>
#include <cmath>

namespace starwright::picture {
namespace {

constexpr double label_room = 34;

/// Where the squares are on the page.
struct Squared {
    grid::Box box;
    double pitch;

    [[nodiscard]] Rect area() const {
        return {label_room, label_room, box.width * pitch, box.height * pitch};
    }

    [[nodiscard]] Point centre(grid::Square square) const {
        return {label_room + (square.column - box.left + 0.5) * pitch,
                label_room + (square.row - box.top + 0.5) * pitch};
    }

    [[nodiscard]] double scale() const { return pitch / icon_size; }
};

grid::Box box_round(const DeckPlan& plan) {
    grid::Box box;
    for (const Tile& tile : plan.tiles) {
        box = box.with(tile.square);
    }
    for (const grid::Square wing : plan.wings) {
        box = box.with(wing);
    }
    return {box.top - 1, box.left - 1, box.height + 2, box.width + 2};
}

Squared squared_for(const DeckPlan& plan) {
    const grid::Box box = box_round(plan);
    // The grid keeps to its usual size until its squares get too small to read, and then grows.
    const int across = std::max(box.width, box.height);
    return {box, std::clamp(680 / across, std::clamp(2400 / across, 1, 48), 120) * 1.0};
}

void add_grid(Drawing& page, const Squared& squares) {
    const Rect area = squares.area();
    const grid::Box box = squares.box;
    const Stroke rule{colours::space_rule, 1.5};
    page.rect(area, {.stroke = rule});
    for (int column = 1; column < box.width; ++column) {
        const double x = area.x + column * squares.pitch;
        page.line({x, area.y}, {x, area.bottom()}, rule);
    }
    for (int row = 1; row < box.height; ++row) {
        const double y = area.y + row * squares.pitch;
        page.line({area.x, y}, {area.right(), y}, rule);
    }
    const Font font{19, colours::rule, Weight::bold, Align::centre};
    const int step = static_cast<int>(std::ceil(label_room / squares.pitch));
    for (int column = box.left + 1; column < box.right(); column += step) {
        page.text({squares.centre({1, column}).x, area.y - 10}, grid::column_name(column), font,
                  step * squares.pitch);
    }
    for (int row = box.top + 1; row < box.bottom(); row += step) {
        page.text({area.x / 2 - 2, squares.centre({row, 1}).y + 7}, cat(row), font, area.x + 16);
    }
}

int squares_to_edge(const Beam& beam, grid::Box box) {
    int count = 0;
    for (grid::Square at = beam.from; box.contains(at) && at != beam.blocker;
         at = at.next(beam.facing)) {
        ++count;
    }
    return count - 1;
}

void add_beam(Drawing& page, const Beam& beam, const Squared& squares) {
    const double end = -(squares_to_edge(beam, squares.box) + 0.5) * icon_size;
    Drawing ray;
    if (beam.blocker) {
        ray.line({0, -50}, {0, end}, {colours::alarm, 6, 10});
        ray.line({-26, end + 5}, {26, end + 5}, {colours::alarm, 10});
    } else if (beam.is_exhaust) {
        ray = flame();
    } else {
        ray.line({0, -54}, {0, end + 30}, {colours::fire, 5, 11});
        Drawing head;
        head.path("M0 8L14 38L0 30L-14 38Z", {colours::fire});
        ray.place(head, {0, end});
    }
    page.place(ray, squares.centre(beam.from), squares.scale(), degrees_of(beam.facing));
}

/// A tile too small for its icon is a patch of its colour, which is also far quicker to draw.
void add_patch(Drawing& page, const Tile& tile, const Squared& squares) {
    const Point centre = squares.centre(tile.square);
    const double side = squares.pitch * 0.9;
    const Colour usual =
        tile.kind && tile.condition == Condition::working ? fill_of(*tile.kind) : colours::wreck;
    const Colour marked = tile.fault == Tone::error ? colours::alarm : colours::amber;
    page.rect({centre.x - side / 2, centre.y - side / 2, side, side},
              {tile.fault == Tone::plain ? usual : marked});
}

void add_icons(Drawing& page, const std::vector<Tile>& tiles, const Squared& squares) {
    for (const auto layer : {body_of, marks_of}) {
        for (const Tile& tile : tiles) {
            if (const Drawing drawn = layer(tile); !drawn.markup().empty()) {
                page.place(drawn, squares.centre(tile.square), squares.scale());
            }
        }
    }
}

Drawing deck_plan(const DeckPlan& plan, const Squared& squares, bool in_patches) {
    Drawing page;
    add_grid(page, squares);
    const Drawing wing = shield_wing();
    for (const grid::Square square : plan.wings) {
        page.place(wing, squares.centre(square), squares.scale());
    }
    for (const Beam& beam : plan.beams) {
        add_beam(page, beam, squares);
    }
    if (in_patches) {
        std::ranges::for_each(plan.tiles,
                              [&](const Tile& tile) { add_patch(page, tile, squares); });
    } else {
        add_icons(page, plan.tiles, squares);
    }
    for (const Tile& tile : plan.tiles) {
        if (tile.ring) {
            page.place(ring_of(tile), squares.centre(tile.square), squares.scale());
        }
    }
    return page;
}

} // namespace

Picture draw(const DeckPlan& plan) {
    const Squared squares = squared_for(plan);
    const Rect area = squares.area();
    return {static_cast<int>(area.right()),
            static_cast<int>(area.bottom()),
            {},
            deck_plan(plan, squares, false)};
}

Rect Thumbnail::place_of(grid::Square square) const {
    const double side = place.width / squares.width;
    return {place.x + (square.column - squares.left) * side,
            place.y + (square.row - squares.top) * side, side, side};
}

Thumbnail thumbnail_of(const DeckPlan& plan, std::optional<grid::Axis> mirror_line,
                       std::array<int, 2> size, std::size_t most_icons) {
    const auto [width, height] = size;
    constexpr double margin = 8;
    const grid::Box box = box_round(plan);
    const Squared squares{box, std::min({(width - label_room - margin) / box.width,
                                         (height - label_room - margin) / box.height, 56.0})};
    const Rect area = squares.area();
    const Point corner{std::floor((width - area.right() - margin) / 2),
                       std::floor((height - area.bottom() - margin) / 2)};
    Drawing page;
    page.rect({0, 0, 1.0 * width, 1.0 * height}, {colours::space}, 10);
    page.place(deck_plan(plan, squares, squares.pitch < 18 || plan.tiles.size() > most_icons),
               corner);
    if (mirror_line) {
        const double x =
            corner.x + area.x + (mirror_line->column_sum / 2.0 - box.left + 0.5) * squares.pitch;
        page.line({x, corner.y + area.y}, {x, corner.y + area.bottom()},
                  {colours::exhaust_core, 1.5, 6});
    }
    return {{width, height, {}, page},
            box,
            {corner.x + area.x, corner.y + area.y, area.width, area.height}};
}

} // namespace starwright::picture
