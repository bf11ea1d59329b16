#include "grid/text/claim_reader.hpp"

#include "base/join.hpp"
#include "grid/text/stat_line.hpp"
#include "grid/text/stat_tokens.hpp"
#include "input/delimited.hpp"
#include "input/ship_names.hpp"

namespace starwright::grid {
namespace {

std::vector<std::string> stat_cells(std::string_view line, std::string_view separator) {
    std::vector<std::string> cells = input::cells_of(input::without_outer_bars(line), separator);
    if (separator == " ") {
        std::erase(cells, "");
    }
    return cells;
}

bool is_stat_label(std::string_view cell) {
    const std::vector<Token> tokens = stat_tokens(cell, false);
    return tokens.size() == 1 && tokens.front().is_label();
}

/// The claims of a row of headings and one row of figures. With a second row `below`, the table
/// compares ships, and claims nothing. Nor does a row that starts with the name of anything else.
std::vector<Claim> read_stat_table(std::string_view headings, std::string_view figures,
                                   std::string_view below, std::string_view ship) {
    if (has_digit(headings) || !has_digit(figures)) {
        return {};
    }
    for (const std::string_view separator : {"|", "\t", ";", ",", "/", " "}) {
        const std::vector<std::string> names = stat_cells(headings, separator);
        const std::vector<std::string> values = stat_cells(figures, separator);
        const auto is_row = [&](const std::vector<std::string>& cells) {
            return cells.size() == names.size() &&
                   (separator != " " || std::ranges::all_of(cells, has_digit));
        };
        if (names.size() < 2 || !is_row(values) ||
            std::ranges::count_if(names, is_stat_label) < (separator == "|" ? 1 : 2)) {
            continue;
        }
        if (!is_stat_label(names[0]) && !has_digit(values[0]) &&
            input::ship_key(values[0]) != input::ship_key(ship)) {
            return {};
        }
        std::string line;
        for (std::size_t i = 0; i < names.size(); ++i) {
            line += is_stat_label(names[i]) ? cat(names[i], ": ", values[i], "; ") : "";
        }
        return has_digit(below) && is_row(stat_cells(below, separator))
                   ? std::vector<Claim>()
                   : read_stat_line(line, StatContext::captioned);
    }
    return {};
}

struct StatLines {
    std::vector<Claim> claims;
    std::string text;
    std::size_t count = 1;
};

/// What the first line claims, alone or with the next.
StatLines stats_from(std::span<const PostLine> lines, std::string_view ship) {
    const PostLine& line = lines.front();
    if (line.role != LineRole::text && line.role != LineRole::stats) {
        return {};
    }
    const StatContext context =
        line.role == LineRole::stats ? StatContext::captioned : StatContext::plain;
    const std::string text = line.role == LineRole::stats ? line.rest : line.text;
    const auto below = [&](std::size_t ahead) -> std::string_view {
        const bool follows = ahead < lines.size() && lines[ahead].role == LineRole::text &&
                             lines[ahead].number <= lines[ahead - 1].number + 2;
        return follows ? lines[ahead].text : std::string_view();
    };
    StatLines found{read_stat_line(text, context), text};
    if (const std::size_t colon = text.find(':');
        found.claims.empty() && colon != std::string::npos) {
        found.claims =
            read_stat_table(text.substr(0, colon), text.substr(colon + 1), "", ship); // A/B: 1/2
    }
    if (below(1).empty() || (!found.claims.empty() && context == StatContext::plain)) {
        return found;
    }
    // A label and its figure may be on two lines: in a table, or where the line was wrapped.
    const std::string both = cat(text, " ", below(1));
    std::vector<Claim> claims = read_stat_table(text, below(1), below(2), ship);
    if (claims.empty() && !text.empty() && has_digit(below(1)) &&
        read_stat_line(below(1), StatContext::plain).size() + found.claims.size() <
            read_stat_line(both, context).size()) {
        claims = read_stat_line(both, context);
    }
    return claims.empty() ? found : StatLines{std::move(claims), both, 2};
}

/// A list under such a line as "The escort:" is about that, and not about the ship.
bool is_heading_of_something(const PostLine& line, std::string_view ship) {
    const std::string_view text = trim(line.text, " \t#*_-");
    const std::string_view name = trim(text, ":");
    const std::string key = name_key(name);
    const std::string own = name_key(ship);
    return line.role == LineRole::text && (line.is_title || text.ends_with(':')) &&
           !is_stat_label(name) && key != "code" && key != own && key != own + "stats" &&
           !key.ends_with("thestats");
}

/// "movement 7." under "The escort only has" is the end of that sentence.
bool ends_a_sentence(const PostLine& line, const PostLine& above) {
    return line.touches(above) && above.role == LineRole::text && line.text.ends_with('.') &&
           split_words(above.text).size() > 2 && is_ascii_letter(above.text.back()) &&
           !is_list_of_stats(above);
}

} // namespace

void read_claims(std::span<const PostLine> lines, std::span<const Line> remarks, Submission& ship) {
    const auto add = [&ship](std::vector<Claim> claims, std::string_view text) {
        ship.mentions_stats = ship.mentions_stats || (claims.empty() && mentions_a_stat(text));
        std::ranges::move(claims, std::back_inserter(ship.claims));
    };
    for (const auto& [number, text] : remarks) {
        const input::Caption caption = input::caption_of(text);
        add(caption.role == LineRole::stats ? read_stat_line(caption.rest, StatContext::captioned)
                                            : read_stat_line(text, StatContext::beside_row),
            text);
    }
    bool under_other_heading = false;
    for (std::size_t at = 0; at < lines.size();) {
        const PostLine& line = lines[at];
        const int gap = at > 0 ? line.number - lines[at - 1].number : 0;
        under_other_heading = under_other_heading && line.role == LineRole::text &&
                              gap <= (is_heading_of_something(lines[at - 1], ship.name) ? 2 : 1);
        StatLines found = stats_from(lines.subspan(at), ship.name);
        const bool is_list = !found.claims.empty();
        add(under_other_heading || (at > 0 && ends_a_sentence(line, lines[at - 1]))
                ? std::vector<Claim>()
                : std::move(found.claims),
            line.is_name() ? line.rest : found.text);
        under_other_heading = is_list ? under_other_heading
                                      : is_heading_of_something(line, ship.name) ||
                                            (under_other_heading && !line.text.empty());
        at += found.count;
    }
}

bool is_list_of_stats(const PostLine& line) {
    return line.role == LineRole::stats || !stats_from({&line, 1}, "").claims.empty();
}

} // namespace starwright::grid
