#include "uno/cut.hpp"

#include "uno/document.hpp"
#include "uno/object.hpp"
#include "workbook/contract.hpp"

#include <memory>

namespace starwright::uno {
namespace {

/// An interface that Calc's own Cut does not offer, by which we know ours again.
constexpr std::string_view own_cut_mark = "com.sun.star.task.XJobExecutor";

/// Whether each of the cells that hold this kind of content has this lock.
bool all_have_lock(const Any& cells, int content, bool is_locked) {
    const Any blocks = cells.call("sheet.XCellRangesQuery::queryContentCells", content);
    for (const Any& block : members_of(blocks)) {
        const Any alike =
            block.call("sheet.XUniqueCellFormatRangesSupplier::getUniqueCellFormatRanges");
        for (const Any& part : members_of(alike)) {
            if (part.get("CellProtection").field("IsLocked").flag() != is_locked) {
                return false;
            }
        }
    }
    return true;
}

/// Our formulas are all locked, and read the same in any row. A heading is locked too, and takes
/// its column along. A player's formula must go on reading what it read. Those two are Calc's job.
bool is_cut_of_typed_cells(const Any& frame) {
    const Any view = frame.call("frame.XFrame::getController"); // It may show anything by now.
    const Any cells = view.offers("sheet.XSpreadsheetView") && !is_being_edited(frame)
                          ? view.call("view.XSelectionSupplier::getSelection")
                          : Any();
    if (!cells.offers("sheet.XSheetCellRange")) {
        return false;
    }
    const Any first = cells.call("table.XCellRange::getCellByPosition", 0, 0);
    const bool is_protected = cells.call("sheet.XSheetCellRange::getSpreadsheet")
                                  .call("util.XProtectable::isProtected")
                                  .flag();
    const Any own_formulas = cells.call("sheet.XCellRangesQuery::queryContentCells", formula_cells);
    return first.get("CellStyle").text().starts_with(workbook::style_prefix) &&
           all_have_lock(cells, constant_cells, false) &&
           (is_protected ? members_of(own_formulas).empty()
                         : all_have_lock(cells, formula_cells, true));
}

void run_in_calc(const Any& calc, std::string_view command, const Any& arguments) {
    calc.call("frame.XDispatchProvider::queryDispatch", command_url(command), "_self", 0)
        .call("frame.XDispatch::dispatch", command_url(command), arguments);
}

/// `calc` gives Calc's own commands, and `usual` is its Cut.
Reference new_cut(const Any& frame, const Any& calc, const Any& usual) {
    const auto hear = [frame, calc, usual](std::string_view method, std::span<const Any> given) {
        if (method == "addStatusListener") {
            usual.call("frame.XDispatch::addStatusListener", given[0], given[1]);
        } else if (method == "removeStatusListener") {
            usual.call("frame.XDispatch::removeStatusListener", given[0], given[1]);
        } else if (method == "dispatch") {
            if (is_enabled(usual, given[0]) && is_cut_of_typed_cells(frame)) {
                run_in_calc(calc, "Copy", Any());
                // Strings, values, dates and comments.
                run_in_calc(calc, "Delete", properties({{"Flags", "SVDN"}}));
            } else {
                usual.call("frame.XDispatch::dispatch", given[0], given[1]);
            }
        }
    };
    return new_listener({"com.sun.star.frame.XDispatch", own_cut_mark}, hear);
}

/// It stands in a chain, between the providers of commands above and below it.
class CutInterceptor {
public:
    explicit CutInterceptor(const Any& frame) : frame_(frame) {}

    Any answer(std::string_view method, std::span<const Any> given) {
        if (method == "queryDispatch") {
            return command_for(given[0], given[1], given[2]);
        }
        if (method == "queryDispatches") {
            std::vector<Any> commands;
            for (const Any& each : given[0].items()) {
                commands.push_back(command_for(each.field("FeatureURL"), each.field("FrameName"),
                                               each.field("SearchFlags")));
            }
            return sequence("[]com.sun.star.frame.XDispatch", commands);
        }
        Any& neighbour = method.ends_with("SlaveDispatchProvider") ? below_ : above_;
        if (method.starts_with("set")) {
            neighbour = given[0];
        }
        return neighbour;
    }

private:
    [[nodiscard]] Any command_for(const Any& url, const Any& target, const Any& flags) const {
        if (!below_.offers("frame.XDispatchProvider")) {
            return {};
        }
        const Any usual = below_.call("frame.XDispatchProvider::queryDispatch", url, target, flags);
        const bool is_cut = url.field("Complete").text() == ".uno:Cut";
        return is_cut && usual.offers("frame.XDispatch") ? Any(new_cut(frame_, below_, usual))
                                                         : usual;
    }

    Any frame_;
    Any above_;
    Any below_;
};

} // namespace

void make_cut_leave_cells(const Any& frame) {
    const Any cut =
        frame.call("frame.XDispatchProvider::queryDispatch", command_url("Cut"), "_self", 0);
    if (!cut.offers("frame.XDispatch") || cut.offers("task.XJobExecutor")) {
        return;
    }
    const auto methods = [interceptor = std::make_shared<CutInterceptor>(frame)](
                             std::string_view method, std::span<const Any> given) {
        return interceptor->answer(method, given);
    };
    frame.call("frame.XDispatchProviderInterception::registerDispatchProviderInterceptor",
               new_object({"com.sun.star.frame.XDispatchProviderInterceptor",
                           "com.sun.star.frame.XDispatchProvider"},
                          methods));
}

} // namespace starwright::uno
