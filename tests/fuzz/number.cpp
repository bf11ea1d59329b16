// Numbers as people type them.

#include "input/number.hpp"
#include "base/text.hpp"
#include "fuzz/targets.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace starwright::fuzz {
namespace {

void number(std::string_view text) {
    std::string typed = normalise(text);
    const Decimal value = input::read_number(typed, "It");
    const std::int64_t down = value.rounded(Rounding::down);
    require(down >= 0 && value.rounded(Rounding::up) <= 1'000'000, "a number is in range");
    require(input::plain_whole(typed).value_or(down) == down, "the quick reading is the same");
    if (is_plain(typed)) {
        std::ranges::replace(typed, ',', '.');
        require(std::abs(std::strtod(typed.c_str(), nullptr) -
                         std::strtod(value.text().c_str(), nullptr)) < 1e-9,
                "the C library reads the same number");
    }
    require(input::read_whole(normalise(text), "It") == down && value.is_whole(),
            "a whole number is not rounded");
}

const Target number_target("number", number);

} // namespace
} // namespace starwright::fuzz
