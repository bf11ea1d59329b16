#include "grid/designer/shortfall.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

int lack(int wanted, int there) {
    return std::max(wanted - there, 0);
}

struct Mounts {
    int north = 0;
    int south = 0;
    int singles = 0; // counted for both
    int east = 0;    // in a row that has another end
    int west = 0;
    int necks = 0;      // with one place for either
    int free_sides = 0; // places that cost no other gun its own
};

Mounts mounts_of(const Outline& outline, const SizePlan& plan, const Draft& draft) {
    Indexed<Lanes, game_grid_side + 1> behind{};
    for (int row = outline.rows - 1; row >= 0; --row) {
        behind[row] = behind[row + 1] | outline.filled[row];
    }
    const auto columns = [&](Lanes lanes) { return both_sides(lanes, plan.centre()); };
    Mounts mounts;
    Lanes ahead = 0;
    for (int row = 0; row < outline.rows; ++row) {
        const int on_grid = outline.top + row;
        const Columns free = columns(outline.body(row)) & ~draft.rows[on_grid].taken;
        const Columns bows = free & ~columns(ahead) & ~draft.outputs_at(on_grid - 1);
        const Columns sterns = free & ~columns(behind[row + 1]) & ~draft.outputs_at(on_grid + 1);
        mounts.north += count_columns(bows);
        mounts.south += count_columns(sterns);
        mounts.singles += count_columns(bows & sterns);
        ahead |= outline.filled[row];
        const Lanes end = lane_bit(outermost(outline.filled[row]));
        const Lanes exhausts = row > 0 ? outline.thrusters[row - 1] : 0;
        const Columns sides = (2 * end & exhausts) != 0
                                  ? 0
                                  : free & columns(end) & ~(draft.outputs_at(on_grid) >> 1U);
        (end == plan.centre() ? mounts.necks : mounts.east) += (sides & end) != 0 ? 1 : 0;
        mounts.west += (sides & ~end) != 0 ? 1 : 0;
        const Lanes corners = outline.filled_at(row - 1) | outline.filled_at(row + 1);
        mounts.free_sides += (2 * end & corners) == 0 ? count_columns(sides & ~bows & ~sterns) : 0;
    }
    return mounts;
}

int cover_lacking(const Outline& outline, const SizePlan& plan, const Needs& needs) {
    const int cover = needs.cover;
    const std::optional<Berth> drawn = needs.draft.bridge;
    int least = 4 * cover;
    for (int lane = 0; lane < plan.lanes() - cover && least > 0; ++lane) {
        int in_lane = 0;
        for (int row = 0; row < outline.rows; ++row) {
            in_lane += has_lane(outline.filled[row], lane) ? 1 : 0;
        }
        for (int row = 0, ahead = 0; row < outline.rows; ++row) {
            if (has_lane(outline.body(row), lane)) {
                const int beside = count_lanes(outline.filled[row] / lane_bit(lane + 1));
                const int on_grid = outline.top + row;
                const Columns free =
                    both_sides(lane_bit(lane), plan.centre()) & ~needs.draft.rows[on_grid].taken;
                if (drawn ? drawn->row == on_grid && drawn->lane == lane : free != 0) {
                    least = std::min(least, lack(cover, ahead) + lack(cover, in_lane - ahead - 1) +
                                                lack(cover, beside));
                }
                ++ahead;
            }
        }
    }
    return least;
}

} // namespace

int shortfall(const Outline& outline, const SizePlan& plan, const Needs& needs) {
    const Mounts mounts = mounts_of(outline, plan, needs.draft);
    const Guns& guns = needs.guns;
    const int for_necks = lack(guns.east, mounts.east) + lack(guns.west, mounts.west);
    // The end of a row is no use to a gun that must face north or south.
    const int free_sides = std::min(mounts.free_sides, guns.east + guns.west + guns.any_way);
    return lack(guns.north, mounts.north) + lack(guns.south, mounts.south) +
           lack(std::max(for_necks, needs.unpaired.necks), mounts.necks) +
           lack(guns.total(), mounts.north + mounts.south - mounts.singles + free_sides) +
           cover_lacking(outline, plan, needs);
}

} // namespace starwright::grid
