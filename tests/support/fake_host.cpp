#include "support/fake_host.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "sheet/catalog.hpp"
#include "support/call.hpp"
#include "words/commands.hpp"
#include "words/reason.hpp"

#include <algorithm>
#include <stdexcept>

namespace starwright::test {

std::string FakeHost::run(std::string_view command) {
    const std::map<Place, sheet::Cell> before = filled;
    told_.clear();
    try {
        sheet::catalog().run(command, *this);
        return told_;
    } catch (const InputError& error) {
        filled = before;
        return words::reason(error);
    }
}

void FakeHost::put(sheet::Area area, std::string_view text) {
    const sheet::Table table = cells(text);
    write(area.part(0, 0, table.rows(), table.columns()), table);
}

std::string FakeHost::shown(sheet::Area area) {
    const sheet::Table table = read(area);
    std::string text;
    for (int row = 0; row < area.height; ++row) {
        text += row > 0 ? "\n" : "";
        for (int column = 0; column < area.width; ++column) {
            text += cat(column > 0 ? "|" : "", sheet::cell_text(table.at(row, column)));
        }
    }
    return text;
}

std::optional<sheet::Area> FakeHost::named(std::string_view name) {
    const auto found = names.find(name);
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

sheet::Table FakeHost::read(sheet::Area area) {
    sheet::Table table(area.height, area.width);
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

sheet::Table FakeHost::read_typed(sheet::Area area) {
    const sheet::Table all = read(area);
    sheet::Table typed(area.height, area.width);
    for (const auto& [row, column, cell] : all.entries()) {
        if (!formulas.contains({area.sheet, area.top + row, area.left + column})) {
            typed.set(row, column, cell);
        }
    }
    return typed;
}

std::optional<sheet::Choice> FakeHost::ask(const sheet::Question& question) {
    asked.push_back(question);
    if (answer && std::ranges::count(question.choices, *answer) == 0) {
        throw std::logic_error("that answer was not offered");
    }
    return answer;
}

void FakeHost::write(sheet::Area area, const sheet::Table& table) {
    if (table.rows() != area.height || table.columns() != area.width) {
        throw std::logic_error("the table is not the size of its area");
    }
    if (area.top < 0 || area.left < 0) {
        throw InputError(words::off_the_sheet());
    }
    for (int row = 0; row < area.height; ++row) {
        for (int column = 0; column < area.width; ++column) {
            const Place place{area.sheet, area.top + row, area.left + column};
            const sheet::Cell present = filled.contains(place) ? filled.at(place) : "";
            if (formulas.contains(place) && present != table.at(row, column)) {
                throw InputError(words::formula_in_the_way(place[1], place[2]));
            }
            filled.erase(place);
            if (table.at(row, column) != sheet::Cell("")) {
                filled.emplace(place, table.at(row, column));
            }
        }
    }
}

sheet::Workshop& FakeHost::workshop() {
    if (fake_workshop == nullptr) {
        throw std::logic_error("this test has set no fake_workshop");
    }
    return *fake_workshop;
}

} // namespace starwright::test
