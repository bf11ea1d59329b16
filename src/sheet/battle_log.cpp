#include "sheet/battle_log.hpp"

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "grid/battle/called_squares.hpp"
#include "sheet/number.hpp"
#include "words/battle_log.hpp"
#include "words/hits.hpp"
#include "words/reason.hpp"

#include <algorithm>
#include <array>

namespace starwright::sheet {
namespace {

using grid::Action;

// clang-format off
constexpr std::array<std::pair<Action, std::string_view>, 6> action_spellings{{
    {Action::hit,    " hit hits damage damaged "},
    {Action::repair, " repair repairs repaired repairing fix fixes fixed "},
    {Action::fire,   " fire fires fired firing shoot shoots "},
    {Action::reload, " reload reloads reloaded reloading load loads loaded "},
    {Action::spend,  " spend spends spent spending spendenergy spendsenergy spentenergy "},
    {Action::gain,   " gain gains gained gaining gainenergy gainsenergy gainedenergy "},
}};

constexpr std::array<std::string_view, 5> log_headings{
    " turn turns round ", " ship ships name ", " action actions ", " squares square ", " amount "};
// clang-format on

using LogCells = std::span<const Table::Entry>;
using LogColumns = std::array<int, log_headings.size()>;
constexpr int no_log_column = -1;

/// A name is copied to each row below it, so names are told apart by no more than this.
constexpr std::size_t longest_ship_name = 200;

struct TypedLogRow {
    std::string turn;
    std::string ship;
    std::string action;
    std::string squares;
    std::string amount;

    [[nodiscard]] bool orders_nothing() const {
        return action.empty() && squares.empty() && amount.empty();
    }
};

TypedLogRow typed_row(LogCells cells, const LogColumns& columns) {
    const auto text = [&](std::size_t field) {
        const auto found = std::ranges::find(cells, columns.at(field), &Table::Entry::column);
        return found == cells.end() ? "" : std::string(trim(cell_text(found->cell)));
    };
    const auto or_ditto = [](const std::string& typed) {
        return typed == "\"" || typed == "“" || typed == "”" ? "" : typed;
    };
    const auto or_dash = [](const std::string& typed) {
        return typed == "-" || typed == "–" || typed == "—" ? "" : typed;
    };
    return {or_ditto(text(0)), or_ditto(text(1)), text(2), or_dash(text(3)), or_dash(text(4))};
}

/// Where each column is, if this row is a heading. People add columns of their own.
std::optional<LogColumns> headed_columns(LogCells cells) {
    const auto says_action = [](const Table::Entry& entry) {
        const auto* text = std::get_if<std::string>(&entry.cell);
        return text != nullptr && text->size() >= 6 &&
               lower_case(first_characters(trim(*text), 6)) == "action";
    };
    if (std::ranges::none_of(cells, says_action)) { // Nearly every row, so this is kept quick.
        return std::nullopt;
    }
    LogColumns columns;
    columns.fill(no_log_column);
    for (const Table::Entry& entry : cells) {
        const auto* text = std::get_if<std::string>(&entry.cell);
        const std::string key = text != nullptr ? name_key(first_characters(*text, 20)) : "";
        for (std::size_t field = 0; field < columns.size() && !key.empty(); ++field) {
            if (columns.at(field) == no_log_column && is_in(log_headings.at(field), key)) {
                columns.at(field) = entry.column;
            }
        }
    }
    if (columns[2] == no_log_column || std::ranges::count(columns, no_log_column) > 3) {
        return std::nullopt;
    }
    // A column under another name is in its usual place, rather than passed over in silence.
    int usual = 0;
    for (int& column : columns) {
        if (column == no_log_column && std::ranges::count(columns, usual) == 0) {
            column = usual;
        }
        usual = column == no_log_column ? usual : column + 1;
    }
    return columns;
}

std::int64_t read_turn(std::string_view typed) {
    const std::size_t digits = typed.find_first_of("0123456789");
    if (digits != std::string_view::npos &&
        is_in(" t turn round ", name_key(typed.substr(0, digits)))) {
        typed.remove_prefix(digits);
    }
    typed = trim(typed, "#: ").empty() ? typed : trim(typed, "#: ");
    const std::optional<std::int64_t> plain = plain_whole(typed);
    return plain > 0 ? *plain : read_whole(typed, words::the_turn(), 1);
}

Action read_action(std::string_view typed) {
    const std::string key =
        std::ranges::all_of(typed, is_ascii_letter) ? lower_case(typed) : name_key(typed);
    for (const auto& [action, spellings] : action_spellings) {
        if (!key.empty() && is_in(spellings, key)) {
            return action;
        }
    }
    throw InputError(typed.empty() ? words::no_action() : words::not_an_action(typed));
}

grid::Order read_order(const TypedLogRow& typed) {
    grid::Order order{read_action(typed.action)};
    if (order.action == Action::spend || order.action == Action::gain) {
        // Its figure is often typed straight after the action, in the column for squares.
        const bool slipped = typed.amount.empty() && scan_number(typed.squares);
        const std::string& amount = slipped ? typed.squares : typed.amount;
        if (amount.empty()) {
            throw InputError(words::no_amount());
        }
        order.amount = read_whole(amount, words::the_amount());
        return order;
    }
    for (const grid::CalledSquare& called : grid::read_called_squares(typed.squares)) {
        if (!called.square) {
            throw InputError(words::not_a_called_square(called.typed));
        }
        order.squares.push_back(*called.square);
    }
    if (order.squares.empty()) {
        throw InputError(words::no_squares());
    }
    if (!typed.amount.empty()) {
        order.amount = read_whole(typed.amount, words::the_amount(), 1);
    }
    return order;
}

class LogReader {
public:
    explicit LogReader(int columns) : too_narrow_(columns < 4) {}

    void read(LogCells cells) {
        const TypedLogRow typed = typed_row(cells, columns_);
        if (const std::optional<LogColumns> columns = headed_columns(cells)) {
            if (!has_orders_) { // What stood above the heading was a title.
                *this = LogReader(std::tuple_size_v<LogColumns>);
            }
            columns_ = *columns;
            return;
        }
        has_orders_ = has_orders_ || !typed.orders_nothing();
        ship_ = typed.ship.empty() ? ship_ : first_characters(typed.ship, longest_ship_name);
        LogRow row{.row = cells.front().row, .ship = ship_};
        try {
            if (!typed.turn.empty()) {
                turn_ = 0;
                turn_ = read_turn(typed.turn);
                log_.last_turn = std::max(log_.last_turn, turn_);
            }
            if (typed.orders_nothing()) {
                return;
            }
            if (turn_ == 0) {
                throw InputError(words::turn_above_unreadable());
            }
            row.order = read_order(typed);
        } catch (const InputError& error) {
            row.fault = words::reason(error);
        }
        row.turn = turn_;
        add(std::move(row));
    }

    [[nodiscard]] bool is_too_narrow() const { return too_narrow_; }

    BattleLog finish() {
        std::ranges::stable_sort(log_.rows, {}, &LogRow::turn);
        return std::move(log_);
    }

private:
    void add(LogRow row) {
        squares_ += std::max<std::int64_t>(row.order ? std::ssize(row.order->squares) : 0, 1);
        if (squares_ > most_logged_squares) {
            throw InputError(words::log_too_long(most_logged_squares));
        }
        log_.rows.push_back(std::move(row));
    }

    BattleLog log_;
    LogColumns columns_{0, 1, 2, 3, 4};
    bool too_narrow_;
    bool has_orders_ = false;
    std::int64_t turn_ = 1;
    std::string ship_;
    std::int64_t squares_ = 0;
};

} // namespace

BattleLog read_log(const Table& table) {
    LogReader reader(table.columns());
    LogCells rest = table.entries();
    if (std::ranges::all_of(rest, is_blank_or_zero, &Table::Entry::cell)) {
        return {};
    }
    while (!rest.empty()) {
        const auto next = std::ranges::find_if(
            rest, [row = rest.front().row](const Table::Entry& entry) { return entry.row != row; });
        reader.read({rest.begin(), next});
        rest = {next, rest.end()};
    }
    if (reader.is_too_narrow()) {
        throw InputError(words::not_a_log(cell_text(table.entries().front().cell)));
    }
    return reader.finish();
}

std::int64_t turn_asked(const Optional& turn, const BattleLog& log) {
    const std::optional<Text> given = turn.value();
    return !given || lower_case(given->text()) == "last" ? log.last_turn : read_turn(given->text());
}

std::string ship_key(std::string_view name) {
    name = first_characters(name, longest_ship_name);
    const std::string key = name_key(name);
    return key.empty() ? std::string(trim(name)) : key;
}

} // namespace starwright::sheet
