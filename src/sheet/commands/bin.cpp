// The Ship Bin: the columns named Bin_names and Bin_ships, with a ship in each row.

#include "base/text.hpp"
#include "grid/text/reader.hpp"
#include "grid/text/writer.hpp"
#include "sheet/commands/board.hpp"
#include "sheet/commands/families.hpp"
#include "sheet/commands/icons.hpp"
#include "sheet/commands/share.hpp"
#include "words/commands.hpp"
#include "words/reason.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

struct BinRow {
    std::string name;
    std::string design;

    bool operator==(const BinRow&) const = default;
};

class Bin {
public:
    explicit Bin(Host& host) : host_(&host) {
        const std::optional<Area> names = host.named("Bin_names");
        const std::optional<Area> ships = host.named("Bin_ships");
        if (!names || !ships) {
            throw InputError(words::no_bin());
        }
        ships_ = ships->part(0, 0, ships->height);
        names_ = ships_;
        names_.left = names->left; // A row is a ship, whatever became of either name's ends.
        const Table name_cells = host.read(names_);
        const Table ship_cells = host.read(ships_);
        for (int row = 0; row < ships_.height; ++row) {
            const std::string design = cell_text(ship_cells.at(row, 0));
            rows_.push_back({std::string(trim(cell_text(name_cells.at(row, 0)))),
                             is_blank_text(design) ? "" : design});
        }
    }

    [[nodiscard]] bool holds(const BinRow& row) const { return std::ranges::count(rows_, row) > 0; }

    [[nodiscard]] std::optional<std::size_t> row_named(std::string_view name) const {
        const auto found = std::ranges::find(
            rows_, lower_case(name), [](const BinRow& row) { return lower_case(row.name); });
        return found == rows_.end()
                   ? std::nullopt
                   : std::optional(static_cast<std::size_t>(found - rows_.begin()));
    }

    [[nodiscard]] std::string unused_name() const {
        int number = 1;
        while (row_named(words::name_in_bin(number))) {
            ++number;
        }
        return words::name_in_bin(number);
    }

    /// Writes to the rows from `first` on.
    void put(std::size_t first, std::span<const BinRow> ships) {
        const int count = static_cast<int>(ships.size());
        Table names(count, 1);
        Table designs(count, 1);
        for (int row = 0; const BinRow& ship : ships) {
            names.set(row, 0, ship.name);
            designs.set(row++, 0, ship.design);
        }
        host_->write(names_.part(static_cast<int>(first), 0, count), names);
        host_->write(ships_.part(static_cast<int>(first), 0, count), designs);
    }

    /// Fills the first empty rows, a run of them at a time.
    void add(std::span<const BinRow> ships) {
        const auto free = static_cast<std::size_t>(std::ranges::count(rows_, BinRow{}));
        if (free < ships.size()) {
            throw InputError(words::bin_is_full(ships.size(), free));
        }
        for (std::size_t row = 0; !ships.empty(); ++row) {
            std::size_t run = 0;
            while (run < ships.size() && rows_[row + run] == BinRow{}) {
                ++run;
            }
            if (run > 0) {
                put(row, ships.first(run));
            }
            ships = ships.subspan(run);
            row += run;
        }
    }

    [[nodiscard]] ShipArgument selected_ship(ShipReader read) const {
        const Area selection = host_->selection();
        const int row = selection.top - ships_.top;
        if (selection.sheet != ships_.sheet || selection.height > 1 || row < 0 ||
            row >= ships_.height) {
            throw InputError(words::choose_bin_row());
        }
        const BinRow& chosen = rows_[static_cast<std::size_t>(row)];
        ShipArgument ship = read_under_house_rules(*host_, host_->read(ships_.part(row, 0)), read);
        if (ship.is_blank()) {
            throw InputError(words::choose_bin_row());
        }
        ship.name = chosen.name.empty() ? ship.name : chosen.name;
        return ship;
    }

private:
    Host* host_;
    Area names_;
    Area ships_;
    std::vector<BinRow> rows_;
};

void save_to_bin(Host& host) {
    Bin bin(host);
    const Board board = is_in_front(host, "Bin_ships") ? named_board(host) : board_in_front(host);
    const grid::Submission ship = ship_on(host, board);
    const BinRow row{ship.name.empty() ? bin.unused_name() : ship.name,
                     grid::write_drawing(ship.ship)};
    if (const std::optional<std::size_t> place = bin.row_named(row.name)) {
        bin.put(*place, {&row, 1});
    } else {
        bin.add({&row, 1});
    }
    name_ship(host, board, row.name);
}

void open_from_bin(Host& host) {
    const Bin bin(host);
    const Board board = named_board(host);
    draw_on(host, board, bin.selected_ship(read_submission), true);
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
            if (BinRow row = row_for(posts[i], rules); !bin.holds(row)) {
                rows.push_back(std::move(row));
            }
        } catch (const InputError& error) {
            refused.emplace_back(i + 1, words::reason(error));
        }
    }
    if (refused.size() == posts.size()) {
        throw InputError(refused.front().second);
    }
    bin.add(rows);
    if (!refused.empty()) {
        host.tell(words::posts_left_out(rows.size(), refused.size(), refused.front().first,
                                        refused.front().second));
    }
}

std::string post_of_bin_row(Host& host) {
    const ShipArgument ship = Bin(host).selected_ship(read_ship);
    return grid::write_post(ship.ship, ship.name, ship.rules);
}

Picture picture_of_bin_row(Host& host) {
    const ShipArgument ship = Bin(host).selected_ship(read_submission);
    return card_picture(ship, ship.rules);
}

} // namespace

void add_bin_commands(Catalog& catalog) {
    catalog.add(Subject{.is_in_front = [](Host& host) { return is_in_front(host, "Bin_ships"); },
                        .paste = paste_in_bin,
                        .post = post_of_bin_row,
                        .picture = picture_of_bin_row});

    catalog.add(
        Command{.name = "bin-save",
                .title = "Sa~ve to Ship Bin",
                .help = "Saves the ship in the Ship Bin, in place of the one with the same name.",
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
