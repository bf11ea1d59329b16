#include "grid/text/token_counts.hpp"

#include "base/text.hpp"
#include "grid/text/notation.hpp"
#include "grid/text/rows.hpp"

#include <algorithm>
#include <array>

namespace starwright::grid {
namespace {

bool is_dash(std::string_view word) {
    return word == "-" || word == "--" || word == "–" || word == "—";
}

bool is_legend(std::span<const std::string> words, const Parts& parts) {
    if (std::ranges::any_of(words, [](const std::string& word) { return has_any(word, "="); })) {
        return std::ranges::find(words, ".") == words.end();
    }
    if (words.size() == 2) {
        return (is_dash(words[0]) || words[0] == "•") && words[1].size() > 2 &&
               !holds_arrow(words[1]);
    }
    if (words.size() != 3 || !is_dash(words[1]) || words[2].size() < words[0].size() + 1) {
        return false;
    }
    const std::optional<Compartment> code = read_compartment(words[0], parts);
    const std::optional<Part> meaning = parts.find(upper_case(words[2]));
    return code && meaning && code->part == *meaning && words[2].size() > 2;
}

/// Whether these are words about a row, and not more of it.
bool is_remark(std::string_view text, const Parts& parts) {
    const TokenCounts counts(text, parts);
    return counts.unknown() > counts.plain_squares() && std::ranges::any_of(text, is_ascii_letter);
}

/// The first mark that sets a remark apart.
std::size_t remark_mark(std::string_view line) {
    constexpr std::array<std::string_view, 10> marks{"<-",  "<=",  "//", " #",     " (",
                                                     "\t(", " ← ", "->", "Stats:", "stats:"};
    std::size_t first = std::string_view::npos;
    for (const std::string_view mark : marks) {
        first = std::min(first, line.find(mark));
    }
    return first;
}

std::optional<Parted> at_mark(std::string_view line, std::size_t label, const Parts& parts) {
    std::size_t at = remark_mark(line);
    if (at == std::string_view::npos || at < label) {
        return std::nullopt;
    }
    const std::string_view after = trim(line.substr(at));
    const TokenCounts row(line.substr(label, at - label), parts);
    const bool pointed = after.starts_with("<") || after.starts_with("//");
    const bool is_row = row.unknown() == 0 ? row.all_squares() || row.faint > 1
                                           : row.mostly_squares() && 2 * row.unknown() < row.words;
    if (!is_row || (row.words == 1 && !pointed && label == 0) ||
        !is_remark(after.substr(after.starts_with("←") ? std::string_view("←").size() : 0),
                   parts)) {
        return std::nullopt;
    }
    return Parted{{}, line.substr(0, at), after};
}

/// "RE BR BA - the core", or the same with a wide gap or a table's last bar.
std::optional<Parted> at_gap(std::string_view line, std::size_t label, const Parts& parts) {
    const std::size_t bar = line.rfind('|');
    std::size_t end = label;
    std::size_t squares = 0;
    for (const std::string_view word : split_words(line.substr(label), " \t|/")) {
        const auto start = static_cast<std::size_t>(word.data() - line.data());
        if (reads_as_square(word, parts) || is_faint_mark(word) || is_arrow(word)) {
            if (!is_dash(word)) {
                end = start + word.size();
            }
            ++squares;
            continue;
        }
        const std::string_view gap = line.substr(end, start - end);
        const std::string_view after = line.substr(start);
        const bool bordered = trim(line).starts_with('|') && bar < start;
        const TokenCounts remark(after, parts);
        if (squares < 2 || (has_any(gap, "/") && remark.figures == 0) ||
            (!bordered && (has_any(line, "|") || gap.size() < 2)) || remark.words < 2 ||
            column_labels(line) || remark.mostly_squares() || !is_remark(after, parts)) {
            return std::nullopt;
        }
        // Only the last dash is punctuation, and not even that before a wide gap.
        std::string_view row = line.substr(0, bordered ? bar + 1 : start);
        const std::string_view tight = row.substr(0, row.find_last_not_of(" \t") + 1);
        const std::size_t last = tight.find_last_of(" \t") + 1;
        const bool dashed = is_dash(tight.substr(last)) && row.size() == tight.size() + 1;
        return Parted{{}, dashed ? tight.substr(0, last) : tight, after, false};
    }
    return std::nullopt;
}

} // namespace

TokenCounts::TokenCounts(std::span<const std::string> all, const Parts& parts)
    : words(static_cast<int>(all.size())), legend(is_legend(all, parts)) {
    constexpr std::size_t longest_square = 4 * Parts::longest_code + 8;
    bool ended = false;
    for (const std::string& word : all) {
        if (word == "." || word == wing_mark) {
            ++dots;
        } else if (word == "0" || is_faint_mark(word)) {
            ++faint;
        } else if (const std::optional<Compartment> found = word.size() > longest_square
                                                                ? std::nullopt
                                                                : read_compartment(word, parts)) {
            const bool faced = holds_arrow(word);
            const bool is_code = faced || word.starts_with(found->part.code) || word.size() == 1;
            ++(is_code ? codes : names);
            bridge = bridge || found->is(Kind::bridge);
            arrow = arrow || faced;
        } else {
            leading = ended ? leading : plain_squares();
            ended = true;
            figures += std::ranges::any_of(word, is_digit) ? 1 : 0;
            const bool points =
                has_any(word, "-=") && trim(word, "-=<>").empty(); // as in a sentence
            arrow = arrow || (holds_arrow(word) && !points) || word.ends_with(" v");
        }
    }
}

TokenCounts::TokenCounts(std::string_view text, const Parts& parts)
    : TokenCounts(loose_words(text), parts) {}

Parted part_line(std::string_view line, const Parts& parts) {
    const std::size_t label = label_length(line);
    std::optional<Parted> parted = at_mark(line, label, parts);
    parted = parted ? parted : at_gap(line, label, parts);
    Parted result = parted.value_or(Parted{{}, line, {}});
    // "Here is mine: . WP^ . / RE BR BA"
    const std::size_t slash = result.row.find('/');
    const std::size_t colon =
        slash == std::string_view::npos ? slash : result.row.rfind(':', slash);
    if (colon != std::string_view::npos && colon >= label) {
        const TokenCounts rows(result.row.substr(colon + 1), parts);
        if (rows.mostly_squares() && (rows.bridge || rows.dots > 0)) {
            result.before = result.row.substr(0, colon + 1);
            result.row.remove_prefix(colon + 1);
        }
    }
    return result;
}

bool may_be_row(std::string_view line, std::size_t width, const Parts& parts) {
    const TokenCounts whole(line, parts);
    if (whole.legend) {
        return false;
    }
    const std::string_view row = part_line(line, parts).row;
    const std::vector<std::string> words = loose_words(row);
    const TokenCounts counts(words, parts);
    if ((counts.plain_squares() > 1 && 2 * whole.squares() >= whole.unknown()) ||
        (counts.all_squares() && (counts.words > 1 || counts.codes > 0))) {
        return true;
    }
    // The parts of a group whose house rules were not given: "CLK CLK CLK" or "Laser Hull Laser".
    constexpr std::size_t longest_likely_code = 4;
    const auto is_like_code = [](const std::string& word) {
        return word.size() <= longest_likely_code && is_ascii_letter(word.front()) &&
               upper_case(word) == word;
    };
    return width > 0 && words.size() == width &&
           (counts.plain_squares() > 0 ||
            (width > 1 && words.front() == words.back() &&
             is_ascii_letter(words.front().front())) ||
            std::ranges::all_of(words, is_like_code));
}

} // namespace starwright::grid
