#include "input/quote_marks.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <span>

namespace starwright::input {
namespace {

MarkedLine unmarked(std::string_view text) {
    MarkedLine line{text};
    for (;;) {
        std::string_view rest =
            line.text.substr(std::min(line.text.find_first_not_of(' '), line.text.size()));
        const std::string_view mark = rest.starts_with("&gt;") ? "&gt;" : ">";
        if (!rest.starts_with(mark)) {
            return line;
        }
        rest.remove_prefix(mark.size());
        // In "> >WP BR", the second one is an arrow.
        if (line.depth > 0 && line.text.size() == rest.size() + mark.size() &&
            text[text.size() - line.text.size() - 1] == ' ' && !rest.empty() &&
            is_ascii_letter(rest.front())) {
            return line;
        }
        line = {rest.substr(rest.starts_with(' ') ? 1 : 0), line.depth + 1};
    }
}

/// A line that could be read either way goes with those around it that are marked in the same way.
void take_from_run(std::span<MarkedLine> run, const Notation& notation) {
    const auto is_spaced = [](const MarkedLine& line) { return trim(line.text).starts_with("> "); };
    bool spaced_quote = false;
    bool tight_quote = false;
    for (const MarkedLine& line : run) {
        const bool is_quote =
            !notation.starts_with_arrow || !notation.starts_with_arrow(line.text, run.size() > 1);
        if (is_quote && (run.size() == 1 || trim(line.text) != ">")) {
            (is_spaced(line) ? spaced_quote : tight_quote) = true;
        }
    }
    for (MarkedLine& line : run) {
        if (trim(line.text) == ">" || (is_spaced(line) ? spaced_quote : tight_quote)) {
            line = unmarked(line.text);
        }
    }
}

} // namespace

std::vector<MarkedLine> take_quote_marks(std::string_view text, const Notation& notation) {
    std::vector<MarkedLine> lines;
    for (const std::string_view line : split(text, "\n")) {
        lines.push_back({line});
    }
    const auto is_marked = [](const MarkedLine& line) {
        return trim(line.text, " ").starts_with('>') || trim(line.text, " ").starts_with("&gt;");
    };
    const auto first = std::ranges::find_if(lines, is_marked);
    // In a chat room, one >>> quotes all the rest.
    if (first != lines.end() && first->text.starts_with(">>> ") &&
        std::none_of(first + 1, lines.end(), is_marked)) {
        first->text.remove_prefix(4);
        std::for_each(first, lines.end(), [](MarkedLine& line) { line.depth = 1; });
        return lines;
    }
    for (auto start = first; start != lines.end();) {
        const auto end = std::find_if_not(start, lines.end(), is_marked);
        take_from_run({start, end}, notation);
        start = std::find_if(end, lines.end(), is_marked);
    }
    return lines;
}

} // namespace starwright::input
