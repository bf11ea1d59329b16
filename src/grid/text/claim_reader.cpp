#include "grid/text/claim_reader.hpp"

#include "base/text.hpp"
#include "grid/text/claim_figure.hpp"
#include "grid/text/claim_scope.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

constexpr std::size_t longest_link = 8; // tokens between a label and its figure
constexpr std::size_t longest_run = 32;

/// Labels and figures, with few other words.
bool reads_as_list(const Tokens& tokens) {
    return std::ranges::count_if(tokens, &Token::is_plain) <=
               std::ranges::count_if(tokens, &Token::is_figure) &&
           std::ranges::none_of(tokens, [](const Token& token) {
               return token.is_one_of(" i it it's she has have that this my the ");
           });
}

/// Pairs the labels of one line with their figures.
class LineReader {
public:
    LineReader(const Tokens& tokens, bool under_stats, Scope& scope)
        : tokens_(tokens), under_stats_(under_stats), listed_(under_stats || reads_as_list(tokens)),
          scope_(scope) {}

    std::vector<Claim> read() {
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            scope_.pass(tokens_, at, listed_);
            if (at >= free_from_ && tokens_[at].is_label() && !take_parallel_lists(at)) {
                take_pair(at);
            }
        }
        return std::move(claims_);
    }

    [[nodiscard]] bool is_list() const { return listed_; }

private:
    /// "Movement/Regen/Energy: 11/1/4"
    bool take_parallel_lists(std::size_t at) {
        const auto is_name = [this](std::size_t i) {
            return tokens_[i].is_label() || tokens_[i].is_plain();
        };
        std::size_t first = at;
        while (first >= free_from_ + 2 && at - first < longest_run &&
               tokens_[first - 1].is_mark("/") && is_name(first - 2)) {
            first -= 2;
        }
        std::size_t last = at;
        while (tokens_[last + 1].is_mark("/") && is_name(last + 2) && last - at < longest_run) {
            last += 2;
        }
        if (first == last || tokens_[first - 1].is_figure() ||
            tokens_[last].is_one_of(" turn round ")) {
            return false;
        }
        const std::size_t figures = last + (tokens_[last + 1].is_mark(":=-") ? 2 : 1);
        bool matched = true;
        for (std::size_t i = 0; i <= last - first; ++i) {
            matched = matched && (i % 2 == 0 ? tokens_[figures + i].is_figure()
                                             : tokens_[figures + i].is_mark("/"));
        }
        for (std::size_t i = 0; matched && i <= last - first; i += 2) {
            if (tokens_[first + i].is_label() && scope_.is_own()) {
                claims_.push_back(
                    claim_of_number(tokens_[first + i].label.stat, tokens_[figures + i], false));
            }
        }
        free_from_ = matched ? figures + last - first + 1 : last + 1;
        return true;
    }

    /// Past "(MP)" in "Movement (MP): 11", and "of this ship" in "Movement of this ship is 11".
    [[nodiscard]] std::size_t past_aside(std::size_t at) const {
        const bool bracketed = tokens_[at].is_mark("(");
        if (tokens_[at].is_mark("/") && tokens_[at + 1].is_one_of(" turn round ")) {
            return at + 2;
        }
        if (!bracketed && !tokens_[at].is_one_of(" of for on per ")) {
            return at;
        }
        for (std::size_t end = at + 1; end < at + longest_link; ++end) {
            const Token& token = tokens_[end];
            if (bracketed ? token.is_mark(")") &&
                                (tokens_[end + 1].is_mark(":=|") ||
                                 (tokens_[end + 1].is_figure() && !tokens_[end - 1].is_figure()))
                          : token.is_mark(":") || token.is_one_of(" is ")) {
                return bracketed ? end + 1 : end;
            }
            if (!bracketed && !token.is_one_of(" this the my ship one design turn ") &&
                !scope_.is_own_name(token)) {
                break;
            }
        }
        return at;
    }

    /// Whether the token at `at` may stand between this label and its figure.
    [[nodiscard]] bool links(std::size_t label, std::size_t at) const {
        const Token& token = tokens_[at];
        const bool shortens =
            tokens_[at - 1].is_one_of(" approx ") || (listed_ && tokens_[label].text.size() <= 5);
        const bool praises = token.is_word() && tokens_[at - 1].is_one_of(" a ") &&
                             !token.use.aside && !token.use.withdraws;
        return token.use.link || token.is_mark(":=-|(_>") ||
               (token.is_mark(",;+") && !tokens_[at + 1].spaced) ||
               (token.is_mark(".") && shortens) || praises;
    }

    [[nodiscard]] std::optional<StatedFigure> figure_after(std::size_t label) const {
        const std::size_t start = past_aside(label + 1);
        for (std::size_t at = start; at < start + longest_link; ++at) {
            if (auto figure = figure_at(tokens_, at, tokens_[label].label.stat)) {
                const bool is_change = tokens_[at - 1].is_one_of(" up down drops rises ") ||
                                       (tokens_[at - 1].is_mark("+") && !listed_);
                return is_change ? std::nullopt : figure;
            }
            if (!links(label, at)) {
                break;
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<StatedFigure> figure_before(std::size_t label) const {
        std::size_t at = label - 1;
        if (tokens_[at].is_one_of(" of ") && tokens_[at - 1].use.unit) {
            at -= 2;
        } else if (tokens_[at].use.unit ||
                   (tokens_[at].is_mark("-") && !tokens_[at].spaced && !tokens_[label].spaced)) {
            --at;
        }
        if (!tokens_[at].is_figure() || at < free_from_ ||
            tokens_[at - 1].is_one_of(" turn round mk mark ")) {
            return std::nullopt;
        }
        const Stat stat = tokens_[label].label.stat;
        if (at >= free_from_ + 2 && tokens_[at - 1].is_mark("/") &&
            !tokens_[at].spaced) { // "6/20 compartments"
            if (auto both =
                    figure_at(Tokens(tokens_[at - 2].text + "/" + tokens_[at].text), 0, stat)) {
                return StatedFigure{both->claim, at - 2, at + 1};
            }
        }
        // At the start of a line a dash is a bullet, unless the figure could be negative.
        const bool negative = has_minus(tokens_, at) && (at > 1 || stat == Stat::regen);
        return StatedFigure{claim_of_number(stat, tokens_[at], negative), at, at + 1};
    }

    /// With a figure on each side: "11 Movement 1 Regen", but "Shields 5 Movement 11".
    [[nodiscard]] bool figure_comes_first(std::size_t label, const StatedFigure& before) const {
        const Token& leader = tokens_[before.start - 1];
        if (tokens_[label + 1].is_mark(":") ||
            (listed_ && (leader.is_plain() || leader.is_mark(":")) &&
             !tokens_[before.start - 2].is_figure() && tokens_[label + 1].is != Token::Is::figure &&
             !tokens_[label + 3].is_label())) {
            return false;
        }
        if (!tokens_[label + 1].is_figure()) {
            return true;
        }
        std::size_t at = label;
        while (at - label < longest_run && tokens_[at + 1].is_figure() &&
               tokens_[at + 2].is_label()) {
            at += 2;
        }
        const bool ends_on_label = !tokens_[at + 1].is_figure() && !tokens_[at + 1].is_mark(":=");
        return ends_on_label || (!leader.is_plain() && tokens_[at + 2].is_plain());
    }

    /// "2 guns", but not "11 Shields 5" nor "11 squares".
    [[nodiscard]] bool is_counted_noun(std::size_t at) const {
        const Token& word = tokens_[at];
        return word.is_plain() &&
               (word.use.part || (word.text.ends_with('s') && !word.use.link && !word.use.owns)) &&
               !tokens_[at + 1].is_figure() && !tokens_[at + 1].is_mark(":=");
    }

    [[nodiscard]] bool reads_forwards(std::size_t label, const StatedFigure& figure) const {
        const Token& name = tokens_[label];
        const Token& next = tokens_[figure.end];
        const bool bare = figure.start == label + 1;
        if (name.text == "wide" || (name.text == "size" && (next.is_label() || next.is_plain() ||
                                                            has_any(figure.claim.figure, "x")))) {
            return false;
        }
        if (tokens_[figure.start].spelt && (next.is_plain() || next.is_one_of(" of "))) {
            return false;
        }
        if (tokens_[label + 1].is_mark(":=") || under_stats_) {
            return true;
        }
        const bool is_verb = bare && name.is_one_of(" move moves drag thrust speed ") &&
                             (tokens_[label - 1].is_one_of(" i i'll to we please ") ||
                              (next.is_label() && !listed_) || next.is_one_of(" of "));
        const bool needs_care = name.label.trust != Trust::anywhere && next.is_plain() &&
                                !listed_ && name.text != "speed";
        return !is_verb && !needs_care && name.text != "compartment" &&
               !is_counted_noun(figure.end) && !next.is_mark("%");
    }

    [[nodiscard]] bool reads_backwards(std::size_t label, const StatedFigure& figure) const {
        const Token& name = tokens_[label];
        const Token& leader = tokens_[figure.start - 1];
        const Token& next = tokens_[label + 1];
        if (under_stats_) {
            return true;
        }
        if ((is_counted_noun(label + 1) && !(listed_ && tokens_[label + 2].is_figure())) ||
            (!listed_ && (leader.is_mark("+") || has_minus(tokens_, figure.start)) &&
             name.label.stat != Stat::regen)) {
            return false;
        }
        if (name.is_one_of(" move moves ") && (tokens_[figure.start].spelt || next.is_plain() ||
                                               (!listed_ && name.text == "moves"))) {
            return false;
        }
        // Prose counts compartments for many reasons: "2 compartments are batteries".
        return name.label.stat != Stat::compartments ||
               ((!leader.is_plain() || leader.is_one_of(" uses using packs fits ")) &&
                !leader.is_one_of(" the ") &&
                (!next.is_word() ||
                 next.is_one_of(" and total so but with which ship design altogether exactly ") ||
                 (next.is_one_of(" in ") && tokens_[label + 2].is_one_of(" all total ")) ||
                 (leader.is_one_of(" a ") && next.is_plain())) &&
                (name.text != "compartment" || leader.is_one_of(" a ") || listed_));
    }

    [[nodiscard]] bool is_trusted(const Token& label) const {
        return label.label.trust == Trust::under_stats
                   ? under_stats_ && (label.text.size() > 1 || label.capital)
                   : listed_ || label.label.trust != Trust::in_a_list;
    }

    void take_pair(std::size_t label) {
        const Token& name = tokens_[label];
        const std::optional<StatedFigure> before = figure_before(label);
        const std::optional<StatedFigure> after = figure_after(label);
        const bool backwards = before && (!after || figure_comes_first(label, *before));
        const std::optional<StatedFigure>& figure = backwards ? before : after;
        if (!figure || !is_trusted(name) ||
            !(backwards ? reads_backwards(label, *figure) : reads_forwards(label, *figure))) {
            return;
        }
        const std::size_t start = backwards ? figure->start : label;
        free_from_ = backwards ? label + 1 : figure->end;
        // In "16 compartments + 10 width", the width stands for its penalty.
        const bool in_a_sum =
            name.label.stat == Stat::width && start > 1 && tokens_[start - 1].is_mark("+");
        // After "Movement:", only the price of one part takes the figure back.
        const bool is_final = tokens_[label + 1].is_mark(":") && tokens_[free_from_].is_word() &&
                              !tokens_[free_from_].is_one_of(" per each a left remaining ");
        if (!in_a_sum && !tokens_[start - 1].is_mark("<") && scope_.is_own() &&
            (is_final || !is_withdrawn(tokens_, free_from_, name.label.stat))) {
            claims_.push_back(figure->claim);
        }
    }

    const Tokens& tokens_;
    bool under_stats_;
    bool listed_;
    Scope& scope_;
    std::size_t free_from_ = 0; // the tokens before this are spoken for
    std::vector<Claim> claims_;
};

/// A name is the poster's to choose, but "Dart (Movement 11)" states a figure.
std::string_view stating_part(const PostLine& line) {
    if (line.role == Role::stats) {
        return line.rest;
    }
    if (line.role != Role::name) {
        return line.role == Role::text || line.role == Role::other_name ? line.text
                                                                        : std::string_view();
    }
    const std::size_t cut =
        std::min({line.rest.find_first_of(",;(|"), line.rest.find(" - "), line.rest.find(" — "),
                  line.rest.find(" Stats:"), line.rest.size()});
    return std::string_view(line.rest).substr(cut);
}

/// Whether a label and its figure, or a sentence, were parted by the end of a line.
bool runs_on(const Tokens& line, const Tokens& next) {
    const std::size_t last = line.size() - 1;
    const std::size_t label = last - (line[last].is_mark(":=") || line[last].use.link ? 1 : 0);
    if (line[label].is_label()) {
        const bool has_figure = line[label - 1].is_figure() && !line[label - 2].is_label() &&
                                !line[label - 2].is_mark(":=");
        return !has_figure && (next[0].is_figure() || next[0].use.link || next[0].is_mark("-"));
    }
    if (line[last].is_figure() && next[0].is_label()) {
        return !line[last - 1].is_label() && !line[last - 1].is_mark(":=") &&
               !next[1].is_figure() && !next[1].is_mark(":=-|");
    }
    return line[last].is_word() && line.size() > 6 && next[0].is_word() && !next[0].capital;
}

/// Reads line after line, and carries over what a heading says of the lines under it.
class PostReader {
public:
    PostReader(std::span<const PostLine> lines, ShipNames names) : lines_(lines), scope_(names) {}

    Stated read() {
        for (std::size_t at = 0; at < lines_.size();) {
            std::size_t end = at + 1;
            const Tokens tokens = gather(at, end);
            read_lines(at, end, tokens);
            at = end;
        }
        return std::move(stated_);
    }

private:
    /// The tokens of the line at `at`, and of those that carry it on, up to `end`.
    Tokens gather(std::size_t at, std::size_t& end) const {
        const auto follows = [&] { return end < lines_.size() && lines_[end].role == Role::text; };
        const std::string_view text = stating_part(lines_[at]);
        if (const auto table = follows() ? as_one_line(text, lines_[end].text) : std::nullopt) {
            ++end;
            return Tokens(*table);
        }
        Tokens tokens(text);
        for (; follows() && tokens.size() > 0; ++end) {
            const Tokens next(lines_[end].text);
            if (lines_[end].number > lines_[end - 1].number + (next.size() == 1 ? 2 : 1) ||
                !runs_on(tokens, next)) {
                break;
            }
            tokens.append(next);
        }
        return tokens;
    }

    void read_lines(std::size_t at, std::size_t end, const Tokens& tokens) {
        const PostLine& line = lines_[at];
        const bool is_list =
            reads_as_list(tokens) && std::ranges::any_of(tokens, &Token::is_figure);
        const bool touches = at > 0 && line.number <= lines_[at - 1].number + (headed_ ? 2 : 1);
        under_stats_ =
            line.role == Role::stats || (under_stats_ && is_list && (touches || headed_));
        scope_.start_line(others_heading_ && is_list && touches && line.role == Role::text);
        others_heading_ = !scope_.is_own();
        LineReader reader(tokens, under_stats_, scope_);
        const std::vector<Claim> claims = reader.read();
        stated_.claims.insert(stated_.claims.end(), claims.begin(), claims.end());
        headed_ = tokens[tokens.size() - 1].is_mark(":") ||
                  (line.role == Role::stats && tokens.size() == 0);
        others_heading_ = others_heading_ || (headed_ && !scope_.is_own());
        if (reader.is_list() && (!claims.empty() || (under_stats_ && is_tally(tokens)))) {
            for (; at < end; ++at) {
                stated_.list_lines.push_back(lines_[at].number);
            }
        }
    }

    /// "Weapons: 3", under the heading. A numbered row of a ship has more in it.
    static bool is_tally(const Tokens& tokens) {
        return std::ranges::count_if(tokens, &Token::is_word) <= 2 && !tokens[0].is_figure();
    }

    std::span<const PostLine> lines_;
    Scope scope_;
    Stated stated_;
    bool under_stats_ = false;
    bool headed_ = false;         // the line above ends in a colon
    bool others_heading_ = false; // such as "The old version:"
};

} // namespace

Stated read_claims(std::span<const PostLine> lines, ShipNames names) {
    return PostReader(lines, names).read();
}

bool is_list_of_stats(const PostLine& line) {
    return line.role == Role::stats ||
           (line.role == Role::text && !read_claims({&line, 1}, {}).list_lines.empty());
}

} // namespace starwright::grid
