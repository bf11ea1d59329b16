#include "sheet/catalog.hpp"

#include "messages/argument.hpp"
#include "sheet/functions/families.hpp"

#include <algorithm>

namespace starwright::sheet {

Result Function::call(std::span<const Input> inputs) const {
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        if (parameters[i].passing == Passing::required &&
            is_blank_text(std::get<std::string>(inputs[i]))) {
            return "";
        }
    }
    Result result = body(inputs);
    const auto* table = std::get_if<Table>(&result);
    if (table != nullptr && table->rows() == 1 && table->columns() == 1) {
        return std::visit([](const auto& value) { return Result(value); }, table->at(0, 0));
    }
    return result;
}

std::vector<Input> Function::as_passed(std::vector<Input> given) const {
    while (!given.empty() && std::holds_alternative<Omitted>(given.back())) {
        given.pop_back();
    }
    if (given.size() > parameters.size()) {
        throw Fault(msg::argument::too_many_arguments.for_count(std::ssize(parameters)), name,
                    std::ssize(parameters));
    }
    given.resize(parameters.size());
    for (std::size_t i = 0; i < given.size(); ++i) {
        const Parameter& parameter = parameters[i];
        if (std::holds_alternative<Omitted>(given[i]) && parameter.passing != Passing::optional &&
            parameter.passing != Passing::rest) {
            throw Fault(msg::argument::argument_missing, name, parameter.name);
        }
        given[i] = passed_as(parameter.passing, parameter.name, given[i]);
    }
    return given;
}

const Function* Catalog::find(std::string_view name) const {
    const auto found = std::ranges::find(functions_, name, &Function::name);
    return found == functions_.end() ? nullptr : &*found;
}

const Catalog& catalog() {
    static const Catalog all = [] {
        Catalog functions;
        add_chart_functions(functions);
        add_ssd_functions(functions);
        add_stat_functions(functions);
        add_legality_functions(functions);
        add_damage_functions(functions);
        add_design_functions(functions);
        add_drawing_functions(functions);
        add_board_functions(functions);
        add_palette_functions(functions);
        add_fit_functions(functions);
        add_shipyard_functions(functions);
        add_designer_functions(functions);
        add_battle_functions(functions);
        add_post_functions(functions);
        add_workbook_functions(functions);
        add_bin_functions(functions);
        add_general_functions(functions);
        add_self_test_functions(functions);
        return functions;
    }();
    return all;
}

} // namespace starwright::sheet
