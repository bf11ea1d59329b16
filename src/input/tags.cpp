#include "input/tags.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "html_entities.hpp" // CMake writes it.

#include <algorithm>
#include <array>
#include <charconv>
#include <span>
#include <utility>

namespace starwright::input {
namespace {

/// Invisible. After a [, it keeps a name such as "[b]old" from being read as a tag.
constexpr std::string_view word_joiner = "\u2060";

constexpr std::size_t longest_attributes = 300;

constexpr std::string_view formatting_tags =
    " b i u s strike sub sup color colour bgcolor size font highlight tt pre span div center centre"
    " left right justify align indent spoiler url email img list ul ol  hr h1 h2 h3 h4 h5 h6"
    " noubbc noparse plain icode mono heading user mention attach table thead tbody ";

std::optional<TagKind> table_tag(std::string_view name) {
    if (name == "tr") {
        return TagKind::table_row;
    }
    return name == "td" || name == "th" ? std::optional(TagKind::table_cell) : std::nullopt;
}

std::optional<TagKind> forum_kind(std::string_view inside) {
    const std::string name = lower_case(inside.substr(0, inside.find_first_of("= ")));
    if (name == "quote") {
        return TagKind::quote;
    }
    // [url=…] and [font face=…] are tags. [I was here] is not.
    if (name.size() < inside.size() && !has_any(inside, "=")) {
        return std::nullopt;
    }
    if (name == "*" || name == "li") {
        return TagKind::line_break;
    }
    if (name == "code") {
        return TagKind::code;
    }
    return is_in(formatting_tags, name) ? TagKind::format : table_tag(name);
}

std::optional<TagKind> html_kind(std::string_view inside) {
    // Only lower case, and attributes only with a value: < and > are arrows too.
    const std::string_view name = inside.substr(0, inside.find_first_of(" /"));
    if (!trim(inside.substr(name.size()), " /").empty() &&
        inside.find("=\"") == std::string_view::npos) {
        return std::nullopt;
    }
    if (name == "pre") {
        return TagKind::code;
    }
    if (name == "blockquote") {
        return TagKind::quote;
    }
    if (is_in(" br p div li ", name)) {
        return TagKind::line_break;
    }
    return is_in(" a b i u em strong span font tt code ul ol h1 h2 h3 table thead tbody ", name)
               ? TagKind::format
               : table_tag(name);
}

/// The name in [quote="[GM] Bob"] may hold brackets.
std::size_t past_quoted_name(std::string_view text, std::size_t start) {
    const std::string_view tag = text.substr(start, longest_attributes);
    const std::size_t open = tag.find_first_of("\"[]", 1);
    if (open == std::string_view::npos || tag[open] != '"') {
        return start + 1;
    }
    const std::size_t close = tag.find('"', open + 1);
    const bool is_name = close != std::string_view::npos &&
                         lower_case(tag.substr(0, open)).starts_with("[quote") &&
                         tag.substr(open, close - open).find("[/") == std::string_view::npos;
    return is_name ? start + close : start + 1;
}

std::optional<Tag> tag_at(std::string_view text, std::size_t start) {
    if (text[start] == '`') {
        const std::size_t end = std::min(text.find_first_not_of('`', start), text.size());
        return end - start >= 3 ? std::optional(Tag{start, end, TagKind::fence, false})
                                : std::nullopt;
    }
    const bool forum = text[start] == '[';
    const std::size_t end = forum ? text.find_first_of("[]", past_quoted_name(text, start))
                                  : text.find_first_of("<>", start + 1);
    if (end == std::string_view::npos || text[end] == text[start]) {
        return std::nullopt;
    }
    std::string_view inside = text.substr(start + 1, end - start - 1);
    const bool closes = inside.starts_with('/');
    inside.remove_prefix(closes ? 1 : 0);
    const std::optional<TagKind> kind = forum ? forum_kind(inside) : html_kind(inside);
    return kind ? std::optional(Tag{start, end + 1, *kind, closes}) : std::nullopt;
}

std::optional<Tag> next_starting(std::string_view text, std::size_t from, std::string_view starts) {
    for (std::size_t start = text.find_first_of(starts, from); start != std::string_view::npos;
         start = text.find_first_of(starts, start + 1)) {
        if (const std::optional<Tag> tag = tag_at(text, start)) {
            return tag;
        }
    }
    return std::nullopt;
}

using Respelling = std::pair<std::string_view, std::string_view>;

// clang-format off
constexpr auto respellings = std::to_array<Respelling>({
    {"\uFE0F", ""}, {"\u2060", ""},
    {"▲", "↑"}, {"▶", "→"}, {"►", "→"}, {"▼", "↓"}, {"◀", "←"}, {"◄", "←"},
    {"⬆", "↑"}, {"➡", "→"}, {"⬇", "↓"}, {"⬅", "←"}, {"ˆ", "^"},
    {"│", "|"}, {"┃", "|"}, {"║", "|"}, {"─", "-"}, {"━", "-"}, {"═", "="},
    {"┌", "+"}, {"┬", "+"}, {"┐", "+"}, {"├", "+"}, {"┼", "+"}, {"┤", "+"}, {"└", "+"}, {"┴", "+"},
    {"┘", "+"}, {"╔", "+"}, {"╦", "+"}, {"╗", "+"}, {"╠", "+"}, {"╬", "+"}, {"╣", "+"}, {"╚", "+"},
    {"╩", "+"}, {"╝", "+"}, {"：", ":"}, {"−", "-"},
});
// clang-format on

/// Takes what stands at the start of `text`, and gives what is shown for it.
std::string_view take_shown(std::string_view& text) {
    if (text.size() > 1 && text[0] == '\\' && has_any(text.substr(1, 1), "^*_~<>|.-#[]()")) {
        text.remove_prefix(1);
    } else if (!is_plain(text.substr(0, 1))) {
        for (const auto& [typed, shown] : respellings) {
            if (text.starts_with(typed)) {
                text.remove_prefix(typed.size());
                return shown;
            }
        }
    }
    const std::string_view shown = text.substr(0, 1);
    text.remove_prefix(1);
    return shown;
}

/// "&#8593;", "&#x2191;" and "&uarr;" as the character that they stand for.
std::string without_entities(std::string_view text) {
    constexpr std::size_t longest_entity = 10;
    const std::vector<std::string_view> pieces = split(text, "&");
    std::string plain(pieces.front());
    for (const std::string_view piece : std::span(pieces).subspan(1)) {
        const std::size_t end = piece.substr(0, longest_entity).find(';');
        std::string_view digits = end == std::string_view::npos ? "" : piece.substr(0, end);
        if (const std::size_t at = html_entities.find(cat(" ", digits, "="));
            at != std::string_view::npos) {
            digits = html_entities.substr(at + digits.size() + 2);
            digits = digits.substr(0, digits.find(' '));
        }
        const bool is_hex = digits.starts_with("#x") || digits.starts_with("#X");
        std::uint32_t code = 0;
        const char* const last = digits.data() + digits.size();
        if (digits.starts_with('#') &&
            std::from_chars(digits.data() + (is_hex ? 2 : 1), last, code, is_hex ? 16 : 10).ptr ==
                last &&
            code >= ' ') {
            plain += cat(trim(normalise(character(code)), "\n"), piece.substr(end + 1));
        } else {
            plain += cat("&", piece);
        }
    }
    return plain;
}

/// In **TH***, the first star of the three is the mark of a wreck.
std::size_t end_of_bold(std::string_view text) {
    const std::size_t stars = text.find("**", 3);
    return stars == std::string_view::npos
               ? stars
               : std::min(text.find_first_not_of('*', stars), text.size()) - 2;
}

} // namespace

std::optional<Tag> next_forum_tag(std::string_view text, std::size_t from) {
    return next_starting(text, from, "[");
}

std::optional<Tag> next_tag(std::string_view text, std::size_t from) {
    return next_starting(text, from, "[<`");
}

std::string without_formatting(std::string_view line) {
    std::string text;
    std::size_t done = 0;
    while (const std::optional<Tag> tag = next_forum_tag(line, done)) {
        text += line.substr(done, (tag->kind == TagKind::format ? tag->start : tag->end) - done);
        done = tag->end;
    }
    return text += line.substr(done);
}

std::string as_shown(std::string_view text) {
    if (is_plain(text) && !has_any(text, "&\\*")) {
        return std::string(text);
    }
    const std::string decoded = without_entities(text);
    text = decoded;
    std::string shown;
    const auto show = [&shown](std::string_view piece) {
        while (!piece.empty()) {
            shown += take_shown(piece);
        }
    };
    for (std::size_t open = text.find("**"); open != std::string_view::npos;
         open = text.find("**")) {
        const std::size_t length = end_of_bold(text.substr(open));
        if (length == std::string_view::npos) {
            break;
        }
        show(text.substr(0, open));
        show(text.substr(open + 2, length - 2));
        text.remove_prefix(open + length + 2);
    }
    show(text);
    return shown;
}

bool is_set_as_title(std::string_view line) {
    line = trim(line);
    if (line.starts_with('#')) {
        return trim(line, "#").starts_with(' ');
    }
    if (line.starts_with("**")) {
        return line.size() > 4 && line.find("**", 2) == line.size() - 2;
    }
    // One run of text, with tags on both sides that set it in bold or as a heading.
    bool is_bold = false;
    int runs = 0;
    std::size_t done = 0;
    for (auto tag = next_tag(line, 0); tag; tag = next_tag(line, done)) {
        runs += trim(line.substr(done, tag->start - done)).empty() ? 0 : 1;
        const std::string name =
            name_key(split(line.substr(tag->start, tag->end - tag->start), "= ").front());
        is_bold = is_bold || (runs == 0 && is_in(" b u strong size heading h1 h2 h3 h4 ", name));
        done = tag->end;
    }
    return is_bold && runs == 1 && done == line.size();
}

std::string escaped(std::string_view text) {
    std::string safe;
    std::size_t done = 0;
    while (const std::optional<Tag> tag = next_tag(text, done)) {
        safe += cat(text.substr(done, tag->start + 1 - done), word_joiner);
        done = tag->start + 1;
    }
    safe += text.substr(done);
    std::ranges::replace(safe, '\n', ' ');
    return safe;
}

std::string escaped_cell(std::string_view text) {
    std::string safe;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool may_be_markup =
            has_any(text.substr(at, 1), "&*\\") && at + 1 < text.size() && text[at + 1] != ' ';
        safe += cat(text.substr(at, 1), may_be_markup ? word_joiner : "");
    }
    return safe;
}

std::string unescaped(std::string_view text) {
    std::string typed;
    for (const std::string_view piece : split_at(text, word_joiner)) {
        typed += piece;
    }
    return typed;
}

} // namespace starwright::input
