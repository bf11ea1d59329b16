#include "grid/designer/bounds.hpp"

#include "grid/designer/draft_bounds.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

/// Each test sets something that is still wanted against the most that could be had.
class Outlook {
public:
    Outlook(const SearchState& state, int rows, const SizePlan& plan, const Needs& needs)
        : at_(state), rows_(rows), plan_(plan), needs_(needs),
          open_(plan.all() & ~Lanes{state.burning}), live_(state.live(needs.chain)),
          unstarted_(plan.all() & ~Lanes{state.started}),
          side_rows_(plan.columns == 1 ? state.east + state.west
                                       : std::max(state.east, state.west)) {}

    /// A gun that faces north or south takes a column, and thrusters take whole lanes.
    [[nodiscard]] bool has_columns() const {
        const int for_thrusters = plan_.squares(open_) - needs_.guns.south;
        if (at_.north > plan_.squares(unstarted_) || for_thrusters < 0) {
            return false;
        }
        const int places = plan_.squares(unstarted_) - at_.north + for_thrusters +
                           std::min(plan_.width, 2) * rows_ - at_.east - at_.west;
        return places >= at_.any_way && has_lanes_for_thrusters(for_thrusters - surplus(places));
    }

    [[nodiscard]] bool has_body_for_guns() const {
        const int south = needs_.guns.south;
        const int sides = at_.east + at_.west;
        const Lanes bridge_lane = at_.in_bridge_lane > 0 ? lane_bit(at_.bridge_lane) : 0;
        const Columns sterns =
            at_.sterns & ~both_sides(bridge_lane | bound_to_go_on(), plan_.centre());
        const int by_facing = std::max(sides, amid_cover()) + std::max<int>(at_.north, 0) +
                              std::max(south - count_columns(sterns), 0);
        const int in_all =
            sides + at_.any_way + at_.north + south - count_columns(sterns & ~at_.singles);
        // Only a gun alone in its row, on the centre line, has no twin.
        const int with_twins = (open_ & plan_.centre()) != 0 ? 0 : 2 * side_rows_;
        const int bridge = at_.in_bridge_lane > needs_.cover ? 1 : 0;
        return at_.body >=
               std::max({std::max(by_facing, in_all) + bridge, with_twins, int{at_.centre_body}});
    }

    [[nodiscard]] bool has_rows() const {
        const int centre_rows = (open_ & plan_.centre()) != 0 ? rows_ : 0;
        const int most_in_row = std::min(plan_.squares(open_ | live_), plan_.width);
        const int lost_to_necks = at_.necks * (most_in_row - 1);
        return least_rows() <= rows_ && std::max(at_.centre_body, at_.necks) <= centre_rows &&
               at_.body <= rows_ * plan_.squares(open_) &&
               at_.body + at_.thrusters <= rows_ * most_in_row - lost_to_necks &&
               at_.thrusters <= rows_ * most_in_row - side_rows_ * std::min(most_in_row, 2) &&
               (at_.full_rows == 0 ||
                (most_in_row == plan_.width && at_.body + at_.thrusters >= plan_.width));
    }

    /// Every lane needs a first square, and every row but the first a square that joins it on.
    [[nodiscard]] bool has_squares_to_span() const {
        const int joints = std::max(least_rows() - (at_.last == 0 ? 1 : 0), 0);
        const int per_joint = ((open_ | live_) & plan_.centre()) != 0 ? 1 : 2;
        const int in_pairs =
            std::max(steps_outward() - 2, 0); // the rest can't be on the centre line
        return at_.body + at_.thrusters >=
               plan_.squares(unstarted_) + std::max(joints * per_joint, 2 * in_pairs);
    }

    [[nodiscard]] bool has_cover() const {
        const int wanted = at_.in_bridge_lane;
        if (wanted == 0) {
            return true;
        }
        const Lanes lane = lane_bit(at_.bridge_lane);
        const bool bridge_to_come = wanted > needs_.cover;
        if ((open_ & lane) == 0) {
            return !bridge_to_come && (live_ & lane) != 0 && wanted <= links_left(at_.bridge_lane);
        }
        const int each = plan_.squares(lane);
        const int links = std::min({needs_.cover, needs_.chain, at_.thrusters / each, wanted});
        const int others = plan_.squares(unstarted_ & ~lane);
        int beside = 0; // in the bridge's row, in lanes that have their first square
        if (bridge_to_come) {
            const Lanes outside = plan_.all() & ~(2 * lane - 1);
            if (count_lanes(outside & (open_ | live_)) < needs_.cover ||
                2 * needs_.cover + each > plan_.width) {
                return false;
            }
            beside = 2 * std::max(needs_.cover - count_lanes(outside & unstarted_), 0);
        }
        return at_.body >= each * (wanted - links) &&
               at_.body + at_.thrusters >= each * wanted + others + beside;
    }

private:
    /// The lanes that are alone in a piece that is not the whole ship yet.
    [[nodiscard]] Lanes bound_to_go_on() const {
        Lanes lanes = 0;
        for (const Lanes piece : at_.pieces) {
            lanes |= (piece & (piece - 1)) == 0 ? piece : 0;
        }
        return at_.is_done() ? 0 : lanes;
    }

    /// The squares still to come in the bridge's lane that are neither at its ends, nor the bridge,
    /// nor thrusters. Only a side gun can use one.
    [[nodiscard]] int amid_cover() const {
        const Lanes lane = lane_bit(at_.bridge_lane);
        if ((open_ & lane) == 0) {
            return 0;
        }
        const int at_stern =
            std::max(std::min({needs_.cover, needs_.chain, int{at_.thrusters}}), 1);
        const int squares = at_.in_bridge_lane - at_stern - count_lanes(unstarted_ & lane);
        return squares * plan_.squares(lane) - (at_.in_bridge_lane > needs_.cover ? 1 : 0);
    }

    /// How many more columns the guns that may face any way need at the stern.
    [[nodiscard]] int surplus(int places) const {
        return std::max(at_.any_way - (places - (plan_.squares(open_) - needs_.guns.south)), 0);
    }

    [[nodiscard]] int links_left(int lane) const {
        return std::min(needs_.chain - at_.links[lane], rows_);
    }

    [[nodiscard]] bool has_lanes_for_thrusters(int columns) const {
        const Lanes centre = plan_.centre();
        const int longest = std::min(needs_.chain, rows_);
        int in_live_pairs = 0;
        for (Lanes rest = live_ & ~centre; rest != 0; rest &= rest - 1) {
            in_live_pairs += 2 * links_left(std::countr_zero(rest));
        }
        const auto holds = [&](int on_centre, int other_columns) {
            on_centre -= (on_centre + at_.thrusters) % 2;
            const int pairs = std::min(count_lanes(open_ & ~centre), other_columns / 2);
            return std::min<int>(on_centre, at_.thrusters) >= at_.centre_thrusters &&
                   on_centre + in_live_pairs + 2 * pairs * longest >= at_.thrusters;
        };
        const bool may_start_centre =
            (open_ & centre) != 0 && columns > 0 && needs_.unpaired.sterns == 0;
        return holds((live_ & centre) != 0 ? links_left(0) : 0, columns) ||
               (may_start_centre && holds(std::min(longest, rows_ - at_.centre_body), columns - 1));
    }

    /// The rows that it takes to join the lanes not yet started, where a row can't hold them all.
    [[nodiscard]] int steps_outward() const {
        if (plan_.columns == plan_.width) {
            return 0;
        }
        const int joins = count_lanes(unstarted_) - (at_.last == 0 ? 1 : 0);
        const int in_a_row = (plan_.width + 1) / 2 - 1;
        return (joins + in_a_row - 1) / in_a_row;
    }

    [[nodiscard]] int least_rows() const {
        return std::max({side_rows_, int{at_.in_bridge_lane}, steps_outward(),
                         at_.pieces[1] != 0 || unstarted_ != 0 ? 1 : 0});
    }

    const SearchState& at_;
    int rows_;
    const SizePlan& plan_;
    const Needs& needs_;
    Lanes open_; // that have no thruster
    Lanes live_;
    Lanes unstarted_;
    int side_rows_;
};

bool has_every_gun(const SearchState& done, const Needs& needs) {
    const int spare_bows = -done.north;
    const int sterns = count_columns(done.sterns & ~done.singles);
    return spare_bows >= 0 &&
           sterns + std::min(count_columns(done.singles), spare_bows) >= needs.guns.south &&
           sterns + spare_bows >= needs.guns.south + done.any_way;
}

bool suits_columns(const SizePlan& plan, const Needs& needs) {
    // Under 4 wide, no row can join two lanes off the centre line.
    return (plan.columns == plan.width || plan.width >= 4) && needs.draft.suits(plan.columns) &&
           needs.bays_within_reach[plan.lanes()] &&
           (plan.centre() != 0 || (plan.width % 2 == 0 && needs.unpaired.body == 0));
}

} // namespace

bool could_finish(const SearchState& state, int rows, const SizePlan& plan, const Needs& needs) {
    if (state.is_done() && !has_every_gun(state, needs)) {
        return false;
    }
    const Outlook outlook(state, state.is_done() ? 0 : rows, plan, needs);
    return outlook.has_body_for_guns() && outlook.has_squares_to_span() && outlook.has_rows() &&
           outlook.has_cover() && outlook.has_columns() &&
           (state.body % 2 == 0 || (plan.centre() & ~Lanes{state.burning}) != 0) &&
           (needs.draft.empty() || could_keep(state, plan, needs));
}

Lanes bridge_lanes(const SizePlan& plan, const Needs& needs) {
    if (needs.cover == 0) {
        return 1;
    }
    const Lanes covered = plan.all() >> static_cast<unsigned>(needs.cover);
    return needs.draft.bridge ? covered & lane_bit(needs.draft.bridge->lane) : covered;
}

bool could_build(const SizePlan& plan, const Needs& needs) {
    for (Lanes rest = suits_columns(plan, needs) ? bridge_lanes(plan, needs) : 0; rest != 0;
         rest &= rest - 1) {
        if (could_finish(first_state(plan, needs, std::countr_zero(rest)), game_grid_side, plan,
                         needs)) {
            return true;
        }
    }
    return false;
}

bool could_mount(const SizePlan& plan, const Needs& needs) {
    const SearchState start = first_state(plan, needs, 0);
    const Outlook outlook(start, game_grid_side, plan, needs);
    return suits_columns(plan, needs) && bridge_lanes(plan, needs) != 0 && outlook.has_columns() &&
           outlook.has_rows() && (needs.draft.empty() || could_keep_with_more(plan, needs));
}

} // namespace starwright::grid
