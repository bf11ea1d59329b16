// The values that pass between a spreadsheet and a function.
#pragma once

#include "input/table.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace starwright::sheet {

struct Omitted {};

/// An argument as it arrives.
using OneInput = std::variant<Omitted, double, std::string, Table>;

/// One argument, or all those that a function's last parameter takes.
using Input = std::variant<Omitted, double, std::string, Table, std::vector<OneInput>>;

inline Input widened(const OneInput& input) {
    return std::visit([](const auto& value) { return Input(value); }, input);
}

/// The input is fine and the rules give no answer. The cell shows #N/A.
struct NoAnswer {
    std::string reason;
};

using Result = std::variant<std::string, double, Table, NoAnswer>;

inline constexpr std::int64_t most_result_cells = 1'000'000;
inline constexpr std::int64_t longest_text_result = 65'536; // in rows, and in columns

/// A table for an array result. Throws `Fault` past either limit.
Table result_table(std::int64_t rows, std::int64_t columns, Cell background = {});

inline Cell number_or_blank(std::optional<std::int64_t> figure) {
    return figure ? Cell(number(*figure)) : Cell();
}

} // namespace starwright::sheet
