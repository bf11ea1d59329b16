// The functions that let a sheet show its house rules, and mark a bad one where it is typed.

#include "base/phrase.hpp"
#include "base/text.hpp"
#include "input/rule_set.hpp"
#include "messages/setting.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/game_arguments.hpp"

#include <set>

namespace starwright::sheet {
namespace {

/// Why either family refuses these rules, or a blank.
std::string fault_in_rules(const Input& input) {
    try {
        const Optional rules("rules", input);
        read_grid_rules(rules);
        read_expstr_rules(rules);
    } catch (const Fault& error) {
        return error.reason();
    }
    return {};
}

Table only_rows(const Table& table, const std::set<int>& rows) {
    Table part(table.rows(), table.columns());
    for (const Table::Entry& entry : table.entries()) {
        if (rows.contains(entry.row)) {
            part.set(entry.row, entry.column, entry.cell);
        }
    }
    return part;
}

/// Tries each row with the good ones before it, so that one bad row hides no other, and of two that
/// disagree the later is blamed. A row may name a part that a later one defines, so those that
/// fail get a second try.
Table check_each_row(const Table& table) {
    Table faults = result_table(table.rows(), 1);
    const std::string whole_fault = fault_in_rules(table);
    if (whole_fault.empty()) {
        return faults;
    }
    // The time grows as the square of the rules' size, so very long ones get only the first fault.
    constexpr std::size_t most_work = 3'000'000;
    const std::vector<int> rows = table.filled_rows();
    if (rows.size() * (table.bytes() + table.entries().size()) > most_work) {
        faults.set(rows.front(), 0, whole_fault);
        return faults;
    }
    std::set<int> good;
    for (int attempt = 0; attempt < 2; ++attempt) {
        for (const int row : rows) {
            if (good.insert(row).second) {
                const std::string fault = fault_in_rules(only_rows(table, good));
                faults.set(row, 0, fault);
                if (!fault.empty()) {
                    good.erase(row);
                }
            }
        }
    }
    return faults;
}

Result figure_in_force(std::optional<std::int64_t> figure) {
    return figure ? Result(number(*figure)) : "";
}

Result rule_in_force(const Required& name, const Optional& given) {
    using grid::Kind;
    const grid::Rules rules = read_grid_rules(given);
    const expstr::Rules chart = read_expstr_rules(given);
    const input::RuleSet named =
        rules.title.empty() ? input::RuleSet()
                            : input::rule_set_of(input::read_settings(given.table()).settings);
    const auto word = [](auto value, std::array<const char*, 3> words) {
        return Result(words.at(static_cast<std::size_t>(value)));
    };
    const std::map<std::string, Result> values{
        {"group", named.group},
        {"edition", named.edition ? input::moment_text(*named.edition) : ""},
        {"title", rules.title},
        {"rounding", word(chart.rounding, {"down", "nearest", "up"})},
        {"tng_last_row", number(chart.tng_last_row)},
        {"min", figure_in_force(rules.min)},
        {"max", figure_in_force(rules.max)},
        {"width", rules.counts_width() ? "count" : "span"},
        {"wrecks", rules.wrecks == grid::Wrecks::gone ? "gone" : "drag"},
        {"detached", word(rules.detached, {"warning", "error", "allow"})},
        {"thrust", number(rules.parts.of(Kind::thruster).figures.thrust)},
        {"energy", number(rules.parts.of(Kind::battery).figures.energy)},
        {"ammo", number(rules.parts.of(Kind::ammo).figures.shots)},
        {"cap", number(rules.cap)},
        {"origin", rules.origin.name()},
    };
    const auto found = values.find(lower_case(name.text()));
    if (found == values.end()) {
        std::vector<std::string> known;
        known.reserve(values.size());
        for (const auto& [setting, value] : values) {
            known.push_back(setting);
        }
        throw Fault(msg::setting::no_setting_to_show, name.text(), either(known));
    }
    return found->second;
}

} // namespace

void add_house_rule_functions(Catalog& catalog) {
    catalog.add(
        "STARWRIGHT_RULE",
        "The value that a setting has under the house rules, or its usual one. Blank for a "
        "min or max that is not set.",
        {R"(STARWRIGHT_RULE("max";"min=5; max=30"))", "30"},
        {{"setting",
          R"(The setting's name, such as "max", or "title" for the group and its edition.)"},
         grid_rules_help},
        [](const Required& setting, const Optional& rules) -> Result {
            return rule_in_force(setting, rules);
        });

    catalog.add(
        "STARWRIGHT_RULECHECK",
        "For the workbooks: for each row of the house rules, why it can't be used, or a blank. An "
        "array of 1 column, to stand beside them.",
        {R"(LEFT(INDEX(STARWRIGHT_RULECHECK({"max=30"|"cpa=9"});2;1);17))", "The setting \"cpa\""},
        {{"rules", "The range of house rules."}},
        [](const Range& rules) -> Result { return check_each_row(rules.table()); });
}

} // namespace starwright::sheet
