#include "grid/designer/growth.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <tuple>

namespace starwright::grid {
namespace {

class Growth {
public:
    /// The higher the `noise`, the less a square's merit counts.
    Growth(const SizePlan& plan, const Needs& needs, Random& random, int noise)
        : plan_(plan), needs_(needs), draft_(needs.draft), random_(random), noise_(noise),
          filled_(needs.draft.filled), spare_(plan.size() - needs.draft.size),
          thrusters_(plan.thrusters) {
        for (int lane = 0; lane < plan.lanes(); ++lane) {
            open_[lane] = every_row & ~draft_.closed[lane];
            add_links(lane, std::popcount(draft_.burning[lane]));
        }
    }

    void copy(const Outline& outline) {
        for (int lane = 0; lane < plan_.lanes(); ++lane) {
            links_[lane] = 0;
            for (int row = 0; row < outline.rows; ++row) {
                filled_[lane] |=
                    has_lane(outline.filled[row], lane) ? lane_bit(outline.top + row) : 0;
                links_[lane] += has_lane(outline.thrusters[row], lane) ? 1 : 0;
            }
        }
        spare_ = thrusters_ = 0;
    }

    void take_off_a_square() {
        Strips added{};
        std::ranges::transform(filled_, draft_.filled, added.begin(), std::bit_xor());
        if (const std::optional<Berth> square = any_of(added)) {
            const int lane = square->lane;
            filled_[lane] &= ~lane_bit(square->row);
            spare_ += draft_.squares_in(lane);
            while (links_[lane] > 0 && !holds(lane, filled_[lane], links_[lane])) {
                add_links(lane, -1);
            }
        }
    }

    void take_off_links() {
        const int lane = random_.below(plan_.lanes());
        const int loose = links_[lane] - std::popcount(draft_.burning[lane]);
        if (loose > 0) {
            add_links(lane, random_.below(3) == 0 ? -loose : -1);
            barred_ = random_.below(4) == 0 ? 0 : lane_bit(lane);
        }
    }

    /// Leaves lanes without chains, for the guns that face south.
    void bar_lanes() {
        Indexed<int, most_lanes> order{};
        Indexed<int, most_lanes> cost{};
        std::iota(order.begin(), order.end(), 0);
        for (int lane = 0; lane < plan_.lanes(); ++lane) {
            const DraftRow& all = draft_.rows[0];
            cost[lane] =
                all.most_links[lane] == 0 ? 0 : 1 + all.free_links[lane] + random_.below(6);
        }
        std::stable_sort(order.begin(), order.begin() + plan_.lanes(),
                         [&](int one, int other) { return cost[one] < cost[other]; });
        for (int place = 0, guns = needs_.guns.south; guns > 0 && place < plan_.lanes(); ++place) {
            const Lanes lane = lane_bit(order[place]);
            const int places =
                count_columns(draft_.stern_places & both_sides(lane, plan_.centre()));
            if (places > 0 && (lane != plan_.centre() || plan_.thrusters % 2 == 0)) {
                barred_ |= lane;
                guns -= places;
            }
        }
    }

    std::optional<Outline> complete() {
        if (!join_pieces()) {
            return std::nullopt;
        }
        while (spare_ - thrusters_ - plan_.squares(empty_lanes()) > 1 && pour(false)) {
        }
        bool is_going = reach_lane(0) && reach_lane(plan_.lanes() - 1);
        while (is_going && thrusters_ > 0) {
            is_going = lengthen_a_chain();
        }
        while (is_going && spare_ > 0) {
            is_going = pour(spare_ % 2 == 1);
        }
        return is_going && spare_ == 0 && thrusters_ == 0 ? outline() : std::nullopt;
    }

private:
    void add_links(int lane, int count) {
        links_[lane] += count;
        thrusters_ -= count * draft_.squares_in(lane);
    }

    void add_square(int lane, Strip square) {
        filled_[lane] |= square;
        spare_ -= draft_.squares_in(lane);
    }

    static Strip last_rows(Strip strip, int count) {
        return count == 0 ? 0 : 2 * std::bit_floor(strip) - (2 * std::bit_floor(strip) >> count);
    }

    /// Whether the last squares of a lane could be a chain of this length.
    [[nodiscard]] bool holds(int lane, Strip strip, int links) const {
        if (links > std::min(needs_.chain, std::popcount(strip))) {
            return false;
        }
        const Strip chain = last_rows(strip, links);
        return (chain & (~strip | draft_.cold[lane])) == 0 && (draft_.burning[lane] & ~chain) == 0;
    }

    [[nodiscard]] Lanes empty_lanes() const {
        Lanes lanes = 0;
        for (int lane = 0; lane < plan_.lanes(); ++lane) {
            lanes |= filled_[lane] == 0 ? lane_bit(lane) : 0;
        }
        return lanes;
    }

    [[nodiscard]] int squares_in_row(int row) const {
        int squares = 0;
        for (int lane = 0; lane < plan_.lanes(); ++lane) {
            squares += has_lane(filled_[lane], row) ? draft_.squares_in(lane) : 0;
        }
        return squares;
    }

    std::optional<Berth> any_of(const Strips& squares) {
        const int count =
            std::accumulate(squares.begin(), squares.end(), 0,
                            [](int sum, Strip strip) { return sum + std::popcount(strip); });
        int left = random_.below(count);
        for (int lane = 0; lane < plan_.lanes(); ++lane) {
            for (Strip rest = squares[lane]; rest != 0; rest &= rest - 1) {
                if (left-- == 0) {
                    return Berth{std::countr_zero(rest), lane};
                }
            }
        }
        return std::nullopt;
    }

    /// Fills one of the shortest ways from `from` to any of `goal`, behind no chain.
    bool pave(const Strips& from, const Strips& goal) {
        std::vector<Strips> rings{from};
        Strips met{};
        while (met == Strips{}) {
            Strips ring = rings.back();
            for (int lane = 0; lane < plan_.lanes(); ++lane) {
                const Strip ahead =
                    links_[lane] > 0 ? 2 * std::bit_floor(filled_[lane]) - 1 : every_row;
                ring[lane] |= touching(rings.back(), lane) & open_[lane] & ahead;
                met[lane] = ring[lane] & goal[lane];
            }
            if (ring == rings.back()) {
                return false;
            }
            rings.push_back(ring);
        }
        for (rings.pop_back(); !rings.empty(); rings.pop_back()) {
            const Berth step = any_of(met).value();
            Strips square{};
            square[step.lane] = lane_bit(step.row);
            if (!has_lane(filled_[step.lane], step.row)) {
                add_square(step.lane, square[step.lane]);
            }
            for (int lane = 0; lane < plan_.lanes(); ++lane) {
                met[lane] = touching(square, lane) & rings.back()[lane];
            }
        }
        return spare_ >= 0;
    }

    bool join_pieces() {
        const Berth first = any_of(filled_).value();
        Strips piece{};
        piece[first.lane] = lane_bit(first.row);
        for (piece = flooded(piece, filled_); piece != filled_; piece = flooded(piece, filled_)) {
            Strips others{};
            std::ranges::transform(filled_, piece, others.begin(), std::bit_xor());
            if (!pave(piece, others)) {
                return false;
            }
        }
        return true;
    }

    bool reach_lane(int lane) {
        Strips goal{};
        goal[lane] = every_row;
        return filled_[lane] != 0 || pave(filled_, goal);
    }

    /// Chains are best short, and at the stern.
    bool lengthen_a_chain() {
        std::optional<std::pair<int, int>> best; // its cost, and its lane
        for (int lane = 0; lane < plan_.lanes(); ++lane) {
            const int each = draft_.squares_in(lane);
            const Strip tail = 2 * std::bit_floor(filled_[lane]) & open_[lane];
            const bool turns = holds(lane, filled_[lane], links_[lane] + 1);
            const bool grows =
                tail != 0 && spare_ >= each && holds(lane, filled_[lane] | tail, links_[lane] + 1);
            const bool needs_two = each == 1 && thrusters_ % 2 == 0;
            if (has_lane(barred_, lane) || !(turns || grows) ||
                (each == 2 && thrusters_ % 2 == 1) ||
                (needs_two && links_[lane] + 2 > draft_.rows[0].most_links[lane])) {
                continue;
            }
            const std::pair cost(6 * links_[lane] - 2 * outermost(filled_[lane]) + (turns ? 0 : 3) +
                                     (needs_two ? 4 : 0) + random_.below(noise_),
                                 lane);
            best = std::min(best.value_or(cost), cost);
        }
        if (best) {
            const int lane = best->second;
            if (!holds(lane, filled_[lane], links_[lane] + 1)) {
                add_square(lane, 2 * std::bit_floor(filled_[lane]));
            }
            add_links(lane, 1);
        }
        return best.has_value();
    }

    /// A ship grows astern of the drawing, solidly, and leaves its hollows alone.
    int merit_of(int lane, int row) {
        const Strip square = lane_bit(row);
        const int beside = (lane == 0 || has_lane(filled_[lane - 1], row) ? 1 : 0) +
                           (lane + 1 < most_lanes && has_lane(filled_[lane + 1], row) ? 1 : 0);
        return 3 * (std::popcount(filled_[lane] & (square << 1U | square >> 1U)) + beside) -
               (row < draft_.top ? 8 + 2 * (draft_.top - row) : (row - draft_.top) / 2) -
               (has_lane(draft_.hollow[lane], row) ? 10 : 0) +
               (needs_.counts_width ? squares_in_row(row) : 0) + random_.below(noise_);
    }

    bool pour(bool on_centre) {
        std::optional<std::tuple<int, int, int>> best; // its merit, lane and row
        for (int lane = 0; lane < (on_centre ? 1 : plan_.lanes()); ++lane) {
            const int each = draft_.squares_in(lane);
            Strip rest = each > spare_ ? 0 : touching(filled_, lane) & open_[lane] & ~filled_[lane];
            for (; rest != 0; rest &= rest - 1) {
                const int row = std::countr_zero(rest);
                if (holds(lane, filled_[lane] | lane_bit(row), links_[lane]) &&
                    (plan_.width == plan_.columns || squares_in_row(row) + each <= plan_.width)) {
                    const std::tuple merit(merit_of(lane, row), lane, row);
                    best = std::max(best.value_or(merit), merit);
                }
            }
        }
        if (best) {
            add_square(std::get<1>(*best), lane_bit(std::get<2>(*best)));
        }
        return best.has_value();
    }

    [[nodiscard]] std::optional<Outline> outline() const {
        const Strip rows = std::accumulate(filled_.begin(), filled_.end(), Strip{}, std::bit_or());
        Outline result{.rows = outermost(rows) - std::countr_zero(rows) + 1,
                       .top = std::countr_zero(rows)};
        for (int lane = 0; lane < plan_.lanes(); ++lane) {
            if (!holds(lane, filled_[lane], links_[lane])) {
                return std::nullopt;
            }
            const Strip chain = last_rows(filled_[lane], links_[lane]);
            for (Strip rest = filled_[lane]; rest != 0; rest &= rest - 1) {
                const int row = std::countr_zero(rest);
                result.filled[row - result.top] |= lane_bit(lane);
                result.thrusters[row - result.top] |= has_lane(chain, row) ? lane_bit(lane) : 0;
            }
        }
        return is_sound(result, plan_, needs_) ? std::optional(result) : std::nullopt;
    }

    const SizePlan& plan_;
    const Needs& needs_;
    const Draft& draft_;
    Random& random_;
    int noise_;
    Strips filled_;
    Strips open_{};
    Indexed<int, most_lanes> links_{};
    Lanes barred_ = 0;
    int spare_;     // squares still to add
    int thrusters_; // still to place, on those or on filled ones
};

} // namespace

std::optional<Outline> grown(const SizePlan& plan, const Needs& needs, Random& random) {
    Growth growth(plan, needs, random, 2 << random.below(4));
    growth.bar_lanes();
    return growth.complete();
}

std::optional<Outline> regrown(const Outline& outline, const SizePlan& plan, const Needs& needs,
                               Random& random) {
    Growth growth(plan, needs, random, 16 << random.below(3));
    growth.copy(outline);
    const int kind = random.below(6);
    for (int count = kind < 5 ? 1 + kind % 2 : 0; count > 0; --count) {
        growth.take_off_a_square();
    }
    for (int count = kind > 3 || plan.size() == needs.draft.size ? 1 + kind % 2 : 0; count > 0;
         --count) {
        growth.take_off_links();
    }
    const std::optional<Outline> result = growth.complete();
    return result != outline ? result : std::nullopt;
}

} // namespace starwright::grid
