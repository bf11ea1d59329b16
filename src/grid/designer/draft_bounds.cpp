#include "grid/designer/draft_bounds.hpp"

#include <algorithm>
#include <boost/container/static_vector.hpp>
#include <numeric>

namespace starwright::grid {
namespace {

int excess(int wanted, int there) {
    return std::max(wanted - there, 0);
}

/// The thrusters that some lanes can take.
struct Capacity {
    int on_centre = 0;
    int in_pairs = 0;
    boost::container::static_vector<int, most_lanes> rivalled; // pairs that guns could take
    bool is_centre_rivalled = false;

    void add(int links, bool is_centre, bool could_hold_gun) {
        (is_centre ? on_centre : in_pairs) += is_centre ? links : 2 * links;
        if (could_hold_gun && is_centre) {
            is_centre_rivalled = true;
        } else if (could_hold_gun) {
            rivalled.push_back(2 * links);
        }
    }

    /// The most, with `guns` columns left to guns that face south. Their count on the centre line
    /// is odd just if `thrusters` is, unless that is none. Below 0 if it can't be done.
    [[nodiscard]] int beside(int guns, std::optional<int> thrusters) {
        std::ranges::sort(rivalled);
        const auto with = [&](int centre, int other_guns) {
            const int lanes = (std::max(other_guns, 0) + 1) / 2;
            centre -= thrusters ? (centre + *thrusters) % 2 : 0;
            return lanes > std::ssize(rivalled) || centre < 0
                       ? -1
                       : centre + in_pairs -
                             std::accumulate(rivalled.begin(), rivalled.begin() + lanes, 0);
        };
        return std::max(with(on_centre, guns), is_centre_rivalled ? with(0, guns - 1) : -1);
    }
};

class DraftOutlook {
public:
    DraftOutlook(const SearchState& state, const SizePlan& plan, const Needs& needs)
        : at_(state), plan_(plan), needs_(needs), draft_(needs.draft),
          from_(needs.draft.rows[state.row]), unstarted_(plan.all() & ~Lanes{state.started}),
          open_(plan.all() & ~Lanes{state.burning}), sterns_(state.sterns & ~columns(from_.lanes)) {
    }

    /// Whether there are places for the guns and thrusters, with squares to spare.
    [[nodiscard]] bool has_places() {
        const int bows = count_columns(from_.bow_places & columns(unstarted_));
        int east = 0;
        int west = 0;
        for (int row = at_.row; at_.east + at_.west + at_.any_way > 0 && row < game_grid_side;
             ++row) {
            east += draft_.rows[row].east_lane < plan_.lanes() ? 1 : 0;
            west += draft_.rows[row].west_lane < plan_.lanes() ? 1 : 0;
        }
        if (at_.north > bows || at_.east > east || at_.west > west) {
            return false;
        }
        const int south = needs_.guns.south +
                          excess(at_.north + at_.east + at_.west + at_.any_way, bows + east + west);
        return count_thrusters(south);
    }

    /// It follows `has_places`.
    [[nodiscard]] bool has_squares() const {
        const int spare = at_.body + at_.thrusters - from_.squares;
        const int guns = at_.north + at_.east + at_.west + at_.any_way + needs_.guns.south -
                         count_columns(sterns_);
        const Columns stern_mounts = sterns_ | (draft_.stern_mounts & columns(open_ & from_.lanes));
        const int by_facing =
            excess(at_.north, count_columns(draft_.bow_mounts & columns(unstarted_))) +
            excess(at_.east, from_.east_mounts) + excess(at_.west, from_.west_mounts) +
            excess(needs_.guns.south, count_columns(stern_mounts));
        const int for_guns = std::max(by_facing, excess(guns, from_.mounts));
        return at_.body >= from_.pins + std::max(guns, 0) &&
               spare >= std::max({for_guns + added_thrusters_, to_join(), for_cover()});
    }

private:
    [[nodiscard]] Columns columns(Lanes lanes) const { return both_sides(lanes, plan_.centre()); }

    bool count_thrusters(int south) {
        const Lanes live = at_.live(needs_.chain);
        if ((at_.burning & from_.lanes & ~live) != 0) {
            return false;
        }
        const Strip to_come = every_row & ~(lane_bit(at_.row) - 1);
        Capacity most;
        Capacity free;
        int least = 0;
        for (Lanes rest = open_ | live; rest != 0; rest &= rest - 1) {
            const int lane = std::countr_zero(rest);
            const bool is_centre = lane_bit(lane) == plan_.centre();
            const Strip filled = draft_.filled[lane] & to_come;
            if (has_lane(live, lane)) {
                const Strip warm = to_come & ~draft_.closed[lane] & ~draft_.cold[lane];
                most.add(std::min(needs_.chain - at_.links[lane], std::countr_one(warm >> at_.row)),
                         is_centre, false);
                free.add(std::popcount(filled), is_centre, false);
                least += filled == 0 ? 0 : (outermost(filled) - at_.row + 1) * (is_centre ? 1 : 2);
                continue;
            }
            const int places = count_columns(draft_.stern_places & columns(lane_bit(lane)));
            const bool is_rivalled = places > 0 && from_.most_links[lane] > 0;
            south -= is_rivalled ? 0 : places;
            most.add(from_.most_links[lane], is_centre, is_rivalled);
            free.add(from_.free_links[lane], is_centre, is_rivalled);
            least += std::popcount(draft_.burning[lane]) * (is_centre ? 1 : 2);
        }
        added_thrusters_ = excess(at_.thrusters, free.beside(south, std::nullopt));
        return least <= at_.thrusters && most.beside(south, at_.thrusters) >= at_.thrusters;
    }

    [[nodiscard]] int to_join() const {
        const int new_lanes = plan_.squares(unstarted_ & ~from_.lanes);
        const int per_row =
            (open_ & plan_.centre()) != 0 || at_.live(needs_.chain) % 2 == 1 ? 1 : 2;
        if (at_.last != 0) {
            return std::max(new_lanes, from_.empty_rows * per_row);
        }
        return std::max(
            {new_lanes, draft_.rows[draft_.top].empty_rows * per_row, draft_.least_added});
    }

    [[nodiscard]] int for_cover() const {
        const int lane = at_.bridge_lane;
        const Strip filled = draft_.filled[lane] >> at_.row;
        const int each = plan_.squares(lane_bit(lane));
        if (at_.in_bridge_lane == 0 || !draft_.bridge || draft_.bridge->row < at_.row) {
            return each * excess(at_.in_bridge_lane, std::popcount(filled));
        }
        const int row = draft_.bridge->row;
        const int behind = std::popcount(draft_.filled[lane] >> static_cast<unsigned>(row + 1));
        const int ahead = std::popcount(filled) - behind - 1;
        const int outside = count_lanes(draft_.rows[row].filled >> static_cast<unsigned>(lane + 1));
        return each * (excess(at_.in_bridge_lane - needs_.cover - 1, ahead) +
                       excess(needs_.cover, behind)) +
               2 * excess(needs_.cover, outside);
    }

    const SearchState& at_;
    const SizePlan& plan_;
    const Needs& needs_;
    const Draft& draft_;
    const DraftRow& from_;
    Lanes unstarted_;
    Lanes open_;
    Columns sterns_; // that no drawn square will spoil
    int added_thrusters_ = 0;
};

} // namespace

bool could_keep(const SearchState& state, const SizePlan& plan, const Needs& needs) {
    if (state.body + state.thrusters < needs.draft.rows[state.row].squares) {
        return false;
    }
    DraftOutlook outlook(state, plan, needs);
    return outlook.has_places() && outlook.has_squares();
}

bool could_keep_with_more(const SizePlan& plan, const Needs& needs) {
    const SearchState start = first_state(plan, needs, 0);
    return DraftOutlook(start, plan, needs).has_places();
}

} // namespace starwright::grid
