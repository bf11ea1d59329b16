// What a command may ask of a document beyond its values. `uno/sheet_editor.cpp` is LibreOffice.
#pragma once

#include "workbook/host.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::workbook {

/// Formulas are spelled as Calc's API spells them. A change needs its sheet's protection lifted.
class SheetEditor {
public:
    struct Condition {
        std::string formula; // as for the area's first cell, or none to test that a cell is blank
        std::string style;
    };

    virtual ~SheetEditor() = default;

    /// From the sheet's first cell to its last filled one.
    virtual Area used_area(int sheet) = 0;

    virtual bool is_protected(int sheet) = 0;

    /// Protection that has a password stays on.
    virtual void set_protection(int sheet, bool on) = 0;

    /// In reading order, each cell as it would be typed. An array's formula is in braces.
    virtual std::vector<std::string> contents(Area area) = 0;
    virtual void set_formula(Area cell, std::string_view formula) = 0;
    virtual void set_array(Area area, std::string_view formula) = 0;
    virtual void set_value(Area cell, std::string_view text) = 0;

    /// The text goes after any comment that the cell has.
    virtual void add_comment(Area cell, std::string_view text) = 0;

    /// The sheet's own name, or else the document's. None if it names no cells of this file.
    virtual std::optional<Area> named_on(int sheet, std::string_view name) = 0;

    /// It is the sheet's own name if `own`, or if the sheet has such a name already.
    virtual void set_name(std::string_view name, Area area, bool own) = 0;

    /// Cells in a style of the user's own keep it.
    virtual void restyle(Area area, std::string_view style) = 0;
    virtual void merge(Area area) = 0;
    virtual void clear_conditional_formats(Area area) = 0;
    virtual void add_conditional_formats(Area area, std::span<const Condition> conditions) = 0;
    virtual void set_validation(Area area, std::string_view formula) = 0;
    virtual void set_input_help(Area area, std::string_view text) = 0;

    /// `width` is in hundredths of a millimetre. With none, the column is hidden.
    virtual void insert_column(int sheet, int column, int width) = 0;

    /// The area takes in the headings. The range then sorts by its first column before any other.
    virtual void set_database_range(std::string_view name, Area area) = 0;
    virtual void set_print_area(Area area) = 0;
    virtual void sort_by_first_column(Area with_headings) = 0;

    /// Mends the names of our functions that a file spells wrongly. Gives how many formulas had
    /// one.
    virtual int respell_functions() = 0;
    virtual void recalculate() = 0;
};

} // namespace starwright::workbook
