#include "grid/text/aligned.hpp"

#include "base/text.hpp"
#include "grid/model/ship.hpp"
#include "grid/text/notation.hpp"

#include <algorithm>
#include <limits>

namespace starwright::grid {
namespace {

/// A word, and the characters of its row that it covers.
struct Placed {
    std::size_t row;
    std::size_t start;
    std::size_t end;
    std::string_view text;
};

std::vector<Placed> placed_words(std::span<const std::string> rows) {
    std::vector<Placed> words;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::string_view line = rows[row];
        std::size_t done = 0;
        std::size_t column = 0;
        for (const std::string_view word : split_words(line)) {
            const auto at = static_cast<std::size_t>(word.data() - line.data());
            const std::size_t start = column + at - done;
            column = start + character_count(word);
            if (is_arrow(word) && done > 0) {
                Placed& code = words.back();
                code.end = column;
                code.text = {code.text.data(), code.text.size() + at - done + word.size()};
            } else {
                words.push_back({row, start, column, word});
            }
            done = at + word.size();
        }
    }
    return words;
}

/// A column that no row uses would be lost.
bool evenly_spaced(const std::vector<Placed>& columns) {
    std::size_t least = std::numeric_limits<std::size_t>::max();
    for (std::size_t i = 1; i < columns.size(); ++i) {
        least = std::min(least, columns[i].start - columns[i - 1].start);
    }
    for (std::size_t i = 1; i < columns.size(); ++i) {
        if (columns[i].start - columns[i - 1].end > least) {
            return false;
        }
    }
    return true;
}

} // namespace

std::optional<std::size_t> row_with_a_gap(std::span<const std::string> rows) {
    const std::vector<Placed> words = placed_words(rows);
    std::size_t width = 0;
    for (const Placed& word : words) {
        width = std::max(width, word.end);
    }
    // For each place, the soonest end of a word that starts there or later. The first row is left
    // out of one of them: whatever pasted it may have taken its indent.
    std::vector<std::size_t> soonest(width + 2, width + 1);
    std::size_t soonest_below = width + 1;
    for (const Placed& word : words) {
        soonest[word.start] = std::min(soonest[word.start], word.end);
        soonest_below = word.row > 0 ? std::min(soonest_below, word.end) : soonest_below;
    }
    for (std::size_t at = width; at-- > 0;) {
        soonest[at] = std::min(soonest[at], soonest[at + 1]);
    }
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool starts_row = i == 0 || words[i - 1].row != words[i].row;
        if ((starts_row ? soonest_below : soonest[words[i - 1].end + 1]) < words[i].start) {
            return words[i].row;
        }
    }
    return std::nullopt;
}

std::optional<Squares> as_drawn(std::span<const std::string> rows) {
    std::vector<Placed> words = placed_words(rows);
    std::ranges::stable_sort(words, {}, &Placed::start);
    std::vector<Placed> columns;
    std::vector<std::size_t> column_of;
    for (const Placed& word : words) {
        if (columns.empty() || word.start >= columns.back().end) {
            columns.push_back(word);
        }
        columns.back().end = std::max(columns.back().end, word.end);
        column_of.push_back(columns.size() - 1);
    }
    constexpr std::size_t most = most_squares_across + 1;
    if (columns.size() > most || rows.size() > most || !evenly_spaced(columns)) {
        return std::nullopt;
    }
    Squares squares(rows.size(), std::vector<std::string>(columns.size()));
    for (std::size_t i = 0; i < words.size(); ++i) {
        std::string& square = squares[words[i].row][column_of[i]];
        if (!square.empty()) {
            return std::nullopt;
        }
        square = words[i].text;
    }
    return squares;
}

bool is_symmetrical(const Squares& rows) {
    return std::ranges::all_of(rows, [](const std::vector<std::string>& row) {
        return std::equal(row.begin(), row.end(), row.rbegin(),
                          [](const std::string& one, const std::string& twin) {
                              return is_empty_in_text(one) == is_empty_in_text(twin);
                          });
    });
}

} // namespace starwright::grid
