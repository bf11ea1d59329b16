#include "report/turn.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "grid/battle/status.hpp"
#include "grid/rules/legality.hpp"
#include "input/rule_set.hpp"
#include "input/tags.hpp"
#include "messages/battle.hpp"
#include "messages/count.hpp"
#include "report/battle.hpp"
#include "report/grid_ship.hpp"

#include <algorithm>
#include <utility>

namespace starwright::report {
namespace {

std::string with_owner(const grid::BattleShip& ship) {
    const std::string whose = owner_and_side(ship);
    return input::escaped(whose.empty() ? ship.post.name
                                        : say(msg::battle::ship_of, ship.post.name, whose));
}

std::string entry_verdict(const grid::Battle& battle, const grid::BattleShip& ship) {
    if (!ship.unreadable.empty()) {
        return paragraph({say(msg::battle::post_unreadable), input::escaped(ship.unreadable)});
    }
    constexpr std::size_t most_findings = 3;
    const std::vector<grid::Finding> findings = grid::inspect(ship.post, battle.rules());
    std::vector<std::string> said{
        say(msg::battle::verdict, short_verdict(findings)),
        ship.can_play() ? headline_stats(grid::stats_of(ship.post.ship, battle.rules())) : ""};
    for (std::size_t at = 0; at < std::min(findings.size(), most_findings); ++at) {
        said.push_back(input::escaped(message(findings[at], ship.post, battle.rules())));
    }
    said.push_back(moved_labels(ship));
    return paragraph(said);
}

/// A ship that joined late has its first report in the first turn that names it.
bool is_first_report(const grid::Battle& battle, const grid::BattleShip& ship) {
    return battle.turn() == 1 || (!ship.rows.empty() && ship.rows.front()->turn == battle.turn());
}

std::string ship_state(const grid::Battle& battle, const grid::BattleShip& ship,
                       const grid::Ledger& ledger) {
    const bool is_legal = grid::count_errors(grid::inspect(ship.post, battle.rules())) == 0;
    return paragraph({state_line(ledger), is_legal ? "" : say(msg::battle::not_legal),
                      is_first_report(battle, ship) ? moved_labels(ship) : ""});
}

/// A row of the turn that was done, with what came of it.
struct Change {
    const grid::BattleShip* ship;
    const grid::LogRow* row;
    std::vector<std::string> lines;
};

/// In the log's order: those of these ships, and the hits that they scored on others.
std::map<int, Change> changes_of(const grid::Battle& battle,
                                 std::span<const grid::BattleShip* const> ships) {
    std::map<int, Change> changes;
    for (const grid::BattleShip& ship : battle.ships()) {
        if (!ship.can_play()) {
            continue;
        }
        const grid::PlayedShip played = battle.played(ship, grid::Recording::last_turn);
        for (const grid::RowOutcome& outcome : played.outcomes) {
            const bool is_theirs = std::ranges::any_of(ships, [&](const grid::BattleShip* each) {
                return each == &ship || each->post.name == outcome.row->by;
            });
            if (is_theirs && !outcome.is_skipped() && !outcome.row->is_note()) {
                changes.emplace(outcome.row->row,
                                Change{&ship, outcome.row, outcome_lines(outcome)});
            }
        }
    }
    return changes;
}

/// A line for each hit, and one for all that a ship does at a stretch.
std::vector<std::string> change_lines(const std::map<int, Change>& changes) {
    std::vector<std::string> lines;
    const grid::BattleShip* acting = nullptr;
    for (const auto& [row, change] : changes) {
        const std::string name = input::escaped(change.ship->post.name);
        const std::string by = input::escaped(change.row->by);
        if (change.row->order.value().action != grid::Action::hit) {
            if (std::exchange(acting, change.ship) != change.ship) {
                lines.push_back(say(msg::battle::acts, name));
            }
            lines.back() = paragraph({lines.back(), paragraph(change.lines)});
            continue;
        }
        acting = nullptr;
        for (const std::string& line : change.lines) {
            lines.push_back(by.empty() ? say(msg::battle::is_hit, name, line)
                                       : say(msg::battle::is_hit_by, by, name, line));
        }
    }
    return lines;
}

} // namespace

std::string turn_title(const grid::Battle& battle) {
    return battle.has_begun() ? say(msg::battle::turn_title, battle.turn())
                              : say(msg::battle::entries_title);
}

std::string owner_and_side(const grid::BattleShip& ship) {
    std::vector<std::string> parts{ship.labels.owner, ship.labels.side};
    std::erase(parts, "");
    return join(parts, ", ");
}

std::string state_line(const grid::Ledger& ledger) {
    const grid::Gauges& now = ledger.gauges();
    const std::string status = capitalised(code_of(grid::status_codes, grid::status_of(ledger)));
    if (now.out_of_action) {
        return say(msg::battle::verdict, status);
    }
    std::vector<std::string> figures{
        movement_text(now.movement),
        say(msg::battle::regen_and_energy, now.regen, now.energy, now.capacity)};
    if (const std::optional<std::int64_t> shots = grid::shots_left(ledger)) {
        figures.push_back(counted(*shots, msg::count::shots));
    }
    return say(msg::battle::status_and_figures, status, join(figures, ", "));
}

std::string moved_labels(const grid::BattleShip& ship) {
    if (!ship.moved) {
        return "";
    }
    const grid::Square here = ship.post.ship.compartments().front().square;
    const grid::Square posted = grid::Shift{-ship.moved->south, -ship.moved->east}.of(here);
    return say(msg::battle::labels_moved, posted.name(), here.name());
}

std::vector<std::string> turn_remarks(const grid::Battle& battle,
                                      std::span<const grid::BattleShip* const> ships) {
    std::map<int, std::string> by_row;
    const auto is_of_the_turn = [&battle](const grid::LogRow& row) {
        return row.is_note() && row.turn == battle.turn();
    };
    for (const grid::BattleShip* ship : ships) {
        for (const grid::LogRow* row : ship->rows) {
            if (is_of_the_turn(*row)) {
                by_row[row->row] = say(msg::battle::note, ship->post.name, row->note);
            }
        }
    }
    for (const grid::RowOutcome& stray : battle.strays()) {
        if (!stray.is_skipped() && is_of_the_turn(*stray.row)) {
            by_row[stray.row->row] = stray.row->note;
        }
    }
    std::vector<std::string> remarks;
    remarks.reserve(by_row.size());
    for (auto& [row, text] : by_row) {
        remarks.push_back(std::move(text));
    }
    return remarks;
}

std::string turn_report(const grid::Battle& battle,
                        std::span<const grid::BattleShip* const> ships) {
    if (ships.empty()) {
        return "";
    }
    std::vector<std::string> lines{cat("[b]", turn_title(battle), "[/b]")};
    for (const grid::BattleShip* ship : ships) {
        std::string state = say(msg::battle::post_unreadable);
        if (!battle.has_begun()) {
            state = entry_verdict(battle, *ship);
        } else if (ship->can_play()) {
            state = ship_state(battle, *ship, battle.played(*ship, grid::Recording::none).ledger);
        }
        lines.push_back(say(msg::battle::note, with_owner(*ship), state));
    }
    std::vector<std::string> changes = change_lines(changes_of(battle, ships));
    std::ranges::transform(turn_remarks(battle, ships), std::back_inserter(changes),
                           input::escaped);
    if (!changes.empty()) {
        lines.emplace_back();
        std::ranges::move(changes, std::back_inserter(lines));
    }
    const std::string rules = input::rules_line(battle.rules().title);
    return cat(as_lines(lines), "\n", say(msg::battle::report_end), rules.empty() ? "" : " ",
               trim(rules));
}

std::string turn_report(const grid::Battle& battle, const grid::BattleShip& ship) {
    if (!ship.can_play()) {
        return turn_report(battle, std::array{&ship});
    }
    grid::PlayedShip played = battle.played(ship, grid::Recording::last_turn);
    std::erase_if(played.outcomes, [](const grid::RowOutcome& each) { return each.is_skipped(); });
    const std::string moved = is_first_report(battle, ship) ? moved_labels(ship) : "";
    return cat(ship_report(ship.post, battle.rules(), played), moved.empty() ? "" : "\n", moved);
}

} // namespace starwright::report
