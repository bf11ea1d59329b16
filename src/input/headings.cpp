#include "input/headings.hpp"

#include "base/join.hpp"
#include "base/text.hpp"

namespace starwright::input {
namespace {

constexpr std::size_t longest_heading_text = 40;

std::string heading_key(std::string_view text) {
    if (text.size() > longest_heading_text) {
        return "";
    }
    return trim(text) == "#" ? "no" : name_key(text);
}

} // namespace

bool is_heading(std::string_view text, std::string_view headings) {
    return is_in(headings, heading_key(text));
}

std::optional<int> column_headed(Row row, std::string_view headings) {
    std::optional<int> column;
    std::size_t best = std::string_view::npos;
    for (const Table::Entry& entry : row) {
        const auto* text = std::get_if<std::string>(&entry.cell);
        const std::string key = text != nullptr ? heading_key(*text) : "";
        if (const std::size_t rank = headings.find(cat(" ", key, " ")); rank < best) {
            best = rank;
            column = entry.column;
        }
    }
    return column;
}

std::optional<SystemColumns> system_columns(Row row) {
    const std::optional<int> names = column_headed(row, heading::system);
    const std::optional<int> counts = names ? column_headed(row, heading::count) : std::nullopt;
    return names && counts ? std::optional(SystemColumns{*names, *counts}) : std::nullopt;
}

bool is_total(std::string_view label) {
    constexpr std::string_view sums = " total totals subtotal sum average mean ";
    const std::vector<std::string> words =
        name_words(first_characters(label, longest_heading_text));
    const auto is_sum = [&](const std::string& word) { return is_in(sums, word); };
    return std::ranges::any_of(words, is_sum) &&
           std::ranges::all_of(words, [&](const std::string& word) {
               return is_sum(word) || is_digit(word.front()) ||
                      is_in(" grand sub fleet all of ships boxes points ", word);
           });
}

} // namespace starwright::input
