// A roster's list as it is shown, for a post or a picture.

#include "workbook/roster/roster.hpp"

#include "base/number.hpp"
#include "base/text.hpp"
#include "messages/receipt.hpp"
#include "messages/roster.hpp"
#include "messages/rules.hpp"
#include "picture/fleet_list.hpp"
#include "workbook/commands/board.hpp"

#include <set>

namespace starwright::workbook {

std::string figure_shown(Host& host, Area cell) {
    const std::string text(trim(host.text_shown(cell)));
    const bool is_whole = text.ends_with("/1") && text.find('/') == text.size() - 2;
    return text.substr(0, text.size() - (is_whole ? 2 : 0));
}

Table shown_list(Host& host, bool as_typed) {
    using Kind = ListColumn::Kind;
    const ListTab list(host, host.active_sheet());
    const Area area = list.rows();
    const Table cells = host.read(area);
    const auto text_of = [&](int row, const ListColumn& column) {
        return cells.text_at(row, column.place - area.left);
    };
    std::set<int> rows;
    std::set<int> places;
    for (const Area part : host.visible_parts(area)) {
        for (int index = 0; index < part.height * part.width; ++index) {
            const int row = part.top - area.top + index / part.width;
            const int across = part.left - area.left + index % part.width;
            const ListColumn& column = list.columns().at(static_cast<std::size_t>(across));
            if (column.is_for_show && !text_of(row, column).empty() &&
                (as_typed || column.heading != "Design")) {
                rows.insert(row);
                places.insert(column.place);
            }
        }
    }
    std::vector<ListColumn> columns = list.columns();
    std::erase_if(columns, [&](const ListColumn& column) {
        const bool pastes_back =
            as_typed && column.kind == Kind::typed &&
            std::ranges::any_of(rows, [&](int row) { return !text_of(row, column).empty(); });
        return (!places.contains(column.place) && !pastes_back) ||
               (as_typed && column.kind == Kind::worked_out &&
                is_in(" Check Why ", column.heading));
    });
    if (rows.empty()) {
        throw Fault(msg::roster::none_shown);
    }
    Table shown(static_cast<int>(rows.size()) + 1, static_cast<int>(columns.size()));
    for (int across = 0; const ListColumn& column : columns) {
        shown.set(0, across, column.heading);
        for (int down = 1; const int row : rows) {
            const bool is_figure =
                std::holds_alternative<double>(cells.at(row, column.place - area.left));
            const std::string formatted =
                is_figure ? figure_shown(host, {area.sheet, area.top + row, column.place}) : "";
            const bool is_a_date =
                column.kind == Kind::own && std::ranges::count_if(formatted, [](char c) {
                                                return has_any({&c, 1}, "/-.:");
                                            }) > 1;
            const bool is_exact = as_typed && column.kind != Kind::worked_out && !is_a_date;
            shown.set(down++, across, is_figure && !is_exact ? formatted : text_of(row, column));
        }
        ++across;
    }
    return shown;
}

std::vector<Picture> list_pages(Host& host, int rows_on_a_page) {
    const std::string rules = house_rules_of(host).title;
    const picture::FleetList list{host.tabs().at(static_cast<std::size_t>(host.active_sheet())),
                                  rules.empty() ? "" : say(msg::rules::in_force, rules),
                                  shown_list(host, false)};
    std::vector<Picture> pages;
    for (const picture::Picture& page : picture::draw(list, rows_on_a_page)) {
        pages.push_back({list.title, page.svg()});
    }
    return pages;
}

} // namespace starwright::workbook
