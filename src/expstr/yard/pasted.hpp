// Star Fleet Battles ships read from pasted text: posts, lists and tables.
#pragma once

#include "expstr/yard/yard.hpp"
#include "input/markup.hpp"

#include <algorithm>

namespace starwright::yard {

/// A label and its value, as a line of a post or a cell of a table gives them.
struct Item {
    std::string label;
    std::string value;
};

/// Whether a label is a ship's detail, its Explosion Strength, or a name from the published game.
bool is_known_label(std::string_view label);

struct PastedShip {
    ByField<std::string> fields{};
    std::vector<std::pair<std::string, std::string>> systems{}; // names and counts, as written
    std::optional<std::int64_t> stated_strength{};

    /// Its systems stand for a table's totals, and give way to the real ones of a ship of its name.
    bool from_totals = false;

    /// Files the item as a detail, a stat or a system. An unknown label needs a count to be a
    /// system, and without one this gives false.
    bool add(const Item& item);

    [[nodiscard]] bool says_anything() const {
        return !systems.empty() || std::ranges::any_of(all_fields(), [this](Field field) {
            return !fields[field].empty();
        });
    }
};

struct Pasted {
    std::vector<PastedShip> ships;
    std::vector<std::string> skipped{};         // lines and rows among a ship's that were not read
    std::vector<std::string> skipped_columns{}; // their headings
};

/// `text` is normalised. It gives no ship if the text holds none, and throws `Fault` if the text
/// could be read in two ways.
Pasted read_pasted(std::string_view text);

/// Ships as lists of "Hull: 12" lines. The poster's own ships win over quoted ones, as grid ships
/// do.
Pasted read_pasted_posts(std::vector<input::PostLine> lines);

/// None if the lines hold no such table. The rows of one ship's systems are left for the reader of
/// posts, each rewritten as a name and a count.
std::optional<Pasted> read_pasted_table(std::vector<input::PostLine>& lines);

/// A ship from one row of a roster: its name, its tech, its internals and any systems among them.
Ship ship_of_totals(std::span<const Item> items, const expstr::Rules& rules);

} // namespace starwright::yard
