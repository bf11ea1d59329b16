// The build rules. Each is one function, named after its code, that returns what it finds.

#include "grid/rules/legality.hpp"

#include "grid/model/chains.hpp"
#include "grid/model/stats.hpp"
#include "grid/rules/pieces.hpp"
#include "grid/rules/symmetry.hpp"

#include <algorithm>
#include <array>

namespace starwright::grid {
namespace {

using Findings = std::vector<Finding>;

struct Design {
    const Ship& ship; // as built
    const Rules& rules;
    Stats stats;
    Axis axis;
};

template <typename Test>
std::vector<Square> squares_where(const Ship& ship, Test test) {
    std::vector<Square> squares;
    for (const Compartment& compartment : ship.compartments()) {
        if (test(compartment)) {
            squares.push_back(compartment.square);
        }
    }
    return squares;
}

template <typename Test>
Findings one_for_each(Code code, const Ship& ship, Test is_at_fault) {
    Findings findings;
    for (const Square square : squares_where(ship, is_at_fault)) {
        findings.push_back({code, {square}});
    }
    return findings;
}

Findings only_if(bool found, const Finding& finding) {
    return found ? Findings{finding} : Findings{};
}

std::vector<Square> bridges(const Ship& ship) {
    return squares_where(ship, [](const Compartment& c) { return c.is(Kind::bridge); });
}

Findings no_bridge(const Design& design) {
    return only_if(bridges(design.ship).empty(), {Code::no_bridge});
}

Findings many_bridges(const Design& design) {
    const std::vector<Square> squares = bridges(design.ship);
    return only_if(squares.size() > 1, {Code::many_bridges, squares});
}

Findings asymmetric(const Design& design) {
    Finding finding{.code = Code::asymmetric, .detail = design.axis};
    for (const Compartment& compartment : design.ship.compartments()) {
        const Square twin = design.axis.twin(compartment.square);
        if (design.ship.at(twin) == nullptr) {
            finding.squares.push_back(compartment.square);
            finding.others.push_back(twin);
        }
    }
    return only_if(!finding.squares.empty(), finding);
}

Findings part_asymmetric(const Design& design) {
    Findings findings;
    for (const Compartment& compartment : design.ship.compartments()) {
        const Compartment* twin = design.ship.at(design.axis.twin(compartment.square));
        if (compartment.part.needs_matching_twin() && twin != nullptr &&
            twin->part.code != compartment.part.code) {
            findings.push_back({Code::part_asymmetric, {compartment.square}, {twin->square}});
        }
    }
    return findings;
}

Findings no_facing(const Design& design) {
    return one_for_each(Code::no_facing, design.ship,
                        [](const Compartment& c) { return c.part.has_facing() && !c.facing(); });
}

Findings thruster_facing(const Design& design) {
    return one_for_each(Code::thruster_facing, design.ship, [](const Compartment& c) {
        return c.is(Kind::thruster) && c.marked != Facing::south;
    });
}

Findings blocked(const Design& design) {
    Findings findings;
    for (const Compartment& compartment : design.ship.compartments()) {
        const std::optional<Facing> facing = compartment.facing();
        // A chain's last link answers for the whole chain.
        if (!compartment.part.needs_clear_line() || !facing ||
            is_chained(design.ship, compartment)) {
            continue;
        }
        if (const Compartment* blocker = design.ship.first_in_line(compartment.square, *facing)) {
            findings.push_back({Code::blocked, {compartment.square}, {blocker->square}});
        }
    }
    return findings;
}

Findings shared_output(const Design& design) {
    Findings findings;
    for (const Compartment& compartment : design.ship.compartments()) {
        const std::optional<Square> output = compartment.output();
        if (!output || !compartment.part.needs_clear_line()) {
            continue;
        }
        const std::array<const Compartment*, 4> around = design.ship.around(*output);
        const auto shares = [&](const Compartment* c) {
            return c != nullptr && c->output() == output;
        };
        if (std::ranges::count_if(around, shares) < 2) {
            continue;
        }
        Finding finding{Code::shared_output};
        for (const Compartment* part : around) {
            if (shares(part)) {
                (part->part.needs_clear_line() ? finding.squares : finding.others)
                    .push_back(part->square);
            }
        }
        if (finding.squares.front() == compartment.square) { // The first speaks for them all.
            findings.push_back(finding);
        }
    }
    return findings;
}

Findings wrong_size(const Design& design) {
    const std::optional<Finding> finding = size_finding(design.ship.size(), design.rules);
    return finding ? Findings{*finding} : Findings();
}

Findings too_wide(const Design& design) {
    const std::int64_t width = design.stats.counts.width;
    return only_if(!design.stats.drag, {.code = Code::too_wide,
                                        .detail = PastLimit{width, design.rules.widest(width)}});
}

Findings detached(const Design& design) {
    if (design.rules.detached == Detached::allow || is_in_one_piece(design.ship)) {
        return {};
    }
    const std::vector<std::vector<Square>> pieces = pieces_of(design.ship);
    const std::vector<Square> bridge = bridges(design.ship);
    const std::vector<Square>& kept = *std::ranges::max_element(pieces, {}, [&](const auto& piece) {
        return std::pair(!bridge.empty() && std::ranges::binary_search(piece, bridge.front()),
                         piece.size());
    });
    const auto is_loose = [&](const Compartment& c) {
        return !std::ranges::binary_search(kept, c.square);
    };
    return {{.code = Code::detached,
             .squares = squares_where(design.ship, is_loose),
             .others = {bridge.empty() ? kept.front() : bridge.front()},
             .severity =
                 design.rules.detached == Detached::error ? Severity::error : Severity::warning}};
}

Findings immobile(const Design& design) {
    const Stalled stalled{design.stats.counts.thrust, design.stats.drag.value_or(0)};
    return only_if(design.stats.movement == 0, {.code = Code::immobile, .detail = stalled});
}

Findings ammo_unused(const Design& design) {
    std::vector<bool> feeds(design.ship.compartments().size());
    for (const Compartment& weapon : design.ship.compartments()) {
        if (weapon.is(Kind::weapon)) {
            for (const Compartment* bay : bays_feeding(design.ship, weapon)) {
                feeds[design.ship.index_of(*bay)] = true;
            }
        }
    }
    return one_for_each(Code::ammo_unused, design.ship, [&](const Compartment& c) {
        return c.is(Kind::ammo) && c.facing() && !feeds[design.ship.index_of(c)];
    });
}

Findings width_reading(const Design& design) {
    if (design.rules.width || design.stats.widest_is_solid) {
        return {};
    }
    const auto by_count = stats_by_other_width(design.ship, design.rules).movement;
    return only_if(
        by_count != design.stats.movement,
        {.code = Code::width_reading, .detail = MovementByWidth{design.stats.movement, by_count}});
}

Findings unreadable(const Submission& submission) {
    Findings findings;
    for (const UnreadableSquare& bad : submission.unreadable) {
        findings.push_back({Code::unreadable, {bad.square}});
    }
    return findings;
}

Findings skipped(const Submission& submission) {
    return only_if(!submission.skipped.empty(), {Code::skipped});
}

/// The one rule that is judged with the ship's damage.
Findings claim(const Submission& submission, const Rules& rules) {
    if (submission.claims.empty()) {
        return {};
    }
    const Stats present = stats_of(submission.ship, rules);
    const auto holds = [&](const Claim& claimed) { return claimed.holds(present); };
    return only_if(!std::ranges::all_of(submission.claims, holds), {Code::claim});
}

void append(Findings& findings, const Findings& more) {
    findings.insert(findings.end(), more.begin(), more.end());
}

} // namespace

std::vector<Finding> inspect_design(const Ship& ship, const Rules& rules) {
    const std::optional<Ship> repaired =
        ship.wrecks() > 0 ? std::optional(ship.as_built()) : std::nullopt;
    const Ship& built = repaired ? *repaired : ship;
    const Design design{built, rules, stats_of(built, rules), line_of_symmetry(built)};
    Findings findings;
    for (const auto rule :
         {no_bridge, many_bridges, asymmetric, part_asymmetric, no_facing, thruster_facing, blocked,
          shared_output, wrong_size, too_wide, detached, immobile, ammo_unused, width_reading}) {
        append(findings, rule(design));
    }
    return findings;
}

std::vector<Finding> inspect(const Submission& submission, const Rules& rules) {
    if (!submission.unreadable.empty()) {
        return unreadable(submission);
    }
    Findings findings = inspect_design(submission.ship, rules);
    append(findings, skipped(submission));
    append(findings, claim(submission, rules));
    return findings;
}

int count_errors(const std::vector<Finding>& findings) {
    return static_cast<int>(std::ranges::count(findings, Severity::error, &Finding::severity));
}

Claimed claims_outcome(const Submission& submission, const Rules& rules) {
    if (submission.claims.empty()) {
        return submission.mentions_stats ? Claimed::mentioned : Claimed::none;
    }
    return claim(submission, rules).empty() ? Claimed::right : Claimed::wrong;
}

std::optional<Finding> size_finding(std::int64_t compartments, const Rules& rules) {
    const bool is_big = rules.max && compartments > *rules.max;
    if (!is_big && compartments >= rules.min.value_or(0)) {
        return std::nullopt;
    }
    return Finding{.code = is_big ? Code::too_big : Code::too_small,
                   .detail = PastLimit{compartments, (is_big ? rules.max : rules.min).value()}};
}

} // namespace starwright::grid
