#include "workbook/upgrade/moves.hpp"

#include "base/text.hpp"
#include "workbook/contract.hpp"
#include "workbook/rules/rules_tab.hpp"

#include <numeric>
#include <set>

namespace starwright::workbook {
namespace {

using Is = Move::Is;

/// Older workbooks showed these as examples, with no value.
bool is_placeholder(const std::string& name) {
    return is_in(" systemcargo row91141 tngrow3044 tech1xl partlz hitsar ", name_key(name));
}

} // namespace

Moves::Moves(Host& old, Host& fresh, const OldWorkbook& workbook, std::span<const int> sheets)
    : old_(&old), fresh_(&fresh) {
    for (const OldTab& tab : workbook.tabs) {
        if (const int sheet = sheets[static_cast<std::size_t>(tab.sheet)]; tab.rows && sheet >= 0) {
            add_list(tab, sheet);
        }
    }
    const std::vector<PlannedTab> targets = find_planned_tabs(fresh).tabs;
    for (const OldTab& tab : workbook.tabs) {
        const auto target = std::ranges::find(targets, sheets[static_cast<std::size_t>(tab.sheet)],
                                              &PlannedTab::sheet);
        if (tab.is_ours && target != targets.end()) {
            const auto is_alike = [&](const PlannedTab& each) {
                return each.plan.tab == target->plan.tab;
            };
            add_names(tab, *target, std::any_of(targets.begin(), target, is_alike));
        }
        for (const auto& [name, area] : tab.names) {
            const bool is_of_the_game = name.starts_with("Post_") || name.starts_with("Hits_");
            const bool is_gone = is_in(" Pasted Half Centre_line ", name) ||
                                 (is_of_the_game && old.named(name) == area);
            if (is_gone) {
                moves_.push_back({area, area, Is::taken_in});
            }
        }
        if (const std::optional<Area> half = tab.named("Half");
            half && half->top >= 2) { // its name
            moves_.push_back({half->part(-2, 14), *half, Is::taken_in});
        }
    }
}

void Moves::add_list(const OldTab& tab, int sheet) {
    ListTab list(*fresh_, sheet);
    const Area rows = tab.rows.value();
    std::set<int> taken;
    for (const ListColumn& column : tab.columns) {
        const Area from{tab.sheet, rows.top, column.place, rows.height};
        const bool is_own = column.kind == ListColumn::Kind::own;
        if (is_own && column.is_unnamed &&
            std::ranges::all_of(old_->editor().contents(from), is_blank_text)) {
            continue;
        }
        const auto alike = std::ranges::find_if(list.columns(), [&](const ListColumn& each) {
            const bool is_worked_out = each.kind == ListColumn::Kind::worked_out;
            return is_worked_out == (column.kind == ListColumn::Kind::worked_out) &&
                   !taken.contains(each.place) &&
                   (is_worked_out ? each.heading == column.heading
                                  : name_key(each.heading) == name_key(column.heading));
        });
        if (alike == list.columns().end() && column.kind == ListColumn::Kind::worked_out) {
            continue;
        }
        const int place =
            alike != list.columns().end() ? alike->place : list.add_own_column(column.heading);
        taken.insert(place);
        list.reserve(place);
        const Area to{sheet, list.rows().top, place, rows.height};
        const bool is_input = column.kind != ListColumn::Kind::worked_out;
        moves_.push_back({from, to, is_own ? Is::own : (is_input ? Is::input : Is::worked)});
        moves_.push_back({from.part(-1, 0), to.part(-1, 0), Is::taken_in});
    }
}

void Moves::add_names(const OldTab& tab, const PlannedTab& target, bool is_a_copy) {
    for (const auto& [name, from] : tab.names) {
        const std::optional<Area> planned = target.plan.named(name);
        // The rules of 0.2.0's build sheet and of 0.3.0's shipyard have moved to a tab of their
        // own.
        const std::optional<Area> to =
            planned
                ? target.now(*planned)
                : (name == names::house_rules && !is_a_copy ? fresh_->named(name) : std::nullopt);
        if (!to) {
            continue;
        }
        ranges_.emplace_back(from, *to);
        if (name == names::weak_spots_of && !tab.planned) { // It named a tab, and not a ship.
            moves_.push_back({from, *to, Is::taken_in});
        } else if (!tab.rows) {
            add_named(name, from, *to);
        }
    }
    if (tab.planned && !tab.rows) {
        add_choices(*tab.planned, target);
    }
}

void Moves::add_named(std::string_view name, Area from, Area to) {
    if (name == names::house_rules) {
        add_rows_by_label(typed_rows_of(*old_, from), typed_rows_of(*fresh_, to), true);
    } else if (name == names::systems && from.height != to.height) {
        add_rows_by_label(from, to, false);
    } else if (from.height == to.width && from.width == to.height && from.width > to.width) {
        for (int at = 0; at < from.width; ++at) {
            moves_.push_back({from.part(0, at), to.part(at, 0), Is::input});
        }
    } else if (const Area last = to.part(to.height - 1, to.width - 1);
               !fresh_->is_locked(last) || !fresh_->is_locked(to.part(0, 0))) {
        // The first cells of the shipyard's own range are labels, which are the same in both.
        moves_.insert(moves_.begin(), {from.part(0, 0, std::min(from.height, to.height),
                                                 std::min(from.width, to.width)),
                                       to, Is::input});
        const Table blank = old_->read(from);
        Table cells = fresh_->read(to);
        const Table presets = fresh_->read_typed(to);
        for (const auto& [row, column, cell] : presets.entries()) {
            if (blank.text_at(row, column).empty() && !fresh_->is_locked(to.part(row, column))) {
                cells.set(row, column, "");
            }
        }
        fresh_->write(to, cells);
    } else if (from.height == to.height && from.width == to.width) {
        moves_.push_back({from, to, Is::worked});
    }
}

/// Each row goes to one with its label, or else to an empty one, or else to one that is not used.
void Moves::add_rows_by_label(Area from, Area to, bool are_rules) {
    const Table old = old_->read(from);
    const Table labels = fresh_->read(to);
    std::vector<int> free(static_cast<std::size_t>(to.height));
    std::iota(free.begin(), free.end(), 0);
    std::vector<int> waiting = old.filled_rows();
    const auto place = [&](const auto& suits) {
        std::erase_if(waiting, [&](int row) {
            const auto found = std::ranges::find_if(
                free, [&](int each) { return suits(row, labels.text_at(each, 0)); });
            if (found == free.end()) {
                return false;
            }
            moves_.insert(moves_.begin(),
                          {from.part(row, 0, 1, 2), to.part(*found, 0, 1, 2), Is::input});
            if (old.text_at(row, 0).empty()) {
                write_cell(*fresh_, to.part(*found, 0), "");
            }
            free.erase(found);
            return true;
        });
    };
    std::erase_if(waiting, [&](int row) {
        const bool goes =
            are_rules && old.text_at(row, 1).empty() && is_placeholder(old.text_at(row, 0));
        if (goes) {
            moves_.push_back({from.part(row, 0), to, Is::taken_in});
        }
        return goes;
    });
    place([&](int row, const std::string& label) {
        return !label.empty() && name_key(label) == name_key(old.text_at(row, 0));
    });
    place([](int /*row*/, const std::string& label) { return label.empty(); });
    place([](int /*row*/, const std::string& /*label*/) { return true; });
}

/// A drop-down that has no name is known by its list.
void Moves::add_choices(const PlannedTab& old, const PlannedTab& target) {
    for (const auto& [area, list] : old.plan.validations) {
        const auto same = std::ranges::find(target.plan.validations, list, &TabPlan::Text::text);
        if (same != target.plan.validations.end() && area == area.part(0, 0) &&
            !of_cell(old.now(area))) {
            moves_.push_back({old.now(area), target.now(same->area), Is::input});
        }
    }
}

std::optional<Move> Moves::of_cell(Area cell) const {
    for (const auto& [from, to, is] : moves_) {
        if (from.sheet == cell.sheet && from.contains(cell.top, cell.left)) {
            return Move{cell, to.part(cell.top - from.top, cell.left - from.left), is};
        }
    }
    return std::nullopt;
}

std::optional<Area> Moves::of_range(Area range) const {
    if (const auto named = std::ranges::find(ranges_, range, &std::pair<Area, Area>::first);
        named != ranges_.end() && range != range.part(0, 0)) {
        return named->second;
    }
    // In a list, a range may start at its headings and run on past its last row.
    const auto corner = [this](Area cell) -> std::optional<Area> {
        for (const auto& [from, to, is] : moves_) {
            const bool is_column = is != Is::taken_in && from.width == 1 && from.height >= 100 &&
                                   from.left == cell.left;
            if (from.sheet == cell.sheet && is != Is::taken_in &&
                (is_column || from.contains(cell.top, cell.left))) {
                return to.part(cell.top - from.top, cell.left - from.left);
            }
        }
        return std::nullopt;
    };
    const std::optional<Area> first = corner(range.part(0, 0));
    const std::optional<Area> last = corner(range.part(range.height - 1, range.width - 1));
    if (!first || last != first->part(range.height - 1, range.width - 1)) {
        return std::nullopt;
    }
    Area moved = first->part(0, 0, range.height, range.width);
    moved.top = range.height == rows_in_any_calc ? 0 : moved.top;
    return moved.top >= 0 ? std::optional(moved) : std::nullopt;
}

std::vector<Area> Moves::inputs_on(int sheet) const {
    std::vector<Area> inputs;
    for (const Move& move : moves_) {
        if (move.from.sheet == sheet && (move.is == Is::input || move.is == Is::own)) {
            inputs.push_back(move.from);
        }
    }
    return inputs;
}

} // namespace starwright::workbook
