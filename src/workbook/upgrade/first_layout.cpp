#include "workbook/upgrade/first_layout.hpp"

#include "base/join.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "grid/text/writer.hpp"
#include "workbook/commands/bin_list.hpp"

namespace starwright::workbook {
namespace {

std::string lines_in(Host& host, Area cells) {
    return cat(trim(text_of_column(host.read(cells.part(0, 0, cells.height))), "\n"));
}

/// Each square as it is shown, so that one that can't be read is still there to mend.
std::string rows_in(Host& host, Area cells) {
    const Table squares = host.read(cells);
    std::vector<std::string> lines;
    for (int row = 0; row < cells.height && !holds_nothing(squares); ++row) {
        std::vector<std::string> texts;
        texts.reserve(static_cast<std::size_t>(cells.width));
        for (int column = 0; column < cells.width; ++column) {
            texts.push_back(squares.text_at(row, column).empty() ? "."
                                                                 : squares.text_at(row, column));
        }
        lines.push_back(join(texts, " "));
    }
    return join(lines, "\n");
}

BinRow as_bin_row(Host& old, const std::string& text, std::string name, bool keeps_its_text) {
    try {
        Table cell(1, 1);
        cell.set(0, 0, text);
        const sheet::ShipArgument ship = read_under_house_rules(old, cell);
        return {name.empty() ? ship.name : name,
                keeps_its_text || !ship.unreadable.empty() ? text : grid::write_drawing(ship.ship)};
    } catch (const Fault&) {
        return {std::move(name), text};
    }
}

void carry_side_tabs(Host& old, Host& fresh, const OldWorkbook& workbook) {
    std::size_t row = 0;
    for (const OldTab& tab : workbook.tabs) {
        const std::optional<Area> pasted = tab.named("Pasted");
        const std::optional<Area> whole = tab.named("Whole");
        const std::optional<Area> half = tab.named("Half");
        const std::string text =
            pasted ? lines_in(old, *pasted) : (half ? rows_in(old, whole.value_or(*half)) : "");
        if (!text.empty()) {
            const std::string name =
                half && half->top >= 2 ? old.read(half->part(-2, 14)).text_at(0, 0) : "";
            Bin(fresh).replace(row++, as_bin_row(old, text, name, pasted.has_value()));
        }
    }
}

void carry_game(Host& old, Host& fresh) {
    const Area places = fresh.named(names::posts).value();
    const Area log = fresh.named(names::log).value();
    Table posts(1, places.width);
    Table hits(places.width, log.width);
    for (int ship = 0, row = 0; ship < places.width; ++ship) {
        if (const std::optional<Area> post = old.named(cat("Post_", ship + 1))) {
            posts.set(0, ship, lines_in(old, *post));
        }
        const std::optional<Area> cells = old.named(cat("Hits_", ship + 1));
        const Table typed = cells ? old.read(*cells) : Table(1, 1);
        std::vector<std::string> squares;
        std::ranges::transform(typed.entries(), std::back_inserter(squares),
                               [](const Table::Entry& entry) { return cell_text(entry.cell); });
        if (!squares.empty()) {
            hits.set_row(row++, {1.0, cat(ship + 1), "hit", join(squares, ", ")});
        }
    }
    fresh.write(places, posts);
    fresh.write(log.part(0, 0, hits.rows(), log.width), hits);
    write_cell(fresh, fresh.named(names::labels).value(), "as posted");
}

} // namespace

void carry_first_layout(Host& old, Host& fresh, const OldWorkbook& workbook) {
    carry_side_tabs(old, fresh, workbook);
    if (std::ranges::any_of(workbook.tabs,
                            [](const OldTab& tab) { return tab.named("Post_1").has_value(); })) {
        carry_game(old, fresh);
    }
}

} // namespace starwright::workbook
