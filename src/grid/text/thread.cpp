#include "grid/text/thread.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/text/claim_reader.hpp"
#include "grid/text/ship_spans.hpp"
#include "messages/battle.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

/// Shares out the lines between two ships. Those from `end` to `start` belong to neither.
struct Cut {
    std::size_t end;
    std::size_t start;
};

/// What a sentence of ours starts with, up to its first place.
template <std::size_t Places>
std::string_view words_of(Message<Places> message) {
    return message.text.substr(0, message.text.find('{'));
}

/// A turn's report has no drawing, and its figures are no claims of the posts round it. Gives
/// whether there was one. It runs from its title, or else from its post's start, to its last line.
bool blank_reports(std::vector<PostLine>& lines, const std::vector<ShipSpan>& spans) {
    bool has_report = false;
    std::size_t first = 0;
    auto span = spans.begin();
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const std::string_view text = trim(lines[at].text);
        const bool is_a_row = span != spans.end() && at >= span->first && span->may_be_ship();
        span += span != spans.end() && at == span->last ? 1 : 0;
        if (is_a_row || lines[at].role == LineRole::post_heading ||
            (lines[at].role == LineRole::stats && first == at)) {
            first = at + 1;
        } else if (text == words_of(msg::battle::entries_title) ||
                   (text.starts_with(words_of(msg::battle::turn_title)) && !has_any(text, ":."))) {
            first = at;
        } else if (text.starts_with(words_of(msg::battle::report_end))) {
            for (has_report = true; first <= at; ++first) {
                lines[first].role = LineRole::quote_end; // which no post keeps
            }
        }
    }
    return has_report;
}

class Thread {
public:
    Thread(const std::vector<PostLine>& lines, int depth) : lines_(lines), depth_(depth) {}

    /// Of the post that this line is in. A heading that only numbers a post may follow its name.
    [[nodiscard]] std::string poster_at(std::size_t line) const {
        for (std::size_t at = line; at-- > 0;) {
            if (is_heading(at) && !has_any(lines_[at].rest, "#")) {
                return lines_[at].rest;
            }
            if (is_heading(at) && (at == 0 || !is_heading(at - 1))) {
                break;
            }
        }
        return "";
    }

    /// A report has the ship's state under its stats, and under the name of its rules.
    [[nodiscard]] bool is_report(const ShipSpan& ship) const {
        const std::size_t end = std::min(ship.last + 3, lines_.size());
        return std::any_of(
            lines_.begin() + static_cast<std::ptrdiff_t>(ship.last),
            lines_.begin() + static_cast<std::ptrdiff_t>(end), [](const PostLine& line) {
                return line.text.starts_with(words_of(msg::battle::turn_title)) &&
                       line.text.find(cat(": ", words_of(msg::battle::state))) != std::string::npos;
            });
    }

    /// For the lines from `from` to `to`, which lie between two ships, or before or after all.
    [[nodiscard]] Cut cut(std::size_t post_start, std::size_t from, std::size_t to) const {
        if (const std::optional<Cut> headed = at_headings(post_start, from, to)) {
            return *headed;
        }
        if (from == 0 || to == lines_.size()) {
            return from == 0 ? Cut{0, 0} : Cut{to, to};
        }
        const auto is_name = [this](std::size_t at) { return is_own(at) && lines_[at].is_name(); };
        // A ship with no name above it may have it just below.
        bool named = false;
        for (std::size_t at = post_start; at < from; ++at) {
            named = named || is_name(at);
        }
        std::size_t gap = from;
        while (gap <= to && lines_[gap].number <= lines_[gap - 1].number + 1) {
            ++gap;
        }
        std::size_t start = to;
        for (std::size_t at = named || gap > to ? from : gap; at < to; ++at) {
            start = is_name(at) ? at : start;
        }
        std::size_t end = from;
        while (end < start && is_own(end) && lines_[end].role != LineRole::attribution) {
            ++end;
        }
        if (start < to) {
            return {end, start};
        }
        return end < to ? Cut{end, past_quotes(end, to)} : at_gap(post_start, from, to);
    }

    [[nodiscard]] std::string text(std::size_t from, std::size_t to) const {
        std::string post;
        int block = 0;
        int number = lines_[from].number;
        for (std::size_t at = from; at < to; ++at) {
            const PostLine& line = lines_[at];
            if (!is_own(at) ||
                (line.role != LineRole::text && !line.is_name() && line.role != LineRole::stats)) {
                continue;
            }
            post += line.block != block && block != 0 ? "[/code]\n" : "";
            post += line.number > number + 1 ? "\n" : "";
            post += line.block != block && line.block != 0 ? "[code]\n" : "";
            const std::string text = line.is_title ? cat("[b]", line.text, "[/b]") : line.text;
            post += cat(line.role == LineRole::name ? input::name_line(line.rest) : text, "\n");
            block = line.block;
            number = line.number;
        }
        return block != 0 ? post + "[/code]\n" : post;
    }

private:
    [[nodiscard]] bool is_own(std::size_t at) const { return lines_[at].depth == depth_; }

    [[nodiscard]] bool is_heading(std::size_t at) const {
        return is_own(at) && lines_[at].role == LineRole::post_heading;
    }

    /// Replies with no ship are left out, but a poster's next message may hold the stats.
    [[nodiscard]] std::optional<Cut> at_headings(std::size_t post_start, std::size_t from,
                                                 std::size_t to) const {
        std::optional<Cut> cut;
        std::string_view poster =
            is_heading(post_start) ? lines_[post_start].rest : std::string_view();
        bool same_poster = from > 0;
        for (std::size_t at = from; at < to; ++at) {
            if (!is_heading(at)) {
                continue;
            }
            const bool again = cut && !same_poster && lines_[at].rest == lines_[cut->start].rest;
            cut = Cut{cut && !same_poster ? cut->end : at, again ? cut->start : at};
            same_poster = same_poster && lines_[at].rest == poster;
        }
        if (cut && same_poster && to == lines_.size()) {
            cut->end = to;
        }
        return cut;
    }

    [[nodiscard]] std::size_t past_quotes(std::size_t from, std::size_t to) const {
        while (to > from && is_own(to - 1)) {
            --to;
        }
        return to;
    }

    /// With nothing else to go by: stats stand on the same side of each ship, and the widest gap
    /// after them parts two posts.
    [[nodiscard]] Cut at_gap(std::size_t post_start, std::size_t from, std::size_t to) const {
        const auto lists = [this](std::size_t at) { return is_list_of_stats(lines_[at]); };
        bool stats_above = false;
        for (std::size_t at = post_start; at < from; ++at) {
            stats_above = stats_above || lists(at);
        }
        const auto gap = [this](std::size_t at) {
            return lines_[at].number - lines_[at - 1].number;
        };
        std::size_t cut = from;
        if (!stats_above && from < to && gap(from) <= std::max(gap(to), 2)) {
            for (std::size_t at = from; at < to && (cut == from || cut == at); ++at) {
                cut = lists(at) || lines_[at].role == LineRole::name ? at + 1 : cut;
            }
        }
        for (std::size_t at = cut; at <= to; ++at) {
            cut = gap(at) > gap(cut) ? at : cut;
            if (at < to && lists(at)) {
                break;
            }
        }
        return {cut, cut};
    }

    const std::vector<PostLine>& lines_;
    int depth_;
};

} // namespace

std::vector<ThreadPost> read_thread(std::string_view text, const Rules& rules) {
    PostSpans found = find_ship_spans(text, rules.parts);
    const bool has_report = blank_reports(found.lines, found.spans);
    const std::vector<ShipSpan> least_quoted = found.ships();
    if (least_quoted.empty()) {
        return {};
    }
    const int depth = found.depth_of(least_quoted.front());
    std::vector<ShipSpan> ships;
    input::SeenShips seen;
    bool headed = false;
    std::size_t at = 0;
    for (const ShipSpan& span : found.spans) {
        for (; at < span.first; ++at) {
            const PostLine& line = found.lines[at];
            headed = headed || (line.is_name() && line.depth == depth);
        }
        // A ship that has lost its bridge is still somebody's entry.
        if (found.depth_of(span) == depth &&
            (span.is_whole() ||
             (headed ? span.may_be_ship() : span.rows > 1 && span.squares > span.rows)) &&
            (depth == 0 || !seen.repeats(span))) {
            ships.push_back(span);
            headed = false;
        }
    }
    const bool has_headings = std::ranges::any_of(
        found.lines, [](const PostLine& line) { return line.role == LineRole::post_heading; });
    const Thread thread(found.lines, depth);
    if (ships.size() < 2 && least_quoted.size() < 2 &&
        ((!has_headings && !has_report) || ships.empty())) {
        return {{std::string(text), "", thread.is_report(least_quoted.front())}};
    }
    std::vector<ThreadPost> posts;
    std::size_t start = thread.cut(0, 0, ships.front().first).start;
    for (std::size_t i = 0; i < ships.size(); ++i) {
        const std::size_t next = i + 1 < ships.size() ? ships[i + 1].first : found.lines.size();
        const Cut cut = thread.cut(start, ships[i].last + 1, next);
        posts.push_back({thread.text(start, cut.end), thread.poster_at(ships[i].first),
                         thread.is_report(ships[i])});
        start = cut.start;
    }
    return posts;
}

std::vector<std::string> split_thread(std::string_view text, const Rules& rules) {
    std::vector<std::string> texts;
    std::ranges::transform(read_thread(text, rules), std::back_inserter(texts), &ThreadPost::text);
    return texts;
}

} // namespace starwright::grid
