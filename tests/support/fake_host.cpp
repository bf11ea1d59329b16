#include "support/fake_host.hpp"
#include "base/join.hpp"
#include "grid/model/square.hpp"
#include "messages/command.hpp"
#include "support/call.hpp"
#include "workbook/command.hpp"

#include <algorithm>
#include <stdexcept>

namespace starwright::test {

std::string FakeHost::run(std::string_view command) {
    const std::map<Place, Cell> before = filled;
    told_.clear();
    try {
        receipt.clear();
        receipt = workbook::command_catalog().run(command, *this);
        return told_;
    } catch (const Fault& error) {
        filled = before;
        return error.reason();
    }
}

workbook::Area FakeHost::selection() {
    if (!also_selected.empty()) {
        throw Fault(msg::command::not_one_block);
    }
    return selected;
}

std::vector<workbook::Area> FakeHost::visible_selection() {
    std::vector<workbook::Area> blocks = also_selected;
    blocks.push_back(selected);
    return blocks;
}

std::string FakeHost::formula(workbook::Area cell) {
    const auto found = formula_texts.find({cell.sheet, cell.top, cell.left});
    return found == formula_texts.end() ? "" : found->second;
}

std::optional<sheet::OneInput> FakeHost::calculate(std::string_view function,
                                                   std::span<const sheet::OneInput> arguments) {
    double sum = 0;
    for (const sheet::OneInput& argument : arguments) {
        const auto* table = std::get_if<Table>(&argument);
        for (const Table::Entry& entry :
             table != nullptr ? table->entries() : std::span<const Table::Entry>()) {
            sum += std::holds_alternative<double>(entry.cell) ? std::get<double>(entry.cell) : 0;
        }
    }
    return function == "SUM" ? std::optional<sheet::OneInput>(sum) : std::nullopt;
}

void FakeHost::put(workbook::Area area, std::string_view text) {
    const Table table = cells(text);
    write(area.part(0, 0, table.rows(), table.columns()), table);
}

std::string FakeHost::shown(workbook::Area area) {
    const Table table = read(area);
    std::string text;
    for (int row = 0; row < area.height; ++row) {
        text += row > 0 ? "\n" : "";
        for (int column = 0; column < area.width; ++column) {
            text += cat(column > 0 ? "|" : "", cell_text(table.at(row, column)));
        }
    }
    return text;
}

std::optional<workbook::Area> FakeHost::named(std::string_view name) {
    const auto found = names.find(name);
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

Table FakeHost::read(workbook::Area area) {
    Table table(area.height, area.width);
    for (const auto& [place, cell] : filled) {
        const int row = place[1] - area.top;
        const int column = place[2] - area.left;
        if (place[0] == area.sheet && row >= 0 && row < area.height && column >= 0 &&
            column < area.width) {
            table.set(row, column, cell);
        }
    }
    return table;
}

Table FakeHost::read_typed(workbook::Area area) {
    const Table all = read(area);
    Table typed(area.height, area.width);
    for (const auto& [row, column, cell] : all.entries()) {
        if (!formulas.contains({area.sheet, area.top + row, area.left + column})) {
            typed.set(row, column, cell);
        }
    }
    return typed;
}

std::optional<workbook::Choice> FakeHost::ask(const workbook::Question& question) {
    asked.push_back(question);
    if (answer && std::ranges::count(question.choices, *answer) == 0) {
        throw std::logic_error("that answer was not offered");
    }
    return answer;
}

void FakeHost::write(workbook::Area area, const Table& table) {
    if (table.rows() != area.height || table.columns() != area.width) {
        throw std::logic_error("the table is not the size of its area");
    }
    if (area.top < 0 || area.left < 0) {
        throw Fault(msg::command::off_the_sheet);
    }
    for (int row = 0; row < area.height; ++row) {
        for (int column = 0; column < area.width; ++column) {
            const Place place{area.sheet, area.top + row, area.left + column};
            const Cell present = filled.contains(place) ? filled.at(place) : "";
            if (formulas.contains(place) && present != table.at(row, column)) {
                throw Fault(msg::command::formula_in_the_way,
                            grid::Square{place[1] + 1, place[2] + 1}.name());
            }
            filled.erase(place);
            if (table.at(row, column) != Cell("")) {
                filled.emplace(place, table.at(row, column));
            }
        }
    }
}

workbook::SheetEditor& FakeHost::editor() {
    if (fake_editor == nullptr) {
        throw std::logic_error("this test has set no fake_editor");
    }
    return *fake_editor;
}

} // namespace starwright::test
