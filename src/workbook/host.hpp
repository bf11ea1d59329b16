// What a command may ask of the office. `uno/calc_host.cpp` is LibreOffice; the tests have a fake.
#pragma once

#include "sheet/value.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::workbook {

inline constexpr int columns_in_any_calc = 1024;
inline constexpr int rows_in_any_calc = 1024 * 1024;

/// A rectangle of cells. Sheets, rows and columns count from 0.
struct Area {
    int sheet = 0;
    int top = 0;
    int left = 0;
    int height = 1;
    int width = 1;

    /// `row` and `column` count from this area's corner.
    [[nodiscard]] constexpr Area part(int row, int column, int rows = 1, int columns = 1) const {
        return {sheet, top + row, left + column, rows, columns};
    }

    [[nodiscard]] constexpr int bottom() const { return top + height - 1; }
    [[nodiscard]] constexpr int right() const { return left + width - 1; }

    [[nodiscard]] constexpr bool empty() const { return height <= 0 || width <= 0; }

    [[nodiscard]] constexpr bool contains(int row, int column) const {
        return row >= top && row <= bottom() && column >= left && column <= right();
    }

    /// What the two have in common, which may be empty.
    [[nodiscard]] constexpr Area overlap(Area other) const {
        const int row = std::max(top, other.top);
        const int column = std::max(left, other.left);
        return {sheet, row, column, std::max(0, std::min(bottom(), other.bottom()) - row + 1),
                std::max(0, std::min(right(), other.right()) - column + 1)};
    }

    bool operator==(const Area&) const = default;
};

struct Picture {
    std::string name; // offered as the file's name
    std::string svg;
};

/// What to do with ships whose names a list already has.
enum class Choice { replace, keep_both, skip };

struct Question {
    std::string text;
    std::vector<Choice> choices; // in the order of their buttons
    Choice usual;                // what Enter picks
    std::optional<Picture> picture{};
};

class Carrier;
class SheetEditor;

/// Any call may throw `Fault`, such as when no spreadsheet is in front. All that a command
/// changes is one Undo step, and is taken back if the command throws, so it need not check first.
class Host {
public:
    virtual ~Host() = default;

    /// A range name of the active sheet, or else of the document. None if it names no cells.
    virtual std::optional<Area> named(std::string_view name) = 0;

    /// The selected cells of the active sheet. Refuses a selection that is not one block.
    virtual Area selection() = 0;

    /// The blocks of any selection of cells, without the rows that a filter hides.
    virtual std::vector<Area> visible_selection() = 0;
    virtual int active_sheet() = 0;
    virtual std::vector<std::string> tabs() = 0;

    /// Goes to the area's sheet too, once the command has ended. What is off the sheet is left out.
    virtual void select(Area area) = 0;

    /// Values and formulas' results, as a function gets them. An error reads as "#N/A".
    virtual Table read(Area area) = 0;

    /// As `read`, without the results of formulas.
    virtual Table read_typed(Area area) = 0;

    /// A cell's formula as Calc's API spells it, with an array's in braces. Blank if it has none.
    virtual std::string formula(Area cell) = 0;

    /// A cell's text, in its number format.
    virtual std::string text_shown(Area cell) = 0;
    virtual std::string style_of(Area cell) = 0;

    /// Without hidden rows and columns.
    virtual std::vector<Area> visible_parts(Area area) = 0;

    /// In a workbook of ours, the cells that are for typing in are not.
    virtual bool is_locked(Area cell) = 0;

    /// What one of Calc's own functions gives, worked out apart from the document. None for an
    /// error.
    virtual std::optional<sheet::OneInput>
    calculate(std::string_view function, std::span<const sheet::OneInput> arguments) = 0;

    /// Fills `area` from a table of its size, whose background is blank. Text stays text, and ""
    /// clears a cell. Refuses a read-only document, a protected cell, and a cell that holds a
    /// formula.
    virtual void write(Area area, const Table& cells) = 0;

    /// A line of text that is saved with the document, outside its cells. Undo takes a change back.
    virtual std::string property(std::string_view name) = 0;
    virtual void set_property(std::string_view name, std::string_view text) = 0;

    /// None if the clipboard holds no text.
    virtual std::optional<std::string> clipboard_text() = 0;
    virtual void copy(std::string_view text) = 0;
    virtual void copy(const Picture& picture) = 0;

    /// Asks where, and writes a PNG or SVG file. False if the user cancels.
    virtual bool save(const Picture& picture) = 0;

    /// Opens a new document with a portrait page for each picture, in Print Preview.
    virtual void print(const std::vector<Picture>& pages) = 0;

    /// Each opens a workbook of the package, such as "build-sheet", as a new document. What
    /// is written to a template's host can't be undone, and if the command is refused it is closed.
    virtual Host& open_template(std::string_view name) = 0;
    virtual void open_example(std::string_view name) = 0;
    virtual void open_manual() = 0;
    virtual void show_sidebar() = 0;

    /// Whether the player draws with symmetry. That is kept in their profile.
    virtual bool has_symmetry() = 0;
    virtual void set_symmetry(bool on) = 0;

    /// Other texts that are kept in the profile. extension/Settings.xcs names them.
    virtual std::string remembered(std::string_view name) = 0;
    virtual void remember(std::string_view name, std::string_view text) = 0;

    /// The block of house rules that the installed package carries, if it does.
    virtual std::optional<std::string> packaged_rules() = 0;

    /// As `save`, offering this name. One is the installed package with this block of rules. The
    /// other is the tabs on show with no formula, and `note` in each top line.
    virtual bool save_package(std::string_view name, std::string_view rules) = 0;
    virtual bool save_values(std::string_view note) = 0;

    virtual std::chrono::system_clock::time_point now() = 0;

    /// In the status bar, until the command ends.
    virtual void show_progress(std::string_view text, int percent) = 0;

    /// Ask before any change. None if a script runs the command, as there is nobody to ask. If the
    /// user closes the question, the command ends there.
    virtual std::optional<Choice> ask(const Question& question) = 0;

    /// As `ask`, for a line of text that starts as `usual`.
    virtual std::optional<std::string> ask_name(std::string_view prompt,
                                                std::string_view usual) = 0;

    /// Adds a paragraph to the message box that shows if the command ends and was not refused. A
    /// blank one adds nothing.
    virtual void tell(std::string_view message) = 0;

    /// Edits this document's formulas, formats and names.
    virtual SheetEditor& editor() = 0;

    /// To the workbook that `open_template` has opened.
    virtual Carrier& carrier() = 0;
};

/// Writes the area's first cell.
inline void write_cell(Host& host, Area area, Cell value) {
    Table cell(1, 1);
    cell.set(0, 0, std::move(value));
    host.write(area.part(0, 0), cell);
}

} // namespace starwright::workbook
