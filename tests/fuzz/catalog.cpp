// The catalog's entry point: any function, with any kind of value for each argument.

#include "base/message.hpp"
#include "base/text.hpp"
#include "fuzz/targets.hpp"
#include "support/call.hpp"

#include <cmath>
#include <cstdlib>

namespace starwright::fuzz {
namespace {

/// The first character gives the kind: # a number, { a range as "a|b\nc|d", or else it is text.
test::Argument argument_from(const std::string& text) {
    if (text.empty()) {
        return {};
    }
    if (text.front() == '#') {
        return std::strtod(text.c_str() + 1, nullptr);
    }
    return text.front() == '{' ? test::Argument(test::cells(text.substr(1))) : text;
}

/// By its name, so that a seed can pick it. Any other text picks one too.
const sheet::Function& function_from(const std::string& name) {
    const std::span<const sheet::Function> all = sheet::catalog().functions();
    const sheet::Function* named = sheet::catalog().find(name);
    return named != nullptr ? *named : all[static_cast<unsigned char>(name[0]) % all.size()];
}

void check_cell(const Cell& cell) {
    const auto* text = std::get_if<std::string>(&cell);
    require(text != nullptr ? valid_utf8(*text) == *text : std::isfinite(std::get<double>(cell)),
            "a value is a finite number or whole characters");
}

void check_table(const Table& table) {
    require(table.rows() > 0 && table.columns() > 0 &&
                std::int64_t{table.rows()} * table.columns() <= 1'000'000,
            "an array is within the limit");
    std::pair last(0, -1);
    for (const Table::Entry& entry : table.entries()) {
        require(std::pair(entry.row, entry.column) > last && entry.row < table.rows() &&
                    entry.column >= 0 && entry.column < table.columns(),
                "an array's cells are inside it, in reading order");
        last = {entry.row, entry.column};
        check_cell(entry.cell);
    }
}

bool always_answers(const sheet::Function& function) {
    return function.name.ends_with("EXPLAIN") ||
           is_in(" GRID_CHECK GRID_PROBLEMS GRID_HITS GRID_ISLEGAL STARWRIGHT_WHY ", function.name);
}

void catalog(std::string_view text) {
    const sheet::Function& function = function_from(next_argument(text));
    test::Arguments arguments;
    while (arguments.size() < function.parameters.size()) {
        arguments.push_back(argument_from(next_argument(text)));
    }
    const std::vector<sheet::Input> inputs = test::inputs_for(function, arguments);
    sheet::Result result;
    try {
        result = function.call(inputs);
    } catch (const Fault&) {
        require(!always_answers(function), "an explaining function answers any input");
        throw;
    }
    if (const auto* table = std::get_if<Table>(&result)) {
        check_table(*table);
    } else if (const auto* none = std::get_if<sheet::NoAnswer>(&result)) {
        require(!always_answers(function) && none->reason.ends_with('.'), "a #N/A has a reason");
    } else if (const auto* value = std::get_if<double>(&result)) {
        check_cell(*value);
    } else {
        check_cell(std::get<std::string>(result));
    }
}

const Target catalog_target("catalog", catalog);

} // namespace
} // namespace starwright::fuzz
