#include "grid/designer/search_state.hpp"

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
Columns at_ends(const RowChoice& choice, int lane, const SizePlan& plan) {
    const bool is_centre = lane_bit(lane) == plan.centre();
    return (choice.east_gun ? lane_bit(lane) : 0) |
           (choice.west_gun ? lane_bit(is_centre ? lane : lane + most_lanes) : 0);
}

/// False if no gun is wanted there.
bool take_side_gun(std::int16_t& wanted, std::int16_t& any_way) {
    return --(wanted > 0 ? wanted : any_way) >= 0;
}

bool count_guns(SearchState& now, const SearchState& before, const RowChoice& choice,
                const SizePlan& plan, const Needs& needs) {
    const int end = outermost(choice.filled);
    const Lanes beyond = lane_bit(end + 1) & plan.all();
    const bool is_neck = choice.filled == plan.centre();
    const Draft& draft = needs.draft;
    const DraftRow& drawn = draft.rows[before.row];
    const Columns outputs = beyond == 0 ? 0 : at_ends(choice, end + 1, plan);
    if (choice.east_gun || choice.west_gun) {
        if ((at_ends(choice, end, plan) & drawn.taken) != 0 || (outputs & drawn.outputs) != 0 ||
            has_lane(choice.thrusters, end) || (beyond & before.last & before.burning) != 0 ||
            (is_neck && choice.east_gun && choice.west_gun) ||
            (choice.east_gun && !take_side_gun(now.east, now.any_way)) ||
            (choice.west_gun && !take_side_gun(now.west, now.any_way))) {
            return false;
        }
        use_up(now.necks, is_neck ? 1 : 0);
    }
    const Guns& guns = needs.guns;
    if (guns.north + guns.south + guns.any_way == 0) {
        return true;
    }
    const Columns unarmed = both_sides(choice.filled & ~choice.thrusters, plan.centre()) &
                            ~at_ends(choice, end, plan) & ~drawn.taken;
    const Columns bows = unarmed & ~both_sides(before.started, plan.centre()) & ~before.shadowed &
                         ~draft.outputs_at(before.row - 1);
    use_up(now.north, count_columns(bows), -guns.south - guns.any_way);
    now.shadowed = outputs & ~both_sides(now.started, plan.centre());
    if (guns.south + guns.any_way > 0) {
        const Columns spoilt = both_sides(choice.filled, plan.centre()) |
                               (outputs & both_sides(before.last, plan.centre()));
        const Columns sterns = unarmed & ~draft.outputs_at(before.row + 1);
        now.sterns = (before.sterns & ~spoilt) | sterns;
        now.singles = (before.singles & ~spoilt) | (bows & sterns);
    }
    return true;
}

/// A bridge that is not drawn takes the first square of its lane that has cover enough ahead and to
/// the side. The other side always has as much. False if a drawn one lacks that cover.
bool count_cover(SearchState& now, int row, const RowChoice& choice, const SizePlan& plan,
                 const Needs& needs) {
    const int lane = now.bridge_lane;
    if (needs.cover == 0 || !has_lane(choice.filled, lane)) {
        return true;
    }
    const std::optional<Berth> drawn = needs.draft.bridge;
    const bool is_bridge_due = now.in_bridge_lane == needs.cover + 1;
    const int outside = count_lanes(choice.filled >> static_cast<unsigned>(lane + 1));
    const Columns free = both_sides(lane_bit(lane) & ~choice.thrusters, plan.centre()) &
                         ~needs.draft.rows[row].taken;
    const bool takes_bridge =
        is_bridge_due && outside >= needs.cover && (drawn ? drawn->row == row : free != 0);
    use_up(now.in_bridge_lane, !is_bridge_due || takes_bridge ? 1 : 0);
    return takes_bridge || !drawn || drawn->row != row;
}

} // namespace

Lanes SearchState::live(int chain) const {
    Lanes lanes = static_cast<Lanes>(last) & burning;
    for (Lanes rest = lanes; rest != 0; rest &= rest - 1) {
        const int lane = std::countr_zero(rest);
        lanes &= links[lane] < chain ? ~Lanes{0} : ~lane_bit(lane);
    }
    return lanes;
}

SearchState first_state(const SizePlan& plan, const Needs& needs, int bridge_lane) {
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
            .bridge_lane = static_cast<std::uint8_t>(bridge_lane),
            .width = static_cast<std::uint8_t>(plan.width),
            .columns = static_cast<std::uint8_t>(plan.columns)};
}

std::optional<SearchState::Pieces> joined(const SearchState& before, Lanes filled) {
    if (std::ranges::any_of(before.pieces,
                            [=](Lanes piece) { return piece != 0 && (piece & filled) == 0; })) {
        return std::nullopt;
    }
    SearchState::Pieces pieces{};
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

std::optional<SearchState> after(const SearchState& before, const RowChoice& choice,
                                 const SizePlan& plan, const Needs& needs) {
    const Lanes body = choice.filled & ~choice.thrusters;
    if (plan.squares(body) > before.body || plan.squares(choice.thrusters) > before.thrusters) {
        return std::nullopt;
    }
    SearchState now = before;
    now.last = narrow(choice.filled);
    now.started |= narrow(choice.filled);
    now.burning |= narrow(choice.thrusters);
    if (!count_guns(now, before, choice, plan, needs)) {
        return std::nullopt;
    }
    use_up(now.body, plan.squares(body));
    use_up(now.thrusters, plan.squares(choice.thrusters));
    use_up(now.centre_body, plan.squares(body & plan.centre()));
    use_up(now.centre_thrusters, plan.squares(choice.thrusters & plan.centre()));
    use_up(now.full_rows, plan.squares(choice.filled) == plan.width ? 1 : 0);
    if (!count_cover(now, before.row, choice, plan, needs)) {
        return std::nullopt;
    }
    now.row = static_cast<std::uint8_t>(needs.draft.empty() ? 0 : before.row + 1);
    now.links = {};
    for (Lanes rest = needs.chain < game_grid_side ? choice.thrusters : 0; rest != 0;
         rest &= rest - 1) {
        const int lane = std::countr_zero(rest);
        now.links[lane] = static_cast<std::uint8_t>(before.links[lane] + 1);
    }
    return now;
}

std::optional<SearchState> at_best(const SearchState& before, const RowChoice& choice,
                                   const SizePlan& plan, const Needs& needs) {
    std::optional<SearchState> now = after(before, {choice.filled, choice.thrusters}, plan, needs);
    if (now) {
        use_up(now->east > 0 ? now->east : now->any_way, choice.east_gun ? 1 : 0);
        use_up(now->west > 0 ? now->west : now->any_way, choice.west_gun ? 1 : 0);
        use_up(now->necks, choice.filled == plan.centre() ? 1 : 0);
    }
    return now;
}

} // namespace starwright::grid
