#include "workbook/upgrade/formulas.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"
#include "grid/model/square.hpp"
#include "messages/upgrade.hpp"
#include "workbook/formula/references.hpp"
#include "workbook/formula/trace.hpp"
#include "workbook/upgrade/carrier.hpp"

namespace starwright::workbook {
namespace {

bool show_the_same(const Table& one, const Table& other) {
    return std::ranges::equal(
        one.entries(), other.entries(), [](const Table::Entry& a, const Table::Entry& b) {
            return a.row == b.row && a.column == b.column && cell_text(a.cell) == cell_text(b.cell);
        });
}

bool changes_by_itself(const std::string& formula) {
    return std::ranges::any_of(std::array{"RAND", "NOW(", "TODAY("}, [&](const char* call) {
        return formula.find(call) != std::string::npos;
    });
}

} // namespace

FormulaCarrier::FormulaCarrier(Host& old, Host& fresh, const OldWorkbook& workbook,
                               std::span<const int> sheets, const Moves& moves)
    : old_(&old), fresh_(&fresh), workbook_(&workbook), sheets_(sheets), moves_(&moves),
      new_tabs_(fresh.tabs()) {}

/// Cells of ours that no move takes are where they were, if they show the same there.
std::optional<Area> FormulaCarrier::moved(Area range) const {
    const auto at = static_cast<std::size_t>(range.sheet);
    Area same = range;
    same.sheet = sheets_[at];
    if (!workbook_->tabs[at].is_ours) {
        return same;
    }
    if (const std::optional<Area> found = moves_->of_range(range)) {
        return found;
    }
    return same.sheet >= 0 && show_the_same(old_->read(range), fresh_->read(same))
               ? std::optional(same)
               : std::nullopt;
}

std::optional<std::string> FormulaCarrier::relocated(std::string_view formula, int old_sheet,
                                                     int new_sheet) const {
    std::string result;
    while (!formula.empty()) {
        const std::string_view before = formula;
        std::optional<CellReference> reference = take_reference(formula);
        const std::optional<Area> cells =
            reference ? cells_at(*old_, *reference, old_sheet) : std::nullopt;
        if (!reference || !cells) { // It may be in another file.
            result +=
                reference ? before.substr(0, before.size() - formula.size()) : take_token(formula);
            continue;
        }
        const std::optional<Area> to = moved(*cells);
        if (!to) {
            return std::nullopt;
        }
        reference->tab = reference->tab.empty() && to->sheet == new_sheet
                             ? ""
                             : new_tabs_.at(static_cast<std::size_t>(to->sheet));
        reference->first.column = to->left;
        reference->last.column = to->right();
        if (reference->first.row) {
            reference->first.row = to->top;
            reference->last.row = to->bottom();
        }
        result += reference->spelled();
    }
    return respelt(result);
}

std::string FormulaCarrier::name_of(Area cell) const {
    return say(msg::upgrade::cell_on_tab, grid::Square{cell.top + 1, cell.left + 1}.name(),
               new_tabs_.at(static_cast<std::size_t>(cell.sheet)));
}

void FormulaCarrier::carry_names() {
    for (Carrier::Name name : old_->carrier().names()) {
        const auto is_its = [&name](const OldTab& tab) { return tab.named(name.name).has_value(); };
        if (std::ranges::any_of(workbook_->tabs, is_its)) {
            continue;
        }
        const int sheet = std::max(
            sheets_[std::min(static_cast<std::size_t>(name.origin.sheet), sheets_.size() - 1)], 0);
        const std::optional<std::string> content =
            relocated(name.content, name.origin.sheet, sheet);
        const std::optional<Area> taken = fresh_->named(name.name);
        if (!content || (taken && holds_a_plan(*fresh_, taken->sheet) &&
                         plan_on(*fresh_, taken->sheet).value_or(TabPlan()).named(name.name))) {
            lost_names_.push_back(name.name);
            continue;
        }
        name.content = *content;
        name.origin.sheet = sheet;
        old_->carrier().set_name(name);
    }
}

void FormulaCarrier::carry(Area from, Area to) {
    const std::string formula = old_->formula(from);
    const bool is_array = formula.starts_with('{');
    if (is_array && ((from.top > 0 && old_->formula(from.part(-1, 0)) == formula) ||
                     (from.left > 0 && old_->formula(from.part(0, -1)) == formula))) {
        return; // It came with its first cell.
    }
    from = array_round(*old_, from).value_or(from);
    to = to.part(0, 0, from.height, from.width);
    const std::optional<std::string> wanted =
        relocated(is_array ? formula.substr(1, formula.size() - 2) : formula, from.sheet, to.sheet);
    SheetEditor& editor = fresh_->editor();
    if (!wanted) {
        is_array ? editor.set_array(to, "") : editor.set_formula(to, "");
        fresh_->write(to, old_->read(from));
        editor.add_comment(to.part(0, 0), say(msg::upgrade::was_formula, formula));
        frozen_.push_back(name_of(to));
        return;
    }
    if (!same_formula(fresh_->formula(to.part(0, 0)), *wanted)) {
        is_array ? editor.set_array(to, *wanted) : editor.set_formula(to, *wanted);
    }
    if (!changes_by_itself(formula)) {
        carried_.emplace_back(from, to);
    }
}

void FormulaCarrier::report() {
    constexpr std::size_t most_named = 8;
    std::vector<std::string> differing;
    for (const auto& [from, to] : carried_) {
        if (!show_the_same(old_->read(from), fresh_->read(to))) {
            differing.push_back(name_of(to));
        }
    }
    for (const auto& [items, words] : {std::pair(&frozen_, msg::upgrade::frozen),
                                       {&differing, msg::upgrade::differ},
                                       {&lost_names_, msg::upgrade::names_lost}}) {
        old_->tell(items->empty() ? "" : say(words, listed(*items, "and", most_named)));
    }
}

} // namespace starwright::workbook
