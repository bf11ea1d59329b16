#include "workbook/mend/mend.hpp"

#include "base/phrase.hpp"
#include "grid/model/square.hpp"
#include "messages/mend.hpp"
#include "workbook/contract.hpp"
#include "workbook/mend/repair.hpp"

namespace starwright::workbook {
namespace {

class Mending {
public:
    explicit Mending(Host& host) : host_(&host), editor_(&host.editor()), rewriter_(host) {}

    void mend_planned(PlannedTabs found) {
        for (const std::string& name : found.garbled) {
            undone_.push_back(say(msg::mend::plan_is_garbled, name));
        }
        std::vector<PlannedTab*> open;
        for (PlannedTab& tab : found.tabs) {
            if (lift_protection(tab.sheet, tab.name)) {
                restore_columns(*editor_, tab);
                open.push_back(&tab);
            }
        }
        for (const PlannedTab* tab : open) {
            restore_names(*editor_, *tab, found.tabs);
        }
        for (const PlannedTab* tab : open) {
            restore_contents(*host_, rewriter_, *tab, found.tabs);
            restore_formats(*editor_, *tab, found.tabs);
            note_lost_tabs(*tab, found.tabs);
        }
        work_out();
        for (const PlannedTab* tab : open) {
            raise_list(*host_, *tab, most_empty_rows_on_top);
        }
    }

    void finish() {
        for (const int sheet : lifted_) {
            editor_->set_protection(sheet, true);
        }
        if (!undone_.empty()) {
            host_->tell(paragraph(undone_));
        }
    }

private:
    [[nodiscard]] std::string name_of(int sheet) const {
        return host_->tabs().at(static_cast<std::size_t>(sheet));
    }

    bool lift_protection(int sheet, const std::string& name) {
        if (!editor_->is_protected(sheet)) {
            return true;
        }
        editor_->set_protection(sheet, false);
        if (editor_->is_protected(sheet)) {
            undone_.push_back(say(msg::mend::protection_has_a_password, name));
            return false;
        }
        lifted_.push_back(sheet);
        return true;
    }

    void note_lost_tabs(const PlannedTab& tab, std::span<const PlannedTab> all) {
        for (const std::string& needed : tab.plan.needed_tabs) {
            if (tab_called(needed, tab, all) == nullptr) {
                undone_.push_back(say(msg::mend::tab_is_lost, tab.name, needed));
            }
        }
    }

    void work_out() {
        editor_->recalculate();
        const std::vector<Area> commented = rewriter_.leave_comments();
        if (!commented.empty()) {
            const Area first = commented.front();
            const std::string cell = grid::Square{first.top + 1, first.left + 1}.name();
            undone_.push_back(commented.size() == 1
                                  ? say(msg::mend::kept_as_comment, cell, name_of(first.sheet))
                                  : say(msg::mend::kept_as_comments, commented.size(), cell,
                                        name_of(first.sheet)));
        }
    }

    Host* host_;
    SheetEditor* editor_;
    Rewriter rewriter_;
    std::vector<int> lifted_;
    std::vector<std::string> undone_; // and all else that the user must be told
};

} // namespace

void mend_tabs(Host& host, PlannedTabs found) {
    Mending mending(host);
    mending.mend_planned(std::move(found));
    mending.finish();
}

} // namespace starwright::workbook
