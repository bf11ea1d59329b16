#include "grid/text/prose.hpp"

#include "base/text.hpp"
#include "grid/text/labelled.hpp"
#include "grid/text/notation.hpp"
#include "grid/text/token_counts.hpp"

#include <algorithm>
#include <functional>

namespace starwright::grid {
namespace {

/// A line that may be a row.
struct Candidate {
    const Line* whole;
    Parted parted;
    TokenCounts counts{}; // of the row, past its number if the rows are numbered

    [[nodiscard]] Line row() const { return {whole->number, std::string(parted.row)}; }
};

void add_remarks(const Candidate& line, std::vector<Line>& prose) {
    for (const std::string_view remark : {line.parted.before, line.parted.after}) {
        if (!remark.empty()) {
            prose.push_back({line.whole->number, std::string(remark)});
        }
    }
}

/// "- " or "* " before each row of a list, or the letters of rows under numbered columns.
std::size_t bullet_length(std::string_view row) {
    const std::size_t start = std::min(row.find_first_not_of(" |"), row.size());
    const std::size_t end = row.find_first_of(" |\t", start);
    const std::string_view word = row.substr(start, end - start);
    const std::string_view letter = trim(word, ".):");
    const bool is_bullet = (is_in(" - * + • ", word) && !has_separator(row)) ||
                           (letter.size() == 1 && letter[0] >= 'A' && letter[0] <= 'Q');
    return is_bullet && end != std::string_view::npos ? end + (row[end] == '\t' ? 1 : 0) : 0;
}

/// Whether a word is a part's name with one slip in it, or has the shape of a code.
bool is_misspelt(const std::string& word, const Parts& parts) {
    const std::string key = name_key(first_characters(word, 20));
    if (key.size() == 2) {
        return upper_case(word) == word && !is_digit(key[0]);
    }
    return key.size() > 2 &&
           edit_distance(key, lower_case(built_in(parts.nearest(key).kind).name)) <= 1;
}

/// Finds the rows of a ship that has no column letters over numbered rows.
class RowFinder {
public:
    RowFinder(std::vector<Candidate> lines, const Parts& parts)
        : lines_(std::move(lines)), parts_(&parts) {
        for (Candidate& line : lines_) {
            line.counts = TokenCounts(line.parted.row, parts);
        }
        take_bullets();
        take_numbers();
        learn_format();
    }

    FoundRows find() {
        std::vector<std::size_t> firm = rows_where(false);
        if (firm.empty()) {
            firm = rows_where(true);
            firm.resize(std::min<std::size_t>(firm.size(), 1));
        }
        if (firm.empty()) {
            return {};
        }
        int spacing = firm.size() > 1 ? lines_.back().whole->number : 2;
        for (std::size_t i = 1; i < firm.size(); ++i) {
            spacing = std::min(spacing, std::max(gap_above(firm[i]), 1));
        }
        first_ = firm.front();
        end_ = firm.back() + 1;
        while (first_ > 0 && gap_above(first_) <= spacing &&
               (take_lead_in(lines_[first_ - 1]) || joins(lines_[first_ - 1]))) {
            --first_;
        }
        while (end_ < lines_.size() && gap_above(end_) <= spacing && joins(lines_[end_])) {
            ++end_;
        }
        return rows_found();
    }

private:
    [[nodiscard]] int gap_above(std::size_t at) const {
        return lines_[at].whole->number - lines_[at - 1].whole->number;
    }

    [[nodiscard]] TokenCounts counts_past(const Candidate& line, std::size_t length) const {
        return length == 0 ? TokenCounts() : TokenCounts(line.parted.row.substr(length), *parts_);
    }

    void take_bullets() {
        std::vector<Candidate*> listed;
        for (Candidate& line : lines_) {
            const std::size_t length = bullet_length(line.parted.row);
            const TokenCounts rest = counts_past(line, length);
            const bool dashed = trim(line.parted.row).starts_with('-');
            if (rest.all_squares() && !line.counts.legend && (!dashed || rest.faint == 0)) {
                listed.push_back(&line);
            } else if (line.counts.all_squares()) {
                return;
            }
        }
        const auto mark = [](const Candidate* line) {
            return trim(line->parted.row, " |").front();
        };
        const auto follows = [&](const Candidate* one, const Candidate* next) {
            return mark(next) == mark(one) + (is_ascii_letter(mark(one)) ? 1 : 0);
        };
        if (listed.size() < 2 ||
            std::ranges::adjacent_find(listed, std::not_fn(follows)) != listed.end()) {
            return;
        }
        // A misspelt row at either end has the same mark, and must not pass for prose.
        for (Candidate& line : lines_) {
            const std::size_t length = bullet_length(line.parted.row);
            if (length > 0 && (!line.counts.legend || counts_past(line, length).words > 1)) {
                line.parted.row.remove_prefix(length);
                line.counts = TokenCounts(line.parted.row, *parts_);
            }
        }
    }

    void take_numbers() {
        int numbered_squares = 0;
        for (const Candidate& line : lines_) {
            const std::size_t length = label_length(line.parted.row);
            const TokenCounts rest = counts_past(line, length);
            if (line.counts.all_squares()) {
                return;
            }
            if (rest.all_squares() && (rest.words > 1 || !is_digit(line.parted.row[length - 1]))) {
                numbered_squares += rest.words;
            }
        }
        numbered_ = numbered_squares > 1;
        for (Candidate& line : lines_) {
            if (const std::size_t length = numbered_ ? label_length(line.parted.row) : 0;
                length > 0) {
                line.counts = counts_past(line, length);
            }
        }
    }

    /// The surest rows set the format and the length that other lines are held to.
    void learn_format() {
        std::vector<Line> surest;
        const auto gather = [&](auto is_sure) {
            for (const Candidate& line : lines_) {
                if (is_sure(line.counts)) {
                    surest.push_back(line.row());
                    uses_faint_marks_ = uses_faint_marks_ || line.counts.faint > 0;
                    uses_dashes_ = uses_dashes_ || has_any(line.parted.row, "-");
                    uses_dots_ = uses_dots_ || line.counts.dots > 0;
                }
            }
            return !surest.empty();
        };
        if (!gather([](const TokenCounts& counts) { return counts.all_squares(); }) &&
            !gather([](const TokenCounts& counts) { return counts.mostly_squares(); }) &&
            gather(
                [](const TokenCounts& counts) { return counts.squares() > 0 || counts.arrow; })) {
            surest.resize(1);
        }
        surest = rows_of(surest);
        format_ = RowFormat(surest, *parts_);
        std::vector<std::size_t> lengths;
        lengths.reserve(surest.size());
        for (const Line& row : surest) {
            lengths.push_back(squares_in(row.text).size());
        }
        length_ = usual_length(lengths);
    }

    [[nodiscard]] std::vector<std::string> squares_in(std::string_view row) const {
        return numbered_ && label_length(row) > 0 ? format_.labelled_squares(row, std::nullopt)
                                                  : format_.squares(row);
    }

    [[nodiscard]] bool fits(const Candidate& line) const {
        const Line row = line.row();
        return std::ranges::all_of(rows_of({&row, 1}), [this](const Line& one) {
            return length_ == 0 || squares_in(one.text).size() == length_;
        });
    }

    [[nodiscard]] bool is_row(const Candidate& line) const {
        const TokenCounts& counts = line.counts;
        if (counts.all_squares() || (counts.mostly_squares() && counts.plain_squares() > 0)) {
            return true;
        }
        const bool zeros =
            has_any(line.parted.row, "0") && counts.faint > 0 && counts.unknown() == 0;
        // A line of dashes is more often a ruler than a row with nothing in it.
        const bool blank_row = counts.faint == counts.words && counts.words > 1 && !uses_dots_;
        const bool hinted = blank_row || counts.mostly_squares() || counts.plain_squares() > 0 ||
                            counts.arrow || counts.words == 0 || zeros ||
                            (2 * counts.faint >= counts.words && uses_faint_marks_);
        return hinted && (uses_dashes_ || trim(line.parted.row) != "- - -") && !counts.legend &&
               fits(line);
    }

    [[nodiscard]] std::vector<std::size_t> rows_where(bool remarked) const {
        std::vector<std::size_t> found;
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            const Parted& parted = lines_[at].parted;
            if ((parted.has_remark() && !has_any(parted.row, "/")) == remarked &&
                is_row(lines_[at])) {
                found.push_back(at);
            }
        }
        return found;
    }

    /// For a line that touches the rows. If it is a row in part, it is kept, and so refused.
    [[nodiscard]] bool joins(const Candidate& line) const {
        if (line.parted.has_remark()) {
            return line.parted.clearly
                       ? line.counts.plain_squares() > 0 || fits(line)
                       : fits(line) || (line.counts.plain_squares() > 0 && line.counts.words > 1);
        }
        const std::string_view row = line.parted.row;
        const std::vector<std::string> words =
            loose_words(row.substr(numbered_ ? label_length(row) : 0));
        if (line.counts.legend && line.counts.dots == 0 && line.counts.codes < 2) {
            return false;
        }
        if (words.size() <= std::max<std::size_t>(length_, 1) && fits(line)) {
            const auto near = [this](const std::string& word) {
                return reads_as_square(word, *parts_) || is_faint_mark(word) ||
                       is_misspelt(word, *parts_);
            };
            return line.counts.unknown() > 0 && std::ranges::all_of(words, near);
        }
        const auto is_a_row = [this](std::span<const std::string> some) {
            const TokenCounts counts(some, *parts_);
            return counts.words > 1 && (counts.all_squares() ||
                                        (counts.mostly_squares() && counts.plain_squares() > 1));
        };
        const std::span<const std::string> all = words;
        if (all.size() > length_ && (is_a_row(all.first(length_)) || is_a_row(all.last(length_)))) {
            return true;
        }
        // A row that is lined up by spaces may be as short as one square.
        const TokenCounts start(all.first(std::min<std::size_t>(all.size(), 2)), *parts_);
        const bool starts_plainly =
            !all.empty() && TokenCounts(all.first(1), *parts_).plain_squares() > 0;
        return starts_plainly && (length_ == 1 || numbered_ || start.plain_squares() > 1 ||
                                  (!uses_dots_ && row.starts_with("  ")));
    }

    /// "Here it is: . WP^ ."
    bool take_lead_in(Candidate& line) const {
        const std::size_t colon = line.parted.row.rfind(':');
        if (colon == std::string_view::npos || numbered_) {
            return false;
        }
        Candidate rest = line;
        rest.parted.before = line.parted.row.substr(0, colon + 1);
        rest.parted.row.remove_prefix(colon + 1);
        rest.counts = TokenCounts(rest.parted.row, *parts_);
        const bool taken = rest.counts.all_squares() && rest.counts.dots > 0 && fits(rest);
        line = taken ? rest : line;
        return taken;
    }

    [[nodiscard]] FoundRows rows_found() const {
        FoundRows found;
        std::vector<Line> rows;
        for (std::size_t at = first_; at < end_; ++at) {
            rows.push_back(lines_[at].row());
        }
        found.rows = rows_of(rows);
        found.top_line = lines_[first_].whole->number;
        if (numbered_ && !found.rows.empty()) {
            found.first_row = first_of_numbers(found.rows);
        }
        const Line* above = first_ > 0 ? lines_[first_ - 1].whole : nullptr;
        const auto labels = above != nullptr ? column_labels(above->text) : std::nullopt;
        // Rows that are lined up by spaces may all be shorter than their letters.
        const auto count = static_cast<std::size_t>(labels.value_or(ColumnLabels{}).count);
        if (above != nullptr && count > 1 &&
            (count == length_ ||
             (count > length_ && above->text.find("  ") != std::string::npos))) {
            found.labels = labels;
            found.letters = above->text;
            found.top_line = above->number;
        }
        add_prose(found, first_ - (found.labels ? 1 : 0));
        return found;
    }

    void add_prose(FoundRows& found, std::size_t first) const {
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            const Candidate& line = lines_[at];
            if (at < first || at >= end_) {
                found.prose.push_back(*line.whole);
            } else {
                add_remarks(line, found.prose);
            }
        }
    }

    std::vector<Candidate> lines_;
    const Parts* parts_;
    RowFormat format_;
    std::size_t length_ = 0;
    bool numbered_ = false;
    bool uses_faint_marks_ = false;
    bool uses_dashes_ = false;
    bool uses_dots_ = false;
    std::size_t first_ = 0;
    std::size_t end_ = 0;
};

} // namespace

FoundRows find_rows(std::span<const Line> lines, bool in_block, const Parts& parts) {
    std::vector<Candidate> candidates;
    std::vector<Line> cores;
    for (const Line& line : lines) {
        candidates.push_back({&line, part_line(line.text, parts)});
        cores.push_back(candidates.back().row());
    }
    std::optional<FoundRows> found = find_labelled(cores, in_block, parts);
    if (!found) {
        FoundRows by_looks = RowFinder(std::move(candidates), parts).find();
        if (by_looks.rows.empty()) {
            by_looks.prose = {lines.begin(), lines.end()};
        }
        return by_looks;
    }
    for (const Candidate& line : candidates) {
        if (line.whole->number < found->top_line ||
            line.whole->number > found->rows.back().number) {
            found->prose.push_back(*line.whole);
        } else {
            add_remarks(line, found->prose);
        }
    }
    std::ranges::stable_sort(found->prose, {}, &Line::number);
    return std::move(*found);
}

} // namespace starwright::grid
