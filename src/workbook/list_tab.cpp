#include "workbook/list_tab.hpp"

#include "base/text.hpp"
#include "messages/mend.hpp"

namespace starwright::workbook {

std::vector<ListColumn> columns_of_list(Host& host, const PlannedTab& tab) {
    constexpr int widest_sliver = 100;
    const Area planned = tab.list.value();
    const Area list = tab.now(planned);
    const Table headings = host.read(list.part(0, 0, 1, list.width));
    std::vector<ListColumn> columns;
    for (int place = list.left; place <= list.right(); ++place) {
        const auto at =
            static_cast<int>(std::ranges::find(tab.columns, place) - tab.columns.begin());
        const auto label =
            std::ranges::find(tab.plan.labels, Area{0, planned.top, at}, &TabPlan::Text::area);
        const std::string heading = headings.text_at(0, place - list.left);
        if (label == tab.plan.labels.end() || is_players_column(tab, at)) {
            const bool is_unnamed = label != tab.plan.labels.end() && label->text == heading;
            columns.push_back({place, heading, ListColumn::Kind::own, true, is_unnamed});
        } else {
            columns.push_back(
                {place, label->text,
                 is_worked_out(tab, at) ? ListColumn::Kind::worked_out : ListColumn::Kind::typed,
                 tab.plan.column_widths.at(static_cast<std::size_t>(at)) > widest_sliver, false});
        }
    }
    return columns;
}

ListTab::ListTab(Host& host, int sheet) : host_(&host), rows_{sheet} {
    read();
}

void ListTab::read() {
    const std::optional<PlannedTab> tab = planned_tab(*host_, rows_.sheet);
    if (!tab || !tab->list) {
        throw Fault(msg::mend::list_has_no_plan,
                    host_->tabs().at(static_cast<std::size_t>(rows_.sheet)));
    }
    const Area list = tab->now(*tab->list);
    rows_ = list.part(1, 0, list.height - 1, list.width);
    columns_ = columns_of_list(*host_, *tab);
}

const ListColumn* ListTab::column_headed(std::string_view heading) const {
    const std::string key = name_key(heading);
    const auto found = std::ranges::find_if(columns_, [&](const ListColumn& column) {
        return column.is_for_show &&
               (key.empty() ? column.heading == heading : name_key(column.heading) == key);
    });
    return found == columns_.end() ? nullptr : &*found;
}

int ListTab::add_own_column(const std::string& heading) {
    constexpr int usual_width = 2'400;
    const auto spare = std::ranges::find_if(columns_, [this](const ListColumn& column) {
        return column.is_unnamed && !reserved_.contains(column.place) &&
               std::ranges::all_of(
                   host_->editor().contents({rows_.sheet, rows_.top, column.place, rows_.height}),
                   is_blank_text);
    });
    const int place =
        spare == columns_.end() ? rows_.right() : spare->place; // The last is a sliver.
    if (spare == columns_.end()) {
        host_->editor().insert_column(rows_.sheet, place, usual_width);
    }
    write_cell(*host_, {rows_.sheet, rows_.top - 1, place}, heading);
    if (spare == columns_.end()) {
        read();
    } else {
        *spare = {place, heading, ListColumn::Kind::own, true, false};
    }
    return place;
}

std::vector<std::size_t> rows_with_nothing_typed(Host& host, Area rows) {
    std::set<int> used;
    const Table typed =
        host.read_typed({rows.sheet, rows.top, 0, rows.height, columns_in_any_calc});
    for (const Table::Entry& entry : typed.entries()) {
        if (!is_blank(entry.cell)) {
            used.insert(entry.row);
        }
    }
    std::vector<std::size_t> empty;
    for (int row = 0; row < rows.height; ++row) {
        if (!used.contains(row)) {
            empty.push_back(static_cast<std::size_t>(row));
        }
    }
    return empty;
}

void put_typed(Host& host, Area area, const Table& typed) {
    Table cells = host.read(area);
    const Table old = host.read_typed(area);
    for (const Table::Entry& entry : old.entries()) {
        cells.set(entry.row, entry.column, "");
    }
    for (const Table::Entry& entry : typed.entries()) {
        cells.set(entry.row, entry.column, entry.cell);
    }
    host.write(area, cells);
}

} // namespace starwright::workbook
