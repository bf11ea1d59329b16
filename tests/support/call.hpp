// Calling a catalog function as a cell would, and showing its result as text.
#pragma once

#include "sheet/catalog.hpp"

#include <boost/test/unit_test.hpp>

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::test {

struct Argument {
    sheet::Input input;

    Argument() = default; // omitted
    Argument(int value) : input(static_cast<double>(value)) {}
    Argument(double value) : input(value) {}
    Argument(const char* text) : input(std::string(text)) {}
    Argument(std::string text) : input(std::move(text)) {}
    Argument(Table table) : input(std::move(table)) {}
};

using Arguments = std::vector<Argument>;
using Grid = std::vector<std::vector<std::string>>;

/// The arguments as Calc would pass them.
std::vector<sheet::Input> inputs_for(const sheet::Function& function, const Arguments& arguments);

/// Throws `Fault`.
sheet::Result result_of(std::string_view function, const Arguments& arguments);

/// A single value, the first row of an array as "a|b", or the reason for a #N/A.
std::string first_row(const sheet::Result& result);

/// What a cell shows: a value, "#N/A" or "Err:502". An array is "a|b\nc|d".
std::string call(std::string_view function, const Arguments& arguments = {});

int call_number(std::string_view function, const Arguments& arguments);
Grid call_array(std::string_view function, const Arguments& arguments = {});

/// The reason for an Err:502 or a #N/A.
std::string reason(std::string_view function, const Arguments& arguments);

/// GRID_PROBLEMS without its wording: "error BLOCKED B4; warning IMMOBILE", or "ok".
std::string findings(const Argument& ship, const Argument& rules = {});

/// A range. Whole numbers become numbers, as they do when typed.
Table cells(const Grid& grid);

/// A range from "a|b\nc|d".
Table cells(std::string_view text);

/// A text pasted into a column, a line in each cell.
Table column(std::string_view text);

boost::test_tools::assertion_result says(std::string_view text,
                                         std::initializer_list<std::string_view> pieces);

std::string repeated(std::string_view piece, int times);

/// The lines of a file in tests/data.
std::vector<std::string> data_lines(std::string_view file);
Grid data_table(std::string_view file);

} // namespace starwright::test
