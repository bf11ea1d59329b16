#include "sheet/mend/unplanned.hpp"

#include "sheet/mend/formula.hpp"
#include "sheet/workshop.hpp"

#include <algorithm>
#include <map>

namespace starwright::sheet {
namespace {

std::string reading_row(std::string_view formula, int row) {
    return with_references(formula, [&](CellReference reference) {
        for (Corner* corner : {&reference.first, &reference.last}) {
            if (corner->row && !corner->row_fixed) {
                corner->row = row;
            }
        }
        return reference.spelled();
    });
}

/// A column of the user's own, where few of the formulas are ours, is left as it is.
void restore_column(Host& host, Rewriter& rewriter, Area column, std::string_view sign_of_ours) {
    std::map<std::string, int> votes;
    for (const std::string& content : host.workshop().contents(column)) {
        if (is_formula(content) && content.find("#REF!") == std::string::npos &&
            shape_of(content).find(sign_of_ours) != std::string::npos) {
            ++votes[reading_row(content, 0)];
        }
    }
    const auto most = std::ranges::max_element(votes, {}, [](const auto& v) { return v.second; });
    if (most == votes.end() || 2 * most->second < column.height) {
        return;
    }
    rewriter.own(most->first);
    std::vector<std::string> wanted;
    for (int row = column.top; row <= column.bottom(); ++row) {
        wanted.push_back(reading_row(most->first, row));
    }
    rewriter.put_formulas(column, wanted);
}

bool restore_old_list(Host& host, Rewriter& rewriter, std::string_view name) {
    Workshop& workshop = host.workshop();
    const std::optional<Area> list = workshop.list(name);
    if (!list || list->height < 2) {
        return false;
    }
    const Table names = host.read(list->part(1, 0, 2 * list->height));
    const int typed = names.entries().empty() ? 0 : names.entries().back().row + 1;
    const Area rows = list->part(1, 0, std::max(list->height - 1, typed), list->width);
    for (int column = 0; column < rows.width; ++column) {
        restore_column(host, rewriter, rows.part(0, column, rows.height), "org.starwright.");
    }
    return true;
}

bool restore_old_systems(Host& host, Rewriter& rewriter) {
    constexpr int first_hidden_column = 52;
    const std::optional<Area> systems = host.named("Systems");
    if (!systems || !host.named("Box_sum")) {
        return false;
    }
    if (host.workshop().is_guarded(systems->sheet)) { // by a password
        return false;
    }
    const int hidden = first_hidden_column - systems->left;
    for (const int column : {2, 3, hidden, hidden + 1}) {
        restore_column(host, rewriter, systems->part(0, column, systems->height), "=");
    }
    return true;
}

} // namespace

bool restore_own_rows(Host& host, Rewriter& rewriter) {
    const bool fleet = restore_old_list(host, rewriter, "Fleet_list");
    const bool grid_ships = restore_old_list(host, rewriter, "Grid_ships_list");
    return restore_old_systems(host, rewriter) || fleet || grid_ships;
}

} // namespace starwright::sheet
