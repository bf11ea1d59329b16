// Lists of hits.

#include "fuzz/targets.hpp"
#include "support/ships.hpp"

namespace starwright::fuzz {
namespace {

void hits(std::string_view text) {
    const Table list = test::cells(text);
    const std::string told = call("GRID_HITS", {test::bastion, list});
    const std::string damaged = call("GRID_DAMAGE", {test::bastion, list});
    require(told != "Err:502", "the hits are explained");
    require((damaged == "Err:502") == (told.find("can't be read.") != std::string::npos),
            "the hits are refused exactly when one can't be read");
    require(answer("GRID_DAMAGE", {test::bastion, list}) == call("GRID_DAMAGE", {damaged, list}),
            "the same hits again change nothing");
}

const Target hits_target("hits", hits);

} // namespace
} // namespace starwright::fuzz
