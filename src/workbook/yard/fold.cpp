#include "workbook/yard/fold.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "expstr/yard/bpv.hpp"
#include "messages/yard_command.hpp"

namespace starwright::workbook {
namespace {

const yard::InstalledSystem* system_on(const yard::Ship* ship, int row) {
    if (ship == nullptr) {
        return nullptr;
    }
    const auto found = std::ranges::find(ship->systems, row, &yard::InstalledSystem::row);
    return found == ship->systems.end() ? nullptr : &*found;
}

/// What to type, to have `wanted` where the base has `had`. Either may be null.
Cell count_to_type(const yard::InstalledSystem* wanted, const yard::InstalledSystem* had) {
    const std::int64_t change =
        (wanted != nullptr ? wanted->system.boxes : 0) - (had != nullptr ? had->system.boxes : 0);
    if (wanted != nullptr && !wanted->text.empty()) {
        return had != nullptr && had->text == wanted->text ? "" : wanted->text;
    }
    if (change == 0 && had != nullptr && !had->text.empty() && had->system.boxes == 0) {
        return "none";
    }
    // A track that is listed with no boxes differs from one that is not listed.
    return change != 0 || (wanted != nullptr && had == nullptr) ? Cell(number(change)) : Cell();
}

std::string bpv_to_type(const yard::Ship& variant, const yard::Ship& gone) {
    if (variant.own_bpv.empty() || gone.own_bpv.empty()) {
        return variant.own_bpv + gone.own_bpv;
    }
    const std::string before = gone.base ? gone.own_bpv : cat(trim(gone.own_bpv, "+"));
    return yard::is_a_change(variant.own_bpv)
               ? yard::changed_bpv(before, variant.own_bpv).value_or(variant.own_bpv)
               : variant.own_bpv;
}

void rebase(YardCells& cells, const yard::Ship& variant, const yard::Ship& gone,
            const yard::Ship* base) {
    using yard::Field;
    const auto set = [&](Field field, const std::string& text) {
        if (cells.field(field, variant.column) != text) {
            cells.at(cells.row_of(field), variant.column) = yard::cell_for(field, text);
        }
    };
    for (int row = 0; row < cells.area().height; ++row) {
        if (!cells.text(row, gone.column).empty() && !yard::field_named(cells.text(row, 0))) {
            cells.at(row, variant.column) =
                count_to_type(system_on(&variant, row), system_on(base, row));
        }
    }
    for (const Field field : {Field::empire, Field::ship_class, Field::year, Field::tech}) {
        if (cells.field(field, variant.column).empty()) {
            set(field, cells.field(field, gone.column));
        }
    }
    set(Field::based_on, gone.fields[Field::based_on]);
    const std::string bpv = bpv_to_type(variant, gone);
    // A change to an estimate has nothing left to change, so its result stands in its place.
    const bool is_stranded =
        variant.points_are_estimated && yard::is_a_change(variant.own_bpv) && gone.own_bpv.empty();
    set(Field::bpv, is_stranded ? number_text(variant.points.value()) : bpv);
}

/// Overrides the stats that are not as they were. A variant waits until its base is right.
bool restore_stats(YardCells& cells, const yard::Yard& before) {
    const yard::Yard now = cells.yard();
    const auto was = [&](const yard::Ship& ship) -> const yard::Ship& {
        return *std::ranges::find(before.ships, ship.column, &yard::Ship::column);
    };
    bool has_changed = false;
    for (const yard::Ship& ship : now.ships) {
        if (!ship.figures || !was(ship).figures ||
            (ship.base && now.ships[*ship.base].stats() != was(now.ships[*ship.base]).stats())) {
            continue;
        }
        for (const expstr::Stat stat : expstr::all_stats) {
            if (ship.stats().only(stat) != was(ship).stats().only(stat)) {
                cells.at(cells.row_of(yard::field_of(yard::Field::overridden, stat)), ship.column) =
                    was(ship).source_of(stat) == yard::Source::chart
                        ? "chart"
                        : expstr::stat_text(was(ship).stats(), stat);
                has_changed = true;
            }
        }
    }
    return has_changed;
}

} // namespace

std::vector<std::string> fold_away(YardCells& cells, int column) {
    const yard::Yard before = cells.yard();
    const auto gone = std::ranges::find(before.ships, column, &yard::Ship::column);
    std::vector<std::string> variants;
    for (const yard::Ship& ship : before.ships) {
        if (!ship.base || before.ships[*ship.base].column != column) {
            continue;
        }
        for (const yard::Ship* each : {&*gone, &ship}) {
            if (!each->faults.empty() && !each->figures) {
                throw Fault(msg::yard_command::cannot_fold, gone->name(), each->name(),
                            each->faults.front().remark.sentence);
            }
        }
        rebase(cells, ship, *gone, gone->base ? &before.ships[*gone->base] : nullptr);
        variants.push_back(ship.name());
    }
    cells.clear(column);
    for (std::size_t depth = 0;
         !variants.empty() && depth < before.ships.size() && restore_stats(cells, before);
         ++depth) {
    }
    return variants;
}

} // namespace starwright::workbook
