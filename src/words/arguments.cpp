#include "words/arguments.hpp"

#include "base/text.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

namespace starwright::words {
namespace {

std::string number_fault(std::string_view subject, const std::string& typed, NumberFault fault) {
    switch (fault) {
    case NumberFault::not_a_number:
        return say("{subject} is {typed}, which is not a number.", subject, typed);
    case NumberFault::ambiguous:
        return say("{subject} is {typed}, which could mean thousands or decimals.", subject, typed);
    case NumberFault::too_small:
        return say("{subject} is {typed}, which is too small.", subject, typed);
    case NumberFault::too_large:
        return say("{subject} is {typed}, which is too large.", subject, typed);
    case NumberFault::not_whole:
        break;
    }
    return say("{subject} is {typed}, which is not whole.", subject, typed);
}

} // namespace

std::string the_argument(std::string_view name) {
    return say("The {name} argument", name);
}

std::string bad_number(std::string_view subject, std::string_view typed, NumberFault fault,
                       NumberRange range) {
    return paragraph(
        {number_fault(subject, quote(typed), fault),
         range.whole
             ? say("Give a whole number from {least} to {most}, with no thousands separator.",
                   range.least, range.most)
             : say("Give a number from {least} to {most}, with no thousands separator.",
                   range.least, range.most)});
}

std::string argument_too_long(std::string_view name) {
    return say("The {name} argument holds more than {most} characters, which is the limit. Give a "
               "shorter text or a smaller range.",
               name, with_commas(most_characters));
}

std::string argument_is_range(std::string_view name, std::int64_t cells) {
    return say("The {name} argument is a range of {count} cells. Give one value or one cell.", name,
               cells);
}

std::string neither_yes_nor_no(std::string_view name, std::string_view typed) {
    return say("The {name} argument is {typed}, which is neither yes nor no. Give TRUE or FALSE, 1 "
               "or 0, or yes or no.",
               name, quote(typed));
}

std::string argument_of_no_known_type() {
    return say("An argument is neither a number, a text nor a range.");
}

std::string result_too_large(std::int64_t rows, std::int64_t columns, std::int64_t most) {
    return say("The result would have {rows} rows of {columns} cells, and the limit is {most} "
               "cells. Ask for a smaller array.",
               with_commas(rows), with_commas(columns), with_commas(most));
}

std::string text_result_too_long(std::int64_t rows, std::int64_t columns, std::int64_t most) {
    if (rows > columns) {
        return say("The result would have {count} rows, and the limit is {most} for an array of "
                   "text. Ask for a smaller array.",
                   with_commas(rows), with_commas(most));
    }
    return say("The result would have {count} columns, and the limit is {most} for an array of "
               "text. Ask for a smaller array.",
               with_commas(columns), with_commas(most));
}

std::string restart_needed() {
    return say("Restart LibreOffice to finish installing Starwright.");
}

std::string no_such_function(std::string_view typed) {
    return say("The function argument is {typed}, which is not a function that this one explains. "
               "Give the name of an EXPSTR or GRID function, such as \"GRID_AMMO\".",
               quote(typed));
}

std::string too_many_arguments(std::string_view function, std::int64_t most) {
    return say_for(most, "{function} takes at most {count} argument.",
                   "{function} takes at most {count} arguments.", function, most);
}

std::string argument_missing(std::string_view function, std::string_view name) {
    return say("{function} needs its {name} argument.", function, name);
}

std::string rows_not_shown(std::int64_t count) {
    return say_for(count, "{count} more row not shown.", "{count} more rows not shown.", count);
}

} // namespace starwright::words
