#include "grid/battle/log.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"
#include "grid/battle/called_squares.hpp"
#include "input/headings.hpp"
#include "input/number.hpp"
#include "messages/hit.hpp"
#include "messages/log.hpp"

#include <algorithm>
#include <array>

namespace starwright::grid {
namespace {

// clang-format off
constexpr std::array<std::string_view, action_codes.size()> other_action_words{
    " hits damage damaged ",
    " repairs repaired repairing fix fixes fixed ",
    " fires fired firing shoot shoots ",
    " reloads reloaded reloading load loads loaded ",
    " spends spent spending spendenergy spendsenergy spentenergy ",
    " gains gained gaining gainenergy gainsenergy gainedenergy ",
    " notes noted ",
};

constexpr std::array<std::string_view, 5> log_headings{
    " turn turns round ", input::heading::ship, " action actions ", " squares square ", " amount "};
// clang-format on

constexpr int no_log_column = -1;

/// A name is copied to each row below it, so names are told apart by no more than this.
constexpr std::size_t longest_ship_name = 200;

struct TypedLogRow {
    std::string turn;
    std::string ship;
    std::string action;
    std::string squares;
    std::string amount;
    std::string by;

    [[nodiscard]] bool orders_nothing() const {
        return action.empty() && squares.empty() && amount.empty();
    }
};

TypedLogRow typed_row(input::Row cells, const LogColumns& columns) {
    const auto text = [&](int column) {
        const auto found = std::ranges::find(cells, column, &Table::Entry::column);
        return found == cells.end() ? "" : std::string(trim(cell_text(found->cell)));
    };
    const auto or_ditto = [](const std::string& typed) {
        return typed == "\"" || typed == "“" || typed == "”" ? "" : typed;
    };
    const auto or_dash = [](const std::string& typed) {
        return typed == "-" || typed == "–" || typed == "—" ? "" : typed;
    };
    return {or_ditto(text(columns.turn)),  or_ditto(text(columns.ship)),
            text(columns.action),          or_dash(text(columns.squares)),
            or_dash(text(columns.amount)), or_dash(text(columns.by))};
}

/// Where each column is, if this row is a heading. People add columns of their own.
std::optional<LogColumns> headed_columns(input::Row cells) {
    const auto says_action = [](const Table::Entry& entry) {
        const auto* text = std::get_if<std::string>(&entry.cell);
        return text != nullptr && text->size() >= 6 &&
               lower_case(first_characters(trim(*text), 6)) == "action";
    };
    if (std::ranges::none_of(cells, says_action)) { // Nearly every row, so this is kept quick.
        return std::nullopt;
    }
    std::array<int, log_headings.size()> columns{};
    for (std::size_t field = 0; field < columns.size(); ++field) {
        columns.at(field) =
            input::column_headed(cells, log_headings.at(field)).value_or(no_log_column);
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
    return LogColumns{
        columns[0], columns[1],
        columns[2], columns[3],
        columns[4], input::column_headed(cells, " by attacker ").value_or(no_log_column)};
}

Action read_action(std::string_view typed) {
    const std::string key =
        std::ranges::all_of(typed, is_ascii_letter) ? lower_case(typed) : name_key(typed);
    for (std::size_t action = 0; action < action_codes.size(); ++action) {
        if (key == action_codes.at(action) || is_in(other_action_words.at(action), key)) {
            return static_cast<Action>(action);
        }
    }
    throw typed.empty() ? Fault(msg::log::no_action) : Fault(msg::log::not_an_action, typed);
}

Order read_order(const TypedLogRow& typed) {
    Order order{read_action(typed.action)};
    if (order.action == Action::note) {
        if (typed.squares.empty() && typed.amount.empty()) {
            throw Fault(msg::log::no_note);
        }
        return order;
    }
    if (order.action == Action::spend || order.action == Action::gain) {
        // Its figure is often typed straight after the action, in the column for squares.
        const bool slipped = typed.amount.empty() && scan_number(typed.squares);
        const std::string& amount = slipped ? typed.squares : typed.amount;
        if (amount.empty()) {
            throw Fault(msg::log::no_amount);
        }
        order.amount = input::read_whole(amount, say(msg::log::the_amount));
        return order;
    }
    for (const CalledSquare& called : read_called_squares(typed.squares)) {
        if (!called.square) {
            throw Fault(msg::hit::not_a_called_square, called.typed);
        }
        order.squares.push_back(*called.square);
    }
    if (order.squares.empty()) {
        throw Fault(msg::log::no_squares);
    }
    if (!typed.amount.empty()) {
        order.amount = input::read_whole(typed.amount, say(msg::log::the_amount), 1);
    }
    return order;
}

class LogReader {
public:
    explicit LogReader(int columns) : too_narrow_(columns < 4) {}

    void read(input::Row cells) {
        const TypedLogRow typed = typed_row(cells, log_.columns);
        if (const std::optional<LogColumns> columns = headed_columns(cells)) {
            if (!has_orders_) { // What stood above the heading was a title.
                *this = LogReader(log_headings.size());
            }
            log_.columns = *columns;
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
                log_.has_turns = true;
            }
            if (typed.orders_nothing()) {
                return;
            }
            if (turn_ == 0) {
                throw Fault(msg::log::turn_above_unreadable);
            }
            log_.has_turns = true;
            row.order = read_order(typed);
            row.by = first_characters(typed.by, longest_ship_name);
            row.note = row.is_note() ? paragraph({typed.squares, typed.amount}) : "";
        } catch (const Fault& error) {
            row.fault = error.reason();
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
            throw Fault(msg::log::log_too_long, most_logged_squares);
        }
        log_.rows.push_back(std::move(row));
    }

    BattleLog log_;
    bool too_narrow_;
    bool has_orders_ = false;
    std::int64_t turn_ = 1;
    std::string ship_;
    std::int64_t squares_ = 0;
};

} // namespace

std::int64_t read_turn(std::string_view typed) {
    const std::size_t digits = typed.find_first_of("0123456789");
    if (digits != std::string_view::npos &&
        is_in(" t turn round ", name_key(typed.substr(0, digits)))) {
        typed.remove_prefix(digits);
    }
    typed = trim(typed, "#: ").empty() ? typed : trim(typed, "#: ");
    const std::optional<std::int64_t> plain = input::plain_whole(typed);
    return plain > 0 ? *plain : input::read_whole(typed, say(msg::log::the_turn), 1);
}

TypedOrder read_order_line(std::string_view line) {
    line = trim(line);
    const std::size_t end = std::min(line.find_first_of(" :"), line.size());
    TypedOrder order{read_action(line.substr(0, end))};
    std::string_view rest = trim(line.substr(end), " :");
    if (order.action == Action::note) {
        order.squares = rest;
        return order;
    }
    std::vector<std::string_view> words = split_words(rest);
    const auto by = std::ranges::find(words, "by", lower_case);
    if (by != words.end()) {
        order.by =
            trim(rest.substr(static_cast<std::size_t>(by->data() - rest.data()) + by->size()));
        rest = rest.substr(0, static_cast<std::size_t>(by->data() - rest.data()));
        words.erase(by, words.end());
    }
    if (order.action == Action::spend || order.action == Action::gain) {
        order.amount = trim(rest);
        return order;
    }
    // In "J 9" the figure is the square's own.
    if (words.size() > 1 && has_any(words[words.size() - 2], "0123456789") &&
        input::plain_whole(words.back())) {
        order.amount = words.back();
        rest = rest.substr(0, static_cast<std::size_t>(words.back().data() - rest.data()));
    }
    order.squares = upper_case(trim(rest, " ,;"));
    return order;
}

BattleLog read_log(const Table& table) {
    LogReader reader(table.columns());
    if (holds_nothing(table)) {
        return {};
    }
    for (const input::Row cells : table.by_row()) {
        reader.read(cells);
    }
    if (reader.is_too_narrow()) {
        throw Fault(msg::log::not_a_log, cell_text(table.entries().front().cell));
    }
    return reader.finish();
}

} // namespace starwright::grid
