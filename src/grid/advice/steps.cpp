#include "grid/advice/steps.hpp"

#include "grid/advice/edited_ship.hpp"

#include <algorithm>
#include <queue>
#include <tuple>

namespace starwright::grid {
namespace {

class Chooser {
public:
    Chooser(const Ship& ship, const Rules& rules, Axis axis, std::int64_t width,
            const ChangeRequest& request)
        : edited_(ship, rules), axis_(axis), width_(width), request_(&request) {
        for (const Compartment& compartment : ship.compartments()) {
            ++left_of(compartment.part.kind);
            offer(adds() ? compartment.square.next(Facing::south) : compartment.square);
        }
    }

    std::vector<Square> choose() && {
        while (std::ssize(chosen_) < request_->squares) {
            Queue* queue = best_queue();
            if (queue == nullptr) {
                return {};
            }
            const Square square = std::get<Square>(queue->top());
            queue->pop();
            take(step_at(square));
        }
        std::ranges::sort(chosen_);
        return std::move(chosen_);
    }

private:
    using Step = std::vector<Square>;
    using Offer = std::tuple<int, int, Square>; // what it loses, and how awkward it is
    using Queue = std::priority_queue<Offer, std::vector<Offer>, std::greater<>>;

    [[nodiscard]] bool adds() const { return request_->change == Change::add_thrusters; }
    int& left_of(Kind kind) { return left_.at(static_cast<std::size_t>(kind)); }

    [[nodiscard]] bool is_alone(Square square) const {
        return axis_.twin(square) == square ||
               (!adds() && edited_.at(axis_.twin(square)) == nullptr);
    }

    [[nodiscard]] Step step_at(Square square) const {
        return is_alone(square) ? Step{square} : Step{square, axis_.twin(square)};
    }

    /// New thrusters go to the shortest chain, or else furthest south. Parts go from the outside.
    void offer(Square square) {
        const bool alone = is_alone(square);
        const Compartment* there = edited_.at(square);
        if ((there == nullptr) != adds() ||
            (alone ? request_->pairs_only : axis_.twin(square) < square)) {
            return;
        }
        int loss = 0;
        int awkward = 0;
        if (adds()) {
            for (Square ahead = square.next(Facing::north);
                 edited_.at(ahead) != nullptr && edited_.at(ahead)->is(Kind::thruster);
                 --ahead.row) {
                ++awkward;
            }
            awkward -= 2 * square.row;
        } else {
            loss = std::max(worth(there->part),
                            alone ? 0 : worth(edited_.at(axis_.twin(square))->part));
            awkward = static_cast<int>(std::ranges::count_if(
                facings, [&](Facing side) { return edited_.at(square.next(side)) != nullptr; }));
        }
        (alone ? singles_ : pairs_).emplace(loss, awkward, square);
    }

    /// What loses least, and of equals, what makes up an odd number.
    Queue* best_queue() {
        if (singles_.empty() || pairs_.empty()) {
            return singles_.empty() ? (pairs_.empty() ? nullptr : &pairs_) : &singles_;
        }
        const int odd = (request_->squares - static_cast<int>(chosen_.size())) % 2;
        return std::get<0>(singles_.top()) < std::get<0>(pairs_.top()) + odd ? &singles_ : &pairs_;
    }

    [[nodiscard]] bool may_lose(const Part& part) {
        if (part.kind == Kind::bridge || part.kind == Kind::thruster) {
            return false;
        }
        return request_->may_take_last ||
               (part.is_built_in() && (!is_vital(part.kind) || left_of(part.kind) > 1));
    }

    [[nodiscard]] bool allows(Square square) {
        if (request_->barred.contains(square)) {
            return false;
        }
        if (adds()) {
            return edited_.can_add_thruster(square, width_);
        }
        const Compartment* there = edited_.at(square);
        return there != nullptr && may_lose(there->part) &&
               (request_->change == Change::make_thrusters ? edited_.can_make_thruster(square)
                                                           : edited_.can_remove(square));
    }

    /// Changes all the squares, or none. Their neighbours may then be free to change.
    void take(const Step& step) {
        const auto left_before = left_;
        for (const Square square : step) {
            if (!allows(square)) {
                if (square != step.front()) {
                    edited_.undo(step.front());
                }
                left_ = left_before;
                return;
            }
            if (!adds()) {
                --left_of(edited_.at(square)->part.kind);
            }
            if (request_->change == Change::remove_others) {
                edited_.remove(square);
            } else {
                edited_.put_thruster(square);
            }
        }
        for (const Square square : step) {
            chosen_.push_back(square);
            for (const Facing side : facings) {
                offer(square.next(side));
                offer(axis_.twin(square.next(side)));
            }
        }
    }

    EditedShip edited_;
    Axis axis_;
    std::int64_t width_;
    const ChangeRequest* request_;
    std::array<int, built_ins.size()> left_{};
    Queue singles_;
    Queue pairs_;
    std::vector<Square> chosen_;
};

} // namespace

std::vector<Square> choose_squares(const Ship& ship, const Rules& rules, Axis axis,
                                   std::int64_t width, const ChangeRequest& request) {
    return Chooser(ship, rules, axis, width, request).choose();
}

} // namespace starwright::grid
