#include "grid/text/reader.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/text/fault.hpp"
#include "grid/text/notation.hpp"
#include "grid/text/prose.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

/// With its Name: line set aside, a second ship would join the rows of the first.
void refuse_second_ship(const Post& post, const std::vector<Line>& rows) {
    for (std::size_t i = 1; i < post.name_lines.size(); ++i) {
        const int line = post.name_lines[i];
        if (line > rows.front().number && line < rows.back().number) {
            refuse_text(text_fault::SecondName{line});
        }
    }
}

/// "Name: Dart / . WP^ ." would lose a row to the name. A block or labels leave no doubt.
void refuse_row_in_name(const Post& post, const FoundRows& found, const Parts& parts) {
    const std::size_t slash = post.name.rfind('/');
    if (post.has_block || found.labels || slash == std::string::npos) {
        return;
    }
    const std::vector<std::string> tail = loose_words(post.name.substr(slash));
    const auto is_square = [&](const std::string& word) { return reads_as_square(word, parts); };
    if (!tail.empty() && std::ranges::all_of(tail, is_square)) {
        refuse_text(text_fault::NameRunsOn{{post.name_lines.front(), post.name}});
    }
}

/// For a first or last row, where no block says that it is a row at all.
bool may_be_prose(const Post& post, const std::vector<Line>& rows, const Line& row) {
    const bool at_an_end = row.number == rows.front().number || row.number == rows.back().number;
    return at_an_end && !post.has_block && rows.front().number != rows.back().number;
}

/// One stray comma makes every other row a single field, which would be blamed for its length.
void refuse_mixed_separators(const Post& post, const std::vector<Line>& rows, const Parts& parts) {
    const auto separated =
        std::ranges::find_if(rows, [](const Line& row) { return has_separator(trim(row.text)); });
    const auto spaced = std::ranges::find_if(rows, [&](const Line& row) {
        return !has_separator(row.text) && is_text(row.text, parts);
    });
    if (separated != rows.end() && spaced != rows.end()) {
        refuse_text(
            text_fault::MixedSeparators{*spaced, *separated, may_be_prose(post, rows, *separated)});
    }
}

[[noreturn]] void refuse_ragged(const Post& post, const FoundRows& found, std::size_t index,
                                std::size_t length, std::size_t expected) {
    const Line& row = found.rows[index];
    const std::int64_t name =
        found.labels ? row_label(row.text).value() : static_cast<int>(index) + 1;
    refuse_text(text_fault::Ragged{row, name, length, expected, found.labels.has_value(),
                                   may_be_prose(post, found.rows, row)});
}

} // namespace

bool is_text(std::string_view cell, const Parts& parts) {
    return has_separator(cell) || has_post_marks(cell) ||
           (has_any(trim(cell), " \n/") && !reads_as_square(cell, parts));
}

Submission read_text(std::string_view text, const Rules& rules) {
    Post post = split_post(text);
    FoundRows found = find_rows(post, rules.parts);
    refuse_row_in_name(post, found, rules.parts);
    if (found.rows.empty()) {
        refuse_text(text_fault::NoRows{found.prose.empty() ? std::nullopt
                                                           : std::optional(found.prose.front())});
    }
    refuse_second_ship(post, found.rows);

    const RowFormat format(found.rows, rules.parts);
    std::vector<std::vector<std::string>> rows;
    std::vector<std::size_t> lengths;
    for (const Line& row : found.rows) {
        rows.push_back(found.labels ? format.labelled_squares(row.text, found.labels->count)
                                    : format.squares(row.text));
        lengths.push_back(rows.back().size());
    }
    const std::size_t width =
        found.labels ? static_cast<std::size_t>(found.labels->count) : usual_length(lengths);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (lengths[i] != width) {
            refuse_mixed_separators(post, found.rows, rules.parts);
            refuse_ragged(post, found, i, lengths[i], width);
        }
    }

    const Square origin = found.labels
                              ? Square{row_label(found.rows[0].text).value(), found.labels->first}
                              : rules.origin;
    DrawingReader reader(
        {origin.row, origin.column, static_cast<int>(rows.size()), static_cast<int>(width)},
        rules.parts);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < width; ++column) {
            reader.read(static_cast<int>(row), static_cast<int>(column), rows[row][column]);
        }
    }
    Submission submission = reader.finish();
    if (submission.is_blank() && !found.prose.empty()) { // A blank result would hide the warning.
        refuse_text(text_fault::NoCompartment{found.prose.front()});
    }
    submission.name = std::move(post.name);
    submission.claims = std::move(post.claims);
    submission.skipped = std::move(found.prose);
    return submission;
}

} // namespace starwright::grid
