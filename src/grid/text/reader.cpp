#include "grid/text/reader.hpp"

#include "base/text.hpp"
#include "grid/text/aligned.hpp"
#include "grid/text/claim_reader.hpp"
#include "grid/text/drawing_reader.hpp"
#include "grid/text/notation.hpp"
#include "grid/text/post.hpp"
#include "grid/text/prose.hpp"
#include "grid/text/token_counts.hpp"
#include "messages/count.hpp"
#include "messages/text.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

/// With its Name: line set aside, a second ship would join the rows of the first.
void refuse_second_ship(const Post& post, const std::vector<Line>& rows) {
    for (std::size_t i = 1; i < post.name_lines.size(); ++i) {
        const int line = post.name_lines[i];
        if (line > rows.front().number && line < rows.back().number) {
            throw Fault(msg::text::second_name, line);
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
    const TokenCounts counts(tail, parts);
    if (counts.all_squares() && (slash != std::string::npos || counts.plain_squares() > 1)) {
        throw Fault(msg::text::name_runs_on, post.name_lines.front(), post.name);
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
            return columns ? std::move(squares) : with_gaps_restored(std::move(squares));
        }
        if (std::optional<Squares> drawn = by_position()) {
            return std::move(*drawn);
        }
        refuse_words();
        refuse_mixed_separators();
        const auto index = static_cast<std::size_t>(odd - lengths.begin());
        const Line& row = rows_[index];
        refuse_row(row, say(columns ? msg::text::ragged_under_letters : msg::text::ragged,
                            found_.first_row.value_or(1) + static_cast<int>(index), row.text,
                            row.number, counted(*odd, msg::count::squares), width));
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
            const TokenCounts counts(row, *parts_);
            return counts.unknown() > std::max(counts.squares(), 1);
        });
    }

    /// Rows with as many parts each may still leave gaps, which counting words would close.
    [[nodiscard]] Squares with_gaps_restored(Squares squares) const {
        const bool marks_empty_squares = std::ranges::any_of(
            squares, [](const auto& row) { return std::ranges::any_of(row, is_empty_in_text); });
        const std::optional<std::size_t> gapped =
            marks_empty_squares ? std::nullopt : row_with_a_gap(as_on_the_page());
        if (!gapped) {
            return squares;
        }
        std::optional<Squares> drawn = by_position();
        if (!drawn) {
            throw Fault(msg::text::unmarked_gap, rows_[*gapped].number, rows_[*gapped].text);
        }
        return std::move(*drawn);
    }

    /// Outside a block, a first or last row may be no row at all, and the reason then says so.
    [[noreturn]] void refuse_row(const Line& row, std::string_view reason) const {
        const int top = rows_.front().number;
        const int bottom = rows_.back().number;
        const bool may_be_prose =
            (row.number == top || row.number == bottom) && !in_block_ && top != bottom;
        throw may_be_prose ? Fault(msg::text::may_be_prose, reason) : Fault(reason);
    }

    /// Words would be blamed for their number, or for their commas.
    void refuse_words() const {
        for (const Line& row : rows_) {
            const TokenCounts counts(std::string_view(row.text).substr(label_length(row.text)),
                                     *parts_);
            const bool spaced =
                !has_separator(row.text) || !format_.is_separated() ||
                format_.squares(row.text).size() + 1 < static_cast<std::size_t>(counts.words);
            if (counts.unknown() > 1 && spaced) {
                const bool beside = counts.plain_squares() > 0 || counts.squares() > 1;
                throw Fault(beside ? msg::text::words_beside_squares : msg::text::words_among_rows,
                            row.number, row.text);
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
            refuse_row(*separated, say(msg::text::mixed_separators, spaced->number, spaced->text,
                                       separated->number, separated->text));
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

bool is_among_rows(const Line& line, const FoundRows& found) {
    return line.number >= found.top_line && line.number <= found.rows.back().number;
}

/// The rows keep their lines, blank, so that a heading above them heads nothing below.
void read_post_claims(Post& post, const FoundRows& found, Submission& submission) {
    std::vector<Line> remarks;
    std::ranges::copy_if(found.prose, std::back_inserter(remarks),
                         [&](const Line& line) { return is_among_rows(line, found); });
    for (PostLine& line : post.said) {
        if (line.role == LineRole::text && is_among_rows(line, found) &&
            (line.block != 0) == post.has_block) {
            line = {{line.number, ""}};
        }
    }
    read_claims(post.said, remarks, submission);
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
        throw found.prose.empty() ? Fault(msg::text::no_rows)
                                  : Fault(msg::text::only_prose, found.prose.front().text);
    }
    refuse_second_ship(post, found.rows);

    const Square origin{found.first_row.value_or(rules.origin.row),
                        found.labels ? found.labels->first : rules.origin.column};
    const Squares squares = RowSplitter(found, post.has_block, rules.parts).split();
    Submission submission = read_squares(squares, origin, rules.parts);
    if (submission.is_blank() && !found.prose.empty()) { // A blank result would hide the warning.
        throw Fault(msg::text::no_compartment, found.prose.front().text);
    }

    submission.name = post.name;
    read_post_claims(post, found, submission);
    submission.is_post = post.has_block || post.quoted || post.has_captions || !post.name.empty() ||
                         !found.prose.empty() || !post.doubtful.empty();
    std::vector<Line> doubtful = std::move(post.doubtful);
    std::ranges::copy_if(found.prose, std::back_inserter(doubtful), [&](const Line& line) {
        return may_be_row(line.text, is_among_rows(line, found) ? 0 : squares.front().size(),
                          rules.parts) &&
               !is_list_of_stats({line});
    });
    std::ranges::stable_sort(doubtful, {}, &Line::number);
    for (Line& line : doubtful) {
        submission.skipped.push_back(std::move(line.text));
    }
    submission.labelled = found.labels || found.first_row;
    submission.quoted = post.quoted;
    return submission;
}

} // namespace starwright::grid
