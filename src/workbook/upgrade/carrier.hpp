// What an upgrade needs of an old workbook and a new one, beyond their cells. `uno/carrier.cpp` is
// LibreOffice.
#pragma once

#include "workbook/host.hpp"

namespace starwright::workbook {

class Carrier {
public:
    struct Comment {
        Area cell;
        std::string text;
    };

    struct Name {
        std::string name;
        std::string content; // a formula with no =
        Area origin;         // from which its relative references count
    };

    virtual ~Carrier() = default;

    // Of the old workbook.
    virtual std::vector<Comment> comments(int sheet) = 0;
    virtual std::vector<Area> formula_cells(int sheet) = 0;
    virtual std::vector<Name> names() = 0; // the document's, and not a sheet's own

    /// Whether the old tab has more pictures, charts and shapes than the new one.
    virtual bool has_more_drawings(int old_sheet, int new_sheet) = 0;

    // Each of these adds a tab at the end of the new workbook, under a name that is free.
    virtual void import_tab(int old_sheet) = 0;
    virtual void copy_tab(int new_sheet) = 0;
    virtual void add_tab(std::string_view name) = 0;

    /// It does nothing if the name is taken.
    virtual void rename_tab(int new_sheet, std::string_view name) = 0;
    virtual void set_name(const Name& name) = 0;
    virtual void carry_number_format(Area old_cell, Area new_cell) = 0;
};

} // namespace starwright::workbook
