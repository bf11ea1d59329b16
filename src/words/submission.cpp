#include "words/submission.hpp"

#include "base/number.hpp"
#include "base/text.hpp"
#include "grid/text/notation.hpp"
#include "words/parts.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

#include <algorithm>

namespace starwright::words {

std::string unreadable_square(grid::Square square, const grid::Submission& submission,
                              const grid::Rules& rules) {
    const std::string& typed =
        std::ranges::lower_bound(submission.unreadable, square, {}, &grid::UnreadableSquare::square)
            ->typed;
    const std::string name = square.name();
    const std::string key = name_key(first_characters(typed, 40));
    if (key == "b") {
        return say(
            "Square {square} holds {typed}, which could be a bridge or a battery. Write BR or BA.",
            name, quote(typed));
    }
    if (key == "a") {
        return say("Square {square} holds {typed}, which could be ammo or armor. Write AM or AR.",
                   name, quote(typed));
    }
    if (key.empty() || scan_number(key) || grid::is_arrow(typed)) {
        return say("Square {square} holds {typed}, which is not a part. Write a code such as HU or "
                   "WP^, or . for an empty square, and leave any other marks outside the grid.",
                   name, quote(typed));
    }
    if (split_words(typed).size() > 2 || key.starts_with("name")) {
        return say(
            "Square {square} holds {typed}, which is not one part. Put one code in each square, "
            "such as HU or WP^. For a ship pasted as text, give only the column that holds it.",
            name, quote(typed));
    }
    const grid::Part nearest = rules.parts.nearest(typed);
    const std::string part = noun(nearest.name.empty() ? grid::Part::of(nearest.kind) : nearest);
    return paragraph(
        {say("Square {square} holds {typed}, which is not a part.", name, quote(typed)),
         nearest.has_facing()
             ? say("The nearest code is {code} ({part}), with one facing: ^ v < or >.",
                   nearest.code, part)
             : say("The nearest code is {code} ({part}).", nearest.code, part),
         say("GRID_PARTS lists every code.")});
}

std::string unreadable_squares(const grid::Submission& submission, const grid::Rules& rules) {
    const std::size_t more = submission.unreadable.size() - 1;
    return paragraph(
        {unreadable_square(submission.unreadable.front().square, submission, rules),
         more == 0
             ? ""
             : say_for(more, "GRID_PROBLEMS names {count} more square that can't be read.",
                       "GRID_PROBLEMS names {count} more squares that can't be read.", more)});
}

std::string skipped_lines(const grid::Submission& submission) {
    constexpr std::size_t most_lines = 20;
    constexpr std::size_t most_of_a_line = 100;
    std::vector<std::string> lines;
    lines.reserve(submission.skipped.size());
    for (const std::string& line : submission.skipped) {
        lines.push_back(quote(line, most_of_a_line));
    }
    return say("Taken for prose and skipped: {lines}. If a row of the ship is among those lines, "
               "put the rows between [code] and [/code].",
               listed(lines, "and", most_lines));
}

std::string false_claims(const grid::Submission& submission, const grid::Rules& rules) {
    const grid::Stats stats = grid::stats_of(submission.ship, rules);
    std::vector<std::string> claimed;
    std::vector<std::string> actual;
    for (const grid::Claim& one : grid::check_claims(submission.claims, stats).wrong) {
        const std::string_view stat = grid::stat_name(one.stat);
        claimed.push_back(say("{stat} {figure}", stat, one.figure));
        std::string has =
            say("{stat} {figure}", stat, grid::figure_text(grid::stat_value(one.stat, stats)));
        if (std::ranges::find(actual, has) == actual.end()) {
            actual.push_back(std::move(has));
        }
    }
    return say(
        "The post claims {claimed}, but the ship has {actual}. Correct the post, or write it "
        "with GRID_POST.",
        listed(claimed), listed(actual));
}

std::string about_the_post(const grid::Submission& submission, const grid::Rules& rules) {
    if (!submission.unreadable.empty()) {
        return "";
    }
    const std::string whose =
        submission.quoted ? say("The ship is quoted: the post has none of its own.") : "";
    if (submission.claims.empty()) {
        return paragraph({whose, submission.is_post ? say("No stats are claimed.") : ""});
    }
    // Naming them shows up a figure in the post that we did not understand.
    std::vector<std::string> checked;
    const grid::Stats stats = grid::stats_of(submission.ship, rules);
    for (const grid::Claim& one : grid::check_claims(submission.claims, stats).right) {
        if (std::ranges::find(checked, grid::stat_name(one.stat)) == checked.end()) {
            checked.emplace_back(grid::stat_name(one.stat));
        }
    }
    return paragraph(
        {whose, checked.empty() ? "" : say("Claimed and found right: {stats}.", listed(checked))});
}

} // namespace starwright::words
