#include "picture/play_sheet.hpp"

#include "base/join.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace starwright::picture {
namespace {

constexpr int play_width = 1500;
constexpr int play_height = 2000;
constexpr double play_margin = 24;
constexpr double play_room = play_width - 2 * play_margin;
constexpr double play_gutter = 36;
constexpr double group_width = (play_room - play_gutter) / 2;
constexpr double shield_width = (play_room - 2 * play_gutter) / 3;
constexpr double system_name_width = 232;
constexpr double between_fives = 10;
constexpr Stroke box_edge{colours::navy, 2};

/// Boxes of one size, in fives, on as many lines as it takes.
struct BoxGrid {
    double side;
    double width;
    std::int64_t most; // drawn for one system; its count is written beside its name anyway

    [[nodiscard]] std::int64_t across() const {
        const double fives = std::floor((width + between_fives) / (5 * side + between_fives));
        return 5 * std::max<std::int64_t>(static_cast<std::int64_t>(fives), 1);
    }

    [[nodiscard]] double height(std::int64_t boxes) const {
        const std::int64_t lines = (std::clamp<std::int64_t>(boxes, 1, most) - 1) / across() + 1;
        return static_cast<double>(lines) * side;
    }

    [[nodiscard]] Rect box(Point corner, std::int64_t index) const {
        const std::int64_t line = index / across();
        const std::int64_t place = index % across();
        const std::int64_t fives = place / 5;
        return {corner.x + static_cast<double>(place) * side +
                    static_cast<double>(fives) * between_fives,
                corner.y + static_cast<double>(line) * side, side, side};
    }

    void draw(Drawing& drawing, Point corner, const BoxRow& row, Colour fill) const {
        const Font font{side * 0.55, colours::black, Weight::bold, Align::centre};
        for (std::int64_t index = 0; index < std::min(row.boxes, most); ++index) {
            const Rect rect = box(corner, index);
            const auto value = static_cast<std::size_t>(index);
            const bool is_cut = index == most - 1 && row.boxes > most;
            drawing.rect(rect, {fill, box_edge});
            if (is_cut || value < row.values.size()) {
                drawing.text({rect.centre().x, rect.y + side * 0.7},
                             is_cut ? "…" : row.values[value], font, side - 4);
            }
        }
    }
};

/// A pencil mark must show on it.
Colour tinted(Colour colour) {
    return {((colour.rgb >> 1U) & 0x7F7F7FU) + 0x808080U};
}

Point on_circle(Point centre, double radius, double degrees) {
    const double angle = degrees * std::numbers::pi / 180;
    return {centre.x + radius * std::sin(angle), centre.y - radius * std::cos(angle)};
}

std::string path_point(Point point) {
    return cat(std::lround(point.x), " ", std::lround(point.y));
}

/// It is drawn large and scaled down, so that whole numbers are fine enough for its paths.
void draw_arcs(Drawing& drawing, Point centre, double radius, std::bitset<12> arcs) {
    constexpr double large = 1000;
    Drawing rose;
    rose.circle({}, large, {colours::white});
    for (std::size_t twelfth = 0; twelfth < arcs.size(); ++twelfth) {
        const double from = 30.0 * static_cast<double>(twelfth);
        if (arcs[twelfth]) {
            rose.path(cat("M0 0L", path_point(on_circle({}, large, from - 1)), "A1000 1000 0 0 1 ",
                          path_point(on_circle({}, large, from + 31)), "Z"),
                      {colours::navy});
        }
    }
    rose.circle({}, large, {{}, Stroke{colours::navy, 100}});
    drawing.place(rose, centre, radius / large);
}

/// A hex, with the side that this shield guards in bold.
void draw_facing(Drawing& drawing, Point centre, std::size_t shield) {
    constexpr double radius = 15;
    for (std::size_t side = 0; side < 6; ++side) {
        const double middle = 60.0 * static_cast<double>(side);
        drawing.line(on_circle(centre, radius, middle - 30), on_circle(centre, radius, middle + 30),
                     side == shield ? Stroke{colours::navy, 7} : Stroke{colours::faint, 2});
    }
}

/// The part of the page that is sized to fit: the shields, then the groups in two columns.
class BoxLayout {
public:
    BoxLayout(const PlaySheet& sheet, double side, std::int64_t most)
        : sheet_(&sheet), systems_{side, group_width - system_name_width, most},
          shields_{std::min(side, (shield_width - between_fives) / 10), shield_width, most} {}

    [[nodiscard]] double height() const {
        return shields_height(front) + shields_height(rear) + groups_height();
    }

    void draw(Drawing& drawing, double top) const {
        for (const Rank& rank : {front, rear}) {
            draw_shields(drawing, top, rank);
            top += shields_height(rank);
        }
        std::array<double, 2> tops{top, top};
        for (const BoxGroup& group : sheet_->groups) {
            const std::size_t column = group.is_on_the_right ? 1 : 0;
            const double left =
                play_margin + static_cast<double>(column) * (group_width + play_gutter);
            draw_group(drawing, {left, tops.at(column)}, group);
            tops.at(column) += group_height(group);
        }
    }

private:
    /// Three shields as they lie round a ship that faces the top of the page.
    using Rank = std::array<std::size_t, 3>;
    static constexpr Rank front{5, 0, 1};
    static constexpr Rank rear{4, 3, 2};
    static constexpr double heading = 40;
    static constexpr double spacing = 14;

    [[nodiscard]] double row_gap() const { return systems_.side / 7; }

    [[nodiscard]] double shields_height(const Rank& rank) const {
        if (std::ranges::none_of(sheet_->shields, &BoxRow::boxes)) {
            return 0;
        }
        double tallest = 0;
        for (const std::size_t shield : rank) {
            tallest = std::max(tallest, shields_.height(sheet_->shields.at(shield).boxes));
        }
        return heading + tallest + spacing;
    }

    [[nodiscard]] double group_height(const BoxGroup& group) const {
        double total = heading + spacing - row_gap();
        for (const BoxRow& row : group.rows) {
            total += systems_.height(row.boxes) + row_gap();
        }
        return total;
    }

    [[nodiscard]] double groups_height() const {
        std::array<double, 2> heights{};
        for (const BoxGroup& group : sheet_->groups) {
            heights.at(group.is_on_the_right ? 1 : 0) += group_height(group);
        }
        return std::max(heights[0], heights[1]);
    }

    void draw_shields(Drawing& drawing, double top, const Rank& rank) const {
        if (shields_height(rank) == 0) {
            return;
        }
        double left = play_margin;
        for (const std::size_t shield : rank) {
            const BoxRow& row = sheet_->shields.at(shield);
            const double right = shields_.box({left, 0}, shields_.across() - 1).right();
            draw_facing(drawing, {left + 16, top + 18}, shield);
            drawing.text({left + 42, top + 27}, row.name, {24, colours::navy, Weight::bold}, 240);
            drawing.text({right, top + 27}, cat(row.boxes),
                         {22, colours::grey, Weight::regular, Align::right}, 100);
            shields_.draw(drawing, {left, top + heading}, row, colours::wing);
            left += shield_width + play_gutter;
        }
    }

    void draw_group(Drawing& drawing, Point at, const BoxGroup& group) const {
        drawing.rect({at.x, at.y, group_width, heading - 8}, {group.fill}, 4);
        drawing.text({at.x + 10, at.y + 24}, group.title, {22, colours::navy, Weight::bold},
                     group_width - 20);
        const double side = systems_.side;
        const double size = std::min(23.0, side * 0.8);
        const double boxes_left = at.x + system_name_width;
        double top = at.y + heading;
        for (const BoxRow& row : group.rows) {
            const double baseline = top + side / 2 + size * 0.35;
            if (row.arcs.any()) {
                draw_arcs(drawing, {boxes_left - 24, top + side / 2}, std::min(16.0, side / 2),
                          row.arcs);
            } else {
                drawing.text({boxes_left - 10, baseline}, cat(row.boxes),
                             {size * 0.85, colours::grey, Weight::regular, Align::right}, 44);
            }
            drawing.text({at.x + 2, baseline}, row.name, {size}, system_name_width - 48);
            systems_.draw(drawing, {boxes_left, top}, row, tinted(group.fill));
            top += systems_.height(row.boxes) + row_gap();
        }
    }

    const PlaySheet* sheet_;
    BoxGrid systems_;
    BoxGrid shields_;
};

/// Gives where it ends.
double draw_ship_data(Drawing& drawing, const PlaySheet& sheet) {
    constexpr double tile_width = 158;
    constexpr double tile_height = 104;
    const double tiles_left =
        play_width - play_margin - tile_width * static_cast<double>(sheet.tiles.size());
    const double room = tiles_left - play_margin - 20;
    drawing.text({play_margin, 70}, sheet.title, {52, colours::navy, Weight::bold}, room);
    drawing.text({play_margin, 112}, sheet.subtitle, {24, colours::grey}, room);
    double left = tiles_left;
    for (const StatTile& tile : sheet.tiles) {
        const Rect rect{left + 8, play_margin, tile_width - 8, tile_height};
        drawing.rect(rect, {colours::pale, Stroke{colours::rule, 2}}, 8);
        drawing.text({rect.centre().x, rect.y + 28}, tile.label,
                     {19, colours::grey, Weight::regular, Align::centre}, rect.width - 12);
        drawing.text({rect.centre().x, rect.y + 84}, tile.value,
                     {50, colours::navy, Weight::bold, Align::centre}, rect.width - 12);
        left += tile_width;
    }
    double top = play_margin + tile_height + 12;
    top += drawing.paragraph({play_margin, top}, sheet.power, {23, colours::navy, Weight::bold},
                             play_room, 2) +
           8;
    if (!sheet.data.empty()) {
        top += drawing.paragraph({play_margin, top}, sheet.data, {22}, play_room, 4) + 8;
    }
    if (!sheet.warning.empty()) {
        top += drawing.paragraph({play_margin, top}, sheet.warning,
                                 {20, colours::red, Weight::bold}, play_room, 2) +
               8;
    }
    drawing.line({play_margin, top}, {play_width - play_margin, top}, {colours::navy, 4});
    return top + 14;
}

/// Gives where it starts.
double draw_speeds(Drawing& drawing, const PlaySheet& sheet) {
    constexpr std::size_t across = 15;
    constexpr double width = play_room / across;
    constexpr double height = 60;
    constexpr double bottom = play_height - play_margin - 28;
    const Font small{17, colours::grey};
    drawing.text({play_margin, bottom + 26}, sheet.footer, small, play_room - 300);
    drawing.text({play_width - play_margin, bottom + 28}, sheet.copy,
                 {24, colours::navy, Weight::bold, Align::right}, 280);
    const std::size_t lines = (sheet.speeds.size() + across - 1) / across;
    const double top = bottom - height * static_cast<double>(lines);
    drawing.text({play_margin, top - 10}, sheet.speeds_title, {22, colours::navy, Weight::bold},
                 play_room);
    for (std::size_t i = 0; i < sheet.speeds.size(); ++i) {
        const SpeedCost& cost = sheet.speeds[i];
        const std::size_t line = i / across;
        const Rect rect{play_margin + width * static_cast<double>(i % across),
                        top + height * static_cast<double>(line), width, height};
        drawing.rect({rect.x, rect.y, width, 26}, {colours::pale});
        drawing.rect(rect, {{}, Stroke{colours::faint, 1.5}});
        drawing.text({rect.centre().x, rect.y + 20}, cost.speed,
                     {19, colours::navy, Weight::bold, Align::centre}, width - 6);
        drawing.text({rect.centre().x, rect.y + 51}, cost.energy,
                     {22, cost.within_warp ? colours::black : colours::faint, Weight::regular,
                      Align::centre},
                     width - 6);
    }
    return sheet.speeds.empty() ? bottom : top - 34;
}

constexpr double allocation_line = 36;

void draw_allocation(Drawing& drawing, const std::vector<std::string>& lines, double top) {
    constexpr int turns = 12;
    constexpr double width = (play_room - system_name_width) / turns;
    for (const std::string& line : lines) {
        const bool is_heading = &line == &lines.front();
        const Font font{21, colours::navy, is_heading ? Weight::bold : Weight::regular};
        drawing.text({play_margin + 2, top + 25}, line, font, system_name_width - 10);
        for (int turn = 0; turn < turns; ++turn) {
            const Rect cell{play_margin + system_name_width + width * turn, top, width,
                            allocation_line};
            drawing.rect(
                cell, {is_heading ? colours::pale : colours::white, Stroke{colours::faint, 1.5}});
            if (is_heading) {
                drawing.text({cell.centre().x, top + 25}, cat(turn + 1),
                             {21, colours::navy, Weight::bold, Align::centre}, width);
            }
        }
        top += allocation_line;
    }
}

/// Boxes shrink first. Only when they are too small to tick are the longest rows cut short.
BoxLayout largest_that_fits(const PlaySheet& sheet, double room) {
    constexpr int largest = 46; // Two fives then fit beside a name.
    constexpr int smallest = 14;
    constexpr std::int64_t most = 2000;
    for (int side = largest; side > smallest; --side) {
        if (const BoxLayout layout(sheet, side, most); layout.height() <= room) {
            return layout;
        }
    }
    for (std::int64_t cut = most; cut > 30; cut /= 2) {
        if (const BoxLayout layout(sheet, smallest, cut); layout.height() <= room) {
            return layout;
        }
    }
    return {sheet, smallest, 30};
}

} // namespace

Picture draw(const PlaySheet& sheet) {
    Picture picture{play_width, play_height, sheet.title, {}};
    const double top = draw_ship_data(picture.drawing, sheet);
    double room = draw_speeds(picture.drawing, sheet) - top;
    constexpr double easy_to_tick = 29; // about 4 mm
    if (const double lines = allocation_line * static_cast<double>(sheet.allocation.size()) + 12;
        BoxLayout(sheet, easy_to_tick, 2000).height() + lines <= room) {
        room -= lines;
        draw_allocation(picture.drawing, sheet.allocation, top + room);
    }
    const BoxLayout layout = largest_that_fits(sheet, room);
    Drawing boxes;
    layout.draw(boxes, 0);
    picture.drawing.place(boxes, {0, top}, layout.height() > room ? room / layout.height() : 1);
    return picture;
}

} // namespace starwright::picture
