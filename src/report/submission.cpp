#include "report/grid_ship.hpp"

#include "base/number.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "grid/model/part_names.hpp"
#include "grid/text/notation.hpp"
#include "messages/post.hpp"

#include <algorithm>

namespace starwright::report {

std::string unreadable_square(grid::Square square, const grid::Submission& submission,
                              const grid::Rules& rules) {
    const std::string& typed =
        std::ranges::lower_bound(submission.unreadable, square, {}, &grid::UnreadableSquare::square)
            ->typed;
    const std::string name = square.name();
    const std::string key = name_key(first_characters(typed, 40));
    if (key == "b") {
        return say(msg::post::bridge_or_battery, name, typed);
    }
    if (key == "a") {
        return say(msg::post::ammo_or_armor, name, typed);
    }
    if (key.empty() || scan_number(key) || grid::is_arrow(typed)) {
        return say(msg::post::stray_mark, name, typed);
    }
    if (split_words(typed).size() > 2 || key.starts_with("name")) {
        return say(msg::post::several_parts, name, typed);
    }
    const grid::Part nearest = rules.parts.nearest(typed);
    const std::string part =
        grid::noun(nearest.name.empty() ? grid::Part::of(nearest.kind) : nearest);
    return paragraph({say(msg::post::not_a_part, name, typed),
                      nearest.has_facing() ? say(msg::post::nearest_faced_code, nearest.code, part)
                                           : say(msg::post::nearest_code, nearest.code, part),
                      say(msg::post::see_parts)});
}

std::string unreadable_squares(const grid::Submission& submission, const grid::Rules& rules) {
    const std::size_t more = submission.unreadable.size() - 1;
    return paragraph({unreadable_square(submission.unreadable.front().square, submission, rules),
                      more == 0 ? "" : say(msg::post::more_unreadable.for_count(more), more)});
}

std::string skipped_lines(const grid::Submission& submission) {
    constexpr std::size_t most_lines = 20;
    constexpr std::size_t most_of_a_line = 100;
    std::vector<std::string> lines;
    lines.reserve(submission.skipped.size());
    for (const std::string& line : submission.skipped) {
        lines.push_back(quote(line, most_of_a_line));
    }
    return say(msg::post::skipped_lines, listed(lines, "and", most_lines));
}

std::pair<std::string, std::string> claimed_and_actual(const grid::Submission& submission,
                                                       const grid::Rules& rules) {
    const grid::Stats stats = grid::stats_of(submission.ship, rules);
    std::vector<std::string> claimed;
    std::vector<std::string> actual;
    for (const grid::Claim& one : grid::check_claims(submission.claims, stats).wrong) {
        const std::string_view stat = grid::stat_name(one.stat);
        claimed.push_back(say(msg::post::stat_and_figure, stat, one.figure));
        std::string has = say(msg::post::stat_and_figure, stat,
                              grid::figure_text(grid::stat_value(one.stat, stats)));
        if (std::ranges::find(actual, has) == actual.end()) {
            actual.push_back(std::move(has));
        }
    }
    return {listed(claimed), listed(actual)};
}

std::string false_claims(const grid::Submission& submission, const grid::Rules& rules) {
    const auto [claimed, actual] = claimed_and_actual(submission, rules);
    return say(msg::post::false_claims, claimed, actual);
}

std::string about_the_post(const grid::Submission& submission, const grid::Rules& rules) {
    if (!submission.unreadable.empty()) {
        return "";
    }
    const std::string whose = submission.quoted ? say(msg::post::is_quoted) : "";
    if (submission.claims.empty()) {
        return paragraph({whose, submission.is_post ? say(msg::post::no_claims) : "",
                          submission.mentions_stats ? say(msg::post::only_mentioned) : ""});
    }
    // Naming them shows up a figure in the post that we did not understand.
    std::vector<std::string> checked;
    const grid::Stats stats = grid::stats_of(submission.ship, rules);
    for (const grid::Claim& one : grid::check_claims(submission.claims, stats).right) {
        if (std::ranges::find(checked, grid::stat_name(one.stat)) == checked.end()) {
            checked.emplace_back(grid::stat_name(one.stat));
        }
    }
    return paragraph({whose, checked.empty() ? "" : say(msg::post::claims_right, listed(checked))});
}

} // namespace starwright::report
