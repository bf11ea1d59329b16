#include "grid/designer/outline.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

bool is_one_piece(const Outline& outline) {
    Indexed<Lanes, game_grid_side + 2> reached{}; // with an empty row at each end
    reached[1] = outline.filled[0] & (0U - outline.filled[0]);
    for (bool grew = true; grew;) {
        grew = false;
        bool whole = true;
        for (int row = 0; row < outline.rows; ++row) {
            const Lanes now =
                spread(reached[row] | reached[row + 1] | reached[row + 2], outline.filled[row]);
            grew = grew || now != reached[row + 1];
            whole = whole && now == outline.filled[row];
            reached[row + 1] = now;
        }
        if (whole) {
            return true;
        }
    }
    return false;
}

bool has_clear_chains(const Outline& outline, int longest) {
    Lanes burning = 0;
    for (int row = 0; row < outline.rows; ++row) {
        const Lanes links = outline.thrusters[row] & (row > 0 ? outline.thrusters[row - 1] : 0);
        if ((outline.filled[row] & burning & ~links) != 0 ||
            (row >= longest && (outline.thrusters[row] & outline.thrusters[row - longest]) != 0)) {
            return false;
        }
        burning |= outline.thrusters[row];
    }
    return true;
}

} // namespace

bool is_sound(const Outline& outline, const SizePlan& plan, const Needs& needs) {
    Lanes used = 0;
    int size = 0;
    int thrusters = 0;
    int fullest = 0;
    int on_centre_line = 0;
    for (int row = 0; row < outline.rows; ++row) {
        if (outline.filled[row] == 0) {
            return false;
        }
        used |= outline.filled[row];
        size += plan.squares(outline.filled[row]);
        thrusters += plan.squares(outline.thrusters[row]);
        fullest = std::max(fullest, plan.squares(outline.filled[row]));
        on_centre_line += static_cast<int>(outline.thrusters[row] & plan.centre());
    }
    return used == plan.all() && size == plan.size() && thrusters == plan.thrusters &&
           (!needs.counts_width || fullest == plan.width) &&
           on_centre_line >= needs.unpaired.thrusters && has_clear_chains(outline, needs.chain) &&
           is_one_piece(outline);
}

} // namespace starwright::grid
