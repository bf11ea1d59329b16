// The GRID functions that follow a battle's log: for one ship, and for a whole game table.

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/battle/called_squares.hpp"
#include "grid/battle/damage.hpp"
#include "grid/rules/legality.hpp"
#include "grid/text/writer.hpp"
#include "sheet/fleet.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/grid_results.hpp"
#include "sheet/number.hpp"
#include "sheet/ship_argument.hpp"
#include "words/battle_log.hpp"
#include "words/hits.hpp"
#include "words/parts.hpp"
#include "words/phrase.hpp"
#include "words/verdict.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

constexpr ArgumentHelp log_help{
    "log", "A table of Turn, Ship, Action, Squares and Amount. Actions: hit, repair, fire, reload, "
           "spend, gain."};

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

/// With a name, only that ship's rows. One that names no ship may have been meant for it.
std::vector<const LogRow*> rows_named(BattleLog& log, const std::optional<Text>& name) {
    const std::string key = name ? ship_key(name->text()) : "";
    std::vector<const LogRow*> rows;
    for (LogRow& row : log.rows) {
        if (name && row.ship.empty() && row.order) {
            row.order.reset();
            row.fault = words::no_ship_named();
        }
        if (!name || row.ship.empty() || ship_key(row.ship) == key) {
            rows.push_back(&row);
        }
    }
    return rows;
}

std::int64_t shots_asked(const grid::Ledger& ledger, std::string_view typed) {
    const std::vector<grid::CalledSquare> called = grid::read_called_squares(typed);
    if (called.size() != 1 || !called.front().square) {
        throw InputError(words::not_a_square(typed));
    }
    const grid::Compartment* weapon = ledger.ship().at(called.front().square.value());
    if (weapon == nullptr || !weapon->is(grid::Kind::weapon)) {
        throw InputError(words::not_a_weapon(typed, weapon));
    }
    return ledger.shots(*weapon);
}

std::string skipped_rows(std::vector<Told> told) {
    std::ranges::sort(told, {}, [](const Told& one) { return one.row->row; });
    std::vector<std::string> lines;
    lines.reserve(told.size());
    for (const Told& one : told) {
        lines.push_back(words::skipped_row(one.row->row + 1, one.lines.front()));
    }
    return as_lines(lines);
}

Result one_ships_battle(const Required& what, const Range& ship, const Range& log,
                        const Optional& turn, const Optional& name, const Optional& rules) {
    const Question asked(what.text());
    if (!asked.is("ship") && !asked.is("energy") && !asked.is("report") && !asked.is("faults") &&
        (asked.word != "shots" || asked.subject.empty())) {
        throw InputError(words::not_asked_of_a_battle(what.text()));
    }
    ShipArgument given = read_ship(ship, rules);
    if (given.is_blank()) {
        return "";
    }
    const std::optional<Text> called = name.value();
    if (called && given.name.empty() && asked.is("report")) {
        given.name = called->text();
    }
    BattleLog read = read_log(log.table());
    const Played played =
        play(given.ship, given.rules, rows_named(read, called), turn_asked(turn, read),
             asked.is("report") ? Telling::last_turn : Telling::none);
    if (asked.is("ship")) {
        return grid::write_in_place(played.ledger.ship(), given.name);
    }
    if (asked.is("energy")) {
        return number(played.ledger.gauges().energy);
    }
    if (asked.is("report")) {
        return ship_report(given, given.rules, played);
    }
    return asked.is("faults") ? Result(skipped_rows(played.told))
                              : Result(number(shots_asked(played.ledger, asked.subject)));
}

/// Blank for a ship that has no weapon with a bay.
Cell shots_left(const grid::Ledger& ledger) {
    std::optional<std::int64_t> shots;
    for (const grid::Compartment& weapon : ledger.ship().compartments()) {
        if (ledger.needs_ammo(weapon)) {
            shots = shots.value_or(0) + ledger.shots(weapon);
        }
    }
    return shots ? Cell(number(*shots)) : Cell();
}

std::vector<Cell> fleet_row(const Fleet& fleet, const Entrant& ship) {
    const grid::Submission& post = ship.post;
    const std::string verdict = words::short_verdict(
        ship.unreadable.empty() ? grid::inspect(post, fleet.rules())
                                : std::vector<grid::Finding>{{grid::Code::unreadable}});
    if (!ship.can_play()) {
        return {post.name, verdict, "", words::unreadable_status()};
    }
    const grid::Ledger ledger = fleet.played(ship, Telling::none).ledger;
    const grid::Gauges& now = ledger.gauges();
    return {
        post.name,
        verdict,
        words::claims_status(
            grid::check_claims(post.claims, grid::stats_of(post.ship, fleet.rules())).outcome()),
        words::status_name(grid::status_of(ledger)),
        now.movement ? Cell(number(*now.movement)) : Cell(),
        number(now.regen),
        number(now.energy),
        number(now.capacity),
        shots_left(ledger),
        grid::write_drawing(ledger.ship())};
}

Table fleet_view(const Fleet& fleet, const Table& posts) {
    Table table = result_table(std::int64_t{posts.rows()} * posts.columns(), 10);
    for (const Entrant& ship : fleet.ships()) {
        table.set_row(ship.place, fleet_row(fleet, ship));
    }
    return table;
}

Table log_view(const Fleet& fleet, const Table& log) {
    // An array in an .xlsx must keep its size. Only whole columns, given as the log, are cut short.
    const int filled = log.entries().empty() ? 1 : log.entries().back().row + 1;
    Table table = result_table(log.rows() > longest_text_result ? filled : log.rows(), 2);
    for (const Told& told : fleet.whole_log()) {
        table.set_row(told.row->row, {words::row_mark(told.skipped), words::paragraph(told.lines)});
    }
    return table;
}

Table notes_view(const Fleet& fleet, std::int64_t place) {
    Rows rows;
    const auto ship = std::ranges::find(fleet.ships(), place, &Entrant::place);
    if (ship != fleet.ships().end()) {
        for (words::Note& note : fleet.notes(*ship)) {
            rows.push_back({std::move(note.label), std::move(note.text)});
        }
    }
    constexpr int height = 60;
    return list_table(rows, 2, height);
}

Result game_table(const Required& what, const Range& posts, const Range& log, const Optional& turn,
                  const Optional& labels, const Optional& rules) {
    const Question asked(what.text());
    const std::optional<std::int64_t> ship = plain_whole(asked.subject);
    if (!asked.is("fleet") && !asked.is("log") && !asked.is("turn") && !asked.is("report") &&
        (asked.word != "notes" || !ship)) {
        throw InputError(words::not_asked_of_a_table(what.text()));
    }
    const Fleet fleet(posts.table(), log.table(), turn, labels, rules);
    if (asked.is("fleet")) {
        return fleet_view(fleet, posts.table());
    }
    if (asked.is("log")) {
        return log_view(fleet, log.table());
    }
    if (asked.is("turn")) {
        return number(fleet.turn());
    }
    return asked.is("report") ? Result(fleet.report()) : notes_view(fleet, ship.value() - 1);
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
        "A whole game from its posts and its log: a row for each ship, what came of each row of "
        "the "
        "log, one ship's notes, the turn, or the fleet's report. The first three are arrays.",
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
