#include "words/yard_commands.hpp"

#include "words/phrase.hpp"
#include "words/sentence.hpp"

namespace starwright::words {
namespace {

std::string some_of(const std::vector<std::string>& texts) {
    return listed(quote_each(texts), "and", 8);
}

} // namespace

std::string no_vessel_pasted(std::string_view text) {
    return say("The clipboard holds {text}, which is no Star Fleet Battles ship. Copy a post, a "
               "list of systems and their boxes, or a table of empire, ship, system and boxes.",
               quote(text));
}

std::string pasted_row_too_long(std::string_view line) {
    return say("The row {line} has more cells than the table has headings. Put it right, and copy "
               "the table again.",
               quote(line, 60));
}

std::string pasted_row_without_ship(std::string_view line) {
    return say("The row {line} names no ship. Put it right, and copy the table again.",
               quote(line, 60));
}

std::string pasted_bad_internals(std::string_view line) {
    return say(
        "In the row {line}, the internals are no whole number, or are fewer than the systems "
        "beside them. Put it right, and copy the table again.",
        quote(line, 60));
}

std::string pasted_twice(std::string_view name) {
    return say("The clipboard has two ships called {name}. Rename one, and copy them again.",
               quote(name));
}

std::string other_systems_label() {
    return say("Unlisted systems");
}

std::string already_in_yard(const std::vector<std::string>& names) {
    return say_for(
        names.size(),
        "The shipyard already has {ships}, just as it was pasted. To add a copy, rename that ship "
        "first.",
        "The shipyard already has {ships}, just as they were pasted, so there is nothing to add.",
        some_of(names));
}

std::string stats_for_no_ship(const std::vector<std::string>& names) {
    return say("The clipboard has no boxes for {ships}, and the shipyard has no such ship. Paste "
               "the boxes first, or make the names agree.",
               some_of(names));
}

std::string yard_lacks_columns(std::size_t needed, std::size_t free) {
    return say_for(
        needed,
        "The clipboard has {needed} new ship, and the shipyard has room for {free}. Clear "
        "a ship, or use another shipyard.",
        "The clipboard has {needed} new ships, and the shipyard has room for {free}. "
        "Clear some ships, or paste fewer.",
        needed, free);
}

std::string yard_lacks_rows(const std::vector<std::string>& labels) {
    return say("There is no spare row for {systems}. Clear the names of systems that no ship has, "
               "or paste fewer ships.",
               some_of(labels));
}

std::string ssd_lacks_rows(std::size_t more, int rows) {
    return say("The ship needs {more} more than the {rows} rows of this sheet. Paste it into a "
               "shipyard: choose Starwright > New Shipyard.",
               more, rows);
}

std::string ssd_takes_whole_ship() {
    return say("The clipboard has only a ship's stats, or its changes from another. An SSD sheet "
               "needs all its boxes.");
}

std::string ssd_takes_one_ship(std::size_t count) {
    return say("The clipboard has {count} ships, and an SSD sheet holds one. Paste them into a "
               "shipyard: choose Starwright > New Shipyard.",
               count);
}

std::string lines_skipped(const std::vector<std::string>& lines) {
    return say_for(lines.size(), "This line has no count of boxes, and was left out: {lines}.",
                   "These lines have no count of boxes, and were left out: {lines}.",
                   some_of(lines));
}

std::string totals_disagree(const std::vector<Disagreement>& ships) {
    std::vector<std::string> items;
    items.reserve(ships.size());
    for (const Disagreement& ship : ships) {
        items.push_back(say("{ship} has {counted} and not {stated}", quote(ship.name), ship.counted,
                            ship.stated));
    }
    return say("The boxes give another Explosion Strength than the clipboard states: {ships}.",
               listed(items, "and", 8));
}

std::string not_a_shipyard() {
    return say("This works in a shipyard. Choose Starwright > New Shipyard.");
}

std::string no_vessel_selected() {
    return say(
        "No ship is selected. Click in a ship's column on Ships or Compare, or in its row on "
        "Roster or Fleet.");
}

std::string fleet_is_empty() {
    return say("The fleet has no ships. Pick them on the Fleet tab.");
}

std::string fleet_line_at_fault(std::string_view reason) {
    return say("The fleet can't be printed. {reason}", reason);
}

std::string too_many_pages(std::int64_t pages, std::int64_t most) {
    return say("That makes {pages} play sheets, and the limit is {most}. Choose fewer ships.",
               pages, most);
}

std::string fit_replaced(const std::vector<std::string>& rules) {
    return say_for(rules.size(),
                   "The fitted chart took the place of your rule {rules}. Undo brings it back.",
                   "The fitted chart took the place of your rules {rules}. Undo brings them back.",
                   some_of(rules));
}

std::string fit_steps_back(expstr::Chart chart, const std::vector<std::int64_t>& figures) {
    std::vector<std::string> places;
    places.reserve(figures.size());
    for (const std::int64_t figure : figures) {
        places.push_back(with_commas(figure));
    }
    return say("The fitted chart is adopted. Outside your ships' range the printed {chart} chart "
               "stands, so at {figures} one more box lowers Move Cost or raises Size Class. Widen "
               "the row there if you build such ships.",
               expstr::chart_name(chart), listed(places));
}

std::string no_room_for_fit(std::size_t needed, std::size_t free) {
    return say(
        "The fitted chart has {needed} rows, and the house rules have room for {free}. Clear "
        "some of them, then choose this again.",
        needed, free);
}

std::string rule_shares_cell(std::string_view typed) {
    return say("The house rule {typed} shares its row with a row of the chart that is to be "
               "replaced. Give each a row of its own, then choose this again.",
               quote(typed));
}

} // namespace starwright::words
