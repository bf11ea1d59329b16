// A battle's log.

#include "base/join.hpp"
#include "fuzz/targets.hpp"
#include "support/ships.hpp"

namespace starwright::fuzz {
namespace {

void battle_log(std::string_view text) {
    const Table log = test::cells(text);
    const auto ask = [&](const char* what) {
        return answer("GRID_BATTLE", {what, test::bastion, log, {}, {}, "hits AR = 2"});
    };
    const int energy = std::stoi(ask("energy"));
    require(energy >= 0 && energy <= 8, "Energy stays within what the batteries hold");
    const std::string ship = ask("ship");
    require(std::stoi(ask("shots C1")) <= test::call_number("GRID_AMMO", {ship, "C1"}),
            "a weapon has no more shots than its bays hold");
    require(call("GRID_COMPARTMENTS", {ship}) == call("GRID_COMPARTMENTS", {test::bastion}),
            "no row blanks the ship");
    require(!ask("report").empty(), "there is a report");
    const std::string post = cat("Name: Bastion\n", test::bastion);
    require(call("GRID_TABLE", {"log", post, log}) != "Err:502", "a bad row stops no table");
}

const Target battle_log_target("log", battle_log);

} // namespace
} // namespace starwright::fuzz
