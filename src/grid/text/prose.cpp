#include "grid/text/prose.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/text/fault.hpp"
#include "grid/text/notation.hpp"

#include <algorithm>
#include <map>

namespace starwright::grid {
namespace {

/// How much a line looks like squares.
struct Look {
    std::size_t words = 0;
    std::size_t squares = 0;
    bool arrow = false;

    Look(std::span<const std::string> all, const Parts& parts) : words(all.size()) {
        for (const std::string& word : all) {
            squares += reads_as_square(word, parts) ? 1U : 0U;
            arrow = arrow || holds_arrow(word) || word.ends_with(" v");
        }
    }

    /// A line of separators alone is a row of empty squares.
    [[nodiscard]] bool could_be_row() const { return squares > 0 || arrow || words == 0; }
    [[nodiscard]] bool mostly_squares() const { return squares > 0 && 2 * squares >= words; }
};

Look look_past_label(const Line& row, const Parts& parts) {
    const std::vector<std::string> words = loose_words(row.text);
    return {std::span(words).subspan(1), parts};
}

[[noreturn]] void refuse_numbering(const Line& row, int expected) {
    refuse_text(text_fault::RowNumber{row, expected});
}

FoundRows in_block(std::vector<Line> rows) {
    std::optional<ColumnLabels> labels;
    const std::size_t heading = heading_height(rows);
    const std::optional<int> first =
        rows.size() > heading ? row_label(rows[heading].text) : std::nullopt;
    if (first && (labels = column_labels(rows[0].text))) {
        rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(heading));
        int expected = *first;
        for (const Line& row : rows) {
            if (row_label(row.text) != expected) {
                refuse_numbering(row, expected);
            }
            ++expected;
        }
    }
    return {std::move(rows), labels, {}};
}

/// How many of `rows` are labelled rows under these column letters.
std::size_t labelled_run(std::span<const Line> rows, ColumnLabels labels, const Parts& parts) {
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
        return fits(row) || (labels.count > 1 && look_past_label(row, parts).mostly_squares());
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
            return look_past_label(row, parts).could_be_row();
        })) {
        return 0;
    }
    if (count < rows.size() && row_label(rows[count].text) && fits(rows[count])) {
        const Look next = look_past_label(rows[count], parts);
        if (next.squares > 0 && next.squares == next.words) {
            refuse_numbering(rows[count], number_after(count));
        }
    }
    return count;
}

void add_prose(std::span<const Line> lines, std::vector<std::string>& prose) {
    for (const Line& line : lines) {
        prose.push_back(line.text);
    }
}

/// All that is outside the rows `from` to `to`: whole lines, as they were typed, where it can be.
std::vector<std::string> prose_outside(std::span<const Line> lines, std::span<const Line> rows,
                                       std::size_t from, std::size_t to) {
    std::vector<std::string> prose;
    const auto add = [&prose](std::span<const Line> pieces, int first_line, int last_line) {
        for (const Line& piece : pieces) {
            if (piece.number >= first_line && piece.number <= last_line) {
                prose.push_back(piece.text);
            }
        }
    };
    const int top = rows[from].number;
    const int bottom = rows[to].number;
    add(lines, 1, top - 1);
    add(rows.first(from), top, top);
    add(rows.subspan(to + 1), bottom, bottom);
    add(lines, bottom + 1, lines.back().number);
    return prose;
}

std::optional<FoundRows> by_labels(std::span<const Line> lines, const Parts& parts) {
    const std::vector<Line> rows = rows_of(lines);
    std::optional<FoundRows> found;
    for (std::size_t top = 0; top < rows.size(); ++top) {
        const std::optional<ColumnLabels> labels = column_labels(rows[top].text);
        const std::size_t heading = heading_height(std::span(rows).subspan(top));
        const std::span<const Line> below = std::span(rows).subspan(top + heading);
        const std::size_t count = labels ? labelled_run(below, *labels, parts) : 0;
        if (count == 0) {
            continue;
        }
        if (found) {
            refuse_text(text_fault::SecondGrid{rows[top].number});
        }
        const std::span<const Line> run = below.first(count);
        found = FoundRows{{run.begin(), run.end()},
                          labels,
                          prose_outside(lines, rows, top, top + heading + count - 1)};
    }
    return found;
}

FoundRows by_looks(std::span<const Line> lines, const Parts& parts) {
    std::vector<Look> looks;
    std::vector<Line> surest; // they set the format and the length that other lines are held to
    for (const Line& line : lines) {
        if (looks.emplace_back(loose_words(line.text), parts).mostly_squares()) {
            surest.push_back(line);
        }
    }
    const auto likeliest = std::ranges::find_if(looks, &Look::could_be_row);
    if (surest.empty() && likeliest != looks.end()) {
        surest.push_back(lines[static_cast<std::size_t>(likeliest - looks.begin())]);
    }
    surest = rows_of(surest);
    const RowFormat format(surest, parts);
    std::vector<std::size_t> lengths;
    lengths.reserve(surest.size());
    for (const Line& row : surest) {
        lengths.push_back(format.squares(row.text).size());
    }
    const std::size_t length = usual_length(lengths);
    const auto is_prose = [&](std::size_t i) {
        const auto fits = [&](const Line& row) {
            return format.squares(row.text).size() == length;
        };
        return !looks[i].mostly_squares() &&
               !(looks[i].could_be_row() &&
                 std::ranges::all_of(rows_of(lines.subspan(i, 1)), fits));
    };
    std::size_t first = 0;
    std::size_t end = lines.size();
    while (first < end && is_prose(first)) {
        ++first;
    }
    while (first < end && is_prose(end - 1)) {
        --end;
    }
    FoundRows found{rows_of(lines.subspan(first, end - first)), std::nullopt, {}};
    add_prose(lines.first(first), found.prose);
    add_prose(lines.subspan(end), found.prose);
    return found;
}

} // namespace

FoundRows find_rows(const Post& post, const Parts& parts) {
    if (post.has_block) {
        return in_block(rows_of(post.lines));
    }
    std::optional<FoundRows> labelled = by_labels(post.lines, parts);
    return labelled ? std::move(*labelled) : by_looks(post.lines, parts);
}

std::size_t usual_length(const std::vector<std::size_t>& lengths) {
    std::map<std::size_t, int> counts;
    for (const std::size_t length : lengths) {
        ++counts[length];
    }
    const auto usual =
        std::ranges::max_element(lengths, {}, [&](std::size_t length) { return counts[length]; });
    return usual == lengths.end() ? 0 : *usual;
}

} // namespace starwright::grid
