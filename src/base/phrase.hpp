// Building the sentences that users read.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace starwright {

namespace detail {

inline void append(std::string& text, std::string_view piece) {
    text += piece;
}

template <std::integral Number>
void append(std::string& text, Number number) {
    static_assert(sizeof(Number) > 1, "write a character as a string");
    text += std::to_string(number);
}

} // namespace detail

/// Texts and whole numbers, end to end.
template <typename... Pieces>
std::string cat(const Pieces&... pieces) {
    std::string text;
    (detail::append(text, pieces), ...);
    return text;
}

/// "1,000,000"
std::string with_commas(std::int64_t number);

/// "1 box", "2 boxes". Without `plural`, it is `noun` and an s.
std::string counted(std::int64_t count, std::string_view noun, std::string_view plural = {});

/// What a user typed, in quotation marks, on one line, and cut short after `most` characters.
std::string quote(std::string_view typed, std::size_t most = 40);

std::string capitalised(std::string text);
std::string join(const std::vector<std::string>& items, std::string_view separator);

/// "a, b and c". Past `most` items: "a, b and 5 more".
std::string listed(std::vector<std::string> items, std::string_view last = "and",
                   std::size_t most = 16);

} // namespace starwright
