// The commands of the shipyard and the SSD sheet.

#include "base/join.hpp"
#include "base/text.hpp"
#include "expstr/chart.hpp"
#include "sheet/commands/families.hpp"
#include "sheet/fit_input.hpp"
#include "sheet/yard/paste.hpp"
#include "sheet/yard/play.hpp"
#include "sheet/yard/sheets.hpp"
#include "sheet/yard/ssd_sheet.hpp"
#include "sheet/yard/tables.hpp"
#include "words/fit.hpp"
#include "words/play_sheet.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

constexpr std::int64_t most_play_sheets = 100;
constexpr std::int64_t most_sheets_in_a_picture = 12;

std::vector<Vessel> vessels_in_front(Host& host) {
    return is_ssd_in_front(host) ? std::vector{vessel_on_ssd(host)} : selected_vessels(host);
}

std::string post_of_vessels(Host& host) {
    std::vector<std::string> posts;
    for (const Vessel& ship : vessels_in_front(host)) {
        posts.push_back(post_of(ship));
    }
    return join(posts, "\n\n");
}

Picture picture_of_vessels(Host& host) {
    const std::vector<Vessel> ships = vessels_in_front(host);
    if (std::ssize(ships) > most_sheets_in_a_picture) {
        throw InputError(words::too_many_pages(std::ssize(ships), most_sheets_in_a_picture));
    }
    std::vector<picture::Picture> pages;
    pages.reserve(ships.size());
    for (const Vessel& ship : ships) {
        pages.push_back(picture::draw(play_sheet_of(ship)));
    }
    return {ships.front().name(),
            (pages.size() == 1 ? pages.front() : picture::gallery(pages, "")).svg()};
}

void print_vessels(Host& host, const std::vector<const Vessel*>& ships) {
    std::vector<Picture> pages;
    for (auto ship = ships.begin(); ship != ships.end(); ++ship) {
        picture::PlaySheet sheet = play_sheet_of(**ship);
        if (const auto alike = std::ranges::count(ships, *ship); alike > 1) {
            sheet.copy = words::which_copy(std::count(ships.begin(), ship, *ship) + 1, alike);
        }
        pages.push_back({sheet.title, picture::draw(sheet).svg()});
    }
    host.print(pages);
}

void print_in_front(Host& host) {
    const std::vector<Vessel> ships = vessels_in_front(host);
    std::vector<const Vessel*> chosen;
    chosen.reserve(ships.size());
    for (const Vessel& ship : ships) {
        chosen.push_back(&ship);
    }
    print_vessels(host, chosen);
}

void print_fleet(Host& host) {
    if (is_ssd_in_front(host)) {
        print_in_front(host);
        return;
    }
    const Yard yard =
        read_yard(host.read(shipyard_area(host)), chart_rules_of(house_rules_table(host)));
    const std::optional<Area> list = host.named("Fleet");
    const std::vector<FleetLine> lines = read_fleet(yard, list ? host.read(*list) : Table(1, 1));
    std::int64_t pages = 0;
    for (const FleetLine& line : lines) {
        if (line.ship == nullptr) {
            throw InputError(words::fleet_line_at_fault(line.fault));
        }
        pages += line.quantity;
    }
    if (pages == 0 || pages > most_play_sheets) {
        throw InputError(pages == 0 ? words::fleet_is_empty()
                                    : words::too_many_pages(pages, most_play_sheets));
    }
    std::vector<const Vessel*> ships;
    for (const FleetLine& line : lines) {
        ships.insert(ships.end(), static_cast<std::size_t>(line.quantity), line.ship);
    }
    print_vessels(host, ships);
}

/// The house rules without the rows of these charts.
Table without_rows(const Table& rules, const std::vector<expstr::Chart>& charts) {
    Table kept(rules.rows(), rules.columns());
    for (const auto& [row, column, cell] : rules.entries()) {
        const std::string first = cell_text(rules.at(row, 0));
        const std::vector<std::string> name = name_words(first);
        const bool is_tng = name.size() > 1 && name[0] == "tng" && name[1] == "row";
        const bool is_row = is_tng || (!name.empty() && name[0] == "row");
        if (!is_row ||
            std::ranges::count(charts, is_tng ? expstr::Chart::tng : expstr::Chart::non_tng) == 0) {
            kept.set(row, column, cell);
        } else if (std::ranges::count(first, '=') > 1) {
            throw InputError(words::rule_shares_cell(first));
        }
    }
    return kept;
}

/// Each rule that has a value, in its own cell or after its name.
std::vector<std::string> rules_spelled(const Table& rules) {
    std::vector<std::string> spelled;
    for (const int row : rules.filled_rows()) {
        const std::string name = cell_text(rules.at(row, 0));
        const std::string value = rules.columns() > 1 ? cell_text(rules.at(row, 1)) : "";
        if (!is_blank_text(value)) {
            spelled.push_back(cat(trim(name), " = ", trim(value)));
        } else if (split_words(name, " =").size() > 3 || has_any(name, "=")) {
            spelled.emplace_back(trim(name));
        }
    }
    return spelled;
}

std::vector<expstr::Sample> samples_of(const Yard& yard) {
    std::vector<expstr::Sample> samples;
    for (const Vessel& ship : yard.ships) {
        if (const std::optional<Figures>& figures = ship.figures) {
            samples.push_back(
                {Decimal(figures->strength),
                 expstr::turning_boxes(figures->impulse, figures->hwarp, figures->tech),
                 figures->tech, ship.printed});
        }
    }
    return samples;
}

/// Outside the ships' range the printed chart stands, so a bigger ship there may move more cheaply.
std::vector<std::int64_t> steps_back(const expstr::Rules& rules, expstr::Chart chart) {
    const expstr::Rows rows(chart, rules);
    std::vector<std::int64_t> figures;
    for (const std::int64_t figure :
         {rules.rows_of(chart).front().low, rules.rows_of(chart).back().high + 1}) {
        const expstr::Row below = rows.holding(std::max(figure - 1, rows.first_figure()));
        const expstr::Row above = rows.holding(figure);
        if (above.move_cost < below.move_cost || above.size_class > below.size_class) {
            figures.push_back(figure);
        }
    }
    return figures;
}

void adopt_fit(Host& host) {
    const Area ships = shipyard_area(host);
    const Table old = house_rules_table(host);
    const expstr::Rules others =
        chart_rules_of(without_rows(old, {expstr::Chart::non_tng, expstr::Chart::tng}));
    const std::vector<expstr::Sample> samples = samples_of(read_yard(host.read(ships), others));
    const std::vector<RowSetting> settings = fitted_settings(samples, others);
    if (settings.empty()) {
        throw InputError(words::nothing_to_fit());
    }
    std::vector<expstr::Chart> charts{expstr::Chart::non_tng, expstr::Chart::tng};
    std::erase_if(charts,
                  [&](expstr::Chart chart) { return expstr::fit(samples, chart, others).empty(); });
    Table rules = without_rows(old, charts);
    const std::vector<int> kept = rules.filled_rows();
    const std::size_t free =
        rules.columns() < 2 ? 0 : static_cast<std::size_t>(rules.rows()) - kept.size();
    if (settings.size() > free) {
        throw InputError(words::no_room_for_fit(settings.size(), free));
    }
    const Area area = host.named("House_rules").value();
    // The rows stay together at the end of the rules, if there is room there.
    int next =
        kept.empty() || rules.rows() - kept.back() <= std::ssize(settings) ? 0 : kept.back() + 1;
    for (const auto& [name, value] : settings) {
        while (std::ranges::binary_search(kept, next)) {
            ++next;
        }
        rules.set_row(next++, {name, value});
    }
    host.write(area, rules);
    std::vector<std::string> gone = rules_spelled(old);
    std::erase_if(gone, [now = rules_spelled(rules)](const std::string& rule) {
        return std::ranges::count(now, rule) > 0;
    });
    if (!gone.empty()) {
        host.tell(words::fit_replaced(gone));
    }
    const expstr::Rules adopted = chart_rules_of(rules);
    for (const expstr::Chart chart : charts) {
        if (const std::vector<std::int64_t> figures = steps_back(adopted, chart);
            !figures.empty()) {
            host.tell(words::fit_steps_back(chart, figures));
        }
    }
}

} // namespace

void add_shipyard_commands(Catalog& catalog) {
    catalog.add(Subject{.is_in_front = is_ssd_in_front,
                        .paste = paste_onto_ssd,
                        .post = post_of_vessels,
                        .picture = picture_of_vessels});
    catalog.add(
        Subject{.is_in_front = [](Host& host) { return host.named("Shipyard").has_value(); },
                .paste = paste_into_shipyard,
                .post = post_of_vessels,
                .picture = picture_of_vessels});

    catalog.add(
        Command{.name = "print-ship",
                .title = "Print Play Sheet...",
                .help = "Opens a page to play from, ready to print, for the SSD sheet's ship or "
                        "each selected ship of a shipyard.",
                .section = Section::workbook,
                .body = print_in_front});
    catalog.add(Command{
        .name = "print-fleet",
        .title = "Print ~Fleet...",
        .help = "Opens a play sheet for each ship on a shipyard's Fleet tab, ready to print.",
        .section = Section::workbook,
        .body = print_fleet});
    catalog.add(
        Command{.name = "adopt-fit",
                .title = "Adopt the Fitted Chart",
                .help = "Fits the chart to a shipyard's printed stats, and puts its rows in the "
                        "house rules, in place of your own.",
                .section = Section::workbook,
                .body = adopt_fit});
}

} // namespace starwright::sheet
