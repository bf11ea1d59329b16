#include "sheet/catalog.hpp"

#include "sheet/commands/families.hpp"
#include "sheet/functions/families.hpp"
#include "words/commands.hpp"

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

const Function* Catalog::find(std::string_view name) const {
    const auto found = std::ranges::find(functions_, name, &Function::name);
    return found == functions_.end() ? nullptr : &*found;
}

void Catalog::add(Command command) {
    const auto place = std::ranges::upper_bound(commands_, command.section, {}, &Command::section);
    commands_.insert(place, std::move(command));
}

const Command* Catalog::find_command(std::string_view command) const {
    const auto found =
        std::ranges::find(commands_, command.substr(0, command.find('=')), &Command::name);
    return found == commands_.end() ? nullptr : &*found;
}

void Catalog::run(std::string_view command, Host& host) const {
    const Command* found = find_command(command);
    if (found == nullptr) {
        throw InputError(words::no_such_command(command));
    }
    const std::string_view argument =
        command.substr(std::min(found->name.size() + 1, command.size()));
    if (argument.empty()) {
        found->body(host);
    } else if (found->body_with_argument) {
        found->body_with_argument(host, argument);
    } else {
        throw InputError(words::no_such_argument(found->name, argument));
    }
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

        add_share_commands(functions);

        add_edit_commands(functions);
        add_design_commands(functions);

        add_bin_commands(functions);
        add_battle_commands(functions);

        add_shipyard_commands(functions);

        add_workbook_commands(functions);
        add_document_commands(functions);
        return functions;
    }();
    return all;
}

} // namespace starwright::sheet
