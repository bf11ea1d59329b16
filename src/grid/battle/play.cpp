#include "grid/battle/play.hpp"

#include "input/ship_names.hpp"
#include "messages/log.hpp"

namespace starwright::grid {

std::optional<Square> RowOutcome::missed() const {
    if (const auto* effects = entry ? std::get_if<std::vector<Effect>>(&*entry) : nullptr) {
        for (const Effect& effect : *effects) {
            if (!effect.part) {
                return effect.square;
            }
        }
    }
    return std::nullopt;
}

PlayedShip play(const Ship& ship, const Rules& rules, const std::vector<const LogRow*>& rows,
                std::int64_t turn, Recording recording) {
    PlayedShip played{Ledger(ship, rules), {}};
    for (const LogRow* row : rows) {
        if (row->turn > turn) {
            break;
        }
        if (!row->order) {
            played.outcomes.push_back({row, std::nullopt, row->fault});
            continue;
        }
        played.ledger.begin_turn(row->turn);
        RowOutcome outcome{row, row->is_note() ? Entry() : played.ledger.apply(*row->order)};
        if (outcome.is_skipped() || recording == Recording::all ||
            (recording == Recording::last_turn && row->turn == turn)) {
            played.outcomes.push_back(std::move(outcome));
        }
    }
    played.ledger.begin_turn(turn);
    return played;
}

std::vector<const LogRow*> rows_named(BattleLog& log, std::optional<std::string_view> name) {
    const std::string key = name ? input::shorthand_key(*name) : "";
    std::vector<const LogRow*> rows;
    for (LogRow& row : log.rows) {
        if (name && row.ship.empty() && row.order) {
            row.order.reset();
            row.fault = say(msg::log::no_ship_named);
        }
        if (!name || row.ship.empty() || input::shorthand_key(row.ship) == key) {
            rows.push_back(&row);
        }
    }
    return rows;
}

} // namespace starwright::grid
