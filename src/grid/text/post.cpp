#include "grid/text/post.hpp"

#include "base/text.hpp"
#include "grid/text/claim_reader.hpp"
#include "grid/text/fault.hpp"
#include "grid/text/look.hpp"
#include "grid/text/rows.hpp"
#include "grid/text/sighting.hpp"
#include "grid/text/tags.hpp"

#include <algorithm>
#include <limits>

namespace starwright::grid {
namespace {

/// Markdown lets a quotation run on without its marks, and a careless copy loses the first one.
void refuse_partly_quoted(const TextSurvey& found) {
    for (std::size_t i = 1; i < found.sightings.size(); ++i) {
        const Sighting& upper = found.sightings[i - 1];
        const Sighting& lower = found.sightings[i];
        const PostLine& above = found.lines[upper.last];
        const PostLine& below = found.lines[lower.first];
        if (above.marked != below.marked && above.block == below.block &&
            below.number == above.number + 1 && !(upper.bridge && lower.bridge)) {
            refuse_text(text_fault::PartlyQuoted{above.marked ? above : below,
                                                 above.marked ? below : above});
        }
    }
}

/// Where the ship is: how deep in quotations, and in which block.
struct Place {
    int depth = 0;
    int block = 0;
    int line = 0;
};

/// Beside a quoted ship, a block or a few lines in capitals are the poster's own try at one,
/// however badly it is spelt.
std::optional<Place> own_attempt(const std::vector<PostLine>& lines, int quoted_depth) {
    const auto may_be_row = [quoted_depth](const PostLine& line) {
        return line.depth < quoted_depth && line.role == Role::text &&
               std::ranges::any_of(line.text, is_ascii_letter) &&
               (line.block != 0 || upper_case(line.text) == line.text) && !is_list_of_stats(line);
    };
    const auto found =
        std::ranges::adjacent_find(lines, [&](const PostLine& one, const PostLine& next) {
            return next.number == one.number + 1 && may_be_row(one) && may_be_row(next);
        });
    return found == lines.end() ? std::nullopt
                                : std::optional(Place{found->depth, found->block, found->number});
}

/// In a chat room, > is also a way to set stats off under one's own ship.
void unquote_own_stats(TextSurvey& found, Place ship) {
    const bool quotes_someone =
        std::ranges::any_of(
            found.sightings,
            [&](const Sighting& one) { return found.depth_of(one) > ship.depth; }) ||
        std::ranges::any_of(found.lines, [&](const PostLine& line) {
            return line.role == Role::attribution || line.role == Role::mail_heading ||
                   (line.depth > ship.depth ? line.role == Role::name
                                            : line.role == Role::stats && !line.rest.empty());
        });
    for (PostLine& line : found.lines) {
        if (!quotes_someone && line.marked && line.depth == ship.depth + 1 &&
            line.number > ship.line && is_list_of_stats(line)) {
            line.depth = ship.depth;
        }
    }
}

Place place_of_ship(const TextSurvey& found, const Parts& parts) {
    const std::vector<Sighting> ships = found.ships();
    if (ships.size() > 1) {
        refuse_text(text_fault::TwoShips{found.lines[ships[0].first].number,
                                         found.lines[ships[1].first].number});
    }
    if (!ships.empty()) {
        const PostLine& line = found.lines[ships[0].first];
        return own_attempt(found.lines, line.depth)
            .value_or(Place{line.depth, line.block, line.number});
    }
    auto first = std::ranges::find_if(found.lines, &PostLine::block);
    if (first == found.lines.end()) {
        first = std::ranges::find_if(found.lines, [&parts](const PostLine& line) {
            const Look look(std::string_view(line.text).substr(label_length(line.text)), parts);
            return look.bridge && look.all_squares();
        });
    }
    if (first == found.lines.end()) {
        first = std::ranges::min_element(found.lines, {}, &PostLine::depth);
    }
    return first == found.lines.end() ? Place{} : Place{first->depth, first->block, first->number};
}

class PostBuilder {
public:
    PostBuilder(TextSurvey found, Place place, const Parts& parts)
        : place_(place), lines_(std::move(found.lines)), parts_(&parts) {
        post_.has_block = place_.block != 0;
        post_.quoted = place_.depth > 0;
        for (const Sighting& sighting : found.sightings) {
            note_rows_left_out(sighting);
        }
    }

    Post finish() {
        take_name();
        for (PostLine& line : lines_) {
            if (line.depth > place_.depth) {
                note_quoted(line);
                continue;
            }
            const bool captioned = line.role == Role::name || line.role == Role::stats ||
                                   (line.role == Role::other_name && line.rest == post_.name);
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
        return (line.role == Role::attribution || line.role == Role::mail_heading) &&
               next < lines_.size() && lines_[next].depth > line.depth;
    }

    void note_rows_left_out(const Sighting& sighting) {
        for (std::size_t at = sighting.first; at <= sighting.last; ++at) {
            const PostLine& line = lines_[at];
            const bool own = line.depth <= place_.depth;
            if (line.guessed ? !own : own && !is_with_ship(line) && is_bare_row(line)) {
                post_.doubtful.push_back(line);
            }
        }
    }

    /// Outside a block, prose that names a part or two is not worth a warning.
    [[nodiscard]] bool is_bare_row(const PostLine& line) const {
        const Look look(part_line(line.text, *parts_).row, *parts_);
        return look.plain_squares() > 1 || (look.all_squares() && look.words > 1) ||
               (look.all_squares() && look.codes > 0) || post_.quoted;
    }

    void note_quoted(const PostLine& line) {
        if (line.role == Role::name || line.role == Role::other_name) {
            post_.other_names.push_back(line.rest);
        } else if (line.guessed && is_list_of_stats(line)) {
            post_.doubtful.push_back(line);
        }
    }

    /// A name on the line under "Name:".
    void fill_empty_name(std::size_t at) {
        if (!lines_[at].rest.empty() || at + 1 == lines_.size()) {
            return;
        }
        PostLine& next = lines_[at + 1];
        if (next.role == Role::text && next.number == lines_[at].number + 1 &&
            next.number + 1 < place_.line && !has_any(next.text, ":") &&
            Look(next.text, *parts_).squares() == 0) {
            next.role = Role::name;
            next.rest = lines_[at].rest = trim(next.text);
        }
    }

    void take_name() {
        const PostLine* chosen = nullptr;
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            const PostLine& line = lines_[at];
            if (line.role != Role::name || line.depth > place_.depth) {
                continue;
            }
            fill_empty_name(at);
            post_.name_lines.push_back(line.number);
            if (line.depth < place_.depth && line.number > place_.line &&
                name_key(line.rest) != name_key(post_.name)) {
                refuse_text(text_fault::OnlyQuotedRows{{line.number, line.rest}});
            }
            if (chosen == nullptr) {
                chosen = &line;
            } else if (name_key(line.rest) != name_key(post_.name)) {
                take_second_name(*chosen, line);
            }
            if (chosen == &line) {
                post_.name = line.rest;
            }
        }
        const auto other = std::ranges::find_if(lines_, [this](const PostLine& line) {
            return line.role == Role::other_name && line.depth <= place_.depth &&
                   line.number < place_.line && !Look(line.rest, *parts_).all_squares();
        });
        if (chosen == nullptr && other != lines_.end()) {
            post_.name = other->rest;
        }
    }

    void take_second_name(const PostLine& first, const PostLine& second) {
        if (first.depth != second.depth) {
            const PostLine& own = first.depth < second.depth ? first : second;
            refuse_text(text_fault::OnlyQuotedRows{{own.number, own.rest}});
        }
        post_.doubtful.push_back(second);
        if (second.number > place_.line) {
            other_ship_from_ = std::min(other_ship_from_, second.number);
        }
    }

    Place place_;
    std::vector<PostLine> lines_;
    const Parts* parts_;
    Post post_;
    int other_ship_from_ = std::numeric_limits<int>::max();
};

} // namespace

Post split_post(std::string_view text, const Parts& parts) {
    TextSurvey found = survey_text(text, parts);
    refuse_partly_quoted(found);
    const Place place = place_of_ship(found, parts);
    unquote_own_stats(found, place);
    return PostBuilder(std::move(found), place, parts).finish();
}

bool has_post_marks(std::string_view text) {
    const std::optional<Tag> tag = next_forum_tag(text, 0);
    const Role role = has_any(text, ":") ? caption_of(text).role : Role::text;
    return (tag && tag->kind != TagKind::table_cell) || has_any(text, "`") || role == Role::name ||
           role == Role::stats;
}

} // namespace starwright::grid
