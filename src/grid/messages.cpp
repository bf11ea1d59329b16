#include "grid/messages.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/rules/legality.hpp"
#include "grid/rules/symmetry.hpp"
#include "grid/text/notation.hpp"
#include "words/phrase.hpp"

#include <algorithm>
#include <array>

namespace starwright::grid {
namespace {

std::string list_of(std::span<const Square> squares) {
    return words::listed(square_names(squares));
}

std::string_view one_or_more(const Finding& finding, std::string_view one, std::string_view more) {
    return finding.squares.size() == 1 ? one : more;
}

std::string_view verb_for(const Compartment& compartment) {
    if (compartment.is(Kind::thruster)) {
        return "exhausts";
    }
    return compartment.is(Kind::weapon) ? "fires" : "faces";
}

/// For a `name_key`: only digits, if anything, or a number such as 1e300.
bool is_number_or_mark(std::string_view key) {
    const std::string_view rest = trim(key, "0123456789");
    return rest.empty() || (rest == "e" && is_digit(key.front()) && is_digit(key.back()));
}

std::string unreadable(Square square, const Submission& submission, const Rules& rules) {
    const std::string& typed =
        std::ranges::lower_bound(submission.unreadable, square, {}, &UnreadableSquare::square)
            ->typed;
    const std::string start = cat("Square ", square.name(), " holds ", words::quote(typed));
    const std::string key = name_key(first_characters(typed, 40));
    if (key == "b") {
        return cat(start, ", which could be a bridge or a battery. Write BR or BA.");
    }
    if (key == "a") {
        return cat(start, ", which could be ammo or armor. Write AM or AR.");
    }
    if (is_number_or_mark(key) || is_arrow(typed)) {
        return cat(start,
                   ", which is not a part. Write a code such as HU or WP^, or . for an empty "
                   "square, and leave any other marks outside the grid.");
    }
    if (split_words(typed).size() > 2 || key.starts_with("name")) {
        return cat(start, ", which is not one part. Put one code in each square, such as HU or "
                          "WP^. For a ship pasted as text, give only the column that holds it.");
    }
    const Part nearest = rules.parts.nearest(typed);
    return cat(start, ", which is not a part. The nearest code is ", nearest.code, " (",
               built_in(nearest.kind).noun, ")",
               nearest.has_facing() ? ", with one facing: ^ v < or >" : "",
               ". GRID_PARTS lists every code.");
}

std::string asymmetric(const Finding& finding) {
    const Axis axis{static_cast<int>(finding.figure.value())};
    const int west = axis.column_sum / 2;
    const std::string line =
        axis.runs_through_squares()
            ? cat("through column ", column_name(west))
            : cat("between columns ", column_name(west), " and ", column_name(west + 1));
    const bool twins_have_names =
        std::ranges::all_of(finding.others, [](Square twin) { return twin.column >= 1; });
    return cat("The line of symmetry runs ", line, ", and ", list_of(finding.squares),
               one_or_more(finding, " has no twin across it. Move or remove it, or ",
                           " have no twins across it. Move or remove them, or "),
               twins_have_names ? cat("fill ", list_of(finding.others))
                                : "move the ship east and build on the other side too",
               ".");
}

std::string blocked(const Compartment& part, const Compartment& blocker) {
    return cat(words::capitalised(mention(part)), " ", verb_for(part), " ",
               facing_name(part.facing().value()), " into ", mention(blocker), ". ",
               part.is(Kind::thruster) ? "Move" : "Turn", " it, or clear the line.");
}

std::string shared_output(const Finding& finding, const Ship& ship) {
    std::vector<std::string> parts;
    for (const auto& squares : {finding.squares, finding.others}) {
        for (const Square square : squares) {
            parts.push_back(mention(*ship.at(square)));
        }
    }
    return cat(words::capitalised(words::listed(parts)), " output into the same square, ",
               ship.at(finding.squares.front())->output().value().name(),
               ". Turn or move them until only one does.");
}

std::string detached(const Finding& finding, const Ship& ship) {
    const Compartment& kept = *ship.at(finding.others.front());
    return cat(list_of(finding.squares), one_or_more(finding, " is", " are"), " not joined to ",
               kept.is(Kind::bridge) ? mention(kept)
                                     : cat("the largest piece, at ", kept.square.name()),
               ". Join ", one_or_more(finding, "it", "them"),
               " edge to edge, as corners don't count, or set detached=allow.");
}

std::string immobile(const Finding& finding, const Rules& rules) {
    if (rules.cap == 0 || rules.thrust == 0) {
        return cat("Movement is 0, because the house rules set ", rules.cap == 0 ? "cap" : "thrust",
                   " to 0. Raise that setting.");
    }
    return cat("Movement is 0: Thrust ", finding.figure.value(), " is less than Drag ",
               finding.limit.value(), ". Add thrusters, or make the ship smaller or narrower.");
}

std::string ammo_unused(const Compartment& bay, const Ship& ship) {
    const Compartment* next = ship.at(bay.output().value());
    return cat(words::capitalised(mention(bay)), " feeds no weapon: it faces ",
               facing_name(bay.facing().value()), " into ",
               next != nullptr ? mention(*next) : "empty space",
               next != nullptr && next->is(Kind::ammo) ? ", which feeds none either" : "",
               ". Turn it toward a weapon, or toward a bay that feeds one.");
}

std::string skipped(const Submission& submission) {
    constexpr std::size_t most_lines = 20;
    constexpr std::size_t most_of_a_line = 100;
    std::vector<std::string> lines;
    lines.reserve(submission.skipped.size());
    for (const std::string& line : submission.skipped) {
        lines.push_back(words::quote(line, most_of_a_line));
    }
    return cat(
        "Taken for prose and skipped: ", words::listed(lines, "and", most_lines),
        ". If a row of the ship is among those lines, put the rows between [code] and [/code].");
}

std::string claim(const Submission& submission, const Rules& rules) {
    const Stats stats = stats_of(submission.ship, rules);
    std::vector<std::string> claimed;
    std::vector<std::string> actual;
    for (const Claim& one : submission.claims) {
        if (!one.holds(stats)) {
            claimed.push_back(cat(stat_name(one.stat), " ", one.figure));
            actual.push_back(
                cat(stat_name(one.stat), " ", figure_text(stat_value(one.stat, stats))));
        }
    }
    return cat("The post claims ", words::listed(claimed), ", but the ship has ",
               words::listed(actual),
               ". Correct the Stats: line, or write the post with GRID_POST.");
}

} // namespace

std::string_view code_name(Code code) {
    constexpr std::array<std::string_view, 18> names{
        "UNREADABLE",    "NO_BRIDGE",       "MANY_BRIDGES", "ASYMMETRIC",    "PART_ASYMMETRIC",
        "NO_FACING",     "THRUSTER_FACING", "BLOCKED",      "SHARED_OUTPUT", "TOO_BIG",
        "TOO_SMALL",     "TOO_WIDE",        "DETACHED",     "IMMOBILE",      "AMMO_UNUSED",
        "WIDTH_READING", "SKIPPED",         "CLAIM"};
    static_assert(names.size() == static_cast<std::size_t>(Code::claim) + 1);
    return names.at(static_cast<std::size_t>(code));
}

std::string_view severity_name(Severity severity) {
    return severity == Severity::error ? "error" : "warning";
}

std::vector<std::string> square_names(std::span<const Square> squares) {
    std::vector<std::string> names;
    names.reserve(squares.size());
    for (const Square square : squares) {
        names.push_back(square.name());
    }
    return names;
}

std::string mention(const Compartment& compartment) {
    return cat("the ", compartment.part.noun(), " on ", compartment.square.name());
}

std::string movement_text(std::optional<std::int64_t> movement) {
    return movement ? cat("Movement ", *movement) : "no Movement";
}

std::string message(const Finding& finding, const Submission& submission, const Rules& rules) {
    const Ship& ship = submission.ship;
    const auto part = [&]() -> const Compartment& { return *ship.at(finding.squares.front()); };
    const auto other = [&]() -> const Compartment& { return *ship.at(finding.others.front()); };
    const std::int64_t figure = finding.figure.value_or(0);
    const std::int64_t limit = finding.limit.value_or(0);
    switch (finding.code) {
    case Code::unreadable:
        return unreadable(finding.squares.front(), submission, rules);
    case Code::no_bridge:
        return "The ship has no bridge, and needs exactly 1. Make one compartment a BR.";
    case Code::many_bridges:
        return cat("The ship has ", finding.squares.size(), " bridges, on ",
                   list_of(finding.squares),
                   ", and may have only 1. Keep one, and make the rest other parts.");
    case Code::asymmetric:
        return asymmetric(finding);
    case Code::part_asymmetric:
        return cat(words::capitalised(mention(part())),
                   " needs its like across the line of symmetry, but ", "its twin is ",
                   mention(other()), ". Put ", part().part.code, " on ", other().square.name(),
                   " too, or change ", part().square.name(), ".");
    case Code::no_facing:
        return cat(words::capitalised(mention(part())), " has no facing. Add ^ v < or >, as in ",
                   part().part.code, "^.");
    case Code::thruster_facing:
        return cat(words::capitalised(mention(part())), " faces ",
                   facing_name(part().marked.value()), ", and thrusters must face south. Write ",
                   part().part.code, "v.");
    case Code::blocked:
        return blocked(part(), other());
    case Code::shared_output:
        return shared_output(finding, ship);
    case Code::too_big:
        return cat("The ship has ", words::counted(figure, "compartment"),
                   ", and the most allowed is ", limit, ". Remove ", figure - limit, ".");
    case Code::too_small:
        return cat("The ship has ", words::counted(figure, "compartment"),
                   ", and the least allowed is ", limit, ". Add ", limit - figure, ".");
    case Code::too_wide:
        return cat("The ship is ", figure, " wide, and the width penalties stop at ", limit,
                   ". Narrow it by ", words::counted(figure - limit, "square"), ".");
    case Code::detached:
        return detached(finding, ship);
    case Code::immobile:
        return immobile(finding, rules);
    case Code::ammo_unused:
        return ammo_unused(part(), ship);
    case Code::width_reading:
        return cat(
            "The ship has ", movement_text(finding.figure),
            " if a row's width includes its gaps, as here, and ", movement_text(finding.limit),
            " if only its compartments count. Agree on one, and set width=span or width=count.");
    case Code::skipped:
        return skipped(submission);
    case Code::claim:
        break;
    }
    return claim(submission, rules);
}

std::string all_clear(const Submission& submission) {
    // Naming them shows up a figure on the Stats: line that we did not understand.
    std::vector<std::string> checked;
    for (const Claim& one : submission.claims) {
        if (std::ranges::find(checked, stat_name(one.stat)) == checked.end()) {
            checked.emplace_back(stat_name(one.stat));
        }
    }
    return cat("No errors and no warnings.",
               checked.empty() ? ""
                               : cat(" Claimed and found right: ", words::listed(checked), "."));
}

std::string verdict(const std::vector<Finding>& findings, const Submission& submission,
                    const Rules& rules) {
    if (findings.empty()) {
        return cat("Legal. ", all_clear(submission));
    }
    const int errors = count_errors(findings);
    const std::int64_t warnings = std::ssize(findings) - errors;
    std::vector<std::string> totals;
    if (errors > 0) {
        totals.push_back(words::counted(errors, "error"));
    }
    if (warnings > 0) {
        totals.push_back(words::counted(warnings, "warning"));
    }
    std::string line =
        cat(errors == 0 ? "Legal" : "Not legal", ", with ", words::listed(totals), ".");
    // Past a few messages one line gets too long to read, so the rest give their code and squares.
    constexpr std::size_t most_messages = 5;
    std::vector<std::string> rest;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const Finding& finding = findings[i];
        if (i < most_messages) {
            line += cat(" ", code_name(finding.code), ": ", message(finding, submission, rules));
        } else {
            rest.push_back(cat(code_name(finding.code), finding.squares.empty() ? "" : " on ",
                               list_of(finding.squares)));
        }
    }
    if (!rest.empty()) {
        line += cat(" Also ", words::listed(rest, "and", 30), ". GRID_PROBLEMS explains each.");
    }
    return line;
}

std::string unreadable_verdict(std::string_view reason) {
    return cat("Not legal, with 1 error. ", code_name(Code::unreadable), ": ", reason);
}

} // namespace starwright::grid
