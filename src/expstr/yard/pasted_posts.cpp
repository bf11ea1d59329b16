#include "expstr/yard/pasted.hpp"

#include "base/text.hpp"
#include "input/count.hpp"
#include "input/delimited.hpp"
#include "input/quotations.hpp"
#include "input/ship_names.hpp"
#include "input/tags.hpp"

#include <cstdlib>
#include <limits>

namespace starwright::yard {
namespace {

std::optional<Item> one_item(std::string_view text) {
    for (const std::string_view separator : {"\t", "|", ";", ","}) {
        std::vector<std::string> cells = input::cells_of(trim(text), separator);
        std::erase(cells, "");
        const bool is_pair = cells.size() == 2 && has_any(separator, "\t|");
        if (cells.size() > 2 && input::read_count(cells[1]) && input::read_count(cells[2])) {
            return std::nullopt; // Either count may be this ship's.
        }
        if (is_pair ||
            (cells.size() > 1 && input::signed_count(cells[1]) && !has_any(cells[0], ":"))) {
            return Item{cat(trim(cells[0], " :")), cells[1]};
        }
    }
    if (const std::size_t colon = text.rfind(':'); colon != std::string_view::npos) {
        return Item{cat(trim(text.substr(0, colon), " \t:\"")), cat(trim(text.substr(colon + 1)))};
    }
    constexpr std::size_t most_words = 5;
    const std::optional<input::CountInName> found = input::count_in_name(text);
    return found && split_words(found->name).size() <= most_words
               ? std::optional(Item{found->name, cat(found->boxes)})
               : std::nullopt;
}

/// "Bridge: 3", "Bridge<tab>3", "| Bridge | 3 |", "Bridge x3", or several with commas between.
std::vector<Item> items_on(const input::PostLine& line) {
    if (line.is_name() && !line.rest.empty()) {
        return {{cat(label_of(Field::ship)), line.rest}};
    }
    std::string text = input::unescaped(input::without_outer_bars(line.text));
    for (const std::string_view bullet : {"- ", "* ", "+ ", "• "}) {
        text.erase(0, text.starts_with(bullet) ? bullet.size() : 0);
    }
    if (const std::size_t first = text.find_first_of(":\t=,;|");
        first != std::string::npos && field_named(text.substr(0, first))) {
        const std::string rest = text.substr(first + 1);
        const std::vector<std::string> cells = input::cells_of(rest, text.substr(first, 1));
        const bool is_one_cell =
            text[first] != ':' && std::all_of(cells.begin() + 1, cells.end(), is_blank_text);
        return {{cat(trim(text.substr(0, first))), is_one_cell ? cells.front() : cat(trim(rest))}};
    }
    std::vector<Item> items;
    for (const input::CountInName& each : input::counts_in_line(text)) {
        items.push_back({each.name, cat(each.boxes)});
    }
    if (!items.empty() && is_known_label(items.front().label)) {
        return items;
    }
    const std::optional<Item> whole = one_item(text);
    return whole ? std::vector{*whole} : std::vector<Item>();
}

/// The lines from one name to the next, at one depth of quotation.
struct ListedShip : input::ShipLines {
    PastedShip ship{};
    int known_systems = 0;
    std::vector<std::size_t> read{};     // the lines that gave it something
    std::vector<std::size_t> left_out{}; // and those among them that did not

    [[nodiscard]] bool is_whole() const {
        return known_systems > 1 || (!name.empty() && read.size() > 1);
    }
};

struct ItemLine {
    std::size_t at;
    std::vector<Item> items;
    bool is_known; // The first item has a known label and a value.
};

bool is_system(const ItemLine& line) {
    return line.is_known && !field_named(line.items.front().label);
}

/// Chat may end in a number too. So an unknown system needs a colon, or a known line beside it.
bool stands_among_items(std::span<const ItemLine> list, std::size_t index,
                        const std::vector<input::PostLine>& lines) {
    const input::PostLine& line = lines[list[index].at];
    const auto is_beside = [&](std::size_t other) {
        return other < list.size() && !list[other].items.empty() &&
               std::abs(lines[list[other].at].number - line.number) <= 1;
    };
    return line.block != 0 || has_any(line.text, ":\t|=") || is_beside(index - 1) ||
           is_beside(index + 1);
}

/// Above its first item or below its last, a line is chat unless it starts as an item would.
bool is_chat(const std::string& text, std::size_t at, const ListedShip& list) {
    const bool is_beside = at + 1 >= list.first && at <= list.last + 1;
    return !(at > list.first && at < list.last) &&
           !(is_beside && has_digit(text) &&
             (has_any(text, ":") || is_known_label(split_words(text).front())));
}

/// If any of its systems is in a code block, only the ship's details may stand outside.
std::optional<ListedShip> ship_of_list(std::span<const ItemLine> list,
                                       const std::vector<input::PostLine>& lines) {
    const bool has_block = std::ranges::any_of(
        list, [&](const ItemLine& line) { return is_system(line) && lines[line.at].block != 0; });
    ListedShip found{};
    std::vector<std::size_t> unread;
    for (std::size_t index = 0; const ItemLine& line : list) {
        const bool is_outside = has_block && lines[line.at].block == 0;
        const bool counts = is_outside
                                ? line.is_known && !is_system(line) && found.known_systems == 0
                                : line.is_known || stands_among_items(list, index, lines);
        ++index;
        if (counts && !line.items.empty() && !line.items.front().value.empty() &&
            std::ranges::all_of(line.items,
                                [&found](const Item& item) { return found.ship.add(item); })) {
            found.read.push_back(line.at);
            found.known_systems += is_system(line) ? static_cast<int>(line.items.size()) : 0;
            found.key += lines[line.at].is_name() ? "" : input::ship_key(lines[line.at].text);
        } else if (line.is_known || (!is_outside && !line.items.empty() &&
                                     input::signed_count(line.items.front().value))) {
            found.left_out.push_back(line.at);
        } else if (!is_outside) {
            unread.push_back(line.at);
        }
    }
    if (found.known_systems == 0 &&
        (found.ship.fields[Field::ship].empty() || found.read.empty())) {
        return std::nullopt;
    }
    found.name = found.ship.fields[Field::ship];
    found.first = found.read[lines[found.read.front()].is_name() && found.read.size() > 1 ? 1 : 0];
    found.last = found.read.back();
    std::ranges::copy_if(unread, std::back_inserter(found.left_out),
                         [&](std::size_t at) { return !is_chat(lines[at].text, at, found); });
    std::ranges::sort(found.left_out);
    return found;
}

/// Whether the list's first system comes again under a title, as it does in a second ship.
bool starts_again(const std::vector<ItemLine>& held, const std::vector<Item>& items) {
    const auto first = std::ranges::find_if(held, is_system);
    const std::vector<Item>& above = held.back().items;
    return first != held.end() && !items.empty() &&
           (above.empty() || above.front().value.empty()) &&
           name_key(first->items.front().label) == name_key(items.front().label);
}

/// The ships that the lines list, in the order in which they start.
std::vector<ListedShip> lists_in(const std::vector<input::PostLine>& lines) {
    std::vector<std::vector<ItemLine>> lists;
    std::map<int, std::size_t> open; // by depth
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const input::PostLine& line = lines[at];
        const bool starts_post = line.role == input::LineRole::post_heading ||
                                 line.role == input::LineRole::attribution ||
                                 line.role == input::LineRole::mail_heading;
        open.erase(open.upper_bound(line.depth), open.end());
        if (starts_post && (at + 1 == lines.size() || lines[at + 1].depth <= line.depth)) {
            open.erase(line.depth);
        }
        if (starts_post || line.role == input::LineRole::quote_end) {
            continue;
        }
        std::vector<Item> items = items_on(line);
        const bool is_known =
            !items.empty() && !items.front().value.empty() && is_known_label(items.front().label);
        const auto list = open.find(line.depth);
        // A name starts a ship, unless it comes after the boxes of one that has none.
        const auto takes_name = [](const std::vector<ItemLine>& held) {
            const auto is_name = [](const ItemLine& one) {
                return one.is_known && field_named(one.items.front().label) == Field::ship;
            };
            return std::ranges::none_of(held, is_name) &&
                   std::ranges::any_of(held, &ItemLine::is_known);
        };
        if (list == open.end() ||
            (is_known && field_named(items.front().label) == Field::ship &&
             !takes_name(lists[list->second])) ||
            starts_again(lists[list->second], items)) {
            open[line.depth] = lists.size();
            lists.emplace_back();
        }
        lists[open[line.depth]].push_back({at, std::move(items), is_known});
    }
    std::vector<ListedShip> ships;
    for (const std::vector<ItemLine>& list : lists) {
        if (std::optional<ListedShip> found = ship_of_list(list, lines)) {
            ships.push_back(std::move(*found));
        }
    }
    return ships;
}

void mark_names_and_quotations(std::vector<input::PostLine>& lines) {
    std::vector<input::ShipLines> spans;
    for (ListedShip& found : lists_in(lines)) {
        if (found.is_whole() && (spans.empty() || found.first > spans.back().last)) {
            input::name_ship(lines, found, spans.empty() ? 0 : spans.back().last + 1,
                             [](const input::PostLine& line) {
                                 return items_on(line).empty() ||
                                        !is_known_label(items_on(line).front().label);
                             });
            spans.push_back(found);
        }
    }
    input::mark_unmarked_quotations(
        lines, spans, [](const input::PostLine& line) { return !items_on(line).empty(); });
}

} // namespace

Pasted read_pasted_posts(std::vector<input::PostLine> lines) {
    mark_names_and_quotations(lines);
    const std::vector<ListedShip> lists = lists_in(lines);
    const bool any_whole = std::ranges::any_of(lists, &ListedShip::is_whole);
    const auto is_ship = [any_whole](const ListedShip& list) {
        return any_whole ? list.is_whole() : list.known_systems > 0;
    };
    int depth = std::numeric_limits<int>::max();
    for (std::size_t i = 0; i < lists.size(); ++i) {
        depth = is_ship(lists[i]) ? std::min(depth, lines[lists[i].first].depth) : depth;
        if (i > 0 && !(lists[i - 1].is_whole() && lists[i].is_whole() && !lists[i].name.empty())) {
            input::refuse_if_partly_quoted(lines[lists[i - 1].last], lines[lists[i].first]);
        }
    }
    Pasted pasted;
    input::SeenShips seen;
    for (const ListedShip& list : lists) {
        const input::PostLine& first = lines[list.first];
        const bool is_read = first.depth == depth && is_ship(list);
        if ((first.depth > depth && !first.guessed) || seen.repeats(list)) {
            continue;
        }
        if (is_read) {
            pasted.ships.push_back(list.ship);
        }
        for (const std::size_t at : is_read ? list.left_out : list.read) {
            pasted.skipped.emplace_back(trim(lines[at].text));
        }
    }
    return pasted;
}

} // namespace starwright::yard
