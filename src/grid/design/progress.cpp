#include "grid/design/progress.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

/// Takes `used` from a count, which stops at `least`.
void use_up(std::int16_t& left, int used, int least = 0) {
    left = static_cast<std::int16_t>(std::max(left - used, least));
}

std::uint16_t narrow(Lanes lanes) {
    return static_cast<std::uint16_t>(lanes);
}

/// The columns at the chosen ends of a row whose outermost lane is `lane`.
Columns at_ends(const Course& course, int lane, const Plan& plan) {
    const bool is_centre = lane_bit(lane) == plan.centre();
    return (course.east_gun ? lane_bit(lane) : 0) |
           (course.west_gun ? lane_bit(is_centre ? lane : lane + most_lanes) : 0);
}

/// False if no gun is wanted there.
bool take_side_gun(std::int16_t& wanted, std::int16_t& any_way) {
    return --(wanted > 0 ? wanted : any_way) >= 0;
}

bool count_guns(Progress& now, const Progress& before, const Course& course, const Plan& plan,
                const Needs& needs) {
    const int end = outermost(course.filled);
    const Lanes beyond = lane_bit(end + 1) & plan.all();
    const bool is_neck = course.filled == plan.centre();
    if (course.east_gun || course.west_gun) {
        if (has_lane(course.thrusters, end) || (beyond & before.last & before.burning) != 0 ||
            (is_neck && course.east_gun && course.west_gun) ||
            (course.east_gun && !take_side_gun(now.east, now.any_way)) ||
            (course.west_gun && !take_side_gun(now.west, now.any_way))) {
            return false;
        }
        use_up(now.necks, is_neck ? 1 : 0);
    }
    const Guns& guns = needs.guns;
    if (guns.north + guns.south + guns.any_way == 0) {
        return true;
    }
    const Columns outputs = beyond == 0 ? 0 : at_ends(course, end + 1, plan);
    const Columns unarmed =
        both_sides(course.filled & ~course.thrusters, plan) & ~at_ends(course, end, plan);
    const Columns bows = unarmed & ~both_sides(before.started, plan) & ~before.shadowed;
    use_up(now.north, count_columns(bows), -guns.south - guns.any_way);
    now.shadowed = outputs & ~both_sides(now.started, plan);
    if (guns.south + guns.any_way > 0) {
        const Columns spoilt =
            both_sides(course.filled, plan) | (outputs & both_sides(before.last, plan));
        now.sterns = (before.sterns & ~spoilt) | unarmed;
        now.singles = (before.singles & ~spoilt) | bows;
    }
    return true;
}

/// The bridge takes the first square of its lane that has cover enough ahead and to the side. The
/// other side always has as much.
void count_cover(Progress& now, const Course& course, const Needs& needs) {
    const int lane = now.bridge_lane;
    if (!has_lane(course.filled, lane)) {
        return;
    }
    const bool is_bridge_due = now.in_bridge_lane == needs.cover + 1;
    const int outside = count_lanes(course.filled >> static_cast<unsigned>(lane + 1));
    if (!is_bridge_due || (outside >= needs.cover && !has_lane(course.thrusters, lane))) {
        use_up(now.in_bridge_lane, 1);
    }
}

} // namespace

Lanes Progress::live(int chain) const {
    Lanes lanes = static_cast<Lanes>(last) & burning;
    for (Lanes rest = lanes; rest != 0; rest &= rest - 1) {
        const int lane = std::countr_zero(rest);
        lanes &= links[lane] < chain ? ~Lanes{0} : ~lane_bit(lane);
    }
    return lanes;
}

Progress no_progress(const Plan& plan, const Needs& needs, int bridge_lane) {
    const auto small = [](int count) { return static_cast<std::int16_t>(count); };
    return {.thrusters = small(plan.thrusters),
            .body = small(plan.body),
            .north = small(needs.guns.north),
            .east = small(needs.guns.east),
            .west = small(needs.guns.west),
            .any_way = small(needs.guns.any_way),
            .in_bridge_lane = small(needs.cover > 0 ? 2 * needs.cover + 1 : 0),
            .centre_body = small(needs.unpaired.body),
            .centre_thrusters = small(needs.unpaired.thrusters),
            .necks = small(needs.unpaired.necks),
            .full_rows = small(needs.counts_width ? 1 : 0),
            .bridge_lane = small(bridge_lane),
            .width = static_cast<std::uint8_t>(plan.width),
            .columns = static_cast<std::uint8_t>(plan.columns)};
}

std::optional<Progress::Pieces> joined(const Progress& before, Lanes filled) {
    if (std::ranges::any_of(before.pieces,
                            [=](Lanes piece) { return piece != 0 && (piece & filled) == 0; })) {
        return std::nullopt;
    }
    Progress::Pieces pieces{};
    std::size_t count = 0;
    for (Lanes rest = filled; rest != 0;) {
        Lanes piece = spread(rest & (0U - rest), filled);
        for (Lanes known = 0; known != piece;) {
            known = piece;
            for (const Lanes above : before.pieces) {
                piece |= (above & piece) != 0 ? spread(above, filled) : 0;
            }
        }
        pieces[count++] = narrow(piece);
        rest &= ~piece;
    }
    return pieces;
}

std::optional<Progress> after(const Progress& before, const Course& course, const Plan& plan,
                              const Needs& needs) {
    const Lanes body = course.filled & ~course.thrusters;
    if (plan.squares(body) > before.body || plan.squares(course.thrusters) > before.thrusters) {
        return std::nullopt;
    }
    Progress now = before;
    now.last = narrow(course.filled);
    now.started |= narrow(course.filled);
    now.burning |= narrow(course.thrusters);
    if (!count_guns(now, before, course, plan, needs)) {
        return std::nullopt;
    }
    use_up(now.body, plan.squares(body));
    use_up(now.thrusters, plan.squares(course.thrusters));
    use_up(now.centre_body, plan.squares(body & plan.centre()));
    use_up(now.centre_thrusters, plan.squares(course.thrusters & plan.centre()));
    use_up(now.full_rows, plan.squares(course.filled) == plan.width ? 1 : 0);
    count_cover(now, course, needs);
    now.links = {};
    for (Lanes rest = needs.chain < grid_side ? course.thrusters : 0; rest != 0; rest &= rest - 1) {
        const int lane = std::countr_zero(rest);
        now.links[lane] = static_cast<std::uint8_t>(before.links[lane] + 1);
    }
    return now;
}

std::optional<Progress> at_best(const Progress& before, const Course& course, const Plan& plan,
                                const Needs& needs) {
    std::optional<Progress> now = after(before, {course.filled, course.thrusters}, plan, needs);
    if (now) {
        use_up(now->east > 0 ? now->east : now->any_way, course.east_gun ? 1 : 0);
        use_up(now->west > 0 ? now->west : now->any_way, course.west_gun ? 1 : 0);
        use_up(now->necks, course.filled == plan.centre() ? 1 : 0);
    }
    return now;
}

} // namespace starwright::grid
