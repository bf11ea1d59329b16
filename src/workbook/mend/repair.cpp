#include "workbook/mend/repair.hpp"

#include "workbook/contract.hpp"
#include "workbook/formula/references.hpp"
#include "workbook/sheet_editor.hpp"

#include <algorithm>

namespace starwright::workbook {
namespace {

bool are_copies(const PlannedTab& one, const PlannedTab& other) {
    return one.plan.workbook == other.plan.workbook && one.plan.tab == other.plan.tab;
}

/// A formula of the plan, for the tabs as they are now.
std::string relocated(std::string_view formula, const PlannedTab& tab,
                      std::span<const PlannedTab> all) {
    return with_references(formula, [&](CellReference reference) -> std::string {
        const PlannedTab* read = reference.tab.empty() ? &tab : tab_called(reference.tab, tab, all);
        if (read == nullptr) {
            return "#REF!";
        }
        reference.tab = reference.tab.empty() ? "" : read->name;
        for (Corner* corner : {&reference.first, &reference.last}) {
            corner->column = read->column(corner->column);
            if (corner->row) {
                corner->row = read->row(*corner->row);
            }
        }
        return reference.spelled();
    });
}

/// The formulas of a list's column are all the same, however many rows it has now.
std::vector<std::string> filled_formulas(const TabPlan::Text& entry, const PlannedTab& tab,
                                         std::span<const PlannedTab> all) {
    const Area area = tab.now(entry.area);
    std::vector<std::string> formulas;
    for (int row = 0; row < area.height; ++row) {
        for (int column = 0; column < area.width; ++column) {
            formulas.push_back(relocated(copied_formula(entry.text, row, column), tab, all));
        }
    }
    return formulas;
}

void restore_labels(Host& host, Rewriter& rewriter, const PlannedTab& tab) {
    SheetEditor& editor = host.editor();
    const auto is_empty = [&](Area cell) { return editor.contents(tab.now(cell)).front().empty(); };
    for (const auto& [cell, label] : tab.plan.labels) {
        if (tab.list && cell.top == tab.list->top && !is_players_column(tab, cell.left)) {
            rewriter.put_heading(tab.now(cell), label);
        } else if (is_empty(cell)) {
            editor.set_value(tab.now(cell), label);
        }
    }
    for (const auto& [cell, figure] : tab.plan.numbers) {
        if (is_empty(cell)) {
            editor.set_formula(tab.now(cell), figure);
        }
    }
}

/// A list's formulas that a cut or an insert has left outside their columns and rows.
void clear_strays(SheetEditor& editor, const Rewriter& rewriter, const PlannedTab& tab, Area list) {
    std::vector<int> worked_out;
    for (int planned = list.left; planned <= list.right(); ++planned) {
        if (is_worked_out(tab, planned)) {
            worked_out.push_back(tab.column(planned));
        }
    }
    const Area now = tab.now(list);
    const int rows = std::clamp(editor.used_area(tab.sheet).bottom() - now.top, 1, 2 * now.height);
    const Area body = now.part(1, 0, rows, now.width);
    for (int index = 0; const std::string& content : editor.contents(body)) {
        const Area cell = body.part(index / body.width, index % body.width);
        ++index;
        const bool in_place =
            cell.top <= now.bottom() && std::ranges::count(worked_out, cell.left) > 0;
        // A player may copy one of our totals, but only a row's own formulas read by ROW.
        if (!in_place && content.find("ROW()") != std::string::npos && rewriter.is_own(content)) {
            editor.set_formula(cell, "");
        }
    }
}

/// A list's print area is blank, and Calc drops a long blank end from one.
void restore_print_area(SheetEditor& editor, Area area) {
    constexpr int longest_blank = 900;
    editor.set_print_area(area);
    if (area.height > longest_blank) {
        editor.set_value(area.part(area.height - 1, 0), " ");
    }
}

} // namespace

const PlannedTab* tab_called(std::string_view name, const PlannedTab& from,
                             std::span<const PlannedTab> all) {
    if (name == from.plan.tab) {
        return &from;
    }
    const PlannedTab* found = nullptr;
    for (const PlannedTab& tab : all) {
        if (tab.plan.workbook == from.plan.workbook && tab.plan.tab == name &&
            (found == nullptr || tab.name == name)) {
            found = &tab;
        }
    }
    return found;
}

void restore_columns(SheetEditor& editor, PlannedTab& tab) {
    int next = 0;
    for (std::size_t planned = 0; const int width : tab.plan.column_widths) {
        int& column = tab.columns.at(planned++);
        if (column == deleted_column) {
            for (int& other : tab.columns) {
                other += other >= next ? 1 : 0;
            }
            column = next;
            ++tab.across;
            editor.insert_column(tab.sheet, column, width);
        }
        next = column + 1;
    }
}

void restore_names(SheetEditor& editor, const PlannedTab& tab, std::span<const PlannedTab> all) {
    for (const auto& [area, name] : tab.plan.names) {
        const Area wanted = tab.now(area);
        const std::optional<Area> present = editor.named_on(tab.sheet, name);
        if (present == wanted) {
            continue;
        }
        const bool is_anothers = std::ranges::any_of(all, [&](const PlannedTab& other) {
            return present && other.sheet == present->sheet && other.sheet != tab.sheet &&
                   (are_copies(tab, other) || other.plan.workbook != tab.plan.workbook);
        });
        editor.set_name(name, wanted, is_anothers);
    }
}

void restore_contents(Host& host, Rewriter& rewriter, const PlannedTab& tab,
                      std::span<const PlannedTab> all) {
    const TabPlan& plan = tab.plan;
    for (const auto* formulas : {&plan.formulas, &plan.arrays}) {
        for (const auto& [area, formula] : *formulas) {
            rewriter.own(formula);
            rewriter.own(relocated(formula, tab, all));
        }
    }
    if (const std::optional<TabPlan::Text>& list = plan.database_range) {
        clear_strays(host.editor(), rewriter, tab, list->area);
        host.editor().set_database_range(list->text, tab.now(list->area));
    }
    restore_labels(host, rewriter, tab);
    for (const TabPlan::Text& formula : plan.formulas) {
        rewriter.put_formulas(tab.now(formula.area), filled_formulas(formula, tab, all));
    }
    for (const auto& [area, formula] : plan.arrays) {
        rewriter.put_array(tab.now(area), relocated(formula, tab, all));
    }
}

void restore_formats(SheetEditor& editor, const PlannedTab& tab, std::span<const PlannedTab> all) {
    const TabPlan& plan = tab.plan;
    for (const auto& [area, style] : plan.styles) {
        editor.restyle(tab.now(area), style);
    }
    for (const Area area : plan.merges) {
        editor.merge(tab.now(area));
    }
    for (const auto& [area, formula] : plan.validations) {
        editor.set_validation(tab.now(area), relocated(formula, tab, all));
    }
    for (const auto& [area, help] : plan.input_helps) {
        editor.set_input_help(tab.now(area), help);
    }
    // A paste brings its own conditions along, which still read the place that it came from.
    for (const TabPlan::Formats& formats : plan.conditional_formats) {
        editor.clear_conditional_formats(tab.now(formats.area));
    }
    for (TabPlan::Formats formats : plan.conditional_formats) {
        for (SheetEditor::Condition& condition : formats.conditions) {
            condition.formula = relocated(condition.formula, tab, all);
        }
        editor.add_conditional_formats(tab.now(formats.area), formats.conditions);
    }
    if (plan.print_area) {
        restore_print_area(editor, tab.now(*plan.print_area));
    }
}

void restore_formats_in(Host& host, Area cells) {
    if (!holds_a_plan(host, cells.sheet)) {
        return;
    }
    const std::vector<PlannedTab> all = find_planned_tabs(host).tabs;
    const auto found = std::ranges::find(all, cells.sheet, &PlannedTab::sheet);
    SheetEditor& editor = host.editor();
    const bool was_protected = editor.is_protected(cells.sheet);
    editor.set_protection(cells.sheet, false);
    if (found != all.end() && !editor.is_protected(cells.sheet)) {
        PlannedTab part = *found;
        part.plan.merges.clear();
        part.plan.validations.clear();
        part.plan.input_helps.clear();
        part.plan.print_area.reset();
        const auto is_elsewhere = [&](const auto& entry) {
            return part.now(entry.area).overlap(cells).empty();
        };
        std::erase_if(part.plan.styles, is_elsewhere);
        std::erase_if(part.plan.conditional_formats, is_elsewhere);
        restore_formats(editor, part, all);
    }
    if (was_protected) {
        editor.set_protection(cells.sheet, true);
    }
}

void fill_empty_rows(SheetEditor& editor, const PlannedTab& tab, std::span<const PlannedTab> all) {
    for (const TabPlan::Text& formula : tab.plan.formulas) {
        if (!tab.list || formula.area.height != tab.list->height - 1 || formula.area.width != 1 ||
            tab.column(formula.area.left) == deleted_column) {
            continue;
        }
        const Area column = tab.now(formula.area);
        for (int row = 0; const std::string& content : editor.contents(column)) {
            if (content.empty()) {
                editor.set_formula(column.part(row, 0),
                                   relocated(copied_formula(formula.text, row, 0), tab, all));
            }
            ++row;
        }
    }
}

void raise_list(Host& host, const PlannedTab& tab, int most_empty_rows) {
    if (!tab.list) {
        return;
    }
    const Area list = tab.now(*tab.list);
    const Table keys = host.read(list.part(1, 0, list.height - 1));
    const auto first_used =
        std::ranges::find(keys.entries(), Cell(number(used_row_key)), &Table::Entry::cell);
    if (first_used != keys.entries().end() && first_used->row > most_empty_rows) {
        host.editor().sort_by_first_column(list);
    }
}

} // namespace starwright::workbook
