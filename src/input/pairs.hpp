// Names and values, however people lay them out: as text, in a column or a row of texts, or in a
// table. House rules and a designer's wishes are both read this way.
#pragma once

#include "input/table.hpp"

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::input {

struct Pair {
    enum class Form {
        whole,     // a name, known or not, and its value, which may be blank
        lone_text, // in a list of texts: no known name starts it, and it has no =
        lone_cell, // the same in a table, where it may be a title
        far_value, // a name, then a blank cell, then a value or a note
        no_name,   // a number with nothing before it
    };

    Form form;
    std::string name;
    std::string value;
    int row; // from 0
};

/// What the reader must be told of the names that it may meet.
struct Names {
    /// The length of the known name that `text` starts with, or 0.
    std::function<std::size_t(std::string_view text)> length;

    /// Whether what follows a comma belongs to the pair before it, though it looks like another.
    std::function<bool(std::string_view before, std::string_view after)> continues{};
};

/// In reading order. Only a heading, and notes beside a pair, are left out.
std::vector<Pair> read_pairs(const Table& table, const Names& names);

} // namespace starwright::input
