#include "base/join.hpp"
#include "limits/loads.hpp"
#include "support/ships.hpp"

namespace starwright::test {
namespace {

constexpr std::string_view log_limit = "50,000 rows or squares";

/// Each turn has a hit, a repair, a reload, a shot and a gain, and ends as it began.
Table long_battle(int rows) {
    std::string log;
    for (int turn = 1; turn <= rows / 5; ++turn) {
        log += cat(turn, "||hit|C2|\n||repair|C2|\n||reload|C2|\n||fire|C1|\n||gain||1\n");
    }
    return cells(log);
}

const Loads battle_loads({
    {"rows of a log", "GRID_BATTLE", 500, 10'000,
     [](int n) -> Arguments {
         return {"ship", bastion, long_battle(n)};
     },
     "WP^", "the limit"},
    {"squares in one row of a log", "GRID_BATTLE", 10, 20'000,
     [](int n) -> Arguments {
         return {"report", bastion, cells("1||hit|" + repeated("C2 ", n))};
     },
     "not shown", log_limit},
    {"the number of a turn", "GRID_BATTLE", 10, 1'000'000,
     [](int n) -> Arguments {
         return {"energy", bastion, cells("1||spend||8"), n};
     },
     "8", "too large"},
});

} // namespace
} // namespace starwright::test
