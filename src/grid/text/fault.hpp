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

struct TwoShips {
    int first_line;
    int second_line;
};

struct PartlyQuoted {
    Line quoted;
    Line unquoted;
};

/// The poster names a ship, but the only rows are those of a quoted ship with another name.
struct OnlyQuotedRows {
    Line name;
};

struct WordsInRows {
    Line line;
    bool beside_squares;
};

/// Spaces leave room for a square, and the rows don't show which.
struct UnmarkedGap {
    Line row;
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
    std::variant<text_fault::NoRows, text_fault::NoCompartment, text_fault::TwoShips,
                 text_fault::PartlyQuoted, text_fault::OnlyQuotedRows, text_fault::WordsInRows,
                 text_fault::UnmarkedGap, text_fault::SecondName, text_fault::NameRunsOn,
                 text_fault::RowNumber, text_fault::MixedSeparators, text_fault::Ragged,
                 text_fault::PastLastSquare, text_fault::TooManyUnreadable,
                 text_fault::TooLongToWrite>;

[[noreturn]] inline void refuse_text(TextFault fault) {
    throw Refused<TextFault>(std::move(fault));
}

} // namespace starwright::grid
