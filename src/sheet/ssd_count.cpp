#include "sheet/ssd_count.hpp"

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "sheet/number.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace starwright::sheet {
namespace {

constexpr std::string_view all_digits = "0123456789";

std::string_view without_boxes(std::string_view text) {
    for (const std::string_view word : {"boxes", "box"}) {
        if (text.size() > word.size() &&
            lower_case(text.substr(text.size() - word.size())) == word) {
            return trim(text.substr(0, text.size() - word.size()));
        }
    }
    return text;
}

/// "5 x Bridge", "5x Bridge" or "5 Bridge".
std::optional<CountInName> leading_count(std::string_view text) {
    const std::size_t end = text.find_first_not_of(all_digits);
    const std::optional<std::int64_t> boxes = plain_whole(text.substr(0, end));
    if (!boxes || end == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string_view rest = trim(text.substr(end));
    const bool marked = rest.starts_with("x ") || rest.starts_with("X ");
    if (!marked && text[end] != ' ') {
        return std::nullopt;
    }
    return CountInName{std::string(trim(rest.substr(marked ? 1 : 0))), *boxes, marked};
}

std::optional<CountInName> trailing_count(std::string_view text) {
    text = trim(without_boxes(trim(text, " ;,|\t\")]")));
    const std::size_t last = text.find_last_not_of(all_digits);
    const std::optional<std::int64_t> boxes = plain_whole(text.substr(last + 1));
    if (!boxes || last == std::string_view::npos) {
        return std::nullopt;
    }
    std::string_view name = trim(text.substr(0, last + 1), " \"");
    const bool times = name.ends_with(" x") || name.ends_with(" X");
    const bool marked = times || name.ends_with(" -") ||
                        (!name.empty() && has_any(name.substr(name.size() - 1), ";,:=|\t"));
    if (!marked && !has_any(text.substr(last, 1), " ([")) {
        return std::nullopt;
    }
    name = trim(name.substr(0, name.size() - (times ? 1 : 0)), " \";,:=|\t([-*");
    return name.empty() ? std::nullopt
                        : std::optional(CountInName{std::string(name), *boxes, marked});
}

} // namespace

std::optional<std::int64_t> read_box_count(std::string_view typed) {
    if (const std::optional<std::int64_t> plain = plain_whole(typed)) {
        return plain;
    }
    std::string text = lower_case(typed);
    if (is_in(" - -- – — − none nil ", text)) {
        return 0;
    }
    boost::replace_all(text, "×", "x");
    const std::string_view figure = trim(without_boxes(text), " x");
    try {
        return has_digit(figure) ? std::optional(read_whole(figure, "")) : std::nullopt;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<std::int64_t> track_length(std::string_view typed) {
    std::string text(typed);
    boost::replace_all(text, "–", "-");
    const std::vector<std::string_view> values = split_words(text, " -,/()");
    const bool is_track =
        values.size() > 1 && std::ranges::all_of(values, [](std::string_view value) {
            return value.size() <= 2 && plain_whole(value);
        });
    return is_track ? std::optional(std::ssize(values)) : std::nullopt;
}

std::optional<CountInName> count_in_name(std::string_view name) {
    std::string text(name);
    boost::replace_all(text, "×", " x ");
    const std::optional<CountInName> leading = leading_count(trim(text, " -*"));
    const std::optional<CountInName> trailing = trailing_count(text);
    return trailing && !(leading && leading->marked) ? trailing : leading;
}

} // namespace starwright::sheet
