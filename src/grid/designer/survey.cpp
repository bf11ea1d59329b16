// The tables of a draft, which let the search count what the rows to come can still give.

#include "grid/designer/draft.hpp"

#include <algorithm>

namespace starwright::grid {
namespace {

Strip rows_from(int row) {
    return every_row & ~(lane_bit(row) - 1);
}

Lanes row_of(const Strips& strips, int row) {
    Lanes lanes = 0;
    for (int lane = 0; lane < most_lanes; ++lane) {
        lanes |= has_lane(strips[lane], row) ? lane_bit(lane) : 0;
    }
    return lanes;
}

/// Where a gun could stand, if its line were clear.
Columns free_in(const Draft& draft, int row) {
    const DraftRow& own = draft.rows[row];
    const Lanes all = lane_bit(most_lanes) - 1;
    return both_sides(all & ~own.closed & ~own.burning, draft.centre()) & ~own.taken;
}

int least_end_lane(const Draft& draft, int row, bool is_west) {
    const DraftRow& own = draft.rows[row];
    const Columns free = free_in(draft, row);
    int lane = own.filled == 0 ? 0 : outermost(own.filled);
    for (; lane < most_lanes; ++lane) {
        const bool is_shared =
            lane + 1 < most_lanes && (own.outputs & Berth{row, lane + 1, is_west}.column()) != 0;
        const Berth end{row, lane, is_west && draft.squares_in(lane) == 2};
        if ((free & end.column()) != 0 && !is_shared) {
            break;
        }
    }
    return lane;
}

void count_mounts(Draft& draft, int row, Lanes ahead) {
    DraftRow& own = draft.rows[row];
    const DraftRow& next = draft.rows[row + 1];
    const Columns free = free_in(draft, row);
    const auto columns = [&](Lanes lanes) { return both_sides(lanes, draft.centre()); };
    const Columns bows = free & ~columns(ahead) & ~draft.outputs_at(row - 1);
    const Columns sterns = free & ~columns(next.lanes) & ~next.outputs;
    own.bow_places = next.bow_places | bows;
    draft.bow_mounts |= bows & columns(own.filled);
    draft.stern_mounts |= sterns & columns(own.filled);
    Lanes burning = 0;
    for (int lane = 0; lane < most_lanes; ++lane) {
        burning |= draft.burning[lane] != 0 ? lane_bit(lane) : 0;
    }
    draft.stern_places |= sterns & ~columns(burning);

    own.east_lane = least_end_lane(draft, row, false);
    own.west_lane = least_end_lane(draft, row, true);
    const int end = own.filled == 0 ? -1 : outermost(own.filled);
    Columns mounts = (bows | sterns) & columns(own.filled);
    mounts |= own.east_lane == end ? lane_bit(end) : 0;
    mounts |= own.west_lane == end ? Berth{row, end, draft.squares_in(end) == 2}.column() : 0;
    own.east_mounts = next.east_mounts + (own.east_lane == end ? 1 : 0);
    own.west_mounts = next.west_mounts + (own.west_lane == end ? 1 : 0);
    own.mounts = next.mounts + count_columns(mounts);
}

/// A chain must run on to the last filled square of its lane.
void count_links(Draft& draft, int row, int chain) {
    DraftRow& own = draft.rows[row];
    own.most_links = draft.rows[row + 1].most_links;
    own.free_links = draft.rows[row + 1].free_links;
    for (int lane = 0; lane < most_lanes; ++lane) {
        const Strip warm = every_row & ~draft.closed[lane] & ~draft.cold[lane];
        const int longest = std::min(std::countr_one(warm >> static_cast<unsigned>(row)), chain);
        const Strip behind = draft.filled[lane] & rows_from(row);
        if (longest > 0 && (behind & rows_from(row + longest)) == 0 &&
            (draft.burning[lane] & ~rows_from(row)) == 0) {
            own.may_burn |= lane_bit(lane);
            const auto raise = [](std::uint8_t& most, int links) {
                most = std::max(most, static_cast<std::uint8_t>(links));
            };
            raise(own.most_links[lane], longest);
            raise(own.free_links[lane], std::popcount(behind));
        }
    }
}

/// The squares on the cheapest way from `from` to the filled square that is dearest to reach.
int dearest_join(const Draft& draft, Strips from) {
    from = flooded(from, draft.filled);
    std::array<Strips, 2> earlier{from, {}}; // what one square fewer reaches, and two fewer
    int squares = 0;
    const auto is_whole = [&](const Strips& reached) {
        return reached[0] != 0 &&
               std::ranges::equal(draft.filled, reached,
                                  [](Strip all, Strip got) { return (all & ~got) == 0; });
    };
    for (; !is_whole(earlier[0]); ++squares) {
        Strips reached = earlier[0];
        Strips within{};
        for (int lane = 0; lane < most_lanes; ++lane) {
            const Strips& before = earlier.at(draft.squares_in(lane) == 1 ? 0 : 1);
            reached[lane] |= touching(before, lane) & ~draft.closed[lane];
            within[lane] = reached[lane] | draft.filled[lane];
        }
        earlier = {flooded(reached, within), earlier[0]};
    }
    return squares;
}

void measure_joins(Draft& draft) {
    for (Strips rest = draft.filled; rest != Strips{};) {
        Strips piece{};
        const auto lane = static_cast<int>(
            std::ranges::find_if(rest, [](Strip strip) { return strip != 0; }) - rest.begin());
        piece[lane] = std::bit_floor(rest[lane]);
        piece = flooded(piece, draft.filled);
        draft.least_added = std::max(draft.least_added, dearest_join(draft, piece));
        std::ranges::transform(rest, piece, rest.begin(),
                               [](Strip all, Strip done) { return all & ~done; });
    }
}

void find_hollows(Draft& draft) {
    Strip outside = 0; // the rows that are filled further out
    for (int lane = most_lanes - 1; lane >= 0; --lane) {
        const Strip own = draft.filled[lane];
        const Strip between = own == 0 ? 0 : (std::bit_floor(own) - 1) & ~((own & (0U - own)) - 1);
        draft.hollow[lane] = (outside | between) & ~own;
        outside |= own;
    }
}

} // namespace

void survey(Draft& draft, int chain) {
    Indexed<Lanes, game_grid_side + 1> ahead{};
    for (int row = 0; row < game_grid_side; ++row) {
        DraftRow& own = draft.rows[row];
        own.filled = row_of(draft.filled, row);
        own.closed = row_of(draft.closed, row);
        own.burning = row_of(draft.burning, row);
        own.cold = row_of(draft.cold, row);
        ahead[row + 1] = ahead[row] | own.filled;
    }
    const auto squares = [&](Lanes lanes) {
        return count_columns(both_sides(lanes, draft.centre()));
    };
    draft.room = 0;
    for (int row = game_grid_side - 1; row >= 0; --row) {
        DraftRow& own = draft.rows[row];
        const DraftRow& next = draft.rows[row + 1];
        own.lanes = next.lanes | own.filled;
        own.squares = next.squares + squares(own.filled);
        own.pins = next.pins + count_columns(own.taken & ~both_sides(own.burning, draft.centre()));
        own.empty_rows = next.empty_rows + (own.filled == 0 && next.lanes != 0 ? 1 : 0);
        count_mounts(draft, row, ahead[row]);
        count_links(draft, row, chain);
        draft.top = own.filled != 0 ? row : draft.top;
        draft.fullest_row = std::max(draft.fullest_row, squares(own.filled));
        draft.room += squares((lane_bit(most_lanes) - 1) & ~own.closed);
    }
    draft.size = draft.rows[0].squares;
    measure_joins(draft);
    if (draft.least_added == 0) {
        find_hollows(draft);
    }
}

} // namespace starwright::grid
