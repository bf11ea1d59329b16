// The commands for a whole workbook.

#include "sheet/commands/families.hpp"
#include "sheet/commands/icons.hpp"
#include "sheet/example/example.hpp"
#include "sheet/mend/repair.hpp"
#include "sheet/mend/unplanned.hpp"
#include "sheet/workshop.hpp"
#include "words/mend.hpp"
#include "words/phrase.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

constexpr int most_empty_rows_on_top = 10; // as the red line allows

class Mending {
public:
    explicit Mending(Host& host) : host_(&host), workshop_(&host.workshop()), rewriter_(host) {}

    void mend_planned(Survey found) {
        for (const std::string& name : found.garbled) {
            undone_.push_back(words::plan_is_garbled(name));
        }
        std::vector<PlannedTab*> open;
        for (PlannedTab& tab : found.tabs) {
            if (lift_guard(tab.sheet, tab.name)) {
                restore_columns(*workshop_, tab);
                open.push_back(&tab);
            }
        }
        for (const PlannedTab* tab : open) {
            restore_names(*workshop_, *tab, found.tabs);
        }
        for (const PlannedTab* tab : open) {
            restore_contents(*host_, rewriter_, *tab, found.tabs);
            restore_formats(*workshop_, *tab, found.tabs);
            note_lost_tabs(*tab, found.tabs);
        }
        work_out();
        for (const PlannedTab* tab : open) {
            raise_list(*host_, *tab, most_empty_rows_on_top);
        }
    }

    void mend_unplanned() {
        if (const std::optional<Area> systems = host_->named("Systems")) {
            lift_guard(systems->sheet, name_of(systems->sheet));
        }
        undone_.push_back(words::from_an_old_version(restore_own_rows(*host_, rewriter_)));
        work_out();
    }

    void finish() {
        for (const int sheet : lifted_) {
            workshop_->set_guard(sheet, true);
        }
        if (!undone_.empty()) {
            host_->tell(words::paragraph(undone_));
        }
    }

private:
    [[nodiscard]] std::string name_of(int sheet) const {
        return workshop_->tabs().at(static_cast<std::size_t>(sheet));
    }

    bool lift_guard(int sheet, const std::string& name) {
        if (!workshop_->is_guarded(sheet)) {
            return true;
        }
        workshop_->set_guard(sheet, false);
        if (workshop_->is_guarded(sheet)) {
            undone_.push_back(words::guard_has_a_password(name));
            return false;
        }
        lifted_.push_back(sheet);
        return true;
    }

    void note_lost_tabs(const PlannedTab& tab, std::span<const PlannedTab> all) {
        for (const PlanEntry* needed : tab.plan.all("needs")) {
            if (tab_called(needed->fields[0], tab, all) == nullptr) {
                undone_.push_back(words::tab_is_lost(tab.name, needed->fields[0]));
            }
        }
    }

    void work_out() {
        workshop_->recalculate();
        const std::vector<Area> commented = rewriter_.leave_comments();
        if (!commented.empty()) {
            const Area first = commented.front();
            undone_.push_back(words::kept_as_comments(commented.size(), name_of(first.sheet),
                                                      first.top, first.left));
        }
    }

    Host* host_;
    Workshop* workshop_;
    Rewriter rewriter_;
    std::vector<int> lifted_;
    std::vector<std::string> undone_; // and all else that the user must be told
};

void mend(Host& host) {
    Workshop& workshop = host.workshop();
    const int respelled = workshop.respell_functions();
    Survey found = survey(host);
    Mending mending(host);
    if (!found.tabs.empty() || !found.garbled.empty()) {
        mending.mend_planned(std::move(found));
    } else if (workshop.has_style("Sw Title")) {
        mending.mend_unplanned();
    } else if (respelled > 0) {
        workshop.recalculate();
    } else {
        throw InputError(words::nothing_to_mend());
    }
    mending.finish();
}

} // namespace

void add_workbook_commands(Catalog& catalog) {
    catalog.add(Command{.name = "clear-example",
                        .title = "Clear the E~xample",
                        .help = "Clears the invented ships from an example. A ship that you "
                                "changed at all is yours, and stays.",
                        .section = Section::workbook,
                        .body = [](Host& host) {
                            if (!clear_example(host)) {
                                throw InputError(words::no_example());
                            }
                        }});
    catalog.add(Command{.name = "mend",
                        .title = "Mend Wor~kbook",
                        .help = "Puts back a workbook's own formulas, formats and names, extends "
                                "its lists to new rows, and recalculates. It keeps all that you "
                                "typed.",
                        .section = Section::workbook,
                        .icon = icons::mend,
                        .body = mend});
}

} // namespace starwright::sheet
