#include "grid/text/thread.hpp"

#include "base/join.hpp"
#include "grid/text/claim_reader.hpp"
#include "grid/text/sighting.hpp"

#include <algorithm>
#include <set>
#include <span>

namespace starwright::grid {
namespace {

/// Shares out the lines between two ships. Those from `end` to `start` belong to neither.
struct Cut {
    std::size_t end;
    std::size_t start;
};

class Thread {
public:
    Thread(const std::vector<PostLine>& lines, int depth) : lines_(lines), depth_(depth) {}

    /// For the lines from `from` to `to`, which lie between two ships, or before or after all.
    [[nodiscard]] Cut cut(std::size_t post_start, std::size_t from, std::size_t to) const {
        if (const std::optional<Cut> headed = at_headings(post_start, from, to)) {
            return *headed;
        }
        if (from == 0 || to == lines_.size()) {
            return from == 0 ? Cut{0, 0} : Cut{to, to};
        }
        const auto is_name = [this](std::size_t at) {
            return is_own(at) &&
                   (lines_[at].role == Role::name || lines_[at].role == Role::other_name);
        };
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
        while (end < start && is_own(end) && lines_[end].role != Role::attribution) {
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
            if (!is_own(at) && line.role == Role::name) {
                post += cat("[quote]", name_line(line.rest), "[/quote]\n");
            }
            if (!is_own(at) || (line.role != Role::text && line.role != Role::name &&
                                line.role != Role::other_name && line.role != Role::stats)) {
                continue;
            }
            post += line.block != block && block != 0 ? "[/code]\n" : "";
            post += line.number > number + 1 ? "\n" : "";
            post += line.block != block && line.block != 0 ? "[code]\n" : "";
            post += cat(line.role == Role::name ? name_line(line.rest) : line.text, "\n");
            block = line.block;
            number = line.number;
        }
        return block != 0 ? post + "[/code]\n" : post;
    }

private:
    [[nodiscard]] bool is_own(std::size_t at) const { return lines_[at].depth == depth_; }

    [[nodiscard]] bool is_heading(std::size_t at) const {
        return is_own(at) && lines_[at].role == Role::post_heading;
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
                cut = lists(at) || lines_[at].role == Role::name ? at + 1 : cut;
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

std::vector<std::string> split_thread(std::string_view text, const Rules& rules) {
    const TextSurvey found = survey_text(text, rules.parts);
    const std::vector<Sighting> least_quoted = found.ships();
    if (least_quoted.empty()) {
        return {};
    }
    const int depth = found.depth_of(least_quoted.front());
    std::vector<Sighting> ships;
    std::set<std::string_view> seen;
    bool headed = false;
    std::size_t at = 0;
    for (const Sighting& sighting : found.sightings) {
        for (; at < sighting.first; ++at) {
            const PostLine& line = found.lines[at];
            headed = headed || (line.role == Role::name && line.depth == depth);
        }
        // A ship that has lost its bridge is still somebody's entry.
        if (found.depth_of(sighting) == depth &&
            (sighting.is_whole() ||
             (headed ? sighting.may_be_ship()
                     : sighting.rows > 1 && sighting.squares > sighting.rows)) &&
            (depth == 0 || seen.insert(sighting.key).second)) {
            ships.push_back(sighting);
            headed = false;
        }
    }
    const bool has_headings = std::ranges::any_of(
        found.lines, [](const PostLine& line) { return line.role == Role::post_heading; });
    if (ships.size() < 2 && least_quoted.size() < 2 && (!has_headings || ships.empty())) {
        return {std::string(text)};
    }
    const Thread thread(found.lines, depth);
    std::vector<std::string> posts;
    std::size_t start = thread.cut(0, 0, ships.front().first).start;
    for (std::size_t i = 0; i < ships.size(); ++i) {
        const std::size_t next = i + 1 < ships.size() ? ships[i + 1].first : found.lines.size();
        const Cut cut = thread.cut(start, ships[i].last + 1, next);
        posts.push_back(thread.text(start, cut.end));
        start = cut.start;
    }
    return posts;
}

} // namespace starwright::grid
