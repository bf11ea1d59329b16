// The fleet roster's two lists, as the commands read and write them.
#pragma once

#include "expstr/yard/pasted.hpp"
#include "workbook/commands/ship_list.hpp"
#include "workbook/commands/ships.hpp"
#include "workbook/list_tab.hpp"

#include <memory>

namespace starwright::workbook {

/// Whether the place is a list of a roster, of either game.
bool is_in_roster(Host& host, const Place& place);

/// The Fleet tab, for duplicate-ship and its like.
std::unique_ptr<ShipList> fleet_list(Host& host);

/// Ships for one of the lists. The first heading is that of their names.
struct RosterRows {
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> rows{};

    /// It adds the heading if that is new.
    void set(std::size_t row, std::string_view heading, std::string text);
};

/// A table that has the roster's own headings, in any order and among any others.
struct RosterTable {
    RosterRows ships;
    std::string_view list; // the name of the range that its figures are for, if it has any
    std::vector<std::string> skipped{}; // lines
};

/// Each that the text holds.
std::vector<RosterTable> read_roster_tables(std::string_view text);

/// The totals of ships that were given box by box. Refuses one that is at fault.
RosterRows totals_of(Host& host, const yard::Pasted& pasted);

/// Each gives the receipt, or what it says after its tally.
std::string paste_in_roster(Host& host);
std::string add_to_roster(Host& host, int sheet, const RosterRows& ships, Tally& tally);

/// As a cell shows it. Only a window leaves the /1 off a whole Move Cost.
std::string figure_shown(Host& host, Area cell);

/// The rows and columns on show, under their headings, without those that are empty. `as_typed`
/// keeps all of each typed number, and a design.
Table shown_list(Host& host, bool as_typed);

/// The list on show, with this many rows at most to a page.
std::vector<Picture> list_pages(Host& host, int rows_on_a_page);

} // namespace starwright::workbook
