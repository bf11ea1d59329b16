// The functions that belong to neither family.

#include "base/text.hpp"
#include "messages/argument.hpp"
#include "sheet/functions/families.hpp"

#include <algorithm>
#include <iterator>

namespace starwright::sheet {
namespace {

std::string why(const Required& name, std::vector<Input> given) {
    const Function* function = catalog().find(upper_case(name.text()));
    if (function == nullptr || function->name == "STARWRIGHT_WHY") {
        throw Fault(msg::argument::no_such_function, name.text());
    }
    const Result result = function->call(function->as_passed(std::move(given)));
    const auto* no_answer = std::get_if<NoAnswer>(&result);
    return no_answer != nullptr ? no_answer->reason : "";
}

} // namespace

void add_general_functions(Catalog& catalog) {
    add_house_rule_functions(catalog);

    catalog.add("STARWRIGHT_VERSION",
                "Starwright's version, as text. It gives an error where the extension is not "
                "installed, so a workbook can test for it.",
                {R"(IF(ISTEXT(STARWRIGHT_VERSION());"installed";"missing"))", "installed"},
                []() -> Result { return STARWRIGHT_VERSION; });

    catalog.add(
        "STARWRIGHT_WHY",
        "Why any EXPSTR or GRID function shows Err:502 or #N/A: give its name, then the same "
        "arguments. Blank if there is no error. A blank cell reaches this function as 0.",
        {R"(STARWRIGHT_WHY("GRID_MOVEMENTFOR";4;16;21))",
         "The ship is 21 wide, and the width penalties stop at 20, so it has no Drag and no "
         "Movement. Make it narrower."},
        {{"function", "The function's name in quotation marks, such as \"GRID_AMMO\"."},
         {"first", "The first argument that you gave that function."},
         {"second", "Its second argument."},
         {"third", "Its third argument."},
         {"fourth", "Its fourth argument."},
         {"fifth", "Its fifth argument."},
         {"more", "Any further arguments."}},
        // In an array formula, Calc gives a range whole only to a parameter that is declared, so
        // the first five are.
        [](const Required& name, const Optional& first, const Optional& second,
           const Optional& third, const Optional& fourth, const Optional& fifth,
           const Rest& more) -> Result {
            std::vector<Input> given{first.input(), second.input(), third.input(), fourth.input(),
                                     fifth.input()};
            std::ranges::transform(more.inputs(), std::back_inserter(given), widened);
            return or_reason([&] { return why(name, std::move(given)); });
        });
}

} // namespace starwright::sheet
