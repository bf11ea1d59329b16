// What the commands do with the Ship Bin, and with any list like it.

#include "base/join.hpp"
#include "grid/text/reader.hpp"
#include "grid/text/writer.hpp"
#include "sheet/commands/bin_list.hpp"
#include "sheet/commands/families.hpp"
#include "sheet/commands/icons.hpp"
#include "sheet/commands/share.hpp"
#include "sheet/yard/field.hpp"
#include "words/commands.hpp"
#include "words/reason.hpp"

#include <boost/crc.hpp>

#include <algorithm>

namespace starwright::sheet {
namespace {

/// Ties a row, by what it holds, to a grid and the name that the ship has there. So the tie follows
/// the row through a sort, and ends when the row is edited or the ship is renamed.
std::string tie_between(const BinRow& row, const Board& board, std::string_view name) {
    const std::string all =
        cat(row.name, "\n", row.design, "\n", board.area.sheet, "\n", vessel_key(name));
    boost::crc_32_type check;
    check.process_bytes(all.data(), all.size());
    return cat(check.checksum(), " at ");
}

void tie_to_row(Host& host, const Bin& bin, std::size_t row, const Board& board,
                std::string_view name) {
    if (board.is_named) {
        host.set_property(bin_row_property, cat(tie_between(bin.rows()[row], board, name), row));
    }
}

/// The row that the ship on the board was opened from, or last saved to.
std::optional<std::size_t> tied_row(Host& host, const Bin& bin, const Board& board,
                                    std::string_view name) {
    const std::string tie = board.is_named ? host.property(bin_row_property) : "";
    std::optional<std::size_t> found;
    for (std::size_t row = 0; row < bin.rows().size(); ++row) {
        const std::string its = tie_between(bin.rows()[row], board, name);
        if (tie == cat(its, row) || (!found && tie.starts_with(its))) {
            found = row;
        }
    }
    return found;
}

std::string name_for_unnamed(const Bin& bin) {
    int number = 1;
    while (!bin.rows_named(words::name_in_bin(number)).empty()) {
        ++number;
    }
    return words::name_in_bin(number);
}

void save_to_bin(Host& host) {
    Bin bin(host);
    const Board board = is_in_front(host, "Bin_ships") ? named_board(host) : board_in_front(host);
    const grid::Submission ship = ship_on(host, board);
    const BinRow saved{ship.name.empty() ? name_for_unnamed(bin) : ship.name,
                       grid::write_drawing(ship.ship)};
    std::optional<std::size_t> row = tied_row(host, bin, board, ship.name);
    if (row) {
        bin.replace(*row, saved);
    } else {
        row = bin.row_holding(saved);
    }
    row = row ? row : bin.add({&saved, 1}).front();
    if (row) {
        const std::string& name = bin.rows()[*row].name;
        name_ship(host, board, name);
        tie_to_row(host, bin, *row, board, name);
    }
}

void open_from_bin(Host& host) {
    const Bin bin(host);
    const Board board = named_board(host);
    const std::size_t row = bin.selected_row();
    const ShipArgument ship = bin.ship_in(row, read_submission);
    draw_on(host, board, ship, true);
    tie_to_row(host, bin, row, board, ship.name);
}

/// A post with a square that can't be read is kept as it came, so that its row can name the fault.
BinRow row_for(const std::string& post, const grid::Rules& rules) {
    const grid::Submission ship = grid::read_text(post, rules);
    return {ship.name, ship.unreadable.empty() ? grid::write_drawing(ship.ship) : post};
}

void paste_in_bin(Host& host, std::string_view text) {
    Bin bin(host);
    const grid::Rules rules = house_rules_of(host);
    const std::vector<std::string> posts = posts_in(text, rules);
    std::vector<BinRow> rows;
    std::vector<std::pair<std::size_t, std::string>> refused;
    for (std::size_t i = 0; i < posts.size(); ++i) {
        try {
            // A thread is often pasted again once it has grown.
            if (BinRow row = row_for(posts[i], rules); !bin.row_holding(row)) {
                rows.push_back(std::move(row));
            }
        } catch (const InputError& error) {
            refused.emplace_back(i + 1, words::reason(error));
        }
    }
    if (refused.size() == posts.size()) {
        throw InputError(refused.front().second);
    }
    const std::vector<std::optional<std::size_t>> places = bin.add(rows);
    if (!refused.empty()) {
        const auto skipped =
            static_cast<std::size_t>(std::ranges::count(places, std::optional<std::size_t>()));
        host.tell(words::posts_left_out(rows.size() - skipped, refused.size(),
                                        refused.front().first, refused.front().second));
    }
}

std::string post_of_bin_row(Host& host) {
    const Bin bin(host);
    const ShipArgument ship = bin.ship_in(bin.selected_row(), read_ship);
    return grid::write_post(ship.ship, ship.name, ship.rules);
}

Picture picture_of_bin_row(Host& host) {
    const Bin bin(host);
    const ShipArgument ship = bin.ship_in(bin.selected_row(), read_submission);
    return card_picture(ship, ship.rules);
}

} // namespace

void add_bin_commands(Catalog& catalog) {
    catalog.add(Subject{.is_in_front = [](Host& host) { return is_in_front(host, "Bin_ships"); },
                        .paste = paste_in_bin,
                        .post = post_of_bin_row,
                        .picture = picture_of_bin_row});

    catalog.add(Command{.name = "bin-save",
                        .title = "Sa~ve to Ship Bin",
                        .help = "Saves the ship in the Ship Bin, in its own row if it came from "
                                "there. If another ship has its name, it asks.",
                        .section = Section::bin,
                        .icon = icons::bin_save,
                        .key = "Ctrl+Alt+Shift+B",
                        .body = save_to_bin});
    catalog.add(Command{.name = "bin-open",
                        .title = "~Open from Ship Bin",
                        .help = "Opens the ship of the selected row of the Ship Bin in the grid.",
                        .section = Section::bin,
                        .icon = icons::bin_open,
                        .body = open_from_bin});
}

} // namespace starwright::sheet
