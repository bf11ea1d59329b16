// Where each cell of an old workbook's tabs is in the new one.
#pragma once

#include "workbook/upgrade/old_tabs.hpp"

namespace starwright::workbook {

struct Move {
    enum class Is {
        input,    // What it holds goes along.
        own,      // So does its number format.
        worked,   // Only references and comments follow it.
        taken_in, // What it holds is carried in another form.
    };

    Area from;
    Area to;
    Is is;
};

class Moves {
public:
    /// `sheets` has the new sheet for each old one, or -1. It makes the own columns that the lists
    /// need, and clears what a new tab came with where the old one has something else.
    Moves(Host& old, Host& fresh, const OldWorkbook& workbook, std::span<const int> sheets);

    /// The first move that takes this cell, as one of that cell alone.
    [[nodiscard]] std::optional<Move> of_cell(Area cell) const;

    /// None unless it keeps its shape, or is all of a named range.
    [[nodiscard]] std::optional<Area> of_range(Area range) const;

    [[nodiscard]] std::vector<Area> inputs_on(int sheet) const;

private:
    void add_list(const OldTab& tab, int sheet);
    void add_names(const OldTab& tab, const PlannedTab& target, bool is_a_copy);
    void add_named(std::string_view name, Area from, Area to);
    void add_rows_by_label(Area from, Area to, bool are_rules);
    void add_choices(const PlannedTab& old, const PlannedTab& target);

    Host* old_;
    Host* fresh_;
    std::vector<Move> moves_;
    std::vector<std::pair<Area, Area>> ranges_;
};

} // namespace starwright::workbook
