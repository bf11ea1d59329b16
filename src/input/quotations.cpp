#include "input/quotations.hpp"

#include "base/text.hpp"
#include "input/ship_names.hpp"
#include "messages/text.hpp"

#include <limits>

namespace starwright::input {
namespace {

/// Whether a title could be a ship's name: it is no sentence, nor a heading that any post has.
bool could_be_a_name(const PostLine& line) {
    constexpr std::size_t most_words = 6;
    const std::string_view text = trim(line.text, " \t#_");
    if (!line.is_title || line.role != LineRole::text || text.empty() ||
        has_any(text.substr(text.size() - 1), ":!?.,") || split_words(text).size() > most_words) {
        return false;
    }
    return !std::ranges::all_of(name_words(text), [](const std::string& word) {
        return is_in(" my the our new ship design layout grid drawing entry systems boxes ssd turn "
                     "edit update ",
                     word) ||
               is_digit(word.front());
    });
}

class UnmarkedQuotes {
public:
    UnmarkedQuotes(std::vector<PostLine>& lines, std::span<const ShipLines> ships,
                   IsDetail is_detail)
        : lines_(lines), ships_(ships), is_detail_(is_detail) {}

    void mark() {
        mark_closed_quotations();
        std::size_t next = 0;
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            if (next < ships_.size() && ships_[next].first == at) {
                classify_ship(next++);
            } else if (lines_[at].role == LineRole::post_heading && !in_mail()) {
                open_.clear();
                has_own_ = false;
            } else if (opens(at)) {
                open_.push_back(at);
            }
        }
    }

private:
    [[nodiscard]] bool opens(std::size_t at) const {
        const PostLine& line = lines_[at];
        return (line.role == LineRole::attribution || line.role == LineRole::mail_heading) &&
               line.rest.empty() && at + 1 < lines_.size() && lines_[at + 1].depth == line.depth;
    }

    [[nodiscard]] bool in_mail() const {
        return !open_.empty() && lines_[open_.back()].role == LineRole::mail_heading;
    }

    void mark_closed_quotations() {
        std::vector<int> change(lines_.size() + 1);
        std::vector<std::size_t> open;
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            if (lines_[at].role == LineRole::attribution) {
                open.push_back(at);
            } else if (lines_[at].role == LineRole::quote_end && !open.empty()) {
                ++change[open.back() + 1];
                --change[at + 1];
                open.pop_back();
            }
        }
        int depth = 0;
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            lines_[at].depth += depth += change[at];
        }
    }

    void mark_as_quoted(std::size_t from, std::size_t end) {
        for (std::size_t at = std::max(from, guessed_to_); at < end; ++at) {
            ++lines_[at].depth;
            lines_[at].guessed = true;
        }
        guessed_to_ = std::max(guessed_to_, end);
    }

    /// Where the next post or quotation starts, or else `limit`.
    [[nodiscard]] std::size_t next_start(std::size_t at, std::size_t limit) const {
        while (at < limit && lines_[at].role != LineRole::post_heading && !opens(at)) {
            ++at;
        }
        return at;
    }

    /// The poster's own text starts at a name, or else after the stats and the first blank line.
    [[nodiscard]] std::size_t end_of_quote(std::size_t after, std::size_t limit) const {
        limit = next_start(after, limit);
        const auto before_name = [&](std::size_t at) {
            return at < limit && !lines_[at].is_name();
        };
        const auto touches = [&](std::size_t at) {
            return before_name(at) && lines_[at].touches(lines_[at - 1]);
        };
        std::size_t end = after;
        while (touches(end) && !is_detail_(lines_[end]) && !trim(lines_[end].text).ends_with(':')) {
            ++end;
        }
        std::size_t stats = end;
        while (before_name(stats) && !is_detail_(lines_[stats])) {
            ++stats;
        }
        if (!before_name(stats)) {
            return end;
        }
        for (end = stats + 1; touches(end) && is_detail_(lines_[end]);) {
            ++end;
        }
        return end;
    }

    /// After a quotation with no ship: the last name, or with none, the first blank line. If that
    /// is straight after the attribution, the post may be all quotation.
    [[nodiscard]] std::size_t start_of_reply(std::size_t attribution, std::size_t ship) const {
        std::size_t start = attribution;
        for (std::size_t at = ship; at > attribution; --at) {
            if (lines_[at].is_name()) {
                return at > attribution + 1 ? at : attribution;
            }
            const bool after_blank = !lines_[at].touches(lines_[at - 1]);
            start = after_blank && at > attribution + 1 && !in_mail() ? at : start;
        }
        return start;
    }

    void classify_ship(std::size_t index) {
        const ShipLines& ship = ships_[index];
        const bool repeats = seen_.repeats(ship);
        const std::size_t limit =
            index + 1 < ships_.size() ? ships_[index + 1].first : lines_.size();
        if (open_.empty() || lines_[open_.back()].depth != lines_[ship.first].depth) {
            has_own_ = has_own_ || lines_[ship.first].depth == 0;
            return;
        }
        const bool has_reply = limit < lines_.size() && next_start(ship.last, limit) == limit &&
                               lines_[limit].depth == lines_[ship.first].depth;
        if (in_mail() && has_own_) {
            mark_as_quoted(open_.back(), next_start(ship.last, limit));
        } else if (repeats || (has_reply && !has_own_)) {
            mark_as_quoted(open_.back(), end_of_quote(ship.last + 1, limit));
            open_.pop_back();
        } else {
            mark_as_quoted(open_.back(), start_of_reply(open_.back(), ship.first));
            open_.clear();
            has_own_ = true;
        }
    }

    std::vector<PostLine>& lines_;
    std::span<const ShipLines> ships_;
    IsDetail is_detail_;
    std::vector<std::size_t> open_; // attributions that have no ship yet
    SeenShips seen_;
    std::size_t guessed_to_ = 0;
    bool has_own_ = false;
};

} // namespace

bool SeenShips::repeats(const ShipLines& ship) {
    const auto [names, is_new] = names_by_key_.try_emplace(ship.key);
    const bool has_new_name =
        names->second.insert(ship_key(ship.name)).second && !ship.name.empty();
    return !is_new && !has_new_name;
}

void name_ship(std::vector<PostLine>& lines, ShipLines& ship, std::size_t from,
               const std::function<bool(const PostLine&)>& may_name) {
    PostLine* title = nullptr;
    for (std::size_t at = ship.first; at-- > from;) {
        PostLine& line = lines[at];
        if (line.depth != lines[ship.first].depth) {
            continue;
        }
        if (line.is_name()) {
            ship.name = line.rest;
            return;
        }
        if (line.role != LineRole::text && line.role != LineRole::stats) {
            break;
        }
        title = title == nullptr && could_be_a_name(line) && may_name(line) ? &line : title;
    }
    if (title != nullptr) {
        title->role = LineRole::other_name;
        ship.name = title->rest = trim(title->text, " \t#_");
    }
}

void mark_unmarked_quotations(std::vector<PostLine>& lines, std::span<const ShipLines> ships,
                              IsDetail is_detail) {
    UnmarkedQuotes(lines, ships, is_detail).mark();
}

void refuse_if_partly_quoted(const PostLine& above, const PostLine& below) {
    if (above.marked != below.marked && above.block == below.block &&
        below.number == above.number + 1) {
        const PostLine& quoted = above.marked ? above : below;
        throw Fault(msg::text::partly_quoted, quoted.number, quoted.text,
                    (above.marked ? below : above).text);
    }
}

int own_depth(std::span<const PostLine> lines, bool (*is_content)(std::string_view text)) {
    int depth = std::numeric_limits<int>::max();
    for (const PostLine& line : lines) {
        depth = line.depth < depth && is_content(line.text) ? line.depth : depth;
    }
    return depth;
}

} // namespace starwright::input
