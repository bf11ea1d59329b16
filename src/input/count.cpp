#include "input/count.hpp"

#include "base/message.hpp"
#include "base/text.hpp"
#include "input/delimited.hpp"
#include "input/number.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>

namespace starwright::input {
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

std::string_view without_times(std::string_view text) {
    for (const std::string_view times : {"x", "X", "×"}) {
        if (text.size() <= times.size()) {
            continue;
        }
        const char next = text[times.size()];
        if (text.starts_with(times) && (next == ' ' || is_digit(next))) {
            return trim(text.substr(times.size()));
        }
        if (text.ends_with(times) && is_digit(text.front())) {
            return trim(text.substr(0, text.size() - times.size()));
        }
    }
    return text;
}

std::optional<std::int64_t> read_count(std::string_view typed) {
    if (const std::optional<std::int64_t> plain = plain_whole(typed)) {
        return plain;
    }
    if (is_in(" - -- – — − none nil ", lower_case(typed))) {
        return 0;
    }
    const std::string_view figure = without_times(without_boxes(trim(typed)));
    try {
        return scan_number(figure) ? std::optional(read_whole(figure, "")) : std::nullopt;
    } catch (const Fault&) {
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
    // In "4 Phaser 1", the last number is the phaser's type.
    const bool leads =
        leading && (leading->marked || (trailing && !trailing->marked &&
                                        name_key(trailing->name).ends_with("phaser")));
    return trailing && !leads ? trailing : leading;
}

std::vector<CountInName> counts_in_line(std::string_view line) {
    std::vector<std::string> cells =
        cells_of(boost::replace_all_copy(std::string(line), " / ", ","), ",;|\t");
    std::erase(cells, "");
    std::vector<CountInName> found;
    for (std::size_t at = 0; at < cells.size(); ++at) {
        const auto beside = at + 1 < cells.size() ? read_count(cells[at + 1]) : std::nullopt;
        const std::optional<CountInName> one =
            beside ? CountInName{cells[at++], *beside, true} : count_in_name(cells[at]);
        if (!one || scan_number(one->name)) {
            return {};
        }
        found.push_back(*one);
    }
    return found.size() > 1 ? found : std::vector<CountInName>();
}

std::optional<std::int64_t> signed_count(std::string_view typed) {
    if (const std::optional<std::int64_t> plain = read_count(typed)) {
        return plain;
    }
    for (const std::string_view minus : {"-", "−", "–"}) {
        if (typed.starts_with(minus)) {
            const std::optional<std::int64_t> fewer = read_count(typed.substr(minus.size()));
            return fewer ? std::optional(-*fewer) : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace starwright::input
