#include "base/join.hpp"
#include "limits/loads.hpp"

namespace starwright::test {
namespace {

const Loads wishes_loads({
    {"reactors", "GRID_DESIGN", 30, 399, [](int n) -> Arguments { return {cat("RE = ", n)}; }, "BR",
     "lower it to 399"},
    {"wishes", "GRID_DESIGN", 1'000, 100'000,
     [](int n) -> Arguments { return {repeated("RE = 1; ", n)}; }, "BR", "1,000,000 characters"},
});

} // namespace
} // namespace starwright::test
