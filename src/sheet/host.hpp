// What a command may ask of the office. `uno/calc_host.cpp` is LibreOffice; the tests have a fake.
#pragma once

#include "sheet/value.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::sheet {

inline constexpr int columns_in_any_calc = 1024;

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

    /// What the two have in common, which may have no height or no width.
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
};

class Workshop;

/// Any call may throw `InputError`, such as when no spreadsheet is in front. All that a command
/// changes is one Undo step, and is taken back if the command throws, so it need not check first.
class Host {
public:
    virtual ~Host() = default;

    /// A range name of the active sheet, or else of the document. None if it names no cells.
    virtual std::optional<Area> named(std::string_view name) = 0;

    /// It is on the active sheet. Refuses a selection that is not one block of cells.
    virtual Area selection() = 0;
    virtual int active_sheet() = 0;

    /// Goes to the area's sheet too, once the command has ended. What is off the sheet is left out.
    virtual void select(Area area) = 0;

    /// Values and formulas' results, as a function gets them. An error reads as "#N/A".
    virtual Table read(Area area) = 0;

    /// The same, without the results of formulas.
    virtual Table read_typed(Area area) = 0;

    /// Fills `area` from a table of its size, whose background is blank. Text stays text, and ""
    /// clears a cell. Refuses a read-only document, a guarded cell, and a cell that holds a
    /// formula.
    virtual void write(Area area, const Table& cells) = 0;

    /// A line of text that is saved with the document, outside its cells. Undo takes a change back.
    virtual std::string property(std::string_view name) = 0;
    virtual void set_property(std::string_view name, std::string_view text) = 0;

    /// None if the clipboard holds no text.
    virtual std::optional<std::string> clipboard_text() = 0;
    virtual void copy(std::string_view text) = 0;
    virtual void copy(const Picture& picture) = 0;

    /// Asks where, and writes a PNG or SVG file. It does nothing if the user cancels.
    virtual void save(const Picture& picture) = 0;

    /// Opens a new document with a portrait page for each picture, in Print Preview.
    virtual void print(const std::vector<Picture>& pages) = 0;

    /// Each opens a workbook of the package, such as "build-sheet", as a new document.
    virtual void open_template(std::string_view name) = 0;
    virtual void open_example(std::string_view name) = 0;
    virtual void open_manual() = 0;

    /// Ask before any change. None if a script runs the command, as there is nobody to ask. If the
    /// user closes the question, the command ends there.
    virtual std::optional<Choice> ask(const Question& question) = 0;

    /// Adds a paragraph to the message box that shows if the command ends and was not refused.
    virtual void tell(std::string_view message) = 0;

    /// The same document's formulas, formats and names.
    virtual Workshop& workshop() = 0;
};

} // namespace starwright::sheet
