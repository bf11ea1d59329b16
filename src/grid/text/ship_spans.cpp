#include "grid/text/ship_spans.hpp"

#include "base/text.hpp"
#include "grid/text/claim_reader.hpp"
#include "grid/text/rows.hpp"
#include "grid/text/token_counts.hpp"

#include <algorithm>
#include <limits>

namespace starwright::grid {
namespace {

std::optional<ShipSpan> span_of_line(const std::vector<PostLine>& lines, std::size_t at,
                                     bool under_letter, const Parts& parts) {
    const PostLine& line = lines[at];
    if (line.role != LineRole::text) {
        return std::nullopt;
    }
    std::string_view row = part_line(line.text, parts).row;
    const std::size_t label = label_length(row);
    row.remove_prefix(label);
    const TokenCounts counts(row, parts);
    // "2 TH", "Bridge" and "Gun Boat" are a list of parts and a title.
    const bool counted = label > 0 && is_digit(line.text[label - 1]) && !under_letter;
    const bool likely =
        counts.all_squares()
            ? counts.words > 1 || line.block != 0 || (counts.names == 0 && !counted)
            : (counts.mostly_squares() && counts.plain_squares() > 0) || counts.leading > 1;
    const bool labelled = counts.bridge && has_any(row, "/") &&
                          column_labels(row.substr(0, row.find('/'))).has_value();
    if ((!likely && !labelled) || column_labels(row).value_or(ColumnLabels{}).count > 1) {
        return std::nullopt;
    }
    const auto rows = static_cast<int>(split_words(trim(row, " /"), "/").size());
    return ShipSpan{{at, at, name_key(row)}, rows, counts.words, counts.bridge, line.block != 0,
                    counts.codes > 0};
}

bool in_one_place(const PostLine& one, const PostLine& other) {
    return one.depth == other.depth && one.block == other.block;
}

void absorb(ShipSpan& span, const ShipSpan& next) {
    span.last = next.last;
    span.rows += next.rows;
    span.squares += next.squares;
    span.bridge = span.bridge || next.bridge;
    span.has_code = span.has_code || next.has_code;
    span.key += next.key;
}

/// Rows that follow each other with no line between, not even a blank one.
std::vector<ShipSpan> runs_of_rows(const std::vector<PostLine>& lines, const Parts& parts) {
    std::vector<ShipSpan> runs;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const bool under_letter = at > 0 && ((!runs.empty() && runs.back().last + 1 == at &&
                                              in_one_place(lines[at - 1], lines[at]) &&
                                              label_length(lines[at - 1].text) > 0) ||
                                             column_labels(lines[at - 1].text));
        std::optional<ShipSpan> row = span_of_line(lines, at, under_letter, parts);
        if (!row) {
            continue;
        }
        if (!runs.empty() && runs.back().last + 1 == at && in_one_place(lines[at - 1], lines[at]) &&
            lines[at].number <= lines[at - 1].number + 1 &&
            !(row->bridge && row->rows > 1 && runs.back().bridge)) {
            absorb(runs.back(), *row);
        } else {
            runs.push_back(std::move(*row));
        }
    }
    return runs;
}

/// Blank lines may stand between the rows of a ship, and in a block, so may anything but a name.
bool goes_on(const ShipSpan& span, const ShipSpan& next, const std::vector<PostLine>& lines) {
    if (span.bridge && next.bridge && span.rows > 1 && next.rows > 1) {
        return false;
    }
    for (std::size_t at = span.last + 1; at <= next.first; ++at) {
        const bool parts_them = span.in_block ? lines[at].role == LineRole::name : true;
        if (!in_one_place(lines[span.last], lines[at]) || (at < next.first && parts_them)) {
            return false;
        }
    }
    return true;
}

std::vector<ShipSpan> spans_of_ships(const std::vector<PostLine>& lines, const Parts& parts) {
    std::vector<ShipSpan> spans;
    for (ShipSpan& run : runs_of_rows(lines, parts)) {
        if (!spans.empty() && goes_on(spans.back(), run, lines)) {
            absorb(spans.back(), run);
        } else {
            spans.push_back(std::move(run));
        }
    }
    // In a block beside a whole ship, a line such as "2 TH" is a note.
    if (std::ranges::any_of(spans, [](const ShipSpan& one) { return one.bridge; })) {
        for (ShipSpan& span : spans) {
            span.in_block = span.in_block && (span.bridge || span.squares > span.rows);
        }
    }
    return spans;
}

} // namespace

std::vector<ShipSpan> PostSpans::ships() const {
    const bool any_likely = std::ranges::any_of(spans, &ShipSpan::may_be_ship);
    std::vector<ShipSpan> found;
    int depth = std::numeric_limits<int>::max();
    for (const ShipSpan& span : spans) {
        if ((any_likely && !span.may_be_ship()) || depth_of(span) > depth) {
            continue;
        }
        if (depth_of(span) < depth) {
            depth = depth_of(span);
            found.clear();
        }
        found.push_back(span);
    }
    if (std::ranges::any_of(found, &ShipSpan::is_whole)) {
        std::erase_if(found, [](const ShipSpan& span) { return !span.is_whole(); });
    } else if (!found.empty()) {
        found.erase(found.begin() + 1, found.end());
    }
    return found;
}

PostSpans find_ship_spans(std::string_view text, const Parts& parts) {
    PostSpans found{read_post_lines(text, parts), {}};
    found.spans = spans_of_ships(found.lines, parts);
    const auto may_name = [&parts](const PostLine& line) {
        return TokenCounts(line.text, parts).plain_squares() == 0 &&
               column_labels(line.text).value_or(ColumnLabels{}).count < 2 &&
               !is_list_of_stats(line);
    };
    std::vector<input::ShipLines> ships;
    for (ShipSpan& span : found.spans) {
        if (span.may_be_ship()) {
            input::name_ship(found.lines, span, ships.empty() ? 0 : ships.back().last + 1,
                             may_name);
            ships.push_back(span);
        }
    }
    input::mark_unmarked_quotations(found.lines, ships, is_list_of_stats);
    return found;
}

bool holds_drawing(std::string_view text, const Parts& parts) {
    return std::ranges::any_of(
        spans_of_ships(read_post_lines(text, parts), parts), [](const ShipSpan& span) {
            return span.has_code && span.squares > span.rows && (span.rows > 1 || span.bridge);
        });
}

} // namespace starwright::grid
