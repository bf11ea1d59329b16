#include "grid/text/labelled.hpp"

#include "base/text.hpp"
#include "grid/text/token_counts.hpp"
#include "messages/text.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

std::string_view past_label(const Line& row) {
    return std::string_view(row.text).substr(label_length(row.text));
}

/// Whether the row starts with `count` squares, whatever follows them.
bool starts_with_squares(const Line& row, int count, const Parts& parts) {
    std::vector<std::string> words = loose_words(past_label(row));
    words.resize(std::min(words.size(), static_cast<std::size_t>(count)));
    const TokenCounts counts(words, parts);
    return counts.mostly_squares() && (counts.plain_squares() > 0 || counts.all_squares());
}

/// How many of `rows` are labelled rows under these column letters.
std::size_t labelled_run(std::span<const Line> rows, ColumnLabels labels, bool in_block,
                         const Parts& parts) {
    const std::optional<int> first = rows.empty() ? std::nullopt : row_label(rows[0].text);
    if (!first) {
        return 0;
    }
    const RowFormat format(rows.first(1), parts);
    const auto fits = [&](const Line& row) {
        return std::ssize(format.labelled_squares(row.text, labels.count)) == labels.count;
    };
    // A lone letter is weak evidence of labels, so the rows under it must fit.
    const auto is_row = [&](const Line& row) {
        return fits(row) || past_label(row).empty() ||
               (labels.count > 1 && (TokenCounts(past_label(row), parts).mostly_squares() ||
                                     starts_with_squares(row, labels.count, parts)));
    };
    const auto number_after = [&](std::size_t count) { return *first + static_cast<int>(count); };
    std::size_t count = 0;
    while (count < rows.size() && row_label(rows[count].text) == number_after(count)) {
        ++count;
    }
    // Prose may start with the next number by chance: "4 guns would be better".
    while (count > 0 && !is_row(rows[count - 1])) {
        --count;
    }
    if (std::ranges::none_of(rows.first(count), [&](const Line& row) {
            const TokenCounts counts(past_label(row), parts);
            return counts.squares() + counts.faint > 0 || counts.arrow || counts.words == 0;
        })) {
        return 0;
    }
    if (count < rows.size()) {
        const Line& next = rows[count];
        const TokenCounts counts(past_label(next), parts);
        const bool touches = next.number <= rows[count - 1].number + 1;
        if (row_label(next.text) ? fits(next) && counts.all_squares()
                                 : counts.all_squares() && (in_block || touches)) {
            throw Fault(msg::text::row_number, next.number, next.text, number_after(count));
        }
    }
    return count;
}

} // namespace

std::optional<FoundRows> find_labelled(std::span<const Line> lines, bool in_block,
                                       const Parts& parts) {
    const std::vector<Line> rows = rows_of(lines);
    std::optional<FoundRows> found;
    int top_line = 0;
    for (std::size_t top = 0; top < rows.size(); ++top) {
        const std::optional<ColumnLabels> labels = column_labels(rows[top].text);
        const std::size_t heading = heading_height(std::span(rows).subspan(top));
        const std::span<const Line> below = std::span(rows).subspan(top + heading);
        const std::size_t count = labels ? labelled_run(below, *labels, in_block, parts) : 0;
        if (count == 0) {
            continue;
        }
        if (found) {
            throw Fault(msg::text::two_ships, top_line, rows[top].number);
        }
        top_line = rows[top].number;
        const std::span<const Line> run = below.first(count);
        found = FoundRows{{run.begin(), run.end()}, labels, rows[top].text, row_label(run[0].text)};
        found->top_line = top_line;
        for (std::size_t at = 0; at < rows.size(); ++at) {
            if (at < top ? rows[at].number == top_line
                         : at >= top + heading + count && rows[at].number == run.back().number) {
                found->prose.push_back(rows[at]);
            }
        }
    }
    return found;
}

int first_of_numbers(std::span<const Line> rows) {
    const int first = row_label(rows.front().text).value_or(1);
    // A list in Markdown may number every item 1.
    if (std::ranges::all_of(rows,
                            [](const Line& row) { return trim(row.text).starts_with("1."); })) {
        return 1;
    }
    int expected = first;
    for (const Line& row : rows) {
        if (row_label(row.text) != expected) {
            throw Fault(msg::text::row_number, row.number, row.text, expected);
        }
        ++expected;
    }
    return first;
}

} // namespace starwright::grid
