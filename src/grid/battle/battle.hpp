// A whole game: every player's post, placed on the grid and named, and each row of the log given
// to its ship.
#pragma once

#include "grid/battle/log.hpp"
#include "grid/battle/play.hpp"
#include "grid/model/house_rules.hpp"
#include "grid/model/placement.hpp"
#include "grid/rules/submission.hpp"
#include "grid/text/entry.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace starwright::grid {

inline constexpr std::int64_t most_posts = 200;

struct BattleShip {
    int place = 0;            // among the posts, from 0
    Submission post{};        // as placed, and under a name that no other ship has
    std::string unreadable{}; // why the text can't be read at all
    bool too_large = false;   // to be centred
    std::vector<const LogRow*> rows{};
    EntryLabels labels{};
    std::string text{}; // of the post, without its labels
    std::string posted_name{};
    std::optional<Shift> moved{}; // if its post has labels, and they are not the table's

    [[nodiscard]] bool can_play() const { return unreadable.empty() && post.unreadable.empty(); }
};

/// One post as it came, in its own labels. It never throws.
BattleShip read_battle_ship(std::string_view text, const Rules& rules);

/// The keys by which a log's row may call a ship of this name, besides its number.
std::array<std::string, 2> short_forms(std::string_view name);

class Battle {
public:
    /// `posts` has a whole post in each cell. With no `turn`, it stands at the end of the log. A
    /// bad post or a bad row is kept, with its fault.
    Battle(Rules rules, BattleLog log, std::optional<std::int64_t> turn, bool centre,
           const Table& posts);

    // The ships point into the log.
    Battle(const Battle&) = delete;
    Battle& operator=(const Battle&) = delete;

    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] const std::vector<BattleShip>& ships() const { return ships_; }
    [[nodiscard]] std::vector<const BattleShip*> all_ships() const;
    [[nodiscard]] const BattleLog& log() const { return log_; }
    [[nodiscard]] std::int64_t turn() const { return turn_; }
    [[nodiscard]] bool is_picked() const { return is_picked_; }
    [[nodiscard]] bool has_begun() const { return is_picked_ || log_.has_turns; }

    /// As a row of the log would call it. Throws `Fault` if that is no ship, or could be several.
    [[nodiscard]] const BattleShip& ship_called(std::string_view typed) const;
    [[nodiscard]] std::int64_t last_turn() const { return log_.last_turn; }

    /// To the end of the picked turn. The ship must be one that can play.
    [[nodiscard]] PlayedShip played(const BattleShip& ship, Recording recording) const;

    /// What came of every row, whatever turn is picked.
    [[nodiscard]] std::vector<RowOutcome> whole_log() const;

    /// The rows of no ship that can play. Of those, only a note that names no ship is done.
    [[nodiscard]] const std::vector<RowOutcome>& strays() const { return strays_; }

    /// Whether one of those calls its ship by this short form.
    [[nodiscard]] bool has_stray_for(std::string_view short_form) const;

private:
    void read_posts(const Table& posts, bool centre);
    void give_names();
    void give_rows(bool centre);

    Rules rules_;
    BattleLog log_;
    std::int64_t turn_;
    bool is_picked_;
    std::vector<BattleShip> ships_;
    std::vector<RowOutcome> strays_;
};

} // namespace starwright::grid
