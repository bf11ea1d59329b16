#include "grid/text/rows.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/text/notation.hpp"
#include "input/delimited.hpp"

#include <algorithm>
#include <map>

namespace starwright::grid {
namespace {

constexpr std::string_view visible_separators = ",;|";
constexpr std::string_view any_gap = " \t,;|/";

bool has_border(std::string_view trimmed_row) {
    return trimmed_row.size() > 1 && trimmed_row.starts_with('|') && trimmed_row.ends_with('|');
}

std::vector<std::string> joining_arrows(const std::vector<std::string_view>& words) {
    std::vector<std::string> joined;
    for (const std::string_view word : words) {
        if (is_arrow(word) && !joined.empty() && !is_empty_in_text(joined.back()) &&
            joined.back() != wing_mark) {
            joined.back() += cat(" ", word);
        } else {
            joined.emplace_back(word);
        }
    }
    return joined;
}

} // namespace

std::vector<Line> rows_of(std::span<const Line> lines) {
    std::vector<Line> rows;
    for (const Line& line : lines) {
        for (const std::string_view row : split(line.text, "/")) {
            if (!trim(row, " ").empty()) {
                rows.push_back({line.number, std::string(row)});
            }
        }
    }
    return rows;
}

std::size_t heading_height(std::span<const Line> rows) {
    const bool underlined =
        rows.size() > 1 && has_any(rows[1].text, "-=") && trim(rows[1].text, " \t-=+:|").empty();
    return underlined ? 2 : 1;
}

bool has_separator(std::string_view text) {
    return has_any(text, visible_separators) || has_any(text, "\t");
}

std::vector<std::string> loose_words(std::string_view text) {
    return joining_arrows(split_words(text, any_gap));
}

RowFormat::RowFormat(std::span<const Line> rows, const Parts& parts) {
    bool outer_tabs = false;
    bool spaced = false;
    for (const Line& line : rows) {
        const std::string_view row = trim(line.text);
        separated_ = separated_ || has_separator(row);
        bordered_ = bordered_ && has_border(row);
        outer_tabs = outer_tabs || has_any(line.text, "\t");
        spaced = spaced || (has_any(row, " ") && !reads_as_square(row, parts));
    }
    // Tabs that only stand around rows of space-separated squares are an indent.
    separated_ = separated_ || (outer_tabs && !spaced);
}

std::vector<std::string> RowFormat::squares(std::string_view row) const {
    if (!separated_) {
        return joining_arrows(split_words(row));
    }
    std::vector<std::string> fields;
    const std::vector<std::string> cells = input::cells_of(
        bordered_ && has_border(trim(row)) ? input::without_outer_bars(trim(row)) : row,
        has_any(row, visible_separators) ? visible_separators : "\t");
    for (const std::string& cell : cells) {
        // In "RE,<tab>BR" the tab only lines the squares up, and has gone. One within a cell splits
        // it.
        std::ranges::move(input::cells_of(cell, "\t"), std::back_inserter(fields));
    }
    return fields;
}

std::vector<std::string> RowFormat::labelled_squares(std::string_view row,
                                                     std::optional<int> columns) const {
    // The number stands as one word, whatever form it had.
    const std::size_t start = std::min(row.find_first_not_of(any_gap), row.size());
    std::vector<std::string> fields =
        squares(cat(row.substr(0, start), "1", row.substr(std::max(label_length(row), start))));
    const auto label = std::ranges::find_if_not(fields, &std::string::empty);
    *label = std::string(trim(std::string_view(*label).substr(1)));
    fields.erase(fields.begin(), label->empty() ? label + 1 : label);
    // "1 | RE | BR |" has its number outside the border.
    if ((!columns || std::ssize(fields) == *columns + 1) && !fields.empty() && !bordered_ &&
        trim(row).ends_with('|')) {
        fields.pop_back();
    }
    return fields;
}

std::optional<ColumnLabels> column_labels(std::string_view row) {
    std::optional<ColumnLabels> labels;
    std::vector<std::string_view> words = split_words(row, any_gap);
    if (words.size() > 2 && is_in(" # \\ . - + row Row ", words.front())) { // the table's corner
        words.erase(words.begin());
    }
    for (const std::string_view word : words) {
        const std::optional<int> column = read_column_name(word);
        if (!column || (labels && *column != labels->first + labels->count)) {
            return std::nullopt;
        }
        labels = labels ? ColumnLabels{labels->first, labels->count + 1} : ColumnLabels{*column, 1};
    }
    // A line such as "Hi" is a word, and not the label of a ship one square wide.
    const bool is_word =
        labels && labels->count == 1 && labels->first > 26 && upper_case(row) != row;
    return is_word ? std::nullopt : labels;
}

std::optional<int> row_label(std::string_view row) {
    row = row.substr(0, label_length(row));
    const std::size_t digits = row.find_first_of("0123456789");
    return digits == std::string_view::npos ? std::nullopt
                                            : read_row_number(trim(row.substr(digits), ".):"));
}

std::size_t label_length(std::string_view row) {
    std::size_t start = std::min(row.find_first_not_of(any_gap), row.size());
    for (const std::string_view word : {"Row ", "row ", "ROW "}) {
        start += row.substr(start).starts_with(word) ? word.size() : 0;
    }
    const std::size_t end = std::min(row.find_first_of(any_gap, start), row.size());
    std::string_view number = row.substr(start, end - start);
    if (number.size() > 1 && has_any(number.substr(number.size() - 1), ".):")) {
        number.remove_suffix(1);
    }
    return read_row_number(number) ? end : 0;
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
