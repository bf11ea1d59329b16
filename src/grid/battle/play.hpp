// Taking one ship through its rows of a log.
#pragma once

#include "grid/battle/log.hpp"

namespace starwright::grid {

/// What came of one row.
struct RowOutcome {
    const LogRow* row;
    std::optional<Entry> entry; // none if the row never reached the ledger
    std::string fault{};        // why not

    [[nodiscard]] bool is_skipped() const {
        return !entry || std::holds_alternative<Obstacle>(*entry);
    }

    /// The first square that it calls where the ship has no compartment.
    [[nodiscard]] std::optional<Square> missed() const;
};

struct PlayedShip {
    Ledger ledger;
    std::vector<RowOutcome> outcomes; // in the order in which the rows apply
};

/// Which of the rows that were done keep their outcome. A skipped row always does.
enum class Recording { none, last_turn, all };

/// Up to the end of `turn`. `rows` are in the log's order. They and `rules` must outlive the
/// result.
PlayedShip play(const Ship& ship, const Rules& rules, const std::vector<const LogRow*>& rows,
                std::int64_t turn, Recording recording);

/// With a name, only that ship's rows. A row that names no ship may have been meant for it, so it
/// is kept and marked as at fault.
std::vector<const LogRow*> rows_named(BattleLog& log, std::optional<std::string_view> name);

} // namespace starwright::grid
