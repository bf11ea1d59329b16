#include "grid/text/reader.hpp"

#include "base/text.hpp"
#include "grid/text/aligned.hpp"
#include "grid/text/claim_reader.hpp"
#include "grid/text/fault.hpp"
#include "grid/text/look.hpp"
#include "grid/text/notation.hpp"
#include "grid/text/post.hpp"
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
    if (post.has_block || found.labels || post.name_lines.empty()) {
        return;
    }
    const std::size_t slash = post.name.rfind('/');
    std::vector<std::string> tail =
        loose_words(post.name.substr(slash == std::string::npos ? 0 : slash));
    if (slash == std::string::npos) {
        // Without a slash it takes a dot, and as many squares as the next line has.
        const std::size_t width = found.rows.empty() ? 0 : loose_words(found.rows[0].text).size();
        if (width < 2 || tail.size() <= width || found.top_line != post.name_lines.front() + 1) {
            return;
        }
        tail.erase(tail.begin(), tail.end() - static_cast<std::ptrdiff_t>(width));
    }
    const Look look(tail, parts);
    if (look.all_squares() && (slash != std::string::npos || look.plain_squares() > 1)) {
        refuse_text(text_fault::NameRunsOn{{post.name_lines.front(), post.name}});
    }
}

/// Splits the rows into squares, or says why they don't make a rectangle.
class RowSplitter {
public:
    RowSplitter(const FoundRows& found, bool in_block, const Parts& parts)
        : found_(found), rows_(found.rows), in_block_(in_block), parts_(&parts),
          format_(found.rows, parts) {}

    [[nodiscard]] Squares split() const {
        const std::optional<int> columns =
            found_.labels ? std::optional(found_.labels->count) : std::nullopt;
        Squares squares;
        std::vector<std::size_t> lengths;
        for (const Line& row : rows_) {
            squares.push_back(found_.first_row ? format_.labelled_squares(row.text, columns)
                                               : format_.squares(row.text));
            lengths.push_back(squares.back().size());
        }
        const std::size_t width =
            columns ? static_cast<std::size_t>(*columns) : usual_length(lengths);
        const auto odd =
            std::ranges::find_if(lengths, [width](std::size_t length) { return length != width; });
        if (odd == lengths.end()) {
            return columns ? std::move(squares) : unsqueezed(std::move(squares));
        }
        if (std::optional<Squares> drawn = by_position()) {
            return std::move(*drawn);
        }
        refuse_words();
        refuse_mixed_separators();
        const auto index = static_cast<std::size_t>(odd - lengths.begin());
        refuse_text(text_fault::Ragged{rows_[index],
                                       found_.first_row.value_or(1) + static_cast<int>(index), *odd,
                                       width, columns.has_value(), may_be_prose(rows_[index])});
    }

private:
    /// The rows as they stand on the page, with spaces for their numbers. None if they don't.
    [[nodiscard]] std::vector<std::string> as_on_the_page() const {
        std::vector<std::string> texts;
        if (format_.is_separated() ||
            std::ranges::adjacent_find(rows_, {}, &Line::number) != rows_.end()) {
            return texts;
        }
        for (const Line& row : rows_) {
            texts.push_back(row.text);
            std::fill_n(texts.back().begin(), found_.first_row ? label_length(row.text) : 0, ' ');
        }
        return texts;
    }

    /// Forums strip leading spaces, so without column letters only symmetry shows that none is
    /// lost.
    [[nodiscard]] std::optional<Squares> by_position() const {
        std::vector<std::string> texts = as_on_the_page();
        if (texts.empty()) {
            return std::nullopt;
        }
        if (found_.labels) {
            texts.push_back(found_.letters);
        }
        std::optional<Squares> drawn = as_drawn(texts);
        if (!drawn || !found_.labels) {
            return drawn && is_symmetrical(*drawn) && is_all_read(*drawn) ? drawn : std::nullopt;
        }
        const bool under_letters = std::ssize(drawn->back()) == found_.labels->count;
        drawn->pop_back();
        // A row that is only short has lost a square, unless the ship shows that it was meant.
        const bool meant = is_symmetrical(*drawn) || row_with_a_gap(texts);
        return under_letters && meant && is_all_read(*drawn) ? drawn : std::nullopt;
    }

    [[nodiscard]] bool is_all_read(const Squares& squares) const {
        return std::ranges::none_of(squares, [this](std::vector<std::string> row) {
            std::erase(row, "");
            const Look look(row, *parts_);
            return look.unknown() > std::max(look.squares(), 1);
        });
    }

    /// Rows with as many parts each may still leave gaps, which counting words would close.
    [[nodiscard]] Squares unsqueezed(Squares squares) const {
        const bool marks_empty_squares = std::ranges::any_of(
            squares, [](const auto& row) { return std::ranges::any_of(row, is_empty_in_text); });
        const std::optional<std::size_t> gapped =
            marks_empty_squares ? std::nullopt : row_with_a_gap(as_on_the_page());
        if (!gapped) {
            return squares;
        }
        std::optional<Squares> drawn = by_position();
        if (!drawn) {
            refuse_text(text_fault::UnmarkedGap{rows_[*gapped]});
        }
        return std::move(*drawn);
    }

    /// For a first or last row, where no block says that it is a row at all.
    [[nodiscard]] bool may_be_prose(const Line& row) const {
        const int top = rows_.front().number;
        const int bottom = rows_.back().number;
        return (row.number == top || row.number == bottom) && !in_block_ && top != bottom;
    }

    /// Words would be blamed for their number, or for their commas.
    void refuse_words() const {
        for (const Line& row : rows_) {
            const Look look(std::string_view(row.text).substr(label_length(row.text)), *parts_);
            const bool spaced =
                !has_separator(row.text) || !format_.is_separated() ||
                format_.squares(row.text).size() + 1 < static_cast<std::size_t>(look.words);
            if (look.unknown() > 1 && spaced) {
                refuse_text(
                    text_fault::WordsInRows{row, look.plain_squares() > 0 || look.squares() > 1});
            }
        }
    }

    /// One stray comma makes every other row a single field, which would be blamed for its length.
    void refuse_mixed_separators() const {
        const auto separated = std::ranges::find_if(
            rows_, [](const Line& row) { return has_separator(trim(row.text)); });
        const auto spaced = std::ranges::find_if(rows_, [this](const Line& row) {
            return !has_separator(row.text) && is_text(row.text, *parts_);
        });
        if (separated != rows_.end() && spaced != rows_.end()) {
            refuse_text(text_fault::MixedSeparators{*spaced, *separated, may_be_prose(*separated)});
        }
    }

    const FoundRows& found_;
    const std::vector<Line>& rows_;
    bool in_block_;
    const Parts* parts_;
    RowFormat format_;
};

Submission read_squares(const Squares& rows, Square origin, const Parts& parts) {
    const std::size_t width = rows.front().size();
    DrawingReader reader(
        {origin.row, origin.column, static_cast<int>(rows.size()), static_cast<int>(width)}, parts);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < width; ++column) {
            if (!is_faint_mark(rows[row][column])) {
                reader.read(static_cast<int>(row), static_cast<int>(column), rows[row][column]);
            }
        }
    }
    return reader.finish();
}

/// What the post says, without the rows themselves.
std::vector<PostLine> beside_the_rows(std::vector<PostLine> said, const FoundRows& found) {
    const auto is_row = [&found](const PostLine& line) {
        return line.role == Role::text && line.number >= found.top_line &&
               line.number <= found.rows.back().number;
    };
    for (PostLine& line : said) {
        if (is_row(line) && std::ranges::none_of(line.text, is_digit)) {
            line.text.clear();
        }
    }
    return said;
}

} // namespace

bool is_text(std::string_view cell, const Parts& parts) {
    return has_separator(cell) || has_post_marks(cell) ||
           (has_any(trim(cell), " \n/") && !reads_as_square(cell, parts));
}

Submission read_text(std::string_view text, const Rules& rules) {
    Post post = split_post(text, rules.parts);
    FoundRows found = find_rows(post.lines, post.has_block, rules.parts);
    refuse_row_in_name(post, found, rules.parts);
    if (found.rows.empty()) {
        refuse_text(text_fault::NoRows{
            found.prose.empty() ? std::nullopt : std::optional(found.prose.front().text)});
    }
    refuse_second_ship(post, found.rows);

    const Square origin{found.first_row.value_or(rules.origin.row),
                        found.labels ? found.labels->first : rules.origin.column};
    Submission submission =
        read_squares(RowSplitter(found, post.has_block, rules.parts).split(), origin, rules.parts);
    if (submission.is_blank() && !found.prose.empty()) { // A blank result would hide the warning.
        refuse_text(text_fault::NoCompartment{found.prose.front().text});
    }

    Stated stated =
        read_claims(beside_the_rows(std::move(post.said), found), {post.name, post.other_names});
    std::erase_if(found.prose, [&stated](const Line& line) {
        return std::ranges::binary_search(stated.list_lines, line.number);
    });
    found.prose.insert(found.prose.end(), post.doubtful.begin(), post.doubtful.end());
    std::ranges::stable_sort(found.prose, {}, &Line::number);
    for (Line& line : found.prose) {
        submission.skipped.push_back(std::move(line.text));
    }
    submission.name = std::move(post.name);
    submission.claims = std::move(stated.claims);
    submission.labelled = found.labels || found.first_row;
    submission.is_post = post.has_block || post.quoted || !submission.name.empty() ||
                         post.has_captions || !submission.skipped.empty();
    submission.quoted = post.quoted;
    return submission;
}

} // namespace starwright::grid
