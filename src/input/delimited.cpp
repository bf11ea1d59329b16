#include "input/delimited.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "input/tags.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/spirit/home/x3/char.hpp>
#include <boost/spirit/home/x3/core.hpp>
#include <boost/spirit/home/x3/operator.hpp>

#include <utility>

namespace starwright::input {
namespace {

/// Takes `text` up to the first of `ends` that is not in a quoted cell.
std::string take_cell(std::string_view& text, std::string_view ends) {
    namespace x3 = boost::spirit::x3;
    const auto spaces = *x3::lit(' ');
    const auto quoted =
        spaces >> '"' >> *(~x3::char_('"') | ('"' >> x3::char_('"'))) >> '"' >> spaces;
    const auto is_end = [&](std::size_t at) {
        return at >= text.size() || has_any(text.substr(at, 1), ends);
    };
    std::string cell;
    const char* end = text.data();
    // A quotation mark alone in its cell is a ditto.
    if (is_end(1) || !x3::parse(end, text.data() + text.size(), quoted, cell) ||
        !is_end(static_cast<std::size_t>(end - text.data()))) {
        cell = text.substr(0, text.find_first_of(ends));
        end = text.data() + cell.size();
    }
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return std::string(trim(cell));
}

/// Names, notes and decimals hold commas, so another mark wins if it is on over half as many lines.
char separator_of(std::span<const PostLine> lines) {
    constexpr std::string_view separators = "\t|;,";
    std::array<std::size_t, separators.size()> counts{};
    for (const PostLine& line : lines) {
        std::string_view rest = line.text;
        std::array<bool, separators.size()> seen{};
        for (take_cell(rest, separators); !rest.empty(); take_cell(rest, separators)) {
            const std::size_t which = separators.find(rest.front());
            counts.at(which) += std::exchange(seen.at(which), true) ? 0U : 1U;
            rest.remove_prefix(1);
        }
    }
    const std::size_t most = std::ranges::max(counts);
    const auto* chosen = std::ranges::find_if(
        counts, [most](std::size_t count) { return 2 * count > most || count == most; });
    return separators[static_cast<std::size_t>(chosen - counts.begin())];
}

std::string written_cell(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, "\n")) {
        lines.push_back(escaped_cell(escaped(line)));
    }
    const std::string safe = join(lines, "\n");
    return has_any(safe, "|\t\n") || safe.starts_with('"')
               ? cat("\"", boost::replace_all_copy(safe, "\"", "\"\""), "\"")
               : safe;
}

/// Where a quoted cell runs over several lines, the first has one outer bar and the last the other.
std::string_view row_between_bars(std::string_view line) {
    const std::string_view bare = trim(line, " ");
    if (std::ranges::count(bare, '"') % 2 == 0 || bare.starts_with('|') == bare.ends_with('|')) {
        return bare.starts_with('|') ? without_outer_bars(line) : line;
    }
    return bare.starts_with('|') ? bare.substr(1) : line.substr(0, line.rfind('|'));
}

} // namespace

std::vector<std::string> cells_of(std::string_view line, std::string_view separators) {
    std::vector<std::string> cells{take_cell(line, separators)};
    while (!line.empty()) {
        line.remove_prefix(1);
        cells.push_back(take_cell(line, separators));
    }
    return cells;
}

std::string_view without_outer_bars(std::string_view line) {
    line = trim(line, " ");
    const bool has_both = line.size() > 1 && line.starts_with('|') && line.ends_with('|');
    return has_both ? line.substr(1, line.size() - 2) : line;
}

std::vector<std::string_view> split_outside_quotes(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    std::size_t start = 0;
    bool may_close = true;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '"' && may_close) {
            const std::size_t close = text.find('"', i + 1);
            may_close = close != std::string_view::npos;
            i = may_close ? close : i;
        } else if (text[i] == separator) {
            pieces.push_back(text.substr(start, i - start));
            start = i + 1;
        }
    }
    pieces.push_back(text.substr(start));
    return pieces;
}

DelimitedTable read_delimited(std::span<const PostLine> lines) {
    const char separator = separator_of(lines);
    std::string whole;
    std::vector<std::size_t> starts;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const bool after_gap = at > 0 && lines[at].number > lines[at - 1].number + 1;
        whole += after_gap ? "\n\n" : "\n";
        starts.push_back(whole.size());
        whole += separator == '|' ? row_between_bars(lines[at].text) : lines[at].text;
    }
    const std::string ends{separator, '\n'};
    std::vector<Table::Entry> entries;
    std::vector<int> widths(lines.size());
    std::string_view rest = whole;
    for (std::size_t row = 0; row < lines.size(); ++row) {
        if (starts[row] < whole.size() - rest.size()) { // A quoted cell took this line.
            continue;
        }
        rest = std::string_view(whole).substr(starts[row]);
        do {
            rest.remove_prefix(widths[row] > 0 ? 1 : 0);
            entries.emplace_back(static_cast<int>(row), widths[row]++, take_cell(rest, ends));
        } while (rest.starts_with(separator));
    }
    Table cells(static_cast<int>(lines.size()), lines.empty() ? 0 : std::ranges::max(widths));
    for (Table::Entry& entry : entries) {
        cells.set(entry.row, entry.column, std::move(entry.cell));
    }
    return {std::move(cells), std::move(widths)};
}

std::string write_delimited(const Table& cells) {
    constexpr std::size_t widest_lined_up = 40;
    std::vector<std::size_t> widths(static_cast<std::size_t>(cells.columns()), 3);
    for (const auto& [row, column, cell] : cells.entries()) {
        const std::size_t width = character_count(written_cell(cells.text_at(row, column)));
        std::size_t& widest = widths[static_cast<std::size_t>(column)];
        widest = std::max(widest, width > widest_lined_up ? 0 : width);
    }
    std::string text;
    for (int row = 0; row < cells.rows(); ++row) {
        std::string rule;
        for (int column = 0; const std::size_t width : widths) {
            const std::string cell = written_cell(cells.text_at(row, column++));
            text += cat("| ", cell,
                        std::string(width + 1 - std::min(width, character_count(cell)), ' '));
            rule += cat("|", std::string(width + 2, '-'));
        }
        text += row == 0 ? cat("|\n", rule, "|\n") : "|\n";
    }
    return text;
}

} // namespace starwright::input
