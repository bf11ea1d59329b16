// Putting texts end to end: for notation and mark-up. Sentences are in `messages`.
#pragma once

#include "base/number.hpp"

#include <concepts>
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

std::string join(const std::vector<std::string>& items, std::string_view separator);

} // namespace starwright
