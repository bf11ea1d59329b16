// The tabs of an old workbook, whichever version laid them out.
#pragma once

#include "workbook/list_tab.hpp"

#include <map>

namespace starwright::workbook {

struct OldTab {
    int sheet;
    std::string name;
    bool is_ours = false;
    std::string role{}; // the name of today's tab that takes its place, if one does
    std::map<std::string, Area, std::less<>> names{}; // ours, on this tab
    std::optional<PlannedTab> planned{};

    std::optional<Area> rows{}; // of a list, under its headings
    std::vector<ListColumn> columns{};

    [[nodiscard]] std::optional<Area> named(std::string_view range) const;
};

struct OldWorkbook {
    std::string_view kind;    // its template's name
    std::vector<OldTab> tabs; // by sheet
};

/// Refuses a workbook that is not ours, or is not older than today's.
OldWorkbook read_old_workbook(Host& host);

/// The cells of a tab of ours that may be the player's work: all but our labels and formulas.
/// `inputs` are taken even if they are hidden.
std::vector<Area> cells_typed_on(Host& host, const OldTab& tab, std::span<const Area> inputs);

} // namespace starwright::workbook
