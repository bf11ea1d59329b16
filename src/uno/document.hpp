// The spreadsheet in front, and the one Undo step of a command.
#pragma once

#include "uno/office.hpp"
#include "workbook/host.hpp"

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::uno {

// From sheet.CellFlags.
inline constexpr int constant_cells = 1 | 2 | 4; // numbers, dates and texts
inline constexpr int formula_cells = 16;

class Document {
public:
    /// Refuses if the window shows no spreadsheet, or a cell is being edited.
    Document(const Office& office, const Any& frame, std::string undo_title);

    [[nodiscard]] const Office& office() const { return *office_; }
    [[nodiscard]] const Any& frame() const { return frame_; }
    [[nodiscard]] const Any& controller() const { return controller_; }
    [[nodiscard]] const Any& model() const { return model_; }

    [[nodiscard]] Any sheet_at(int index) const;
    [[nodiscard]] Any range(workbook::Area area) const;

    /// Call it before any change. It refuses a read-only document, and opens the Undo step.
    void begin_change();

    /// After each cell that changes, Calc recalculates: to paint, to fit the row's height, and
    /// to place the cursor. This stops that during `change`, and while Undo or Redo goes through
    /// what it did.
    void at_one_stroke(std::size_t cells, const std::function<void()>& change);

    /// Adds to the Undo step something that Calc does not record. Neither way may write a cell, as
    /// Calc then crashes. `redo` is done at once.
    void add_to_undo(std::function<void()> redo, std::function<void()> undo);

    /// How to take back a change that is about to be made, for a user who has set Undo to no steps.
    void if_undo_is_off(std::function<void()> reversal) {
        reversals_.push_back(std::move(reversal));
    }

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
    std::vector<std::function<void()>> reversals_;
};

/// `command` is a frame.XDispatch.
bool is_enabled(const Any& command, const Any& url);
bool is_being_edited(const Any& frame);

/// The util.URL of one of Calc's own commands, such as "Copy".
Any command_url(std::string_view name);

/// From a table.CellRangeAddress.
workbook::Area area_of(const Any& address);

/// A table.CellAddress, of its first cell.
Any cell_address(workbook::Area area);

/// Of a sheet.XSheetAnnotation, or nothing if its cell has no comment.
std::string comment_text(const Any& comment);

/// The document's own properties, as `sheet::Host` describes them.
std::string read_property(const Document& document, std::string_view name);
void write_property(Document& document, std::string_view name, std::string_view text);

} // namespace starwright::uno
