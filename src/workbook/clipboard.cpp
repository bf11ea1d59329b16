#include "workbook/clipboard.hpp"

#include "expstr/chart/rules_reader.hpp"
#include "grid/rules/rules_reader.hpp"
#include "grid/text/reader.hpp"
#include "grid/text/ship_spans.hpp"
#include "grid/text/thread.hpp"
#include "input/delimited.hpp"
#include "input/foreign.hpp"
#include "input/headings.hpp"
#include "input/rules_block.hpp"
#include "messages/paste.hpp"

namespace starwright::workbook {
namespace {

/// A ship of one square is too small to be told from its words alone.
bool holds_a_readable_ship(std::string_view text, const grid::Rules& rules) {
    try {
        return std::ranges::any_of(grid::split_thread(text, rules), [&](const std::string& post) {
            const grid::Submission ship = grid::read_text(post, rules);
            return ship.labelled && ship.unreadable.empty();
        });
    } catch (const Fault&) {
        return false;
    }
}

} // namespace

bool holds_boxes(std::string_view text) {
    try {
        return std::ranges::any_of(yard::read_pasted(text).ships, [](const yard::PastedShip& ship) {
            return !ship.systems.empty();
        });
    } catch (const Fault&) {
        return false;
    }
}

std::string text_to_paste(Host& host) {
    const std::string given = host.clipboard_text().value_or("");
    if (character_count(given) > most_characters) {
        throw Fault(msg::paste::too_much, static_cast<std::int64_t>(most_characters));
    }
    std::string text = normalise(given);
    if (trim(text).empty()) {
        throw Fault(msg::paste::no_text);
    }
    input::refuse_foreign_text(text);
    return text;
}

void refuse_house_rules(std::string_view text) {
    if (input::holds_rules_block(text) && !holds_boxes(text)) {
        throw Fault(msg::paste::house_rules);
    }
    const std::vector<input::PostLine> lines = input::read_markup(text);
    std::vector<std::string> settings;
    for (const input::PostLine& line : lines) {
        const std::vector<std::string> cells =
            input::cells_of(input::without_outer_bars(line.text), "\t|,");
        const std::string setting = cells.size() > 1 && !has_any(cells[0], "=")
                                        ? cat(cells[0], " = ", cells[1])
                                        : cat(trim(line.text, " -*"));
        if (input::starts_with_setting(setting) &&
            !input::is_heading(cells[0], input::heading::system)) {
            settings.push_back(setting);
        }
    }
    if (settings.empty() || 2 * settings.size() + 1 < lines.size()) {
        return;
    }
    Table rules(1, 1);
    rules.set(0, 0, join(settings, "\n"));
    try {
        grid::read_rules(rules);
        expstr::read_rules(rules);
    } catch (const Fault&) { // They only looked like rules.
        return;
    }
    throw Fault(msg::paste::house_rules);
}

std::vector<std::string> pasted_posts(Host& host, const grid::Rules& rules) {
    std::vector<std::string> texts;
    std::ranges::transform(pasted_thread(host, rules), std::back_inserter(texts),
                           &grid::ThreadPost::text);
    return texts;
}

std::vector<grid::ThreadPost> pasted_thread(Host& host, const grid::Rules& rules) {
    const std::string text = text_to_paste(host);
    if (!grid::holds_drawing(text, rules.parts)) {
        refuse_house_rules(text);
        if (holds_boxes(text) && !holds_a_readable_ship(text, rules)) {
            throw Fault(msg::paste::yard_ship_elsewhere);
        }
    }
    std::vector<grid::ThreadPost> posts = grid::read_thread(text, rules);
    if (posts.empty()) {
        throw Fault(msg::paste::no_grid_ship);
    }
    return posts;
}

yard::Pasted pasted_yard_ships(Host& host) {
    const std::string text = text_to_paste(host);
    if (grid::holds_drawing(text, {})) {
        throw Fault(msg::paste::grid_ship_elsewhere);
    }
    refuse_house_rules(text);
    yard::Pasted pasted = yard::read_pasted(text);
    if (pasted.ships.empty()) {
        throw Fault(msg::paste::no_yard_ship, text);
    }
    return pasted;
}

} // namespace starwright::workbook
