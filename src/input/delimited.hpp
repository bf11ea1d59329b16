// Text that holds cells: CSV, tabs as a spreadsheet copies them, and Markdown tables.
#pragma once

#include "input/markup.hpp"
#include "input/table.hpp"

namespace starwright::input {

/// The cells of a line, trimmed. One in quotation marks may hold separators, and "" for a ".
std::vector<std::string> cells_of(std::string_view line, std::string_view separators);

/// "| a | b |" as " a | b ". Any other line is only trimmed.
std::string_view without_outer_bars(std::string_view line);

/// For a list, such as house rules, where quotation marks may open anywhere and are kept.
std::vector<std::string_view> split_outside_quotes(std::string_view text, char separator);

struct DelimitedTable {
    Table cells; // of text. A row's number is the place of its first line among the lines.
    std::vector<int> widths; // by row: how many cells it has, blank ones too
};

/// The separator is a tab, a bar, a semicolon or a comma. A quoted cell may run over several lines.
DelimitedTable read_delimited(std::span<const PostLine> lines);

/// A Markdown table of texts, with its columns lined up, that `read_delimited` and `unescaped` give
/// back. The first row is its headings.
std::string write_delimited(const Table& cells);

} // namespace starwright::input
