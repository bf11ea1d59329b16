// The game table's example. A ship there is its post together with its rows of the log.

#include "grid/battle/battle.hpp"
#include "workbook/contract.hpp"
#include "workbook/example/example_tab.hpp"

#include <algorithm>

namespace starwright::workbook {
namespace {

/// The cells of `planned`, as they were laid out or as they are now.
Table cells_of(const ExampleTab& tab, Area planned, bool as_laid_out) {
    const Area now = tab.tab().now(planned);
    Table cells(now.height, planned.width);
    for (int row = 0; row < now.height; ++row) {
        for (int column = 0; column < planned.width; ++column) {
            cells.set(row, column,
                      as_laid_out
                          ? tab.laid_out(planned.part(row, column))
                          : tab.text(now.top + row, tab.tab().column(planned.left + column)));
        }
    }
    return cells;
}

grid::Battle battle_of(const Table& posts, const Table& log) {
    return {grid::Rules(), grid::read_log(log), std::nullopt, true, posts};
}

bool plays_row(const grid::Battle& battle, int row) {
    return std::ranges::any_of(battle.ships(), [row](const grid::BattleShip& ship) {
        return std::ranges::count(ship.rows, row, &grid::LogRow::row) > 0;
    });
}

/// A row may have taken its turn from one that goes, so it is given that turn as its own.
void keep_turns(ExampleTab& log, Area planned, const Table& before) {
    const Area now = log.tab().now(planned);
    const int turn_column = log.tab().column(planned.left);
    const auto is_cleared = [&](int row) {
        return std::ranges::any_of(
            log.typed_columns(), [&](int column) { return log.will_clear(now.top + row, column); });
    };
    std::optional<Cell> owed;
    for (const int row : before.filled_rows()) {
        const Cell& turn = before.at(row, 0);
        if (is_cleared(row)) {
            owed = is_blank(turn) ? owed : number_or_text(cell_text(turn));
            continue;
        }
        if (owed && is_blank(turn)) {
            log.set(now.top + row, turn_column, *owed);
        }
        owed.reset();
    }
}

} // namespace

void clear_battle(std::vector<ExampleTab>& tabs) {
    ExampleTab* posts = tab_with(tabs, names::posts);
    ExampleTab* log = tab_with(tabs, names::log);
    if (posts == nullptr || log == nullptr) {
        return;
    }
    const Area places = posts->planned(names::posts).value();
    const Area rows = log->planned(names::log).value();
    const Area first_place = posts->tab().now(places);
    const int first_row = log->tab().now(rows).top;
    const Table example_posts = cells_of(*posts, places, true);
    const Table present_log = cells_of(*log, rows, false);

    const grid::Battle as_laid_out = battle_of(example_posts, cells_of(*log, rows, true));
    const grid::Battle as_logged = battle_of(example_posts, present_log);
    const grid::Battle as_played = battle_of(cells_of(*posts, places, false), present_log);
    for (std::size_t index = 0; index < as_laid_out.ships().size(); ++index) {
        const grid::BattleShip& example = as_laid_out.ships()[index];
        const std::vector<const grid::LogRow*>& logged = as_logged.ships()[index].rows;
        const auto is_same_row = [&](const grid::LogRow* now, const grid::LogRow* then) {
            return now->turn == then->turn &&
                   log->is_example_row(first_row + now->row,
                                       rows.part(then->row, 0, 1, rows.width));
        };
        if (!logged.empty() && !std::ranges::equal(logged, example.rows, is_same_row)) {
            continue;
        }
        bool post_goes = false;
        for (int place = 0; place < places.width; ++place) {
            if (posts->is_untouched(places.part(0, example.place), first_place.part(0, place))) {
                posts->clear(first_place.part(0, place));
                post_goes = true;
            }
        }
        for (const grid::LogRow* row : logged) {
            if (post_goes || !plays_row(as_played, row->row)) {
                for (const int column : log->typed_columns()) {
                    log->clear({0, first_row + row->row, column});
                }
            }
        }
    }
    keep_turns(*log, rows, present_log);
}

} // namespace starwright::workbook
