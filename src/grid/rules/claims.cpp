#include "grid/rules/claims.hpp"

#include "base/join.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace starwright::grid {
namespace {

constexpr std::string_view no_figure = "none";
constexpr std::array<std::string_view, 8> stat_names{
    "Movement", "Regen", "Energy", "Thrust", "Drag", "Compartments", "Width", "Width penalty"};

} // namespace

std::string_view stat_name(Stat stat) {
    return stat_names.at(static_cast<std::size_t>(stat));
}

std::optional<std::int64_t> stat_value(Stat stat, const Stats& stats) {
    switch (stat) {
    case Stat::movement:
        return stats.movement;
    case Stat::regen:
        return stats.regen;
    case Stat::energy:
        return stats.energy;
    case Stat::thrust:
        return stats.counts.thrust;
    case Stat::drag:
        return stats.drag;
    case Stat::compartments:
        return stats.counts.compartments;
    case Stat::penalty:
        return stats.drag ? std::optional(*stats.drag - stats.counts.compartments) : std::nullopt;
    case Stat::width:
        break;
    }
    return stats.counts.width;
}

std::string figure_text(std::optional<std::int64_t> figure) {
    return figure ? cat(*figure) : cat(no_figure);
}

bool Claim::holds(const Stats& stats) const {
    return std::ranges::find(readings, stat_value(stat, stats)) != readings.end();
}

ClaimCheck check_claims(const std::vector<Claim>& claims, const Stats& stats) {
    ClaimCheck check;
    std::set<std::pair<Stat, std::string_view>> seen;
    for (const Claim& claim : claims) {
        if (seen.emplace(claim.stat, claim.figure).second) {
            (claim.holds(stats) ? check.right : check.wrong).push_back(claim);
        }
    }
    return check;
}

std::string write_claims(const Stats& stats) {
    std::vector<std::string> claims;
    for (const Stat stat : {Stat::movement, Stat::regen, Stat::energy, Stat::thrust, Stat::drag}) {
        claims.push_back(cat(stat_name(stat), " ", figure_text(stat_value(stat, stats))));
    }
    return join(claims, ", ");
}

} // namespace starwright::grid
