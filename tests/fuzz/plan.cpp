// The plan that a tab holds for Mend, the formulas in it, and Mend itself.

#include "workbook/mend/plan.hpp"
#include "fuzz/targets.hpp"
#include "support/fake_editor.hpp"
#include "workbook/formula/references.hpp"

#include <algorithm>

namespace starwright::fuzz {
namespace {

void tab_plan(std::string_view text) {
    require(workbook::with_references(
                text,
                [](const workbook::CellReference& /*reference*/) {
                    return "";
                }).size() <= text.size(),
            "only references are replaced");
    require(workbook::same_formula(text, text), "a formula is the same as itself");
    if (const std::optional<workbook::TabPlan> plan = workbook::read_plan(text)) {
        test::FakeHost host;
        test::FakeEditor editor(host);
        host.tab_names = {"Fleet"};
        host.filled[{0, 0, 9}] = std::string(text);
        const auto is_small = [](const workbook::TabPlan::Text& entry) {
            return entry.area.height * entry.area.width < 1'000;
        };
        if (std::ranges::all_of(plan->formulas, is_small) &&
            std::ranges::all_of(plan->arrays, is_small)) {
            host.run("mend");
        }
    }
}

const Target plan_target("plan", tab_plan);

} // namespace
} // namespace starwright::fuzz
