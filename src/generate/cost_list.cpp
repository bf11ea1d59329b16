// The manual's list of the costs that estimate BPV.

#include "base/join.hpp"
#include "base/number.hpp"
#include "expstr/ssd/fitted_costs.hpp"
#include "generate/documents.hpp"

namespace starwright::generate {
namespace {

std::string cost_list() {
    std::string rows;
    for (const expstr::FittedCost& cost : expstr::fitted_costs) {
        rows += cat("| ", cost.name, " | ", number_text(cost.points), " |\n");
    }
    return cat("<!-- Generated from src/expstr/ssd/fitted_costs.hpp by scripts/regenerate. -->\n"
               "# The costs of the BPV estimate\n\n"
               "Points for one box, under any of a system's spellings. Control is a bridge of any "
               "kind, or auxiliary control.\n[How they were "
               "fitted](chart-accuracy.md#the-estimate-of-bpv).\n\n"
               "| System | Cost |\n|---|---|\n",
               rows);
}

const Document cost_list_document("source/docs/costs.md", cost_list);

} // namespace
} // namespace starwright::generate
