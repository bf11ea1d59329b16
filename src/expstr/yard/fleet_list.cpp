#include "expstr/yard/fleet_list.hpp"

#include "base/text.hpp"
#include "input/count.hpp"
#include "input/headings.hpp"
#include "input/ship_names.hpp"
#include "messages/yard.hpp"

namespace starwright::yard {

std::vector<FleetLine> read_fleet(const Yard& yard, const Table& list) {
    if (list.columns() > 2) {
        throw Fault(msg::yard::fleet_too_wide, list.columns());
    }
    std::vector<FleetLine> lines;
    for (const int row : list.filled_rows()) {
        const std::string name(
            is_blank_or_zero(list.at(row, 0)) ? "" : trim(cell_text(list.at(row, 0))));
        const std::string typed(list.columns() > 1 ? trim(cell_text(list.at(row, 1))) : "");
        const std::optional<std::int64_t> quantity = typed.empty() ? 1 : input::read_count(typed);
        const bool is_label = input::is_total(name) ||
                              (input::is_heading(name, input::heading::ship) && !has_digit(typed));
        if (name.empty() ? typed.empty() || quantity == 0
                         : is_label && !yard.by_key.contains(input::ship_key(name))) {
            continue;
        }
        FleetLine& line = lines.emplace_back(FleetLine{row, nullptr, quantity.value_or(0), ""});
        try {
            if (name.empty() || !quantity) {
                throw name.empty() ? Fault(msg::yard::quantity_without_ship, typed)
                                   : Fault(msg::yard::bad_quantity, name, typed);
            }
            line.ship = &yard.working_ship(name);
        } catch (const Fault& error) {
            line.fault = error.reason();
        }
    }
    return lines;
}

} // namespace starwright::yard
