// What can be wrong with a ship as text. It is thrown as `Refused<TextFault>`.
#pragma once

#include "base/input_error.hpp"
#include "grid/model/square.hpp"
#include "grid/text/line.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace starwright::grid {
namespace text_fault {

struct NoRows {
    std::optional<std::string> prose;
};

/// Only empty squares, beside prose that may be a misspelt row.
struct NoCompartment {
    std::string prose;
};

struct TwoBlocks {
    int first_line;
    int second_line;
};

struct SecondGrid {
    int line;
};

struct SecondName {
    int line;
};

struct NameRunsOn {
    Line name;
};

struct RowNumber {
    Line row;
    int expected;
};

struct MixedSeparators {
    Line spaced;
    Line separated;
    bool may_be_prose;
};

struct Ragged {
    Line row;
    std::int64_t row_name;
    std::size_t length;
    std::size_t expected;
    bool labelled;
    bool may_be_prose;
};

struct PastLastSquare {};

struct TooManyUnreadable {
    Square first;
    std::string typed;
};

struct TooLongToWrite {};

} // namespace text_fault

using TextFault =
    std::variant<text_fault::NoRows, text_fault::NoCompartment, text_fault::TwoBlocks,
                 text_fault::SecondGrid, text_fault::SecondName, text_fault::NameRunsOn,
                 text_fault::RowNumber, text_fault::MixedSeparators, text_fault::Ragged,
                 text_fault::PastLastSquare, text_fault::TooManyUnreadable,
                 text_fault::TooLongToWrite>;

[[noreturn]] inline void refuse_text(TextFault fault) {
    throw Refused<TextFault>(std::move(fault));
}

} // namespace starwright::grid
