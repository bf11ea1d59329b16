// The spreadsheet in front, and the one Undo step of a command.
#pragma once

#include "sheet/host.hpp"
#include "uno/office.hpp"

#include <functional>
#include <string>

namespace starwright::uno {

class Document {
public:
    /// Refuses if no spreadsheet is in front, or a cell is being edited.
    Document(const Office& office, std::string undo_title);

    [[nodiscard]] const Office& office() const { return *office_; }
    [[nodiscard]] const Any& frame() const { return frame_; }
    [[nodiscard]] const Any& controller() const { return controller_; }
    [[nodiscard]] const Any& model() const { return model_; }

    [[nodiscard]] Any sheet_at(int index) const;
    [[nodiscard]] Any range(sheet::Area area) const;

    /// Call it before any change. It refuses a read-only document, and opens the Undo step.
    void begin_change();

    /// After each cell that changes, Calc recalculates, to paint and to fit the row's height. This
    /// stops both during `change`, and while Undo or Redo goes through what it did.
    void at_one_stroke(const std::function<void()>& change);

    /// Each closes the Undo step, if there is one.
    void keep_changes();
    void take_back_changes();

private:
    const Office* office_;
    std::string undo_title_;
    Any frame_;
    Any controller_;
    Any model_;
    Any undo_; // void until the first change
    bool was_modified_ = false;
};

/// From a table.CellRangeAddress.
sheet::Area area_of(const Any& address);

} // namespace starwright::uno
