// The functions that belong to neither family.

#include "base/text.hpp"
#include "sheet/functions/families.hpp"
#include "words/arguments.hpp"

namespace starwright::sheet {
namespace {

using Given = std::array<const Optional*, 5>;

std::vector<Input> inputs_for(const Function& function, const Given& given) {
    std::vector<Input> inputs;
    for (std::size_t i = 0; i < given.size(); ++i) {
        const bool omitted = given.at(i)->is_omitted();
        if (i >= function.parameters.size()) {
            if (omitted) {
                continue;
            }
            throw InputError(words::too_many_arguments(function.name, std::ssize(function.parameters)));
        }
        const Parameter& parameter = function.parameters[i];
        if (omitted && parameter.passing != Passing::optional) {
            throw InputError(words::argument_missing(function.name, parameter.name));
        }
        inputs.push_back(passed_as(parameter.passing, parameter.name, given.at(i)->input()));
    }
    return inputs;
}

std::string why(const Required& name, const Given& given) {
    const Function* function = catalog().find(upper_case(name.text()));
    if (function == nullptr || function->parameters.size() > given.size()) {
        throw InputError(words::no_such_function(name.text()));
    }
    const Result result = function->call(inputs_for(*function, given));
    const auto* no_answer = std::get_if<NoAnswer>(&result);
    return no_answer != nullptr ? no_answer->reason : "";
}

} // namespace

void add_general_functions(Catalog& catalog) {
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
         {"fifth", "Its fifth argument."}},
        [](const Required& name, const Optional& first, const Optional& second,
           const Optional& third, const Optional& fourth, const Optional& fifth) -> Result {
            return or_reason([&] { return why(name, {&first, &second, &third, &fourth, &fifth}); });
        });
}

} // namespace starwright::sheet
