// Lists of wishes, with house rules after an @.

#include "fuzz/targets.hpp"

namespace starwright::fuzz {
namespace {

void wishes(std::string_view text) {
    const Table list = test::cells(next_argument(text));
    const std::string rules(text);
    const sheet::Result result = test::result_of("GRID_DESIGN", {list, rules});
    const auto* ship = std::get_if<std::string>(&result);
    if (ship != nullptr && !ship->empty()) {
        require(call("GRID_CHECK", {*ship, rules}).starts_with("Legal"), "a design is legal");
    }
}

const Target wishes_target("wishes", wishes);

} // namespace
} // namespace starwright::fuzz
