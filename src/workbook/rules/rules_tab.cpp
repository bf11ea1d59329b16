#include "workbook/rules/rules_tab.hpp"

#include "expstr/chart/rules_reader.hpp"
#include "grid/rules/rules_reader.hpp"
#include "input/part_words.hpp"
#include "messages/rules.hpp"
#include "workbook/commands/board.hpp"
#include "workbook/contract.hpp"

namespace starwright::workbook {
namespace {

using input::Rule;

/// Whether the rule is wanted. If so, it needs no other place.
bool keeps(std::vector<Rule>& wanted, const Rule& rule) {
    return std::erase_if(wanted, [meaning = rule.meaning()](const Rule& each) {
               return each.meaning() == meaning;
           }) > 0;
}

/// None if it is a title, or a setting's name alone. A row that can't be read is taken for a rule
/// that nobody wants.
std::vector<Rule> rules_in_row(const Table& rows, int row) {
    Table alone(1, 2);
    alone.set_row(0, {rows.at(row, 0), rows.text_at(row, 1)});
    try {
        std::vector<Rule> rules;
        for (const input::Setting& setting : input::read_settings(alone).settings) {
            rules.push_back({setting.name(), setting.value});
        }
        return rules;
    } catch (const Fault&) {
        return {{}};
    }
}

bool is_a_label(const std::string& text) {
    return !has_any(text, "=") && input::starts_with_setting(text + "=");
}

void clear_unwanted_settings(Table& rows, std::vector<Rule>& wanted) {
    for (const int row : rows.filled_rows()) {
        std::vector<Rule> rest = wanted;
        if (std::ranges::all_of(rules_in_row(rows, row),
                                [&rest](const Rule& rule) { return keeps(rest, rule); })) {
            wanted = std::move(rest);
            continue;
        }
        // "max" stays as a label. "system Cargo" would look like a rule.
        if (const std::string name = rows.text_at(row, 0);
            has_any(name, " ") || !is_a_label(name)) {
            rows.set(row, 0, "");
        }
        if (rows.columns() > 1) {
            rows.set(row, 1, "");
        }
    }
}

/// Each goes beside its own label, or else in an empty row, or else in place of an idle label.
void place_settings(Table& rows, std::vector<Rule> rules) {
    const auto place = [&](const auto& suits) {
        std::erase_if(rules, [&](const Rule& rule) {
            for (int row = 0; row < rows.rows(); ++row) {
                if (rows.text_at(row, 1).empty() && suits(rule, rows.text_at(row, 0)) &&
                    rules_in_row(rows, row).empty()) {
                    rows.set_row(row, rows.columns() > 1
                                          ? std::vector<Cell>{rule.name, rule.value}
                                          : std::vector<Cell>{cat(rule.name, " = ", rule.value)});
                    return true;
                }
            }
            return false;
        });
    };
    place([](const Rule& rule, const std::string& label) {
        return lower_case(label) == lower_case(rule.name);
    });
    place([](const Rule& /*rule*/, const std::string& label) { return label.empty(); });
    place([](const Rule& /*rule*/, const std::string& label) { return is_a_label(label); });
    for (const Rule& rule : rules) {
        if (rows.columns() > 1) {
            throw Fault(msg::rules::no_room, rule.name);
        }
        // The last cell of a column takes all that is left.
        rows.set(rows.rows() - 1, 0,
                 cat(rows.text_at(rows.rows() - 1, 0), "\n", rule.name, " = ", rule.value));
    }
}

void clear_unwanted_parts(Table& parts, std::vector<Rule>& wanted) {
    for (const int row : parts.filled_rows()) {
        input::PartWords words;
        for (int column = 1; std::string & word : words) {
            word = parts.text_at(row, column++);
        }
        const std::string code = parts.text_at(row, 0);
        // A row that is not finished is no rule yet.
        if (!code.empty() && !words.front().empty() &&
            !keeps(wanted, {"part " + code, input::spelled(words)})) {
            parts.set_row(row, std::vector<Cell>(static_cast<std::size_t>(parts.columns())));
        }
    }
}

void set_parts(Host& host, Area area, std::vector<Rule>& wanted) {
    Table parts = host.read(area);
    clear_unwanted_parts(parts, wanted);
    std::erase_if(wanted, [&parts](const Rule& rule) {
        constexpr std::string_view start = "part ";
        const std::optional<input::PartWords> words =
            rule.name.starts_with(start) ? input::read_part_words(rule.value) : std::nullopt;
        const std::vector<int> filled = parts.filled_rows();
        int row = 0;
        while (std::ranges::binary_search(filled, row)) {
            ++row;
        }
        if (!words || row == parts.rows() || parts.columns() <= std::ssize(*words)) {
            return false;
        }
        std::vector<Cell> cells{rule.name.substr(start.size()), words->at(0), words->at(1)};
        std::transform(words->begin() + 2, words->end(), std::back_inserter(cells), number_or_text);
        parts.set_row(row, std::move(cells));
        return true;
    });
    host.write(area, parts);
}

/// A row or a column of cells, for the widths from `first` on.
void set_penalties(Host& host, Area area, int first, std::vector<Rule>& wanted) {
    Table cells = host.read(area);
    for (int at = 0; at < area.height * area.width; ++at) {
        const int row = at / area.width;
        const int column = at % area.width;
        const std::string name = cat("penalty ", first + at);
        if (!keeps(wanted, {name, cells.text_at(row, column)})) {
            const auto rule = std::ranges::find(wanted, name, &Rule::name);
            cells.set(row, column, rule == wanted.end() ? Cell() : number_or_text(rule->value));
            keeps(wanted, {name, cells.text_at(row, column)});
        }
    }
    host.write(area, cells);
}

} // namespace

Area typed_rows_of(Host& host, Area rules) {
    constexpr int most_rows = 1'000;
    rules.height = std::min(rules.height, most_rows);
    while (rules.height > 1 && !host.formula(rules.part(rules.height - 1, 0)).empty()) {
        --rules.height;
    }
    return rules;
}

Area typed_rules_area(Host& host) {
    const std::optional<Area> all = host.named(names::house_rules);
    if (!all) {
        throw Fault(msg::rules::no_rules_here);
    }
    return typed_rows_of(host, *all);
}

input::RuleSet checked_rules(const Table& table) {
    grid::read_rules(table);
    expstr::read_rules(table);
    return input::rule_set_of(input::read_settings(table).settings);
}

input::RuleSet rules_of(Host& host) {
    typed_rules_area(host);
    return checked_rules(house_rules_table(host));
}

void set_rules(Host& host, const input::RuleSet& set) {
    std::vector<Rule> wanted = set.all();
    const Area area = typed_rules_area(host);
    Table rows = host.read(area);
    clear_unwanted_settings(rows, wanted);
    if (const std::optional<Area> parts = host.named(names::own_parts)) {
        set_parts(host, *parts, wanted);
    }
    for (const auto& [name, first] :
         {std::pair(names::penalties, 1), {names::more_penalties, 11}}) {
        if (const std::optional<Area> cells = host.named(name)) {
            set_penalties(host, *cells, first, wanted);
        }
    }
    place_settings(rows, std::move(wanted));
    host.write(area, rows);
}

} // namespace starwright::workbook
