#include "grid/text/writer.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/rules/claims.hpp"
#include "grid/text/notation.hpp"
#include "input/captions.hpp"
#include "input/rule_set.hpp"
#include "messages/text.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

std::string square_text(const Ship& ship, Square square) {
    if (const Compartment* compartment = ship.at(square)) {
        return spell(*compartment);
    }
    return ship.has_wing(square) ? cat(wing_mark) : ".";
}

/// The characters that each square takes, without the space after it.
std::size_t square_width(const Ship& ship) {
    std::size_t width = 3; // as in WP^, and enough for any column's letters
    for (const Compartment& compartment : ship.compartments()) {
        width = std::max(width, character_count(spell(compartment)));
    }
    return width;
}

std::string write_rows(const Ship& ship, Box box) {
    const std::size_t width = square_width(ship);
    const std::size_t margin = cat(box.bottom()).size();
    std::vector<std::string> lines;
    for (int row = box.top - 1; row <= box.bottom(); ++row) {
        const bool is_labels = row < box.top;
        std::string line = is_labels ? "" : cat(row);
        line.insert(0, margin - line.size(), ' ');
        std::size_t gap = 1;
        for (int column = box.left; column <= box.right(); ++column) {
            const std::string text =
                is_labels ? column_name(column) : square_text(ship, {row, column});
            line.append(gap, ' ').append(text);
            gap = width + 1 - character_count(text);
        }
        lines.push_back(std::move(line));
    }
    return join(lines, "\n");
}

std::string heading(std::string_view name) {
    return trim(name).empty() ? "" : input::name_line(name) + "\n";
}

/// We write nothing that we would refuse to read.
std::string within_limit(std::string text) {
    if (character_count(text) > most_characters) {
        throw Fault(msg::text::too_long_to_write, most_characters);
    }
    return text;
}

} // namespace

std::string write_drawing(const Ship& ship) {
    return within_limit(write_rows(ship, ship.drawing()));
}

std::string write_in_place(const Ship& ship, std::string_view name) {
    const Box frame = ship.frame();
    const std::string top = heading(name);
    constexpr std::uint64_t longest_label = 8;
    const std::uint64_t line =
        longest_label + static_cast<std::uint64_t>(frame.width) * (square_width(ship) + 1);
    const bool fits =
        top.size() + line * static_cast<std::uint64_t>(frame.height + 1) <= most_characters;
    return within_limit(top + write_rows(ship, fits ? frame : ship.drawing()));
}

std::string write_post(const Ship& ship, std::string_view name, const Rules& rules) {
    return within_limit(cat(heading(name), "[code]\n", write_rows(ship, ship.drawing()),
                            "\n[/code]\nStats: ", write_claims(stats_of(ship, rules)),
                            input::rules_line(rules.title)));
}

} // namespace starwright::grid
