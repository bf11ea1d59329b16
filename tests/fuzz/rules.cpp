// House rules.

#include "base/join.hpp"
#include "fuzz/targets.hpp"
#include "support/ships.hpp"

namespace starwright::fuzz {
namespace {

void rules(std::string_view text) {
    for (const test::Argument& given : Arguments{test::cells(text), std::string(text)}) {
        require(call("EXPSTR_EXPLAIN", {400.5, 9, "3X", {}, given}).ends_with('.') &&
                    call("GRID_EXPLAIN", {test::dart, given}).ends_with('.'),
                "the working or the reason is given");
    }
    call("STARWRIGHT_RULECHECK", {test::cells(text)});
    const std::string once(text);
    answer("GRID_PALETTE", {once}); // Bad rules end here.
    require(call("GRID_PALETTE", {cat(once, "\n", once)}) == call("GRID_PALETTE", {once}),
            "saying the rules twice changes nothing");
    for (const std::vector<std::string>& choice : test::call_array("GRID_PALETTE", {once})) {
        require(answer("GRID_MIRROR", {choice[0], 1, once}) == choice[0],
                "every part that was defined can be drawn in every facing");
    }
}

const Target rules_target("rules", rules);

} // namespace
} // namespace starwright::fuzz
