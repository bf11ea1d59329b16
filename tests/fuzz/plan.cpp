// The plan that a tab holds for Mend, and the formulas in it.

#include "sheet/mend/plan.hpp"
#include "fuzz/targets.hpp"
#include "sheet/mend/formula.hpp"

namespace starwright::fuzz {
namespace {

void tab_plan(std::string_view text) {
    require(sheet::with_references(
                text,
                [](const sheet::CellReference& /*reference*/) {
                    return "";
                }).size() <= text.size(),
            "only references are replaced");
    require(sheet::same_formula(text, text), "a formula is the same as itself");
    if (const std::optional<sheet::Plan> plan = sheet::read_plan(text)) {
        for (const sheet::PlanEntry& entry : plan->entries) {
            require(entry.area.height > 0 && entry.area.width > 0 && !entry.fields.empty(),
                    "each entry has cells and a field");
        }
    }
}

const Target plan_target("plan", tab_plan);

} // namespace
} // namespace starwright::fuzz
