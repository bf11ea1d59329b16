#include "grid/text/sighting.hpp"

#include "base/text.hpp"
#include "grid/text/claim_reader.hpp"
#include "grid/text/look.hpp"
#include "grid/text/rows.hpp"

#include <algorithm>
#include <limits>
#include <set>

namespace starwright::grid {
namespace {

std::optional<Sighting> sight_line(const std::vector<PostLine>& lines, std::size_t at,
                                   bool under_letter, const Parts& parts) {
    const PostLine& line = lines[at];
    if (line.role != Role::text) {
        return std::nullopt;
    }
    std::string_view row = part_line(line.text, parts).row;
    const std::size_t label = label_length(row);
    row.remove_prefix(label);
    const Look look(row, parts);
    // "2 TH", "Bridge" and "Gun Boat" are a list of parts and a title.
    const bool counted = label > 0 && is_digit(line.text[label - 1]) && !under_letter;
    const bool likely =
        look.all_squares()
            ? look.words > 1 || line.block != 0 || (look.names == 0 && !counted)
            : (look.mostly_squares() && look.plain_squares() > 0) || look.leading > 1;
    const bool labelled =
        look.bridge && has_any(row, "/") && column_labels(row.substr(0, row.find('/'))).has_value();
    if ((!likely && !labelled) || column_labels(row).value_or(ColumnLabels{}).count > 1) {
        return std::nullopt;
    }
    const auto rows = static_cast<int>(split_words(trim(row, " /"), "/").size());
    return Sighting{at, at, rows, look.words, look.bridge, line.block != 0, name_key(row)};
}

bool in_one_place(const PostLine& one, const PostLine& other) {
    return one.depth == other.depth && one.block == other.block;
}

void absorb(Sighting& sighting, const Sighting& next) {
    sighting.last = next.last;
    sighting.rows += next.rows;
    sighting.squares += next.squares;
    sighting.bridge = sighting.bridge || next.bridge;
    sighting.key += next.key;
}

/// Rows that follow each other with no line between, not even a blank one.
std::vector<Sighting> runs_of_rows(const std::vector<PostLine>& lines, const Parts& parts) {
    std::vector<Sighting> runs;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const bool under_letter = at > 0 && ((!runs.empty() && runs.back().last + 1 == at &&
                                              in_one_place(lines[at - 1], lines[at]) &&
                                              label_length(lines[at - 1].text) > 0) ||
                                             column_labels(lines[at - 1].text));
        std::optional<Sighting> row = sight_line(lines, at, under_letter, parts);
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
bool goes_on(const Sighting& sighting, const Sighting& next, const std::vector<PostLine>& lines) {
    if (sighting.bridge && next.bridge && sighting.rows > 1 && next.rows > 1) {
        return false;
    }
    for (std::size_t at = sighting.last + 1; at <= next.first; ++at) {
        const bool parts_them = sighting.in_block ? lines[at].role == Role::name : true;
        if (!in_one_place(lines[sighting.last], lines[at]) || (at < next.first && parts_them)) {
            return false;
        }
    }
    return true;
}

std::vector<Sighting> sight_ships(const std::vector<PostLine>& lines, const Parts& parts) {
    std::vector<Sighting> sightings;
    for (Sighting& run : runs_of_rows(lines, parts)) {
        if (!sightings.empty() && goes_on(sightings.back(), run, lines)) {
            absorb(sightings.back(), run);
        } else {
            sightings.push_back(std::move(run));
        }
    }
    // In a block beside a whole ship, a line such as "2 TH" is a note.
    if (std::ranges::any_of(sightings, [](const Sighting& one) { return one.bridge; })) {
        for (Sighting& sighting : sightings) {
            sighting.in_block =
                sighting.in_block && (sighting.bridge || sighting.squares > sighting.rows);
        }
    }
    return sightings;
}

/// Text copied from a page keeps "Bob wrote:", and seldom anything that ends the quotation.
class UnmarkedQuotes {
public:
    explicit UnmarkedQuotes(TextSurvey& survey) : lines_(survey.lines) {
        std::ranges::copy_if(survey.sightings, std::back_inserter(ships_), &Sighting::may_be_ship);
    }

    void mark() {
        mark_those_that_end();
        std::size_t next = 0;
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            if (next < ships_.size() && ships_[next].first == at) {
                judge(next++);
            } else if (lines_[at].role == Role::post_heading && !in_mail()) {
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
        return (line.role == Role::attribution || line.role == Role::mail_heading) &&
               line.rest.empty() && at + 1 < lines_.size() && lines_[at + 1].depth == line.depth;
    }

    [[nodiscard]] bool in_mail() const {
        return !open_.empty() && lines_[open_.back()].role == Role::mail_heading;
    }

    void mark_those_that_end() {
        std::vector<int> change(lines_.size() + 1);
        std::vector<std::size_t> open;
        for (std::size_t at = 0; at < lines_.size(); ++at) {
            if (lines_[at].role == Role::attribution) {
                open.push_back(at);
            } else if (lines_[at].role == Role::quote_end && !open.empty()) {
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

    void guess(std::size_t from, std::size_t end) {
        for (std::size_t at = std::max(from, guessed_to_); at < end; ++at) {
            ++lines_[at].depth;
            lines_[at].guessed = true;
        }
        guessed_to_ = std::max(guessed_to_, end);
    }

    /// Where the next post or quotation starts, or else `limit`.
    [[nodiscard]] std::size_t next_start(std::size_t at, std::size_t limit) const {
        while (at < limit && lines_[at].role != Role::post_heading && !opens(at)) {
            ++at;
        }
        return at;
    }

    /// The poster's own text starts at a name, or else after the stats and the first blank line.
    [[nodiscard]] std::size_t end_of_quote(std::size_t after, std::size_t limit) const {
        limit = next_start(after, limit);
        const auto before_name = [&](std::size_t at) {
            return at < limit && lines_[at].role != Role::name;
        };
        const auto touches = [&](std::size_t at) {
            return before_name(at) && lines_[at].number <= lines_[at - 1].number + 1;
        };
        std::size_t end = after;
        while (touches(end) && !is_list_of_stats(lines_[end]) &&
               !trim(lines_[end].text).ends_with(':')) {
            ++end;
        }
        std::size_t stats = end;
        while (before_name(stats) && !is_list_of_stats(lines_[stats])) {
            ++stats;
        }
        if (!before_name(stats)) {
            return end;
        }
        for (end = stats + 1; touches(end) && is_list_of_stats(lines_[end]);) {
            ++end;
        }
        return end;
    }

    /// After a quotation with no ship: the last name, or with none, the first blank line. If that
    /// is straight after the attribution, the post may be all quotation.
    [[nodiscard]] std::size_t start_of_reply(std::size_t attribution, std::size_t ship) const {
        std::size_t start = attribution;
        for (std::size_t at = ship; at > attribution; --at) {
            if (lines_[at].role == Role::name) {
                return at > attribution + 1 ? at : attribution;
            }
            const bool after_blank = lines_[at].number > lines_[at - 1].number + 1;
            start = after_blank && at > attribution + 1 && !in_mail() ? at : start;
        }
        return start;
    }

    void judge(std::size_t index) {
        const Sighting& ship = ships_[index];
        const bool repeats = !seen_.insert(ship.key).second;
        const std::size_t limit =
            index + 1 < ships_.size() ? ships_[index + 1].first : lines_.size();
        if (open_.empty() || lines_[open_.back()].depth != lines_[ship.first].depth) {
            has_own_ = has_own_ || lines_[ship.first].depth == 0;
            return;
        }
        const bool has_reply = limit < lines_.size() && next_start(ship.last, limit) == limit &&
                               lines_[limit].depth == lines_[ship.first].depth;
        if (in_mail() && has_own_) {
            guess(open_.back(), next_start(ship.last, limit));
        } else if (repeats || (has_reply && !has_own_)) {
            guess(open_.back(), end_of_quote(ship.last + 1, limit));
            open_.pop_back();
        } else {
            guess(open_.back(), start_of_reply(open_.back(), ship.first));
            open_.clear();
            has_own_ = true;
        }
    }

    std::vector<PostLine>& lines_;
    std::vector<Sighting> ships_;
    std::vector<std::size_t> open_; // attributions that have no ship yet
    std::set<std::string_view> seen_;
    std::size_t guessed_to_ = 0;
    bool has_own_ = false;
};

} // namespace

std::vector<Sighting> TextSurvey::ships() const {
    const bool any_likely = std::ranges::any_of(sightings, &Sighting::may_be_ship);
    std::vector<Sighting> found;
    int depth = std::numeric_limits<int>::max();
    for (const Sighting& sighting : sightings) {
        if ((any_likely && !sighting.may_be_ship()) || depth_of(sighting) > depth) {
            continue;
        }
        if (depth_of(sighting) < depth) {
            depth = depth_of(sighting);
            found.clear();
        }
        found.push_back(sighting);
    }
    if (std::ranges::any_of(found, &Sighting::is_whole)) {
        std::erase_if(found, [](const Sighting& sighting) { return !sighting.is_whole(); });
    } else if (!found.empty()) {
        found.erase(found.begin() + 1, found.end());
    }
    return found;
}

TextSurvey survey_text(std::string_view text, const Parts& parts) {
    TextSurvey result{read_markup(text, parts), {}};
    result.sightings = sight_ships(result.lines, parts);
    UnmarkedQuotes(result).mark();
    return result;
}

} // namespace starwright::grid
