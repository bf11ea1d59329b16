// The references in a formula, as Calc's API spells it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace starwright::sheet {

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

/// With each reference replaced by what `replacement` gives for it.
std::string with_references(std::string_view formula,
                            const std::function<std::string(CellReference)>& replacement);

/// As it would be in a cell this far down and across.
std::string copied_formula(std::string_view formula, int down, int across);

/// Whether they differ only as Calc's versions and file formats spell them, or in how far a range
/// runs on below any list.
bool same_formula(std::string_view one, std::string_view other);

/// The same, whatever tabs and files they read.
bool same_but_for_tabs(std::string_view one, std::string_view other);

/// What stays the same wherever a formula is moved, and whatever becomes of the cells that it
/// reads.
std::string shape_of(std::string_view formula);

} // namespace starwright::sheet
