#include "expstr/chart.hpp"
#include "sheet/functions/families.hpp"

namespace starwright::sheet {

void add_chart_functions(Catalog& catalog) {
    catalog.add(
        "EXPSTR_SIZECLASS", "Size Class", {"EXPSTR_SIZECLASS(108)", "3"},
        [](const Required& strength) -> Result {
            return number(expstr::read_chart(strength.number(), expstr::default_tech, {})
                              .row.value()
                              .size_class);
        },
        ArgumentHelp{"expstr", "Explosion Strength"});
}

} // namespace starwright::sheet
