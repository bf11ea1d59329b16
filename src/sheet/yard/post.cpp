#include "sheet/yard/post.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "base/text.hpp"
#include "expstr/system_name.hpp"
#include "expstr/typed_stat.hpp"
#include "sheet/number.hpp"
#include "sheet/ssd_count.hpp"
#include "words/stats.hpp"
#include "words/yard_commands.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/tokenizer.hpp>

#include <algorithm>

namespace starwright::sheet {
namespace {

// Later versions read these.
constexpr std::string_view by_chart = "(chart)";
constexpr std::string_view by_override = "(override)";
constexpr std::string_view strength_in_post = "Explosion Strength";

/// On one line, and unable to end the code block.
std::string post_line(std::string_view label, std::string_view value, std::size_t width = 0) {
    const std::size_t gap = width - std::min(width, character_count(label));
    std::string line = cat(label, ": ", std::string(gap, ' '), value);
    std::ranges::replace(line, '\n', ' ');
    std::ranges::replace(line, '\t', ' ');
    boost::replace_all(line, "[/", "[ /");
    return line + "\n";
}

bool names_strength(std::string_view label) {
    return is_in(" explosionstrength expstr ", name_key(label));
}

void add_stat(PastedShip& ship, expstr::Stat stat, std::string_view value) {
    const std::string lower = lower_case(value);
    if (lower.ends_with(by_chart)) {
        return;
    }
    const Field first = lower.ends_with(by_override) ? Field::overridden : Field::printed;
    ship.fields[field_of(first, stat)] = trim(value.substr(0, value.find('(')));
}

void add_item(PastedShip& ship, std::string_view label, std::string_view value) {
    if (value.empty()) {
        return;
    }
    if (const std::optional<expstr::Stat> stat = expstr::stat_named(label)) {
        add_stat(ship, *stat, value);
    } else if (const std::optional<Field> field = field_named(label)) {
        std::string& own = ship.fields[*field];
        own = own.empty() || own == value ? std::string(value) : cat(own, "; ", value);
    } else if (names_strength(label) && plain_whole(value)) {
        ship.stated_strength = plain_whole(value);
    } else {
        ship.systems.emplace_back(label, value);
    }
}

std::vector<std::string> cells_of_line(std::string_view line, char separator) {
    const boost::escaped_list_separator<char> format("", std::string(1, separator),
                                                     separator == '\t' ? "" : "\"");
    const std::string text(line);
    std::vector<std::string> cells;
    for (const std::string& cell : boost::tokenizer(text, format)) {
        cells.emplace_back(trim(cell));
    }
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
    return cells;
}

Pasted read_posts(std::span<const std::string_view> lines);

/// Reads a table whose rows are systems, or whose rows are ships.
class PastedTable {
public:
    /// None if the line starts no table.
    static std::optional<PastedTable> starting(std::string_view line) {
        for (const char separator : {'\t', ';', ','}) {
            std::vector<std::string> cells = cells_of_line(line, separator);
            if (cells.size() < 2) {
                continue;
            }
            PastedTable headed(separator, cells, true);
            if (headed.ship_ && (cells.size() > 2 || field_named(cells[0]) == Field::empire ||
                                 field_named(cells[1]))) {
                return headed;
            }
            if (headed.system_ && headed.boxes_) {
                return headed;
            }
            if ((cells.size() == 3 || cells.size() == 4) && read_box_count(cells.back()) &&
                !has_any(cells[0], ":") && !read_box_count(cells[1])) {
                std::vector<std::string> usual{"empire", "ship", "system", "boxes"};
                usual.erase(usual.begin(), usual.end() - std::ssize(cells));
                return PastedTable(separator, usual, false);
            }
        }
        return std::nullopt;
    }

    Pasted read(std::span<const std::string_view> lines) && {
        if (!ship_ && system_ && boxes_) {
            return read_one_ship(lines.subspan(1), *system_, *boxes_);
        }
        for (const std::string_view line : lines.subspan(has_heading_ ? 1 : 0)) {
            std::vector<std::string> cells = cells_of_line(line, separator_);
            if (cells.empty() || cells == headings_) {
                continue;
            }
            if (cells.size() > headings_.size()) {
                throw InputError(words::pasted_row_too_long(line));
            }
            cells.resize(headings_.size());
            read_row(cells, line);
        }
        return {std::move(ships_), {}};
    }

private:
    PastedTable(char separator, std::vector<std::string> headings, bool has_heading)
        : separator_(separator), headings_(std::move(headings)), has_heading_(has_heading) {
        for (std::size_t i = headings_.size(); i-- > 0;) {
            const std::string key = name_key(headings_[i]);
            ship_ = field_named(key) == Field::ship ? i : ship_;
            empire_ = field_named(key) == Field::empire ? i : empire_;
            system_ = is_in(" system systems ", key) ? i : system_;
            boxes_ = is_in(" boxes count qty quantity number ", key) ? i : boxes_;
            internals_ = key == "internals" ? i : internals_;
        }
    }

    /// Its two columns are read as the lines of a post. So is a line that has only one cell.
    [[nodiscard]] Pasted read_one_ship(std::span<const std::string_view> lines, std::size_t system,
                                       std::size_t boxes) const {
        std::vector<std::string> items;
        for (const std::string_view line : lines) {
            const std::vector<std::string> cells = cells_of_line(line, separator_);
            if (cells.size() > headings_.size()) {
                throw InputError(words::pasted_row_too_long(line));
            }
            const bool has_both = cells.size() > std::max(system, boxes);
            if (!cells.empty() && cells != headings_) {
                items.push_back(has_both ? cat(cells[system], "\t", cells[boxes]) : cat(line));
            }
        }
        return read_posts(std::vector<std::string_view>(items.begin(), items.end()));
    }

    /// Several empires have a CA, so the empire is part of the name.
    PastedShip& ship_of(const std::vector<std::string>& cells, std::string_view line) {
        const std::string& own = cells[ship_.value()];
        if (own.empty()) { // A table may name a ship on its first row only.
            if (ships_.empty() || !system_) {
                throw InputError(words::pasted_row_without_ship(line));
            }
            return ships_[last_];
        }
        const std::string empire = empire_ ? cells[*empire_] : "";
        const bool is_whole = vessel_key(own).starts_with(vessel_key(empire));
        const std::string name = is_whole ? own : cat(empire, " ", own);
        const auto [found, is_new] = places_.try_emplace(vessel_key(name), ships_.size());
        if (is_new) {
            PastedShip& ship = ships_.emplace_back();
            ship.fields[Field::ship] = name;
            ship.fields[Field::empire] = empire;
        } else if (!system_) {
            throw InputError(words::pasted_twice(name));
        }
        last_ = found->second;
        return ships_[last_];
    }

    void read_row(const std::vector<std::string>& cells, std::string_view line) {
        PastedShip& ship = ship_of(cells, line);
        for (std::size_t i = 0; i < cells.size(); ++i) {
            if (system_ && i == boxes_) {
                add_item(ship, cells[*system_], cells[i]);
            } else if (i != ship_ && i != empire_ && !(boxes_ && i == system_) && i != internals_) {
                add_item(ship, headings_[i], cells[i]);
            }
        }
        if (internals_ && !cells[*internals_].empty()) {
            add_internals(ship, cells[*internals_], line);
        }
    }

    /// The total takes in the other columns' internals, such as impulse.
    static void add_internals(PastedShip& ship, std::string_view typed, std::string_view line) {
        std::optional<std::int64_t> rest = read_box_count(typed);
        std::int64_t strength = rest.value_or(0) + std::ssize(expstr::tracks);
        for (const auto& [name, count] : ship.systems) {
            const expstr::Role role = expstr::read_name(name).role;
            const std::int64_t boxes = read_box_count(count).value_or(0);
            if (role == expstr::Role::excdam) {
                strength += boxes;
            } else if (rest && role != expstr::Role::ignored && !expstr::is_track(role)) {
                *rest -= boxes;
            }
        }
        if (!rest || *rest < 0) {
            throw InputError(words::pasted_bad_internals(line));
        }
        ship.systems.emplace_back(words::other_systems_label(), cat(*rest));
        ship.stated_strength = strength;
        ship.from_totals = true;
    }

    char separator_;
    std::vector<std::string> headings_;
    bool has_heading_;
    std::optional<std::size_t> ship_, empire_, system_, boxes_, internals_;
    std::vector<PastedShip> ships_;
    std::map<std::string, std::size_t> places_;
    std::size_t last_ = 0;
};

/// Without quotation marks of the kind "> ". If there are code blocks, only what is in them.
std::vector<std::string_view> pasted_lines(std::string_view text) {
    std::vector<std::string_view> all;
    std::vector<std::string_view> fenced;
    bool inside = false;
    for (std::string_view line : split(text, "\n")) {
        line = trim(line, " ");
        while (line.starts_with('>')) {
            line = trim(line.substr(1), " ");
        }
        const auto has_at = [&line](std::size_t at, std::string_view tag) {
            return at <= line.size() && lower_case(line.substr(at, tag.size())) == tag;
        };
        if (line.starts_with("```")) {
            inside = !inside;
            continue;
        }
        if (has_at(0, "[code]") || has_at(line.size() - 6, "[code]")) {
            inside = true;
            line = has_at(0, "[code]") ? line.substr(6) : "";
        }
        const std::size_t close = std::min(line.find("[/code]"), line.find("[/CODE]"));
        if (line = line.substr(0, close); !trim(line).empty()) {
            (inside ? fenced : all).push_back(line);
        }
        inside = inside && close == std::string_view::npos;
    }
    return fenced.empty() ? all : fenced;
}

/// "Bridge: 3", "Bridge<tab>3", "Bridge,3" or "Bridge 3".
std::optional<std::pair<std::string, std::string>> item_on(std::string_view line) {
    const auto cut = [line](std::size_t at) {
        return std::pair(std::string(trim(line.substr(0, at), " \t:\"")),
                         std::string(trim(line.substr(at + 1))));
    };
    if (const std::size_t first = line.find_first_of(":\t=,;");
        first != std::string_view::npos && field_named(line.substr(0, first))) {
        return cut(first);
    }
    if (const std::size_t last = trim(line).find_last_of(":\t");
        last != std::string_view::npos && !line.starts_with('\t')) {
        return cut(last);
    }
    constexpr std::size_t most_words = 5;
    const std::optional<CountInName> counted = count_in_name(line);
    if (counted && split_words(counted->name).size() <= most_words) {
        return std::pair(counted->name, cat(counted->boxes));
    }
    return std::nullopt;
}

Pasted read_posts(std::span<const std::string_view> lines) {
    const auto starts_ship = [](std::string_view line) {
        const auto item = item_on(line);
        return item && field_named(item->first) == Field::ship && !item->second.empty();
    };
    Pasted pasted{{PastedShip()}, {}};
    for (const std::string_view line : lines) {
        const auto item = item_on(line);
        if (starts_ship(line) && !pasted.ships.back().fields[Field::ship].empty()) {
            pasted.ships.emplace_back();
        }
        if (item && (has_digit(item->second) || field_named(item->first) ||
                     expstr::is_familiar_system(item->first))) {
            add_item(pasted.ships.back(), item->first, item->second);
        } else {
            pasted.skipped.emplace_back(trim(line));
        }
    }
    const auto is_ship = [](const PastedShip& ship) {
        return !ship.fields[Field::ship].empty() ||
               std::ranges::any_of(ship.systems, [](const auto& system) {
                   return expstr::is_familiar_system(system.first);
               });
    };
    if (!std::ranges::all_of(pasted.ships, is_ship) ||
        std::ranges::all_of(pasted.ships,
                            [](const PastedShip& ship) { return ship.systems.empty(); })) {
        pasted.ships.clear();
    }
    return pasted;
}

} // namespace

std::string post_of(const Vessel& ship) {
    const Figures& figures = ship.figures.value();
    std::string post = "[code]\n";
    for (const Field field : {Field::ship, Field::empire, Field::ship_class, Field::year,
                              Field::tech, Field::bpv, Field::notes}) {
        const std::string& value = field == Field::tech ? figures.tech.name : ship.fields[field];
        post += value.empty() ? "" : post_line(label_of(field), value);
    }
    post += post_line(strength_in_post, cat(figures.strength));
    for (const expstr::Stat stat : expstr::all_stats) {
        const std::string_view source = ship.printed.has(stat) ? "(printed)" : by_chart;
        if (ship.stats().has(stat)) {
            post += post_line(words::stat_name(stat),
                              cat(expstr::stat_text(ship.stats(), stat), " ",
                                  ship.overridden.has(stat) ? by_override : source));
        }
    }
    post += "\n";
    constexpr std::size_t widest = 30;
    std::size_t width = 0;
    for (const Fitting& fitting : ship.fittings) {
        width = std::clamp(character_count(fitting.system.name), width, widest);
    }
    for (const auto& [row, system, text] : ship.fittings) {
        post += post_line(system.name, text.empty() ? cat(system.boxes) : text, width);
    }
    return post + "[/code]";
}

Pasted read_pasted(std::string_view text) {
    const std::vector<std::string_view> lines = pasted_lines(text);
    std::optional<PastedTable> table =
        lines.empty() ? std::nullopt : PastedTable::starting(lines.front());
    Pasted pasted = table ? std::move(*table).read(lines) : read_posts(lines);
    if (pasted.ships.empty()) {
        throw InputError(words::no_vessel_pasted(text));
    }
    return pasted;
}

} // namespace starwright::sheet
