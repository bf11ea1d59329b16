#include "support/fake_editor.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/model/square.hpp"
#include "workbook/formula/references.hpp"

#include <algorithm>
#include <stdexcept>

namespace starwright::test {
namespace {

template <typename Value>
void shift_columns(std::map<FakeHost::Place, Value>& cells, int sheet, int from) {
    std::map<FakeHost::Place, Value> shifted;
    for (const auto& [place, value] : cells) {
        const bool moves = place[0] == sheet && place[2] >= from;
        shifted[{place[0], place[1], place[2] + (moves ? 1 : 0)}] = value;
    }
    cells = std::move(shifted);
}

} // namespace

workbook::Area FakeEditor::used_area(int sheet) {
    Area used{sheet};
    const auto take_in = [&](const auto& cells) {
        for (const auto& [place, value] : cells) {
            if (place[0] == sheet) {
                used.height = std::max(used.height, place[1] + 1);
                used.width = std::max(used.width, place[2] + 1);
            }
        }
    };
    take_in(host_->filled);
    take_in(formulas);
    return used;
}

void FakeEditor::set_protection(int sheet, bool on) {
    if (on) {
        protected_tabs.insert(sheet);
    } else if (!with_password.contains(sheet)) {
        protected_tabs.erase(sheet);
    }
}

std::vector<std::string> FakeEditor::contents(Area area) {
    const Table values = host_->read(area);
    std::vector<std::string> found;
    for (int row = 0; row < area.height; ++row) {
        for (int column = 0; column < area.width; ++column) {
            const auto formula = formulas.find({area.sheet, area.top + row, area.left + column});
            found.push_back(formula == formulas.end() ? cell_text(values.at(row, column))
                                                      : formula->second);
        }
    }
    return found;
}

void FakeEditor::set_value(Area cell, std::string_view text) {
    if (is_protected(cell.sheet)) {
        throw std::logic_error("a protected tab was written to");
    }
    const FakeHost::Place place{cell.sheet, cell.top, cell.left};
    formulas.erase(place);
    host_->filled.erase(place);
    if (!text.empty()) {
        host_->filled[place] = std::string(text);
    }
}

void FakeEditor::set_formula(Area cell, std::string_view formula) {
    set_value(cell, "");
    const FakeHost::Place place{cell.sheet, cell.top, cell.left};
    if (workbook::is_formula(formula)) {
        formulas[place] = formula;
    } else if (!formula.empty()) {
        host_->filled[place] = number_or_text(std::string(formula));
    }
}

void FakeEditor::set_array(Area area, std::string_view formula) {
    for (int index = 0; index < area.height * area.width; ++index) {
        set_formula(area.part(index / area.width, index % area.width), cat("{", formula, "}"));
    }
}

void FakeEditor::add_conditional_formats(Area area, std::span<const Condition> conditions) {
    for (const auto& [formula, style] : conditions) {
        note("condition", area, cat(formula, " ", style));
    }
}

void FakeEditor::insert_column(int sheet, int column, int width) {
    shift_columns(host_->filled, sheet, column);
    shift_columns(formulas, sheet, column);
    note("column", {sheet, 0, column}, cat(width));
}

void FakeEditor::note(std::string_view what, Area area, std::string_view detail) {
    const grid::Square first{area.top + 1, area.left + 1};
    const grid::Square last{area.bottom() + 1, area.right() + 1};
    formats.emplace_back(trim(cat(what, " ", first.name(), ":", last.name(), " ", detail)));
}

} // namespace starwright::test
