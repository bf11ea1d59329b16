#include "sheet/game_arguments.hpp"

#include "base/text.hpp"
#include "expstr/chart/rules_reader.hpp"
#include "grid/rules/rules_reader.hpp"
#include "messages/battle.hpp"
#include "messages/chart.hpp"
#include "sheet/views/columns.hpp"

namespace starwright::sheet {
namespace {

bool wants_centring(const Optional& labels) {
    const std::optional<Text> given = labels.value();
    const std::string key = given ? name_key(given->text()) : "centred";
    if (is_in(" asposted posted own posts ", key)) {
        return false;
    }
    if (!is_in(" centred centered centre center ", key)) {
        throw Fault(msg::battle::not_a_labelling, given->text());
    }
    return true;
}

} // namespace

expstr::Rules read_expstr_rules(const Optional& rules) {
    return rules.is_omitted() ? expstr::Rules() : expstr::read_rules(rules.table());
}

grid::Rules read_grid_rules(const Optional& rules) {
    return rules.is_omitted() ? grid::Rules() : grid::read_rules(rules.table());
}

const expstr::Tech& read_tech(const Optional& tech, const expstr::Rules& rules) {
    const std::optional<Text> given = tech.value();
    if (!given) {
        return rules.usual_tech();
    }
    if (const expstr::Tech* found = expstr::find_tech(given->text(), rules.tech_levels())) {
        return *found;
    }
    throw Fault(msg::chart::bad_tech, given->text(), expstr::tech_names(rules.tech_levels()));
}

expstr::TurnMode read_turn_mode(const Required& mode) {
    const auto& names = expstr::TurnMode::names;
    const auto column = std::ranges::find(names, upper_case(mode.text())) - names.begin();
    if (column == std::ssize(names)) {
        throw Fault(msg::chart::bad_mode_argument, mode.text());
    }
    return {static_cast<std::size_t>(column)};
}

expstr::SsdTable read_ssd_rows(const Range& systems, const Optional& boxes, const Optional& rules) {
    return expstr::read_ssd_table(systems.table(),
                                  boxes.is_omitted() ? std::nullopt : std::optional(boxes.table()),
                                  rules.table());
}

std::optional<std::int64_t> read_turn_argument(const Optional& turn) {
    const std::optional<Text> given = turn.value();
    return !given || lower_case(given->text()) == last_turn_code
               ? std::nullopt
               : std::optional(grid::read_turn(given->text()));
}

std::unique_ptr<grid::Battle> read_battle(const Table& posts, const Table& log,
                                          const Optional& turn, const Optional& labels,
                                          const Optional& rules) {
    grid::Rules read =
        read_grid_rules(rules); // In this order, so that each compiler tells one fault.
    grid::BattleLog rows = grid::read_log(log);
    const std::optional<std::int64_t> picked = read_turn_argument(turn);
    return std::make_unique<grid::Battle>(std::move(read), std::move(rows), picked,
                                          wants_centring(labels), posts);
}

} // namespace starwright::sheet
