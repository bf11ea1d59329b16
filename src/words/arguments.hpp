// Why an argument can't be used, or a result can't be given.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace starwright::words {

/// "The width argument", to start a reason.
std::string the_argument(std::string_view name);

enum class NumberFault { not_a_number, ambiguous, too_small, too_large, not_whole };

struct NumberRange {
    bool whole;
    std::int64_t least;
    std::int64_t most;
};

std::string bad_number(std::string_view subject, std::string_view typed, NumberFault fault,
                       NumberRange range);

std::string argument_too_long(std::string_view name);
std::string argument_is_range(std::string_view name, std::int64_t cells);
std::string neither_yes_nor_no(std::string_view name, std::string_view typed);
std::string argument_of_no_known_type();

std::string result_too_large(std::int64_t rows, std::int64_t columns, std::int64_t most);
std::string text_result_too_long(std::int64_t rows, std::int64_t columns, std::int64_t most);

std::string restart_needed();
std::string no_such_function(std::string_view typed);
std::string too_many_arguments(std::string_view function, std::int64_t most);
std::string argument_missing(std::string_view function, std::string_view name);

/// The last row of a list that was cut short.
std::string rows_not_shown(std::int64_t count);

} // namespace starwright::words
