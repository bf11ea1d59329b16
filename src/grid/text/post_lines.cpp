#include "grid/text/post_lines.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/text/notation.hpp"
#include "grid/text/rows.hpp"
#include "input/tags.hpp"

namespace starwright::grid {
namespace {

/// The first square, if the > that starts the line could be its facing.
std::optional<Compartment> faced_east(std::string_view line, const Parts& parts) {
    line = trim(line);
    line = line.substr(0, line.find_first_of("/[`"));
    if (std::optional<Compartment> whole = read_compartment(line, parts)) {
        return whole;
    }
    return read_compartment(line.substr(0, line.find_first_of(has_separator(line) ? ",;|\t" : " ")),
                            parts);
}

/// Pairs of brackets side by side, none of which is a tag unless it is a square too.
struct BracketRun {
    std::size_t end;
    std::vector<std::string> insides{};
    std::size_t squares = 0;
};

BracketRun brackets_from(std::string_view line, std::size_t start, const Parts& parts) {
    constexpr std::size_t longest_pair = Parts::longest_code + 8;
    BracketRun run{start};
    for (std::size_t open = start; open < line.size() && line[open] == '[';
         open = line.find_first_not_of(' ', run.end)) {
        const std::string_view pair =
            line.substr(open, line.substr(open, longest_pair).find(']') + 1);
        const std::string_view inside = trim(pair, "[] ");
        const bool is_square =
            is_faint_mark(inside) || reads_as_square(input::as_shown(inside), parts);
        if (pair.empty() || (!is_square && input::next_forum_tag(pair, 0))) {
            break;
        }
        run.insides.emplace_back(inside.empty() ? "." : inside);
        run.squares += is_square ? 1 : 0;
        run.end = open + pair.size();
    }
    return run;
}

std::string without_bracketed_squares(std::string_view line, const Parts& parts) {
    std::string plain;
    std::size_t done = 0;
    for (std::size_t open = line.find('['); open != std::string_view::npos;) {
        const BracketRun run = brackets_from(line, open, parts);
        // One pair is a row only on a line of its own, and in capitals: [th] and [s] are tags.
        const std::string_view text = line.substr(open, run.end - open);
        const bool is_row =
            run.insides.size() > 1 || (text == trim(line) && text == upper_case(text));
        if (is_row && 2 * run.squares > run.insides.size()) {
            plain += cat(line.substr(done, open - done), "|", join(run.insides, "|"), "|");
            done = run.end;
        }
        open = line.find('[', std::max(run.end, open + 1));
    }
    return plain += line.substr(done);
}

} // namespace

std::vector<PostLine> read_post_lines(std::string_view text, const Parts& parts) {
    std::string plain;
    for (const std::string_view line : split(text, "\n")) {
        plain += cat(
            input::is_plain_name(line) ? cat(line) : without_bracketed_squares(line, parts), "\n");
    }
    const auto starts_with_arrow = [&parts](std::string_view line, bool in_run) {
        const std::optional<Compartment> first = faced_east(line, parts);
        return first && (!in_run || first->facing() == Facing::east);
    };
    std::vector<PostLine> lines = input::read_markup(
        plain,
        {.is_own_word = [&parts](std::string_view word) { return reads_as_square(word, parts); },
         .starts_with_arrow = starts_with_arrow});
    for (PostLine& line : lines) { // No square holds a quotation mark, so a CSV file's can all go.
        if (line.role == LineRole::text && (line.text.find("\",\"") != std::string::npos ||
                                            line.text.find("\";\"") != std::string::npos)) {
            std::erase(line.text, '"');
        }
    }
    return lines;
}

} // namespace starwright::grid
