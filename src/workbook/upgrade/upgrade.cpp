#include "workbook/upgrade/upgrade.hpp"

#include "base/phrase.hpp"
#include "grid/model/square.hpp"
#include "messages/upgrade.hpp"
#include "workbook/contract.hpp"
#include "workbook/mend/mend.hpp"
#include "workbook/upgrade/carrier.hpp"
#include "workbook/upgrade/first_layout.hpp"
#include "workbook/upgrade/formulas.hpp"

namespace starwright::workbook {
namespace {

class Upgrade {
public:
    explicit Upgrade(Host& old)
        : old_(&old), workbook_(read_old_workbook(old)), fresh_(&old.open_template(workbook_.kind)),
          carrier_(&old.carrier()) {}

    void run() {
        progress(10);
        make_tabs();
        const Moves moves(*old_, *fresh_, workbook_, sheets_);
        progress(30);
        for (const OldTab& tab : workbook_.tabs) {
            if (tab.is_ours) {
                sort_cells(tab, moves);
                sort_comments(tab, moves);
            } else {
                find_formulas(tab);
            }
        }
        progress(50);
        write_values();
        carry_first_layout(*old_, *fresh_, workbook_);
        progress(70);
        FormulaCarrier formulas(*old_, *fresh_, workbook_, sheets_, moves);
        formulas.carry_names();
        for (const auto& [from, to] : formulas_) {
            formulas.carry(from, to);
        }
        progress(85);
        finish_tabs();
        formulas.report();
        list_leftovers();
    }

private:
    void progress(int percent) const {
        fresh_->show_progress(say(msg::upgrade::progress), percent);
    }

    /// The first tab of each kind becomes the new workbook's own, and any other a copy of that.
    void make_tabs() {
        const std::vector<std::string> laid_out = fresh_->tabs();
        int count = static_cast<int>(laid_out.size());
        for (const OldTab& tab : workbook_.tabs) {
            const auto own =
                static_cast<int>(std::ranges::find(laid_out, tab.role) - laid_out.begin());
            const bool is_first = std::ranges::count(sheets_, own) == 0 &&
                                  (tab.name == tab.role || !is_named_as_laid_out(tab.role));
            if (tab.is_ours && own == std::ssize(laid_out)) {
                sheets_.push_back(-1);
            } else if (tab.is_ours && is_first) {
                sheets_.push_back(own);
            } else {
                tab.is_ours ? carrier_->copy_tab(own) : carrier_->import_tab(tab.sheet);
                needs_mending_ = needs_mending_ || tab.is_ours;
                sheets_.push_back(count++);
            }
        }
        for (const OldTab& tab : workbook_.tabs) {
            if (const int sheet = sheet_for(tab); sheet >= 0) {
                carrier_->rename_tab(sheet, tab.name);
                if (tab.is_ours && carrier_->has_more_drawings(tab.sheet, sheet)) {
                    with_drawings_.push_back(tab.name);
                }
            }
        }
        lift_protection(count);
    }

    void lift_protection(int sheets) {
        SheetEditor& editor = fresh_->editor();
        for (int sheet = 0; sheet < sheets; ++sheet) {
            if (editor.is_protected(sheet)) {
                editor.set_protection(sheet, false);
                editor.is_protected(sheet)
                    ? old_->tell(say(msg::upgrade::password,
                                     fresh_->tabs().at(static_cast<std::size_t>(sheet))))
                    : lifted_.push_back(sheet);
            }
        }
    }

    [[nodiscard]] bool is_named_as_laid_out(const std::string& role) const {
        return std::ranges::any_of(workbook_.tabs, [&](const OldTab& tab) {
            return tab.role == role && tab.name == role;
        });
    }

    [[nodiscard]] int sheet_for(const OldTab& tab) const {
        return sheets_.at(static_cast<std::size_t>(tab.sheet));
    }

    void leave_over(const OldTab& tab, Area cell, Cell held) {
        leftovers_.push_back(
            {tab.name, grid::Square{cell.top + 1, cell.left + 1}.name(), std::move(held)});
    }

    void sort_cells(const OldTab& tab, const Moves& moves) {
        const Table values = old_->read(old_->editor().used_area(tab.sheet));
        for (const Area cell : cells_typed_on(*old_, tab, moves.inputs_on(tab.sheet))) {
            std::optional<Move> move = moves.of_cell(cell);
            if (const Area same{sheet_for(tab), cell.top, cell.left};
                !move && cell.left > 0 && is_same_label(cell.part(0, -1), same.part(0, -1)) &&
                !fresh_->is_locked(same)) {
                move = {cell, same, Move::Is::input};
            }
            const std::string formula = old_->formula(cell);
            const Cell& value = values.at(cell.top, cell.left);
            if (!move || move->is == Move::Is::worked) {
                leave_over(tab, cell, formula.empty() ? value : formula);
                continue;
            }
            if (move->is == Move::Is::taken_in) {
                continue;
            }
            // Its value stands in for a formula until that is carried.
            values_[move->to.sheet].emplace_back(move->to.top, move->to.left, Cell(value));
            if (!formula.empty()) {
                formulas_.emplace_back(cell, move->to);
            }
            if (move->is == Move::Is::own && std::holds_alternative<double>(value)) {
                carrier_->carry_number_format(cell, move->to);
            }
        }
    }

    [[nodiscard]] bool is_same_label(Area old_cell, Area new_cell) const {
        const std::string label = old_->read_typed(old_cell).text_at(0, 0);
        return new_cell.sheet >= 0 && !label.empty() &&
               fresh_->read(new_cell).text_at(0, 0) == label;
    }

    void sort_comments(const OldTab& tab, const Moves& moves) {
        for (const auto& [cell, text] : carrier_->comments(tab.sheet)) {
            const std::optional<Move> move = moves.of_cell(cell);
            const bool is_a_heading = tab.rows && cell.top + 1 == tab.rows->top;
            if (move && (move->is != Move::Is::taken_in || is_a_heading)) {
                fresh_->editor().add_comment(move->to, text);
            } else if (const Area same{sheet_for(tab), cell.top, cell.left};
                       is_same_label(cell, same)) {
                fresh_->editor().add_comment(same, text);
            } else {
                leave_over(tab, cell, say(msg::upgrade::a_comment, text));
            }
        }
    }

    void find_formulas(const OldTab& tab) {
        for (const Area cell : carrier_->formula_cells(tab.sheet)) {
            formulas_.emplace_back(cell, Area{sheet_for(tab), cell.top, cell.left});
        }
    }

    void write_values() {
        for (auto& [sheet, entries] : values_) {
            const Area used = fresh_->editor().used_area(sheet);
            const int last_row = std::ranges::max(entries, {}, &Table::Entry::row).row;
            const Area area{sheet, 0, 0, last_row + 1,
                            std::ranges::max(entries, {}, &Table::Entry::column).column + 1};
            Table cells = fresh_->read(area);
            for (Table::Entry& entry : entries) {
                cells.set(entry.row, entry.column, std::move(entry.cell));
            }
            fresh_->write(area, cells);
            needs_mending_ = needs_mending_ || last_row > used.bottom();
        }
    }

    /// Mend lengthens a list, and gives a copied tab its own names.
    void finish_tabs() {
        if (needs_mending_) {
            PlannedTabs found = find_planned_tabs(*fresh_);
            std::erase_if(found.tabs,
                          [](const PlannedTab& tab) { return tab.plan.layout != layout_number; });
            mend_tabs(*fresh_, {std::move(found.tabs), {}});
        } else {
            fresh_->editor().recalculate();
        }
        for (const int sheet : lifted_) {
            fresh_->editor().set_protection(sheet, true);
        }
        old_->tell(with_drawings_.empty()
                       ? ""
                       : say(msg::upgrade::drawings_lost, some_quoted(with_drawings_)));
    }

    void list_leftovers() {
        if (leftovers_.empty()) {
            return;
        }
        carrier_->add_tab(say(msg::upgrade::leftovers_tab));
        const std::vector<std::string> tabs = fresh_->tabs();
        Table cells(static_cast<int>(leftovers_.size()) + 1, 3);
        cells.set_row(0, {say(msg::upgrade::tab_heading), say(msg::upgrade::cell_heading),
                          say(msg::upgrade::held_heading)});
        for (int row = 1; const std::vector<Cell>& leftover : leftovers_) {
            cells.set_row(row++, leftover);
        }
        fresh_->write({static_cast<int>(tabs.size()) - 1, 0, 0, cells.rows(), cells.columns()},
                      cells);
        old_->tell(say(msg::upgrade::leftovers.for_count(leftovers_.size()), leftovers_.size(),
                       tabs.back()));
    }

    Host* old_;
    OldWorkbook workbook_;
    Host* fresh_;
    Carrier* carrier_;
    std::vector<int> sheets_; // the new one for each old one, or -1
    std::vector<int> lifted_;
    std::map<int, std::vector<Table::Entry>> values_; // by new sheet
    std::vector<std::pair<Area, Area>> formulas_;
    std::vector<std::vector<Cell>> leftovers_;
    std::vector<std::string> with_drawings_;
    bool needs_mending_ = false;
};

} // namespace

void upgrade(Host& host) {
    Upgrade(host).run();
}

} // namespace starwright::workbook
