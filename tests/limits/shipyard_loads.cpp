#include "base/join.hpp"
#include "limits/loads.hpp"

namespace starwright::test {
namespace {

/// Each is a variant of the next, with one more box.
Table line_of_variants(int ships) {
    std::string names = "Ship";
    std::string bases = "\nBased on";
    for (int ship = 1; ship <= ships; ++ship) {
        names += cat("|S", ship);
        bases += ship < ships ? cat("|S", ship + 1) : "|";
    }
    return cells(cat(names, bases, "\nHull", repeated("|1", ships)));
}

const Loads shipyard_loads({
    {"ships to fit", "EXPSTR_FIT", 500, 50'000,
     [](int n) -> Arguments { return {cells(repeated("50|2|4|1/2|A\n90|4|3|2/3|D\n", n / 2))}; },
     "row 50-69 = 4 1/2", "the limit"},
    {"own rows", "EXPSTR_ROW", 10, 1000,
     [](int n) -> Arguments {
         std::string rules;
         for (int figure = n; figure > 0; --figure) {
             rules += cat("row ", figure, " = 3 1;");
         }
         return {7, {}, rules};
     },
     "7", "too many"},
    {"variants in a line", "EXPSTR_YARD", 50, 500,
     [](int n) -> Arguments { return {line_of_variants(n)}; }, "expstr", "the limit"},
});

} // namespace
} // namespace starwright::test
