#include "support/exhaustion.hpp"

#include "grid/model/stats.hpp"

#include <map>

namespace starwright::test {
namespace {

int last_column(const Shape& shape) {
    return std::ranges::max(shape, {}, &grid::Square::column).column;
}

/// Puts the parts on the squares in every order and with every facing. It passes over only a part
/// that is plainly misplaced, and leaves all else to the real rules.
class Exhaustion {
public:
    Exhaustion(const WishList& list, const Shape& shape, std::vector<grid::Wish> stock)
        : list_(&list),
          stock_(std::move(stock)), axis_{
                                        std::ranges::min(shape, {}, &grid::Square::column).column +
                                        last_column(shape)} {
        for (const grid::Square square : shape) {
            std::vector<Choice>& choices = choices_.emplace_back();
            for (std::size_t wish = 0; wish < stock_.size(); ++wish) {
                for (const grid::Facing facing : grid::facings) {
                    if (stock_[wish].count > 0 && may_face(stock_[wish], shape, square, facing)) {
                        choices.push_back({wish, square, facing});
                    }
                }
            }
        }
    }

    bool finds_a_ship() {
        std::set<std::size_t> placeable;
        for (const std::vector<Choice>& choices : choices_) {
            for (const Choice& choice : choices) {
                placeable.insert(choice.wish);
            }
        }
        const auto is_wanted = [](const grid::Wish& wish) { return wish.count > 0; };
        return std::ssize(placeable) == std::ranges::count_if(stock_, is_wanted) && search();
    }

private:
    bool search() {
        std::vector<std::size_t> taken;
        for (std::size_t next = 0;;) {
            if (taken.size() == choices_.size() && list_->fault_in(ship_of(taken)).empty()) {
                return true;
            }
            if (taken.size() == choices_.size() || next == choices_[taken.size()].size()) {
                if (taken.empty()) {
                    return false;
                }
                next = taken.back();
                taken.pop_back();
                ++stock_[choices_[taken.size()][next++].wish].count;
            } else if (can_take(taken, choices_[taken.size()][next])) {
                --stock_[choices_[taken.size()][next].wish].count;
                taken.push_back(std::exchange(next, 0));
            } else {
                ++next;
            }
        }
    }

    struct Choice {
        std::size_t wish;
        grid::Square square;
        grid::Facing facing;
    };

    static int squares_beyond(const Shape& shape, grid::Square square, grid::Facing way) {
        int count = 0;
        for (std::size_t step = 0; step < shape.size(); ++step) {
            square = square.next(way);
            count += shape.contains(square) ? 1 : 0;
        }
        return count;
    }

    [[nodiscard]] bool may_face(const grid::Wish& wish, const Shape& shape, grid::Square square,
                                grid::Facing facing) const {
        const grid::Compartment* drawn = list_->wishes.drawing.at(square);
        if (drawn != nullptr && drawn->part.code != "HU" && drawn->part.code != wish.part.code) {
            return false;
        }
        if (wish.part.kind == grid::Kind::thruster || !wish.part.has_facing()) {
            const auto is_covered = [&](grid::Facing way) {
                return squares_beyond(shape, square, way) >= list_->wishes.cover;
            };
            return facing == grid::Facing::south &&
                   (wish.part.kind != grid::Kind::bridge ||
                    std::ranges::all_of(grid::facings, is_covered));
        }
        return wish.facing.value_or(facing) == facing &&
               (wish.part.needs_clear_line() ? squares_beyond(shape, square, facing) == 0
                                             : shape.contains(square.next(facing)));
    }

    /// Only a thruster can stand behind a thruster, or be its twin.
    [[nodiscard]] bool can_take(const std::vector<std::size_t>& taken, const Choice& choice) const {
        const auto is_thruster = [&](const Choice& c) {
            return stock_[c.wish].part.kind == grid::Kind::thruster;
        };
        bool can = stock_[choice.wish].count > 0;
        for (std::size_t index = 0; can && index < taken.size(); ++index) {
            const Choice& earlier = choices_[index][taken[index]];
            if (earlier.square.column == choice.square.column) {
                can = is_thruster(choice) || !is_thruster(earlier);
            } else if (earlier.square == axis_.twin(choice.square)) {
                can = is_thruster(choice) == is_thruster(earlier);
            }
        }
        return can;
    }

    [[nodiscard]] grid::Ship ship_of(const std::vector<std::size_t>& taken) const {
        std::vector<grid::Compartment> all;
        for (std::size_t index = 0; index < taken.size(); ++index) {
            const Choice& choice = choices_[index][taken[index]];
            const grid::Part& part = stock_[choice.wish].part;
            all.push_back({choice.square, part,
                           part.has_facing() ? std::optional(choice.facing) : std::nullopt});
        }
        return {{1, 1, 20, 20}, std::move(all)};
    }

    const WishList* list_;
    std::vector<grid::Wish> stock_;
    grid::Axis axis_;
    std::vector<std::vector<Choice>> choices_; // for each square
};

std::int64_t width_of(const Shape& shape, const grid::Rules& rules) {
    std::map<int, std::int64_t> in_row;
    std::int64_t most = 0;
    for (const grid::Square square : shape) {
        most = std::max(most, rules.counts_width() ? ++in_row[square.row] : square.column);
    }
    return most;
}

/// The shape wherever it stands on the line and holds the drawing.
std::vector<Shape> placed(const Shape& shape, const grid::Wishes& wishes) {
    if (wishes.drawing.size() == 0) {
        return {shape};
    }
    const int twice = wishes.line->column_sum - 1 - last_column(shape);
    std::vector<Shape> all;
    for (int south = 0; twice % 2 == 0 && south < 20; ++south) {
        Shape moved;
        for (const grid::Square square : shape) {
            moved.insert({square.row + south, square.column + twice / 2});
        }
        if (std::ranges::all_of(moved,
                                [](grid::Square one) {
                                    return grid::Box{1, 1, 20, 20}.contains(one);
                                }) &&
            std::ranges::all_of(wishes.drawing.compartments(), [&](const grid::Compartment& drawn) {
                return moved.contains(drawn.square);
            })) {
            all.push_back(moved);
        }
    }
    return all;
}

} // namespace

std::set<Shape> shapes_up_to(std::size_t most) {
    std::set<Shape> shapes{{{1, 1}}, {{1, 1}, {1, 2}}};
    for (std::vector<Shape> fresh(shapes.begin(), shapes.end()); !fresh.empty();) {
        const Shape shape = fresh.back();
        fresh.pop_back();
        const int width = last_column(shape);
        for (const grid::Square square : shape) {
            for (const grid::Facing side : grid::facings) {
                const grid::Square added = square.next(side);
                Shape grown = shape;
                grown.insert({added, {added.row, width + 1 - added.column}});
                const int left = std::ranges::min(grown, {}, &grid::Square::column).column;
                Shape moved;
                for (const grid::Square one : grown) {
                    moved.insert({one.row + 1 - grown.begin()->row, one.column + 1 - left});
                }
                if (moved.size() <= most && shapes.insert(moved).second) {
                    fresh.push_back(moved);
                }
            }
        }
    }
    return shapes;
}

bool is_beaten(const WishList& list, std::int64_t merit, const std::set<Shape>& shapes) {
    const grid::Parts& parts = list.rules.parts;
    for (const Shape& shape : shapes) {
        const std::int64_t size = std::ssize(shape);
        for (std::int64_t thrusters = 0;
             size <= list.rules.max && size >= list.rules.min && thrusters <= size - list.parts();
             ++thrusters) {
            std::vector<grid::Wish> stock = list.wishes.parts;
            stock.push_back({parts.of(grid::Kind::bridge), {}, 1});
            stock.push_back({parts.of(grid::Kind::thruster), {}, thrusters});
            stock.push_back({parts.of(grid::Kind::hull), {}, size - list.parts() - thrusters});
            grid::Counts counts{0, size, width_of(shape, list.rules)};
            for (const grid::Wish& wish : stock) {
                counts.thrust += wish.count * wish.part.figures.thrust;
            }
            if (list.merit(counts.movement(list.rules).value(), size) > merit &&
                std::ranges::any_of(placed(shape, list.wishes), [&](const Shape& there) {
                    return Exhaustion(list, there, stock).finds_a_ship();
                })) {
                return true;
            }
        }
    }
    return false;
}

} // namespace starwright::test
