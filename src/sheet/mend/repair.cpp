#include "sheet/mend/repair.hpp"

#include "base/number.hpp"
#include "sheet/arguments.hpp"
#include "sheet/mend/formula.hpp"
#include "sheet/workshop.hpp"

#include <algorithm>

namespace starwright::sheet {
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
std::vector<std::string> filled_formulas(const PlanEntry& entry, const PlannedTab& tab,
                                         std::span<const PlannedTab> all) {
    const Area area = tab.now(entry.area);
    std::vector<std::string> formulas;
    for (int row = 0; row < area.height; ++row) {
        for (int column = 0; column < area.width; ++column) {
            formulas.push_back(relocated(copied_formula(entry.fields[0], row, column), tab, all));
        }
    }
    return formulas;
}

void restore_labels(Host& host, Rewriter& rewriter, const PlannedTab& tab) {
    for (const PlanEntry& entry : tab.plan.entries) {
        if (entry.kind != "text" && entry.kind != "number") {
            continue;
        }
        const Area cell = tab.now(entry.area);
        const std::string& label = entry.fields[0];
        if (tab.list && entry.area.top == tab.list->top && !label.starts_with("Own ")) {
            rewriter.put_heading(cell, label);
        } else if (!host.workshop().contents(cell).front().empty()) {
            continue;
        } else if (entry.kind == "text") {
            host.workshop().set_value(cell, label);
        } else {
            host.workshop().set_formula(cell, label);
        }
    }
}

/// A list's formulas that a cut or an insert has left outside their columns and rows.
void clear_strays(Workshop& workshop, const Rewriter& rewriter, const PlannedTab& tab, Area list) {
    std::vector<int> worked_out;
    for (int planned = list.left; planned <= list.right(); ++planned) {
        if (is_worked_out(tab, planned)) {
            worked_out.push_back(tab.column(planned));
        }
    }
    const Area now = tab.now(list);
    const int rows =
        std::clamp(workshop.used_area(tab.sheet).bottom() - now.top, 1, 2 * now.height);
    const Area body = now.part(1, 0, rows, now.width);
    for (int index = 0; const std::string& content : workshop.contents(body)) {
        const Area cell = body.part(index / body.width, index % body.width);
        ++index;
        const bool in_place =
            cell.top <= now.bottom() && std::ranges::count(worked_out, cell.left) > 0;
        // A player may copy one of our totals, but only a row's own formulas read by ROW.
        if (!in_place && content.find("ROW()") != std::string::npos && rewriter.is_own(content)) {
            workshop.set_formula(cell, "");
        }
    }
}

/// A list's print area is blank, and Calc drops a long blank end from one.
void restore_print_area(Workshop& workshop, Area area) {
    constexpr int longest_blank = 900;
    workshop.set_print_area(area);
    if (area.height > longest_blank) {
        workshop.set_value(area.part(area.height - 1, 0), " ");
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

void restore_columns(Workshop& workshop, PlannedTab& tab) {
    int next = 0;
    for (std::size_t planned = 0; const PlanEntry* width : tab.plan.all("width")) {
        int& column = tab.columns.at(planned++);
        if (column == deleted_column) {
            for (int& other : tab.columns) {
                other += other >= next ? 1 : 0;
            }
            column = next;
            ++tab.across;
            workshop.insert_column(tab.sheet, column,
                                   static_cast<int>(scan_digits(width->fields[0]).value_or(0)));
        }
        next = column + 1;
    }
}

void restore_names(Workshop& workshop, const PlannedTab& tab, std::span<const PlannedTab> all) {
    for (const PlanEntry* entry : tab.plan.all("name")) {
        const std::string& name = entry->fields[0];
        const Area wanted = tab.now(entry->area);
        const std::optional<Area> present = workshop.named_on(tab.sheet, name);
        if (present == wanted) {
            continue;
        }
        const bool is_anothers = std::ranges::any_of(all, [&](const PlannedTab& other) {
            return present && other.sheet == present->sheet && other.sheet != tab.sheet &&
                   (are_copies(tab, other) || other.plan.workbook != tab.plan.workbook);
        });
        workshop.set_name(name, wanted, is_anothers);
    }
}

void restore_contents(Host& host, Rewriter& rewriter, const PlannedTab& tab,
                      std::span<const PlannedTab> all) {
    for (const PlanEntry& entry : tab.plan.entries) {
        if (entry.kind == "formula" || entry.kind == "array") {
            rewriter.own(entry.fields[0]);
            rewriter.own(relocated(entry.fields[0], tab, all));
        }
    }
    if (const PlanEntry* list = tab.plan.first("list")) {
        clear_strays(host.workshop(), rewriter, tab, list->area);
        host.workshop().set_list(list->fields[0], tab.now(list->area));
    }
    restore_labels(host, rewriter, tab);
    for (const PlanEntry* entry : tab.plan.all("formula")) {
        rewriter.put_formulas(tab.now(entry->area), filled_formulas(*entry, tab, all));
    }
    for (const PlanEntry* entry : tab.plan.all("array")) {
        rewriter.put_array(tab.now(entry->area), relocated(entry->fields[0], tab, all));
    }
}

void restore_formats(Workshop& workshop, const PlannedTab& tab, std::span<const PlannedTab> all) {
    for (const PlanEntry* entry : tab.plan.all("style")) {
        workshop.restyle(tab.now(entry->area), entry->fields[0]);
    }
    // A paste brings its own conditions along, which still read the place that it came from.
    for (const PlanEntry* entry : tab.plan.all("colour")) {
        workshop.clear_conditions(tab.now(entry->area));
    }
    for (const PlanEntry& entry : tab.plan.entries) {
        const Area area = tab.now(entry.area);
        if (entry.kind == "merge") {
            workshop.merge(area);
        } else if (entry.kind == "printed") {
            restore_print_area(workshop, area);
        } else if (entry.kind == "choices") {
            workshop.set_choices(area, relocated(entry.fields[0], tab, all));
        } else if (entry.kind == "tip") {
            workshop.set_tip(area, entry.fields[0]);
        } else if (entry.kind == "colour") {
            std::vector<Workshop::Condition> conditions;
            for (std::size_t i = 0; i + 1 < entry.fields.size(); i += 2) {
                conditions.push_back({relocated(entry.fields[i], tab, all), entry.fields[i + 1]});
            }
            workshop.add_conditions(area, conditions);
        }
    }
}

void raise_list(Host& host, const PlannedTab& tab, int most_empty_rows) {
    if (!tab.list) {
        return;
    }
    const Area list = tab.now(*tab.list);
    const Table keys = host.read(list.part(1, 0, list.height - 1));
    const auto first_used = std::ranges::find(keys.entries(), Cell(0.0), &Table::Entry::cell);
    if (first_used != keys.entries().end() && first_used->row > most_empty_rows) {
        host.workshop().sort_by_first_column(list);
    }
}

} // namespace starwright::sheet
