#include "words/text_faults.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/model/ship.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

namespace starwright::words {
namespace {

namespace text_fault = grid::text_fault;

std::string with_prose_hint(const std::string& reason, bool may_be_prose) {
    return may_be_prose ? join({reason, say("If that line is not part of the ship, delete it, or "
                                            "put the rows between [code] and [/code].")},
                               " ")
                        : reason;
}

std::string text_reason(const text_fault::NoRows& fault) {
    return join({fault.prose ? say("The text has no row of squares in it, only prose such as "
                                   "{prose}.",
                                   quote(*fault.prose))
                             : say("The text has no row of squares in it."),
                 say("Write the rows on lines of their own, with . for an empty square, like "
                     "\". WP^ . / RE BR BA\".")},
                " ");
}

std::string text_reason(const text_fault::NoCompartment& fault) {
    return say("The text has no compartment in it, only empty squares and prose such as {prose}. "
               "Check the codes: GRID_PARTS lists them.",
               quote(fault.prose));
}

std::string text_reason(const text_fault::TwoShips& fault) {
    return say("The text has a ship on line {first} and another on line {second}. Give one ship at "
               "a time.",
               fault.first_line, fault.second_line);
}

std::string text_reason(const text_fault::PartlyQuoted& fault) {
    return say("Line {line}, {row}, is quoted with >, but the row next to it, {other_row}, is not. "
               "Quote every row of a ship or none, and leave a blank line after a quotation.",
               fault.quoted.number, quote(fault.quoted.text), quote(fault.unquoted.text));
}

std::string text_reason(const text_fault::OnlyQuotedRows& fault) {
    return say("Line {line} names the ship {name}, but the only rows are those of another ship, in "
               "a quotation. Add the rows of the poster's own ship, or give only the quotation.",
               fault.name.number, quote(fault.name.text));
}

std::string text_reason(const text_fault::WordsInRows& fault) {
    return fault.beside_squares
               ? say("Line {line}, {text}, has words beside its squares. Put a comment on a line "
                     "of its own, outside the rows, or start it with //.",
                     fault.line.number, quote(fault.line.text))
               : say("Line {line}, {text}, is among the rows of the ship, but is not a row of "
                     "squares. Move it above or below them.",
                     fault.line.number, quote(fault.line.text));
}

std::string text_reason(const text_fault::UnmarkedGap& fault) {
    return say(
        "Line {line}, {row}, is spaced as if it had an empty square, but the rows don't line "
        "up as a symmetrical ship. Write . for each empty square.",
        fault.row.number, quote(fault.row.text));
}

std::string text_reason(const text_fault::SecondName& fault) {
    return say("The text has a second Name: on line {line}, between rows. Give one ship at a time.",
               fault.line);
}

std::string text_reason(const text_fault::NameRunsOn& fault) {
    return say("The name on line {line}, {name}, seems to run on into the rows. Put the name on a "
               "line of its own, and the rows between [code] and [/code].",
               fault.name.number, quote(fault.name.text));
}

std::string text_reason(const text_fault::RowNumber& fault) {
    return say("Line {line}, {row}, should start with the row number {number}. Number every row in "
               "order, empty ones too.",
               fault.row.number, quote(fault.row.text), fault.expected);
}

std::string text_reason(const text_fault::MixedSeparators& fault) {
    return with_prose_hint(
        say("Line {line}, {row}, has only spaces between its squares, but line {other_line}, "
            "{other_row}, has a tab, comma, semicolon or |. Split every row in the same way.",
            fault.spaced.number, quote(fault.spaced.text), fault.separated.number,
            quote(fault.separated.text)),
        fault.may_be_prose);
}

std::string text_reason(const text_fault::Ragged& fault) {
    const std::string row = quote(fault.row.text);
    const std::string squares = counted(static_cast<std::int64_t>(fault.length), "square");
    return with_prose_hint(
        join({fault.labelled
                  ? say("Row {name} of the ship, {row} on line {line}, has {squares}, but the "
                        "column letters name {expected}.",
                        fault.row_name, row, fault.row.number, squares, fault.expected)
                  : say("Row {name} of the ship, {row} on line {line}, has {squares}, but the "
                        "usual row has {expected}.",
                        fault.row_name, row, fault.row.number, squares, fault.expected),
              say("Give every row the same length, with . for each empty square, and no space "
                  "inside a square: WP^ or WP-N.")},
             " "),
        fault.may_be_prose);
}

std::string text_reason(const text_fault::PastLastSquare& /*fault*/) {
    return say("The grid runs past {square}, the last square that has a name. Give a smaller grid, "
               "or an origin nearer to A1.",
               grid::last_square.name());
}

std::string text_reason(const text_fault::TooManyUnreadable& fault) {
    return say("More than {limit} squares can't be read, starting with {typed} on {square}. Give "
               "only the ship's squares.",
               with_commas(grid::most_compartments), quote(fault.typed), fault.first.name());
}

std::string text_reason(const text_fault::TooLongToWrite& /*fault*/) {
    return say("The text would have more than {limit} characters, which is the limit. Use a "
               "shorter name or shorter codes.",
               with_commas(most_characters));
}

} // namespace

std::string wording(const grid::TextFault& fault) {
    return std::visit([](const auto& one) { return text_reason(one); }, fault);
}

} // namespace starwright::words
