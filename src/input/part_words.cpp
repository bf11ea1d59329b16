#include "input/part_words.hpp"

#include "base/join.hpp"
#include "base/text.hpp"

namespace starwright::input {
namespace {

constexpr std::size_t first_switch = 6;

} // namespace

std::string_view take_term(std::string_view& text) {
    constexpr std::string_view gaps = " \t\n,=:";
    text.remove_prefix(std::min(text.find_first_not_of(gaps), text.size()));
    const bool in_quotes = text.starts_with('"');
    text.remove_prefix(in_quotes ? 1 : 0);
    std::size_t end = std::min(text.find_first_of(in_quotes ? "\"" : gaps), text.size());
    while (!in_quotes && end + 1 < text.size() && text[end] == ',' && is_digit(text[end + 1])) {
        end = std::min(text.find_first_of(gaps, end + 1), text.size()); // "1,200" is one term.
    }
    const std::string_view term = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return trim(term);
}

std::optional<PartWords> read_part_words(std::string_view definition) {
    PartWords words{std::string(take_term(definition))};
    while (!definition.empty()) {
        const std::string word = lower_case(take_term(definition));
        if (word.empty() || word == "bay") {
            continue;
        }
        const auto at = static_cast<std::size_t>(std::ranges::find(part_word_names, word) -
                                                 part_word_names.begin());
        if (at == words.size() || !words.at(at).empty()) {
            return std::nullopt;
        }
        words.at(at) = at < first_switch ? take_term(definition) : "yes";
    }
    return words;
}

std::string spelled(const PartWords& words) {
    std::string text = words.front();
    for (std::size_t at = 1; at < words.size(); ++at) {
        const std::string_view word = part_word_names.at(at);
        const std::string& value = words.at(at);
        if (at >= first_switch) {
            text += value.empty() || lower_case(value) == "no" ? "" : cat(" ", word);
        } else if (!value.empty()) {
            text += word == "name" ? cat(" name \"", value, "\"") : cat(" ", word, " ", value);
        }
    }
    return text;
}

} // namespace starwright::input
