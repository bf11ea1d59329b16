// The GRID functions that follow a battle's log: for one ship, and for a whole game table.

#include "base/text.hpp"
#include "grid/battle/battle.hpp"
#include "grid/battle/called_squares.hpp"
#include "grid/text/writer.hpp"
#include "input/number.hpp"
#include "messages/battle.hpp"
#include "messages/log.hpp"
#include "messages/part.hpp"
#include "report/battle.hpp"
#include "report/grid_ship.hpp"
#include "report/turn.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/game_arguments.hpp"
#include "sheet/ship_argument.hpp"
#include "sheet/views/game_table.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

constexpr ArgumentHelp log_help{
    "log", "A table of Turn, Ship, Action, Squares and Amount. Actions: hit, repair, fire, reload, "
           "spend, gain, note."};

constexpr ArgumentHelp turn_help{"turn",
                                 "The turn to stop after: the last in the log unless given."};

/// A `what` argument: a word, and what follows it, as in "shots J8".
struct Question {
    std::string word;
    std::string_view subject;

    explicit Question(std::string_view typed) {
        word = lower_case({typed.begin(), std::ranges::find_if_not(typed, is_ascii_letter)});
        subject = trim(typed.substr(word.size()), " :");
    }

    [[nodiscard]] bool is(std::string_view alone) const { return word == alone && subject.empty(); }
};

std::int64_t shots_asked(const grid::Ledger& ledger, std::string_view typed) {
    const std::vector<grid::CalledSquare> called = grid::read_called_squares(typed);
    if (called.size() != 1 || !called.front().square) {
        throw Fault(msg::part::not_a_square, typed);
    }
    const grid::Compartment* weapon = ledger.ship().at(called.front().square.value());
    if (weapon == nullptr || !weapon->is(grid::Kind::weapon)) {
        throw Fault(report::not_a_weapon(typed, weapon));
    }
    return ledger.shots(*weapon);
}

std::string skipped_rows(std::vector<grid::RowOutcome> outcomes) {
    std::ranges::sort(outcomes, {}, [](const grid::RowOutcome& one) { return one.row->row; });
    std::vector<std::string> lines;
    lines.reserve(outcomes.size());
    for (const grid::RowOutcome& one : outcomes) {
        lines.push_back(
            say(msg::log::skipped_row, one.row->row + 1, report::outcome_lines(one).front()));
    }
    return report::as_lines(lines);
}

Result one_ships_battle(const Required& what, const Range& ship, const Range& log,
                        const Optional& turn, const Optional& name, const Optional& rules) {
    const Question asked(what.text());
    if (!asked.is("ship") && !asked.is("energy") && !asked.is("report") && !asked.is("faults") &&
        (asked.word != "shots" || asked.subject.empty())) {
        throw Fault(msg::log::not_asked_of_a_battle, what.text());
    }
    ShipArgument given = read_ship(ship, rules);
    if (given.is_blank()) {
        return "";
    }
    const std::optional<Text> called = name.value();
    if (called && given.name.empty() && asked.is("report")) {
        given.name = called->text();
    }
    grid::BattleLog read = grid::read_log(log.table());
    const grid::PlayedShip played =
        grid::play(given.ship, given.rules,
                   grid::rows_named(read, called ? std::optional<std::string_view>(called->text())
                                                 : std::nullopt),
                   read_turn_argument(turn).value_or(read.last_turn),
                   asked.is("report") ? grid::Recording::last_turn : grid::Recording::none);
    if (asked.is("ship")) {
        return grid::write_in_place(played.ledger.ship(), given.name);
    }
    if (asked.is("energy")) {
        return number(played.ledger.gauges().energy);
    }
    if (asked.is("report")) {
        return report::ship_report(given, given.rules, played);
    }
    return asked.is("faults") ? Result(skipped_rows(played.outcomes))
                              : Result(number(shots_asked(played.ledger, asked.subject)));
}

Result game_table(const Required& what, const Range& posts, const Range& log, const Optional& turn,
                  const Optional& labels, const Optional& rules) {
    const Question asked(what.text());
    const std::optional<std::int64_t> ship = input::plain_whole(asked.subject);
    const bool graded = asked.word == "graded";
    const bool is_fleet = asked.is("fleet") || asked.is("graded");
    const bool is_notes = ship && (graded || asked.word == "notes");
    const bool is_log = asked.is("log") || (graded && lower_case(asked.subject) == "log");
    if (!is_fleet && !is_notes && !is_log && !asked.is("turn") && !asked.is("report")) {
        throw Fault(msg::battle::not_asked_of_a_table, what.text());
    }
    const auto read = read_battle(posts.table(), log.table(), turn, labels, rules);
    const grid::Battle& battle = *read;
    if (is_fleet) {
        return fleet_view(battle, posts.table(), graded);
    }
    if (is_log) {
        return log_view(battle, log.table(), graded);
    }
    if (asked.is("turn")) {
        return number(battle.turn());
    }
    return asked.is("report") ? Result(report::turn_report(battle, battle.all_ships()))
                              : notes_view(battle, ship.value() - 1, graded);
}

} // namespace

void add_battle_functions(Catalog& catalog) {
    catalog.add(
        "GRID_BATTLE",
        "A ship at the end of a turn, after a log of hits, repairs, firing and spending: as text, "
        "or its Energy, a weapon's shots, its report, or the rows that were skipped.",
        {R"(GRID_BATTLE("shots A1";"WP^ / AM^ / BR / TH";""))", "4"},
        {{"what", R"(One of "ship", "energy", "shots J8", "report" and "faults".)"},
         ship_help,
         log_help,
         turn_help,
         {"name", "The ship's name in the log. Without it, every row applies."},
         grid_rules_help},
        one_ships_battle);

    catalog.add(
        "GRID_TABLE",
        "For the workbooks: a whole game from its posts and its log. It gives a row for each ship, "
        "what came of each row of the log, a ship's notes, the turn or the report.",
        {R"(INDEX(GRID_TABLE("fleet";"RE BR BA / TH . TH";"");1;4))", "intact"},
        {{"what", R"(One of "fleet", "log", "notes 2" for the second ship, "turn" and "report".)"},
         {"posts", "A range with one whole post in each cell."},
         log_help,
         turn_help,
         {"labels", R"("centred" on the 20 by 20 grid unless given, or "as posted".)"},
         grid_rules_help},
        game_table);
}

} // namespace starwright::sheet
