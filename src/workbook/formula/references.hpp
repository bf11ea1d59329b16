// The references in a formula, as Calc's API spells it.
#pragma once

#include "workbook/host.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace starwright::workbook {

/// Rows and columns count from 0.
struct Corner {
    int column = 0;
    std::optional<int> row; // none in a reference to whole columns
    bool column_fixed = false;
    bool row_fixed = false;

    bool operator==(const Corner&) const = default;
};

struct CellReference {
    std::string tab; // blank for the formula's own
    Corner first;
    Corner last;

    [[nodiscard]] std::string spelled() const;
};

constexpr bool is_formula(std::string_view content) {
    return content.starts_with("=") || content.starts_with("{=");
}

/// Takes the reference that the text starts with, if it starts with one.
std::optional<CellReference> take_reference(std::string_view& text);

/// Takes a text or a tab's name with its quotation marks, a name or a number, or one character.
std::string_view take_token(std::string_view& text);

/// None if it is on a tab that the document lacks.
std::optional<Area> cells_at(Host& host, const CellReference& reference, int own_sheet);

/// With each reference replaced by what `replacement` gives for it.
std::string with_references(std::string_view formula,
                            const std::function<std::string(CellReference)>& replacement);

/// As it would be in a cell this far down and across.
std::string copied_formula(std::string_view formula, int down, int across);

/// Whether they differ only as Calc's versions and file formats spell them, or in how far a range
/// runs on below any list.
bool same_formula(std::string_view one, std::string_view other);

/// As `same_formula`, whatever tabs and files they read.
bool same_but_for_tabs(std::string_view one, std::string_view other);

/// What stays the same wherever a formula is moved, and whatever becomes of the cells that it
/// reads.
std::string shape_of(std::string_view formula);

/// Calc keeps a name that it does not know in small letters. This gives each such call of one of
/// our functions its full name, which every version reads. Any other formula comes back as it is.
std::string respelt(std::string_view formula);

} // namespace starwright::workbook
