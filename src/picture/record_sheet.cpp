#include "picture/record_sheet.hpp"

#include "base/join.hpp"
#include "grid/advice/slowing.hpp"
#include "grid/model/chains.hpp"
#include "messages/card.hpp"
#include "messages/rules.hpp"
#include "picture/card_scene.hpp"
#include "picture/icons.hpp"

namespace starwright::picture {
namespace {

constexpr int record_width = 900;
constexpr Font record_label{16, colours::navy, Weight::bold};

void add_figure_row(Drawing& page, Rect room, const std::vector<Figure>& figures) {
    const double step = room.width / static_cast<double>(figures.size());
    for (Rect tile{room.x, room.y, step - 4, room.height}; const auto& [label, value] : figures) {
        page.rect(tile, {colours::pale}, 5);
        page.text({tile.centre().x, tile.y + 20}, label,
                  {15, colours::grey, Weight::regular, Align::centre}, tile.width - 4);
        page.text({tile.centre().x, tile.y + 50}, value,
                  {26, colours::navy, Weight::bold, Align::centre}, tile.width - 4);
        tile.x += step;
    }
}

/// On white, so that a pencil shows on it.
void add_record_grid(Drawing& page, Rect room, const DeckPlan& plan, grid::Box box) {
    constexpr double labels = 30;
    const double pitch =
        std::min({(room.width - labels) / box.width, (room.height - labels) / box.height, 90.0});
    const Point corner{room.centre().x + (labels - pitch * box.width) / 2,
                       room.centre().y + (labels - pitch * box.height) / 2};
    const auto centre = [&](grid::Square square) {
        return Point{corner.x + (square.column - box.left + 0.5) * pitch,
                     corner.y + (square.row - box.top + 0.5) * pitch};
    };
    const Font font{std::min(18.0, pitch * 0.6), colours::grey, Weight::bold, Align::centre};
    for (int column = box.left; column <= box.right(); ++column) {
        const double x = centre({box.top, column}).x;
        page.text({x, corner.y - 10}, grid::column_name(column), font, pitch);
        page.rect({x - pitch / 2, corner.y, pitch, pitch * box.height},
                  {.stroke = Stroke{colours::rule}});
    }
    for (int row = box.top; row <= box.bottom(); ++row) {
        const double y = centre({row, box.left}).y;
        page.text({corner.x - labels / 2, y + font.size / 3}, cat(row), font, labels);
        page.rect({corner.x, y - pitch / 2, pitch * box.width, pitch},
                  {.stroke = Stroke{colours::rule}});
    }
    for (const grid::Square wing : plan.wings) {
        page.place(shield_wing(), centre(wing), pitch / icon_size);
    }
    for (const auto layer : {body_of, marks_of}) {
        for (const Tile& tile : plan.tiles) {
            page.place(layer(tile), centre(tile.square), pitch / icon_size);
        }
    }
}

using Store = std::pair<std::string, std::int64_t>;

std::vector<Store> stores_of(const grid::Ship& ship, const grid::Stats& stats) {
    std::vector<Store> stores{{cat(grid::stat_name(grid::Stat::energy)), stats.energy}};
    for (const grid::Compartment& weapon : ship.compartments()) {
        if (const std::int64_t shots =
                weapon.is(grid::Kind::weapon) ? grid::shots_of(ship, weapon) : 0;
            shots > 0) {
            stores.emplace_back(say(msg::card::shots_of, weapon.square.name()), shots);
        }
    }
    return stores;
}

/// Energy has the first row. Where a store's boxes would not fit, its figure stands for them.
void add_stores(Drawing& page, Rect room, const std::vector<Store>& stores) {
    constexpr int rows = 7;
    constexpr double label_width = 84;
    const auto columns =
        static_cast<int>(std::max<std::size_t>((stores.size() + rows - 2) / rows, 2));
    const double step = room.height / (rows + 1);
    for (int index = -1; const auto& [label, boxes] : stores) {
        const double width = index < 0 ? room.width : room.width / columns;
        const int row = index < 0 ? 0 : 1 + index / columns;
        const Point at{room.x + std::max(index, 0) % columns * width, room.y + row * step};
        page.text({at.x, at.y + 19}, label, record_label, std::min(label_width, width / 2) - 4);
        const double pitch = std::min((width - label_width - 10) /
                                          static_cast<double>(std::max<std::int64_t>(boxes, 1)),
                                      26.0);
        if (pitch < 9 || boxes < 1) {
            page.text({at.x + std::min(label_width, width / 2), at.y + 19}, cat(boxes), {},
                      width / 2);
        }
        for (int box = 0; box < boxes && pitch >= 9; ++box) {
            page.rect({at.x + label_width + box * pitch, at.y + 2, pitch - 3, 22},
                      {.stroke = Stroke{colours::navy, 1.2}});
        }
        ++index;
    }
}

} // namespace

Picture record_sheet(const grid::Submission& ship, const grid::Rules& rules) {
    const Card card = card_of(ship, rules);
    const grid::Stats stats = grid::stats_of(ship.ship, rules);
    Drawing page;
    page.text({0, 40}, card.name, {40, colours::navy, Weight::bold}, record_width - 280);
    page.text({record_width, 40}, card.verdict, {18, colours::grey, Weight::regular, Align::right},
              270);
    std::vector<Figure> figures = card.headline;
    figures.insert(figures.end(), card.details.begin(), card.details.end());
    add_figure_row(page, {0, 56, record_width, 60}, figures);
    add_record_grid(page, {0, 128, record_width, 690}, card.plan, ship.ship.drawing());
    add_stores(page, {0, 834, record_width, 240}, stores_of(ship.ship, stats));
    if (stats.drag) {
        const grid::Slowing slowing = grid::slowing_of(ship.ship, stats, rules);
        std::vector<Figure> bands;
        for (const grid::Slowing::Band& band : slowing.bands) {
            bands.push_back({band.least == band.most
                                 ? cat(band.least)
                                 : say(msg::card::from_to, band.least, band.most),
                             cat(band.movement)});
        }
        constexpr std::size_t most_bands = 20;
        bands.resize(std::min(bands.size(), most_bands));
        page.text({0, 1100},
                  say(msg::card::movement_by,
                      uncapitalised(say(slowing.counts_thrusters ? msg::card::thrusters_lost
                                                                 : msg::card::thrust_lost))),
                  record_label, record_width);
        add_figure_row(page, {0, 1108, record_width, 60}, bands);
    }
    page.text(
        {0, 1194},
        paragraph({rules.title.empty() ? "" : say(msg::rules::in_force, rules.title), card.footer}),
        {13, colours::grey}, record_width);
    return {record_width, 1200, card.name, page};
}

} // namespace starwright::picture
