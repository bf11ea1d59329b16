// A whole game: every player's post, placed on the grid and named, and each row of the log given
// to its ship.
#pragma once

#include "grid/model/house_rules.hpp"
#include "grid/text/submission.hpp"
#include "sheet/arguments.hpp"
#include "sheet/battle.hpp"

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace starwright::sheet {

inline constexpr int game_grid_side = 20;
inline constexpr std::int64_t most_posts = 200;

struct Entrant {
    int place = 0;            // among the posts, from 0
    grid::Submission post{};  // as placed, and under a name that no other ship has
    std::string unreadable{}; // why the text can't be read at all
    bool too_large = false;   // to be centred
    std::vector<const LogRow*> rows{};

    [[nodiscard]] bool can_play() const { return unreadable.empty() && post.unreadable.empty(); }
};

class Fleet {
public:
    /// `posts` has a whole post in each cell. Throws `InputError` for bad labels, rules or turn,
    /// but not for a bad post or a bad row.
    Fleet(const Table& posts, const Table& log, const Optional& turn, const Optional& labels,
          const Optional& rules);

    // The ships point into the log.
    Fleet(const Fleet&) = delete;
    Fleet& operator=(const Fleet&) = delete;

    [[nodiscard]] const grid::Rules& rules() const { return rules_; }
    [[nodiscard]] const std::vector<Entrant>& ships() const { return ships_; }
    [[nodiscard]] std::int64_t turn() const { return turn_; }
    [[nodiscard]] std::int64_t last_turn() const { return log_.last_turn; }

    /// To the end of the picked turn. The ship must be one that can play.
    [[nodiscard]] Played played(const Entrant& ship, Telling telling) const;

    /// What came of every row, whatever turn is picked.
    [[nodiscard]] std::vector<Told> whole_log() const;

    [[nodiscard]] std::vector<words::Note> notes(const Entrant& ship) const;
    [[nodiscard]] std::string report() const;

private:
    void muster(const Table& posts, bool centre);
    void give_names();
    void give_rows(bool centre);

    grid::Rules rules_;
    BattleLog log_;
    std::int64_t turn_;
    std::vector<Entrant> ships_;
    std::vector<Told> strays_; // the rows of no ship that can play
};

} // namespace starwright::sheet
