// What the commands do with the Ship Bin, and with any list like it.

#include "workbook/commands/families.hpp"

#include "base/phrase.hpp"
#include "grid/text/reader.hpp"
#include "grid/text/writer.hpp"
#include "messages/command.hpp"
#include "messages/receipt.hpp"
#include "workbook/commands/bin_list.hpp"

namespace starwright::workbook {
namespace {

std::string name_for_unnamed(const Bin& bin) {
    int number = 1;
    while (!bin.rows_named(say(msg::command::name_in_bin, number)).empty()) {
        ++number;
    }
    return say(msg::command::name_in_bin, number);
}

std::string save_to_bin(const Invocation& call) {
    Host& host = call.host;
    Bin bin(host);
    const Board board = call.place.tab == Tab::bin ? named_board(host) : board_in_front(host);
    const grid::Submission ship = ship_on(host, board);
    const BinRow saved{ship.name.empty() ? name_for_unnamed(bin) : ship.name,
                       grid::write_drawing(ship.ship)};
    std::optional<std::size_t> row = bin.tied_row(board, ship.name);
    if (row) {
        bin.replace(*row, saved);
    } else {
        row = bin.row_holding(saved);
    }
    Tally tally;
    row = row ? row : bin.add({&saved, 1}, tally).front();
    if (!row) {
        return say(msg::receipt::not_saved_to_bin);
    }
    const std::string& name = bin.rows()[*row].name;
    name_ship(host, board, name);
    bin.tie_to_row(*row, board, name);
    return say(msg::receipt::saved_to_bin, ships_called({name}));
}

std::string open_from_bin(const Invocation& call) {
    const Bin bin(call.host);
    const Board board = named_board(call.host);
    const std::size_t row = selected_row(call.place);
    const sheet::ShipArgument ship = bin.ship_in(row);
    draw_on(call.host, board, ship, true);
    bin.tie_to_row(row, board, ship.name);
    return say(msg::receipt::opened_from_bin, ships_called({ship.name}));
}

} // namespace

std::string paste_in_bin(Host& host, const std::vector<std::string>& posts, Tally& tally) {
    Bin bin(host);
    const grid::Rules rules = house_rules_of(host);
    std::vector<BinRow> rows;
    std::vector<std::string> notes;
    std::vector<std::pair<std::size_t, std::string>> refused;
    for (std::size_t i = 0; i < posts.size(); ++i) {
        try {
            const grid::Submission ship = grid::read_text(posts[i], rules);
            // A post with a square that can't be read is kept as it came, so that its row can name
            // the fault. A thread is often pasted again once it has grown.
            BinRow row{ship.name,
                       ship.unreadable.empty() ? grid::write_drawing(ship.ship) : posts[i]};
            if (!bin.row_holding(row)) {
                rows.push_back(std::move(row));
                notes.push_back(false_claims_note(ship, rules));
            }
        } catch (const Fault& error) {
            refused.emplace_back(i + 1, error.reason());
        }
    }
    if (refused.size() == posts.size()) {
        throw Fault(refused.front().second);
    }
    tally.passed_over += posts.size() - rows.size();
    bin.add(rows, tally);
    if (!refused.empty()) {
        host.tell(say(msg::command::posts_left_out, tally.added + tally.replaced, refused.size(),
                      refused.front().first, refused.front().second));
    }
    return paragraph(notes);
}

void add_bin_commands(CommandCatalog& catalog) {
    catalog.add({.name = "bin-save",
                 .title = "Sa~ve to Ship Bin",
                 .help = "Saves the ship in the Ship Bin, in its own row if it came from there. If "
                         "another ship has its name, it asks.",
                 .section = Section::bin,
                 .works_on = {Tab::own, Tab::grid, Tab::bin},
                 .key = "Ctrl+Alt+Shift+B",
                 .body = save_to_bin});
    catalog.add({.name = "bin-open",
                 .title = "~Open from Ship Bin",
                 .help = "Opens the ship of the selected row of the Ship Bin in the grid.",
                 .section = Section::bin,
                 .works_on = {Tab::bin},
                 .body = open_from_bin});
}

} // namespace starwright::workbook
