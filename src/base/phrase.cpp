#include "base/phrase.hpp"

#include "base/join.hpp"
#include "base/text.hpp"

namespace starwright {

std::string with_commas(std::int64_t number) {
    std::string text = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = text.size(); end > sign + 3; end -= 3) {
        text.insert(end - 3, ",");
    }
    return text;
}

std::string quote(std::string_view typed, std::size_t most) {
    typed = trim(typed, " \n");
    const std::string_view start = first_characters(typed, most);
    std::string shown;
    for (const char c : start) {
        if (c == '\t') { // It may be the very thing that is wrong.
            shown += "<tab>";
        } else {
            shown += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
        }
    }
    return cat("\"", shown, start.size() < typed.size() ? "…" : "", "\"");
}

std::string capitalised(std::string text) {
    const std::string_view first = first_characters(text, 1);
    return text.replace(0, first.size(), upper_case(first));
}

std::string uncapitalised(std::string_view text) {
    const std::string_view first = first_characters(text, 1);
    return cat(lower_case(first), text.substr(first.size()));
}

std::vector<std::string> quote_each(const std::vector<std::string>& texts) {
    std::vector<std::string> all;
    all.reserve(texts.size());
    for (const std::string& text : texts) {
        all.push_back(quote(text));
    }
    return all;
}

std::string paragraph(const std::vector<std::string>& sentences) {
    std::string text;
    for (const std::string& sentence : sentences) {
        text += text.empty() || sentence.empty() ? "" : " ";
        text += sentence;
    }
    return text;
}

std::string either(const std::vector<std::string>& items) {
    return listed(items, "or", items.size());
}

std::string listed(std::vector<std::string> items, std::string_view last, std::size_t most) {
    if (items.size() > most) {
        const std::size_t cut = items.size() - most;
        items.resize(most);
        items.push_back(cat(cut, " more"));
    }
    if (items.size() < 2) {
        return join(items, "");
    }
    const std::string final_item = items.back();
    items.pop_back();
    return cat(join(items, ", "), " ", last, " ", final_item);
}

std::string some_quoted(const std::vector<std::string>& texts) {
    return listed(quote_each(texts), "and", 8);
}

} // namespace starwright
