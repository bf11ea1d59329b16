#include "picture/fleet_list.hpp"

#include "base/number.hpp"
#include "base/text.hpp"
#include "messages/receipt.hpp"
#include "messages/roster.hpp"

#include <cmath>
#include <numeric>

namespace starwright::picture {
namespace {

constexpr double list_margin = 20;
constexpr double list_row = 28;
constexpr double list_padding = 10;
constexpr Font list_font{15, colours::black};
constexpr Font list_heading{14, colours::white, Weight::bold};

struct ListedColumn {
    double width;
    bool is_words; // and so stands to the left
};

std::vector<ListedColumn> measure_columns(const Table& cells) {
    constexpr double widest = 280;
    constexpr double widest_figure = 60;
    constexpr double least_in_all = 860;
    std::vector<ListedColumn> columns(static_cast<std::size_t>(cells.columns()));
    for (const auto& [row, column, cell] : cells.entries()) {
        const double width =
            width_of(printable(cell_text(cell)), row == 0 ? list_heading : list_font);
        ListedColumn& own = columns[static_cast<std::size_t>(column)];
        own.width = std::max(own.width, std::min(width, widest) + 2 * list_padding);
        own.is_words = own.is_words || column == 0 || (row > 0 && width > widest_figure);
    }
    const double all =
        std::accumulate(columns.begin(), columns.end(), 0.0,
                        [](double sum, ListedColumn each) { return sum + each.width; });
    for (ListedColumn& column : columns) {
        column.width = std::ceil(column.width * std::max(least_in_all / all, 1.0));
    }
    return columns;
}

/// The points are added up only if every ship has a whole number of them.
std::string list_total(const Table& cells) {
    std::string ships = counted(cells.rows() - 1, msg::receipt::ships);
    for (int column = 0; column < cells.columns(); ++column) {
        std::optional<std::int64_t> points =
            cells.text_at(0, column) == "BPV" ? std::optional(0) : std::nullopt;
        for (int row = 1; points && row < cells.rows(); ++row) {
            const std::optional<std::int64_t> own = scan_digits(cells.text_at(row, column));
            points = own ? std::optional(*points + *own) : std::nullopt;
        }
        if (points) {
            return say(msg::roster::total, ships, *points);
        }
    }
    return ships;
}

void add_listed_row(Drawing& page, double top, const Table& cells, int row,
                    const std::vector<ListedColumn>& columns) {
    double left = list_margin;
    for (int at = 0; const ListedColumn& column : columns) {
        Font font = row == 0 ? list_heading : list_font;
        font.weight = at == 0 ? Weight::bold : font.weight;
        font.align = column.is_words ? Align::left : Align::centre;
        page.text({left + (column.is_words ? list_padding : column.width / 2), top + 19},
                  cells.text_at(row, at++), font, column.width - list_padding);
        left += column.width;
    }
}

} // namespace

std::vector<Picture> draw(const FleetList& list, int rows_on_a_page) {
    const std::vector<ListedColumn> columns = measure_columns(list.cells);
    const double width =
        std::accumulate(columns.begin(), columns.end(), 0.0,
                        [](double sum, ListedColumn each) { return sum + each.width; });
    const int count = (list.cells.rows() - 2) / rows_on_a_page + 1;
    std::vector<Picture> pages;
    for (int first = 1; first < list.cells.rows(); first += rows_on_a_page) {
        Drawing page;
        page.text({list_margin, 44}, list.title, {28, colours::navy, Weight::bold}, width / 2);
        page.text({list_margin + width - list_padding, 44},
                  list.total.empty() ? list_total(list.cells) : list.total,
                  {18, colours::navy, Weight::regular, Align::right}, width / 2 - list_padding);
        double top = 58;
        page.rect({list_margin, top, width, list_row}, {colours::navy});
        add_listed_row(page, top, list.cells, 0, columns);
        for (int row = first; row < std::min(first + rows_on_a_page, list.cells.rows()); ++row) {
            top += list_row;
            if ((row - first) % 2 == 1) {
                page.rect({list_margin, top, width, list_row}, {colours::pale});
            }
            add_listed_row(page, top, list.cells, row, columns);
        }
        top += list_row;
        page.line({list_margin, top}, {list_margin + width, top}, {colours::navy});
        page.text({list_margin, top + 22},
                  paragraph({count > 1 ? say(msg::roster::page, pages.size() + 1, count) : "",
                             list.note, say(msg::roster::footer)}),
                  {13, colours::grey}, width);
        pages.push_back({static_cast<int>(width + 2 * list_margin), static_cast<int>(top) + 38,
                         list.title, page});
    }
    return pages;
}

} // namespace starwright::picture
