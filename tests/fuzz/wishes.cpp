// Lists of wishes, with house rules after an @.

#include "fuzz/targets.hpp"

namespace starwright::fuzz {
namespace {

void wishes(std::string_view text) {
    const sheet::Table list = test::cells(next_argument(text));
    const std::string rules(text);
    const std::string ship = answer("GRID_DESIGN", {list, rules});
    require(ship.empty() || ship == "#N/A" ||
                call("GRID_CHECK", {ship, rules}).starts_with("Legal"),
            "a design is legal");
}

const Target wishes_target("wishes", wishes);

} // namespace
} // namespace starwright::fuzz
