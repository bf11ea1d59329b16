#include "workbook/yard/fleet.hpp"

#include "base/join.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "expstr/yard/fleet_text.hpp"
#include "messages/estimate.hpp"
#include "messages/fleet.hpp"
#include "messages/rules.hpp"
#include "messages/yard_command.hpp"
#include "picture/fleet_list.hpp"
#include "workbook/clipboard.hpp"
#include "workbook/yard/cells.hpp"

namespace starwright::workbook {

YardFleet::YardFleet(Host& host) : yard_(YardCells(host).yard()) {
    const std::optional<Area> list = host.named(names::fleet);
    const std::optional<Area> limit = host.named(names::points_limit);
    lines_ = yard::read_fleet(yard_, list ? host.read(*list) : Table(1, 1));
    limit_ = limit ? host.read(*limit).text_at(0, 0) : "";
    for (const yard::FleetLine& line : lines_) {
        if (line.ship == nullptr) {
            throw Fault(msg::fleet::line_at_fault, line.fault);
        }
    }
    std::erase_if(lines_, [](const yard::FleetLine& line) { return line.quantity == 0; });
    if (lines_.empty()) {
        throw Fault(msg::fleet::is_empty);
    }
}

std::string YardFleet::total() const {
    return yard::fleet_total(lines_, limit_);
}

std::string YardFleet::text() const {
    return yard::write_fleet(lines_, limit_);
}

Picture YardFleet::first_page() const {
    using yard::Field;
    const int rows = static_cast<int>(lines_.size());
    const std::string& rules = lines_.front().ship->rules_title;
    picture::FleetList list{say(msg::fleet::title),
                            rules.empty() ? "" : say(msg::rules::in_force, rules),
                            Table(rows + 1, 9), total()};
    std::vector<Cell> headings{cat(yard::label_of(Field::ship)), say(msg::fleet::how_many),
                               cat(yard::label_of(Field::ship_class)),
                               cat(yard::label_of(Field::year))};
    for (const expstr::Stat stat : expstr::all_stats) {
        headings.emplace_back(cat(expstr::stat_name(stat)));
    }
    headings.insert(headings.end(),
                    {cat(yard::label_of(Field::bpv)), say(msg::fleet::points_heading)});
    list.cells.set_row(0, headings);
    for (int row = 1; const yard::FleetLine& line : lines_) {
        const yard::Ship& ship = *line.ship;
        std::vector<Cell> cells{ship.name(), cat(line.quantity), ship.fields[Field::ship_class],
                                ship.fields[Field::year]};
        for (const expstr::Stat stat : expstr::all_stats) {
            cells.emplace_back(expstr::stat_text(ship.stats(), stat));
        }
        cells.insert(cells.end(),
                     {ship.points_are_estimated
                          ? say(msg::estimate::about, number_text(*ship.points))
                          : ship.fields[Field::bpv],
                      ship.points ? number_text(*ship.points * number(line.quantity)) : ""});
        list.cells.set_row(row++, cells);
    }
    return {list.title, picture::draw(list, rows).front().svg()};
}

std::optional<std::string> paste_fleet(const Invocation& call) {
    Host& host = call.host;
    const std::optional<Area> list = host.named(names::fleet);
    const std::string text = text_to_paste(host);
    const yard::PastedFleet pasted = yard::read_fleet_text(text, YardCells(host).yard());
    const bool knows_some = pasted.ships.size() > pasted.unknown.size();
    const bool is_in_front = call.place.list == names::fleet;
    const bool is_a_list = is_in_front
                               ? pasted.has_times || (knows_some && !holds_boxes(text) &&
                                                      pasted.ships.size() >= pasted.skipped.size())
                               : pasted.has_times && knows_some;
    if (!list || list->width < 2 || !is_a_list || (!knows_some && holds_boxes(text))) {
        return std::nullopt;
    }
    Table cells = host.read(*list);
    const Choice choice = cells.entries().empty()
                              ? Choice::replace
                              : host.ask({say(msg::fleet::has_a_list),
                                          {Choice::replace, Choice::keep_both, Choice::skip},
                                          Choice::keep_both})
                                    .value_or(Choice::keep_both);
    if (choice == Choice::skip) {
        return say(msg::fleet::kept);
    }
    const bool is_replaced = choice == Choice::replace && !cells.entries().empty();
    cells = is_replaced ? Table(list->height, list->width) : cells;
    const std::vector<int> used = cells.filled_rows();
    if (const auto free = list->height - std::ssize(used); std::ssize(pasted.ships) > free) {
        throw Fault(msg::fleet::lacks_rows, pasted.ships.size(), free);
    }
    for (int row = 0; const auto& [name, count] : pasted.ships) {
        while (std::ranges::binary_search(used, row)) {
            ++row;
        }
        cells.set_row(row++, {name, number(count)});
    }
    host.write(*list, cells);
    if (const std::optional<Area> limit = host.named(names::points_limit);
        limit && pasted.limit && (holds_nothing(host.read(*limit)) || is_replaced)) {
        write_cell(host, *limit, number(*pasted.limit));
    }
    host.select(list->part(0, 0));
    host.tell(pasted.unknown.empty() ? ""
                                     : say(msg::fleet::unknown.for_count(pasted.unknown.size()),
                                           some_quoted(pasted.unknown)));
    host.tell(pasted.skipped.empty()
                  ? ""
                  : say(msg::yard_command::lines_skipped.for_count(pasted.skipped.size()),
                        some_quoted(pasted.skipped)));
    return counted(pasted.ships.size(), msg::fleet::pasted);
}

} // namespace starwright::workbook
