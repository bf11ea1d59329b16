// What a command may ask of a document beyond its values. `uno/workshop.cpp` is LibreOffice.
#pragma once

#include "sheet/host.hpp"

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::sheet {

/// Formulas are spelled as Calc's API spells them. A change needs its sheet's guard lifted.
class Workshop {
public:
    struct Condition {
        std::string formula; // as for the area's first cell
        std::string style;
    };

    virtual ~Workshop() = default;

    virtual std::vector<std::string> tabs() = 0;

    /// From the sheet's first cell to its last filled one.
    virtual Area used_area(int sheet) = 0;

    virtual bool is_guarded(int sheet) = 0;

    /// A guard that has a password stays.
    virtual void set_guard(int sheet, bool on) = 0;

    /// In reading order, each cell as it would be typed. An array's formula is in braces.
    virtual std::vector<std::string> contents(Area area) = 0;
    virtual void set_formula(Area cell, std::string_view formula) = 0;
    virtual void set_array(Area area, std::string_view formula) = 0;
    virtual void set_value(Area cell, std::string_view text) = 0;

    /// After any comment that is there.
    virtual void add_comment(Area cell, std::string_view text) = 0;

    /// The sheet's own name, or else the document's. None if it names no cells of this file.
    virtual std::optional<Area> named_on(int sheet, std::string_view name) = 0;

    /// It is the sheet's own name if `own`, or if the sheet has such a name already.
    virtual void set_name(std::string_view name, Area area, bool own) = 0;

    virtual bool has_style(std::string_view style) = 0;

    /// Cells in a style of the user's own keep it.
    virtual void restyle(Area area, std::string_view style) = 0;
    virtual void merge(Area area) = 0;
    virtual void clear_conditions(Area area) = 0;
    virtual void add_conditions(Area area, std::span<const Condition> conditions) = 0;
    virtual void set_choices(Area area, std::string_view formula) = 0;
    virtual void set_tip(Area area, std::string_view text) = 0;

    /// `width` is in hundredths of a millimetre. With none, the column is hidden.
    virtual void insert_column(int sheet, int column, int width) = 0;

    /// A database range, with its headings.
    virtual std::optional<Area> list(std::string_view name) = 0;

    /// Makes the area a list that sorts by its first column before any other.
    virtual void set_list(std::string_view name, Area area) = 0;
    virtual void set_print_area(Area area) = 0;
    virtual void sort_by_first_column(Area with_headings) = 0;

    /// Mends the names of our functions that a file spells wrongly. Gives how many formulas had
    /// one.
    virtual int respell_functions() = 0;
    virtual void recalculate() = 0;
};

} // namespace starwright::sheet
