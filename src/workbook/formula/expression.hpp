// A formula as a tree, so that the arguments of our functions can be found in it.
#pragma once

#include "sheet/catalog.hpp"
#include "workbook/formula/references.hpp"

namespace starwright::workbook {

struct Expression {
    enum class Is { omitted, constant, array, reference, name, call };

    Is is = Is::omitted;
    Cell value{}; // of a constant
    std::string
        name{}; // of a named range, or in capitals of a function. An operator is a call too.
    CellReference reference{};
    std::vector<Expression> parts{}; // a call's arguments, or an array's cells in reading order
    int columns = 0;                 // of an array
};

/// None for a formula that has anything else in it, such as #REF!, or that nests very deep.
std::optional<Expression> parse_formula(std::string_view formula);

/// The function of ours that a call names, or null.
const sheet::Function* our_function(const Expression& call);

/// A cell's number, or the one that its text spells. A blank is 0.
std::optional<double> number_in(const Cell& cell);

} // namespace starwright::workbook
