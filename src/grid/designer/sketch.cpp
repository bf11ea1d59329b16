#include "grid/designer/sketch.hpp"

#include "grid/designer/growth.hpp"

#include <algorithm>
#include <numeric>

namespace starwright::grid {
namespace {

using ByLane = Indexed<int, most_lanes>;

int sum(const ByLane& counts) {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

/// The lanes off the centre line, in the order in which they get chains.
ByLane chain_order(int first, int lanes, Random& random) {
    ByLane order{};
    const int count = lanes - first;
    const int style = random.below(4);
    for (int place = 0; place < count; ++place) {
        order[place] = style == 0 ? first + place : lanes - 1 - place;
        if (style == 1) {
            std::swap(order[place], order[random.below(place + 1)]);
        }
    }
    return order;
}

/// Short chains over many lanes, leaving columns for the guns that face south.
std::optional<ByLane> share_thrusters(const SizePlan& plan, const Needs& needs, Random& random) {
    const int first = static_cast<int>(plan.centre());
    const int columns = plan.columns - needs.guns.south;
    const int least_on_centre = needs.unpaired.thrusters;
    const bool on_centre = plan.thrusters % 2 == 1 || least_on_centre > 0 ||
                           (first == 1 && columns > 0 && random.below(2) == 0);
    int pairs = std::min(plan.lanes() - first, (columns - (on_centre ? 1 : 0)) / 2);
    pairs -= pairs > 1 && random.below(4) == 0 ? 1 : 0;
    ByLane links{};
    if (on_centre) {
        const int fair = (plan.thrusters + 2 * pairs) / (2 * pairs + 1) + random.below(2);
        links[0] = std::max(std::min({fair, needs.chain, plan.thrusters}), least_on_centre);
        if ((plan.thrusters - links[0]) % 2 == 1) {
            links[0] += links[0] > least_on_centre ? -1 : 1;
        }
    }
    const int in_pairs = (plan.thrusters - links[0]) / 2;
    if (in_pairs < 0 || in_pairs > pairs * needs.chain) {
        return std::nullopt;
    }
    const ByLane order = chain_order(first, plan.lanes(), random);
    for (int place = 0; place < pairs; ++place) {
        links[order[place]] = (in_pairs + pairs - 1 - place) / pairs;
    }
    return links;
}

/// How far each lane stands back from the centre, in halves of a row.
ByLane slope(int halves, int lanes, Random& random) {
    ByLane back{};
    const int from = random.below(2) == 0 ? 0 : random.below(lanes);
    for (int lane = from; lane < lanes; ++lane) {
        back[lane] = (lane - from) * halves;
    }
    return back;
}

/// Pours the body into the lanes, which fill as water would between the bow's and the stern's
/// slopes.
std::optional<ByLane> pour(const SizePlan& plan, const ByLane& level, const ByLane& links) {
    ByLane body{};
    for (int left = plan.body; left > 0;) {
        std::optional<int> best;
        const auto depth = [&](int lane) {
            return body[lane] + links[lane] == 0 ? -grid_squares : 2 * body[lane] + level[lane];
        };
        for (int lane = 0; lane < plan.lanes(); ++lane) {
            if (plan.squares(lane_bit(lane)) <= left && body[lane] + links[lane] < game_grid_side &&
                (!best || depth(lane) < depth(*best))) {
                best = lane;
            }
        }
        if (!best && plan.centre() != 0 && left == 1) { // The centre line is full, by one too many.
            --body[0];
            ++left;
            for (int lane = 1; lane < plan.lanes(); ++lane) {
                best = body[lane] + links[lane] < game_grid_side ? lane : best;
            }
        }
        if (!best) {
            return std::nullopt;
        }
        ++body[*best];
        left -= plan.squares(lane_bit(*best));
    }
    return body;
}

Outline stacked(const ByLane& tops, const ByLane& body, const ByLane& links, int lanes) {
    const int bow = *std::min_element(tops.begin(), tops.begin() + lanes);
    Outline outline;
    for (int lane = 0; lane < lanes; ++lane) {
        const int length = body[lane] + links[lane];
        const int top = std::min(tops[lane] - bow, game_grid_side - length);
        for (int place = 0; place < length; ++place) {
            outline.filled[top + place] |= lane_bit(lane);
            outline.thrusters[top + place] |= place < body[lane] ? 0 : lane_bit(lane);
        }
        outline.rows = std::max(outline.rows, top + length);
    }
    return outline;
}

/// An outline with a spare row at each end, and each lane as a bit for each row.
struct Lengths {
    Indexed<std::uint32_t, most_lanes> body{};
    Indexed<std::uint32_t, most_lanes> links{};

    explicit Lengths(const Outline& outline) {
        for (int row = 0; row < outline.rows; ++row) {
            for (Lanes rest = outline.filled[row]; rest != 0; rest &= rest - 1) {
                const int lane = std::countr_zero(rest);
                (has_lane(outline.thrusters[row], lane) ? links : body)[lane] |= lane_bit(row + 4);
            }
        }
    }

    /// Takes a square from the bow's end of a lane's body, or from the stern's, closing the gap.
    void shorten(int lane, bool at_bow) {
        if (body[lane] != 0) {
            body[lane] &= at_bow ? body[lane] - 1 : ~std::bit_floor(body[lane]);
            links[lane] >>= at_bow ? 0U : 1U;
        }
    }

    void lengthen(int lane, bool at_bow) {
        const std::uint32_t all = body[lane] | links[lane];
        if (at_bow || body[lane] == 0) {
            body[lane] |= (all & (0U - all)) >> 1U;
        } else {
            body[lane] |= std::bit_floor(body[lane]) << 1U;
            links[lane] <<= 1U;
        }
    }

    void shift(int lane, bool forward) {
        body[lane] = forward ? body[lane] >> 1U : body[lane] << 1U;
        links[lane] = forward ? links[lane] >> 1U : links[lane] << 1U;
    }

    void move_link(int from, int to) {
        links[from] &= ~std::bit_floor(links[from]);
        links[to] |= std::bit_floor(body[to] | links[to]) << 1U;
    }

    [[nodiscard]] std::optional<Outline> outline(int lanes) const {
        std::uint32_t rows = 0;
        for (int lane = 0; lane < lanes; ++lane) {
            rows |= body[lane] | links[lane];
        }
        const int bow = std::countr_zero(rows);
        Outline result{.rows = outermost(rows) - bow + 1};
        if (rows == 0 || result.rows > game_grid_side) {
            return std::nullopt;
        }
        for (int lane = 0; lane < lanes; ++lane) {
            for (std::uint32_t rest = body[lane] | links[lane]; rest != 0; rest &= rest - 1) {
                const int row = std::countr_zero(rest);
                result.filled[row - bow] |= lane_bit(lane);
                result.thrusters[row - bow] |= has_lane(links[lane], row) ? lane_bit(lane) : 0;
            }
        }
        return result;
    }
};

} // namespace

std::optional<Outline> sketch(const SizePlan& plan, const Needs& needs, Random& random) {
    if (!needs.draft.empty()) {
        return grown(plan, needs, random);
    }
    constexpr Indexed<int, 10> bow_slopes{{2, 2, 2, 1, 1, 0, 0, 3, 4, 6}};
    constexpr Indexed<int, 8> stern_slopes{{0, 0, 0, 0, 1, 2, -2, 4}};
    const std::optional<ByLane> links = share_thrusters(plan, needs, random);
    if (!links) {
        return std::nullopt;
    }
    ByLane bow = slope(bow_slopes[random.below(10)], plan.lanes(), random);
    if (random.below(3) == 0) { // A long prow has rows for side guns.
        const int rows = std::max(needs.guns.east, needs.guns.west) + needs.guns.any_way / 2;
        const int length = 2 * random.below(rows + needs.cover + 1);
        bow[0] -= length;
        bow[1] -= plan.centre() != 0 && random.below(2) == 0 ? length : 0;
    }
    ByLane stern = slope(stern_slopes[random.below(8)], plan.lanes(), random);
    const bool is_flush = random.below(2) == 0; // Chains end level, and don't start level.
    ByLane level{};
    for (int lane = 0; lane < plan.lanes(); ++lane) {
        stern[lane] = stern[lane] / 2 + (is_flush ? (*links)[lane] : 0);
        level[lane] = bow[lane] + 2 * stern[lane];
    }
    const std::optional<ByLane> body = pour(plan, level, *links);
    if (!body || sum(*body) == 0) {
        return std::nullopt;
    }
    ByLane tops{};
    for (int lane = 0; lane < plan.lanes(); ++lane) {
        tops[lane] = -stern[lane] - (*body)[lane];
        if (lane > 0) { // It must touch its neighbour.
            const auto length = [&](int of) { return (*body)[of] + (*links)[of]; };
            tops[lane] = std::min(std::max(tops[lane], tops[lane - 1] - length(lane) + 1),
                                  tops[lane - 1] + length(lane - 1) - 1);
        }
    }
    const Outline outline = stacked(tops, *body, *links, plan.lanes());
    return is_sound(outline, plan, needs) ? std::optional(outline) : std::nullopt;
}

std::optional<Outline> altered(const Outline& outline, const SizePlan& plan, const Needs& needs,
                               Random& random) {
    if (!needs.draft.empty()) {
        return regrown(outline, plan, needs, random);
    }
    Lengths lengths(outline);
    const int from = random.below(plan.lanes());
    const int to = random.below(plan.lanes());
    // Two squares of the centre line trade for one of another lane.
    const int taken = plan.squares(lane_bit(to)) > plan.squares(lane_bit(from)) ? 2 : 1;
    const int given = plan.squares(lane_bit(from)) > plan.squares(lane_bit(to)) ? 2 : 1;
    const int kind = random.below(5);
    if (kind == 0) {
        lengths.shift(from, random.below(2) == 0);
    } else if (kind == 1 && taken == given) {
        lengths.move_link(from, to);
    } else {
        for (int count = 0; count < taken; ++count) {
            lengths.shorten(from, random.below(2) == 0);
        }
        for (int count = 0; count < given; ++count) {
            lengths.lengthen(to, random.below(2) == 0);
        }
    }
    const std::optional<Outline> result = lengths.outline(plan.lanes());
    return result && *result != outline && is_sound(*result, plan, needs) ? result : std::nullopt;
}

} // namespace starwright::grid
