// The small phrases that fill the places of a sentence.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace starwright {

/// "1,000,000"
std::string with_commas(std::int64_t number);

/// What a user typed, in quotation marks, on one line, and cut short after `most` characters.
std::string quote(std::string_view typed, std::size_t most = 40);

std::vector<std::string> quote_each(const std::vector<std::string>& texts);

std::string capitalised(std::string text);
std::string uncapitalised(std::string_view text);

/// Whole sentences, with a space between them. Blank ones are left out.
std::string paragraph(const std::vector<std::string>& sentences);

/// "a, b and c". Past `most` items: "a, b and 5 more".
std::string listed(std::vector<std::string> items, std::string_view last = "and",
                   std::size_t most = 16);

/// "a, b or c"
std::string either(const std::vector<std::string>& items);

/// The first few in quotation marks, as a list.
std::string some_quoted(const std::vector<std::string>& texts);

} // namespace starwright
