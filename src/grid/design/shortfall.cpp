#include "grid/design/shortfall.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

int lack(int wanted, int there) {
    return std::max(wanted - there, 0);
}

struct Mounts {
    int north = 0;
    int south = 0;
    int singles = 0;    // counted for both
    int rows = 0;       // with a place for a side gun at each end
    int necks = 0;      // with one place for either
    int free_sides = 0; // places that cost no other gun its own
};

Mounts mounts_of(const Outline& outline, const Plan& plan) {
    Indexed<Lanes, grid_side + 1> behind{};
    for (int row = outline.rows - 1; row >= 0; --row) {
        behind[row] = behind[row + 1] | outline.filled[row];
    }
    Mounts mounts;
    Lanes ahead = 0;
    for (int row = 0; row < outline.rows; ++row) {
        const Lanes bows = outline.body(row) & ~ahead;
        const Lanes sterns = outline.body(row) & ~behind[row + 1];
        mounts.north += plan.squares(bows);
        mounts.south += plan.squares(sterns);
        mounts.singles += plan.squares(bows & sterns);
        ahead |= outline.filled[row];
        const Lanes end = lane_bit(outermost(outline.filled[row]));
        const Lanes exhausts = row > 0 ? outline.thrusters[row - 1] : 0;
        if ((end & outline.thrusters[row]) == 0 && (2 * end & exhausts) == 0) {
            ++(end == plan.centre() ? mounts.necks : mounts.rows);
            const Lanes corners = outline.filled_at(row - 1) | outline.filled_at(row + 1);
            const bool is_free = (end & (bows | sterns)) == 0 && (2 * end & corners) == 0;
            mounts.free_sides += is_free ? plan.squares(end) : 0;
        }
    }
    return mounts;
}

int cover_lacking(const Outline& outline, const Plan& plan, int cover) {
    int least = 4 * cover;
    for (int lane = 0; lane < plan.lanes() - cover && least > 0; ++lane) {
        int in_lane = 0;
        for (int row = 0; row < outline.rows; ++row) {
            in_lane += has_lane(outline.filled[row], lane) ? 1 : 0;
        }
        for (int row = 0, ahead = 0; row < outline.rows; ++row) {
            if (has_lane(outline.body(row), lane)) {
                const int beside = count_lanes(outline.filled[row] / lane_bit(lane + 1));
                least = std::min(least, lack(cover, ahead) + lack(cover, in_lane - ahead - 1) +
                                            lack(cover, beside));
                ++ahead;
            }
        }
    }
    return least;
}

} // namespace

int shortfall(const Outline& outline, const Plan& plan, const Needs& needs) {
    const Mounts mounts = mounts_of(outline, plan);
    const Guns& guns = needs.guns;
    const int for_necks = lack(guns.east, mounts.rows) + lack(guns.west, mounts.rows);
    // The end of a row is no use to a gun that must face north or south.
    const int free_sides = std::min(mounts.free_sides, guns.east + guns.west + guns.any_way);
    return lack(guns.north, mounts.north) + lack(guns.south, mounts.south) +
           lack(std::max(for_necks, needs.unpaired.necks), mounts.necks) +
           lack(guns.total(), mounts.north + mounts.south - mounts.singles + free_sides) +
           cover_lacking(outline, plan, needs.cover);
}

} // namespace starwright::grid
