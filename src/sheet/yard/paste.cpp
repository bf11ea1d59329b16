#include "sheet/yard/paste.hpp"

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "sheet/arguments.hpp"
#include "sheet/yard/berths.hpp"
#include "sheet/yard/sheets.hpp"
#include "words/phrase.hpp"

#include <algorithm>
#include <set>

namespace starwright::sheet {
namespace {

/// The rows of a shipyard, to which a paste adds the labels that it needs.
class Labels {
public:
    explicit Labels(const Table& table) {
        const std::vector<int> filled = table.filled_rows();
        for (int row = table.rows(); row-- > 0;) {
            const std::string label(trim(cell_text(table.at(row, 0))));
            if (const std::optional<Field> field = field_named(label)) {
                fields_[*field] = row;
            } else if (!label.empty()) {
                systems_[name_key(label)].insert(row);
            } else if (!std::ranges::binary_search(filled, row)) {
                spare_.push_back(row);
            }
        }
    }

    std::optional<int> row_of(Field field) {
        return fields_[field] = fields_[field] ? fields_[field] : add(std::string(label_of(field)));
    }

    /// A system that a ship lists twice takes two rows.
    std::optional<int> row_of(const std::string& system, const std::map<int, Cell>& taken) {
        std::set<int>& rows = systems_[name_key(system)];
        const auto free = std::ranges::find_if(rows, [&](int row) { return !taken.contains(row); });
        if (free != rows.end()) {
            return *free;
        }
        const std::optional<int> row = add(system);
        if (row) {
            rows.insert(*row);
        }
        return row;
    }

    /// Refuses if any label found no row.
    void add_to(Table& table) const {
        if (!left_out_.empty()) {
            throw InputError(words::yard_lacks_rows({left_out_.begin(), left_out_.end()}));
        }
        for (const auto& [row, label] : added_) {
            table.set(row, 0, label);
        }
    }

private:
    std::optional<int> add(const std::string& label) {
        if (spare_.empty()) {
            left_out_.insert(label);
            return std::nullopt;
        }
        const int row = spare_.back();
        spare_.pop_back();
        added_[row] = label;
        return row;
    }

    ByField<std::optional<int>> fields_;
    std::map<std::string, std::set<int>> systems_;
    std::vector<int> spare_; // from the last
    std::map<int, std::string> added_;
    std::set<std::string> left_out_;
};

/// Gives the cells of the ship's column, by row.
std::map<int, Cell> lay_out_berth(const Berth& berth, Labels& labels) {
    std::map<int, Cell> cells;
    for (const Field field : all_fields()) {
        const std::string& value = berth.ship.fields[field];
        if (const std::optional<int> row = value.empty() ? std::nullopt : labels.row_of(field)) {
            cells[*row] = cell_for(field, value);
        }
    }
    for (const auto& [name, count] : berth.ship.systems) {
        if (const std::optional<int> row = labels.row_of(name, cells)) {
            cells[*row] = number_or_text(count);
        }
    }
    return cells;
}

} // namespace

void note_total(std::vector<words::Disagreement>& notes, const PastedShip& pasted,
                const Vessel& ship) {
    if (pasted.stated_strength && ship.figures &&
        pasted.stated_strength != ship.figures->strength) {
        notes.push_back({ship.name(), *pasted.stated_strength, ship.figures->strength});
    }
}

void report_paste(Host& host, const Pasted& pasted,
                  const std::vector<words::Disagreement>& totals) {
    if (!pasted.skipped.empty() || !totals.empty()) {
        host.tell(
            words::paragraph({totals.empty() ? "" : words::totals_disagree(totals),
                              pasted.skipped.empty() ? "" : words::lines_skipped(pasted.skipped)}));
    }
}

void paste_into_shipyard(Host& host, std::string_view text) {
    const Area area = shipyard_area(host);
    const expstr::Rules rules = chart_rules_of(house_rules_table(host));
    Table table = host.read(area);
    const Pasted pasted = read_pasted(text);
    const std::vector<Berth> berths =
        find_berths(host, pasted.ships, table, read_yard(table, rules));
    Labels labels(table);
    for (const Berth& berth : berths) {
        for (int row = 0; row < table.rows() && berth.is_whole; ++row) {
            table.set(row, berth.column, "");
        }
        for (auto& [row, cell] : lay_out_berth(berth, labels)) {
            table.set(row, berth.column, std::move(cell));
        }
    }
    labels.add_to(table);
    host.write(area, table);
    const Yard after = read_yard(table, rules);
    std::vector<words::Disagreement> totals;
    for (const Berth& berth : berths) {
        const auto ship = std::ranges::find(after.ships, berth.column, &Vessel::column);
        if (ship != after.ships.end()) {
            note_total(totals, berth.ship, *ship);
        }
    }
    if (!berths.empty()) {
        host.select(area.part(0, berths.front().column));
    }
    report_paste(host, pasted, totals);
}

} // namespace starwright::sheet
