#include "grid/text/post.hpp"

#include "base/text.hpp"
#include "grid/text/claim_reader.hpp"
#include "grid/text/rows.hpp"
#include "grid/text/ship_spans.hpp"
#include "grid/text/token_counts.hpp"
#include "input/ship_names.hpp"
#include "input/tags.hpp"
#include "messages/text.hpp"

#include <algorithm>
#include <limits>

namespace starwright::grid {
namespace {

/// Two whole ships may touch, one quoted and one not.
void refuse_partly_quoted(const PostSpans& found) {
    for (std::size_t i = 1; i < found.spans.size(); ++i) {
        if (!found.spans[i - 1].bridge || !found.spans[i].bridge) {
            input::refuse_if_partly_quoted(found.lines[found.spans[i - 1].last],
                                           found.lines[found.spans[i].first]);
        }
    }
}

/// Where the ship is: how deep in quotations, and in which block.
struct ShipPlace {
    int depth = 0;
    int block = 0;
    int line = 0;
};

/// Beside a quoted ship, a block or a few lines in capitals are the poster's own try at one,
/// however badly it is spelt.
std::optional<ShipPlace> own_attempt(const std::vector<PostLine>& lines, int quoted_depth) {
    const auto could_be_row = [quoted_depth](const PostLine& line) {
        return line.depth < quoted_depth && line.role == LineRole::text &&
               std::ranges::any_of(line.text, is_ascii_letter) &&
               (line.block != 0 || upper_case(line.text) == line.text) && !is_list_of_stats(line);
    };
    const auto found =
        std::ranges::adjacent_find(lines, [&](const PostLine& one, const PostLine& next) {
            return next.number == one.number + 1 && could_be_row(one) && could_be_row(next);
        });
    return found == lines.end()
               ? std::nullopt
               : std::optional(ShipPlace{found->depth, found->block, found->number});
}

/// In a chat room, > is also a way to set stats off under one's own ship.
void unquote_own_stats(PostSpans& found, ShipPlace ship) {
    const bool quotes_someone =
        std::ranges::any_of(
            found.spans, [&](const ShipSpan& one) { return found.depth_of(one) > ship.depth; }) ||
        std::ranges::any_of(found.lines, [&](const PostLine& line) {
            return line.role == LineRole::attribution || line.role == LineRole::mail_heading ||
                   (line.depth > ship.depth ? line.role == LineRole::name
                                            : line.role == LineRole::stats && !line.rest.empty());
        });
    for (PostLine& line : found.lines) {
        if (!quotes_someone && line.marked && line.depth == ship.depth + 1 &&
            line.number > ship.line && is_list_of_stats(line)) {
            line.depth = ship.depth;
        }
    }
}

ShipPlace place_of_ship(const PostSpans& found, const Parts& parts) {
    const std::vector<ShipSpan> ships = found.ships();
    if (ships.size() > 1) {
        throw Fault(msg::text::two_ships, found.lines[ships[0].first].number,
                    found.lines[ships[1].first].number);
    }
    if (!ships.empty()) {
        const PostLine& line = found.lines[ships[0].first];
        return own_attempt(found.lines, line.depth)
            .value_or(ShipPlace{line.depth, line.block, line.number});
    }
    auto first = std::ranges::find_if(found.lines, &PostLine::block);
    if (first == found.lines.end()) {
        first = std::ranges::find_if(found.lines, [&parts](const PostLine& line) {
            const TokenCounts counts(std::string_view(line.text).substr(label_length(line.text)),
                                     parts);
            return counts.bridge && counts.all_squares();
        });
    }
    if (first == found.lines.end()) {
        first = std::ranges::min_element(found.lines, {}, &PostLine::depth);
    }
    return first == found.lines.end() ? ShipPlace{}
                                      : ShipPlace{first->depth, first->block, first->number};
}

class PostBuilder {
public:
    PostBuilder(PostSpans found, ShipPlace place, const Parts& parts)
        : place_(place), lines_(std::move(found.lines)), parts_(&parts) {
        post_.has_block = place_.block != 0;
        post_.quoted = place_.depth > 0;
        for (const ShipSpan& span : found.spans) {
            note_rows_left_out(span);
        }
    }

    Post finish() {
        take_name();
        for (PostLine& line : lines_) {
            if (line.depth > place_.depth) {
                if (line.guessed && is_list_of_stats(line)) {
                    post_.doubtful.push_back(line);
                }
                continue;
            }
            const bool captioned = line.role == LineRole::name || line.role == LineRole::stats ||
                                   (line.role == LineRole::other_name && line.rest == post_.name);
            post_.has_captions = post_.has_captions || captioned;
            if (is_with_ship(line) && !captioned && !heads_a_quotation(line)) {
                post_.lines.push_back(line);
            }
            // After another name, the figures are another ship's.
            if (line.number < other_ship_from_) {
                post_.said.push_back(std::move(line));
            }
        }
        return std::move(post_);
    }

private:
    [[nodiscard]] bool is_with_ship(const PostLine& line) const {
        return line.depth == place_.depth && (!post_.has_block || line.block == place_.block);
    }

    [[nodiscard]] bool heads_a_quotation(const PostLine& line) const {
        const auto next = static_cast<std::size_t>(&line - lines_.data()) + 1;
        return (line.role == LineRole::attribution || line.role == LineRole::mail_heading) &&
               next < lines_.size() && lines_[next].depth > line.depth;
    }

    void note_rows_left_out(const ShipSpan& span) {
        for (std::size_t at = span.first; at <= span.last; ++at) {
            const PostLine& line = lines_[at];
            const bool own = line.depth <= place_.depth;
            if (line.guessed ? !own
                             : own && !is_with_ship(line) &&
                                   (post_.quoted || may_be_row(line.text, 0, *parts_))) {
                post_.doubtful.push_back(line);
            }
        }
    }

    /// A name on the line under "Name:".
    void fill_empty_name(std::size_t at) {
        if (!lines_[at].rest.empty() || at + 1 == lines_.size()) {
            return;
        }
        PostLine& next = lines_[at + 1];
        if (next.role == LineRole::text && next.number == lines_[at].number + 1 &&
            next.number + 1 < place_.line && !has_any(next.text, ":") &&
            TokenCounts(next.text, *parts_).squares() == 0) {
            next.role = LineRole::name;
            next.rest = lines_[at].rest = trim(next.text);
        }
    }

    void take_name() {
        const PostLine* chosen = nullptr;
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            const PostLine& line = lines_[at];
            if (line.role != LineRole::name || line.depth > place_.depth) {
                continue;
            }
            fill_empty_name(at);
            post_.name_lines.push_back(line.number);
            if (line.depth < place_.depth && line.number > place_.line &&
                input::ship_key(line.rest) != input::ship_key(post_.name)) {
                throw Fault(msg::text::only_quoted_rows, line.number, line.rest);
            }
            if (chosen == nullptr) {
                chosen = &line;
            } else if (input::ship_key(line.rest) != input::ship_key(post_.name)) {
                take_second_name(*chosen, line);
            }
            if (chosen == &line) {
                post_.name = line.rest;
            }
        }
        const auto other = std::ranges::find_if(lines_, [this](const PostLine& line) {
            return line.role == LineRole::other_name && line.depth <= place_.depth &&
                   line.number < place_.line &&
                   (line.is_title || !TokenCounts(line.rest, *parts_).all_squares());
        });
        if (chosen == nullptr && other != lines_.end()) {
            post_.name = other->rest;
        }
    }

    void take_second_name(const PostLine& first, const PostLine& second) {
        if (first.depth != second.depth) {
            const PostLine& own = first.depth < second.depth ? first : second;
            throw Fault(msg::text::only_quoted_rows, own.number, own.rest);
        }
        post_.doubtful.push_back(second);
        if (second.number > place_.line) {
            other_ship_from_ = std::min(other_ship_from_, second.number);
        }
    }

    ShipPlace place_;
    std::vector<PostLine> lines_;
    const Parts* parts_;
    Post post_;
    int other_ship_from_ = std::numeric_limits<int>::max();
};

} // namespace

Post split_post(std::string_view text, const Parts& parts) {
    PostSpans found = find_ship_spans(text, parts);
    refuse_partly_quoted(found);
    const ShipPlace place = place_of_ship(found, parts);
    unquote_own_stats(found, place);
    return PostBuilder(std::move(found), place, parts).finish();
}

bool has_post_marks(std::string_view text) {
    const std::optional<input::Tag> tag = input::next_forum_tag(text, 0);
    const LineRole role = has_any(text, ":") ? input::caption_of(text).role : LineRole::text;
    return (tag && tag->kind != input::TagKind::table_cell) || has_any(text, "`") ||
           role == LineRole::name || role == LineRole::stats;
}

} // namespace starwright::grid
