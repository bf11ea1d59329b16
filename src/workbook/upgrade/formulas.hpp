// The player's own formulas and names, made to read the same cells in the new workbook.
#pragma once

#include "workbook/upgrade/moves.hpp"

namespace starwright::workbook {

class FormulaCarrier {
public:
    /// Its arguments outlive it. Every value must be in the new workbook by now.
    FormulaCarrier(Host& old, Host& fresh, const OldWorkbook& workbook, std::span<const int> sheets,
                   const Moves& moves);

    void carry_names();

    /// One that reads cells with no like in the new layout becomes its value, and a comment.
    void carry(Area from, Area to);

    /// Once the new workbook is worked out: names all that did not come through as it was.
    void report();

private:
    [[nodiscard]] std::optional<Area> moved(Area range) const;
    [[nodiscard]] std::optional<std::string> relocated(std::string_view formula, int old_sheet,
                                                       int new_sheet) const;
    [[nodiscard]] std::string name_of(Area cell) const;

    Host* old_;
    Host* fresh_;
    const OldWorkbook* workbook_;
    std::span<const int> sheets_;
    const Moves* moves_;
    std::vector<std::string> new_tabs_;
    std::vector<std::pair<Area, Area>> carried_;
    std::vector<std::string> frozen_;
    std::vector<std::string> lost_names_;
};

} // namespace starwright::workbook
