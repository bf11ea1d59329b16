#include "grid/designer/draft.hpp"

#include "base/phrase.hpp"
#include "grid/model/part_names.hpp"
#include "messages/drawing.hpp"

#include <algorithm>
#include <map>

namespace starwright::grid {
namespace {

Axis line_for(const Ship& drawing) {
    const Box extent = drawing.extent();
    const Axis middle{extent.left + extent.right()};
    const std::span<const Compartment> all = drawing.compartments();
    const auto bridge =
        std::ranges::find_if(all, [](const Compartment& each) { return each.is(Kind::bridge); });
    const bool is_symmetrical = std::ranges::all_of(all, [&](const Compartment& each) {
        return drawing.at(middle.twin(each.square)) != nullptr;
    });
    return is_symmetrical || bridge == all.end() ? middle : Axis{2 * bridge->square.column};
}

std::string the(const Compartment& compartment) {
    return capitalised(mention(compartment));
}

/// Each step throws `Fault` for what no ship could keep.
class Drafter {
public:
    Drafter(const Wishes& wishes, const Rules& rules, Draft& draft)
        : wishes_(wishes), drawing_(wishes.drawing), hull_(rules.parts.of(Kind::hull).code),
          draft_(draft) {}

    void run() {
        set_line();
        if (drawing_.size() == 0) {
            if (!wishes_.grows) {
                throw Fault(msg::drawing::nothing_drawn);
            }
            return;
        }
        for (const Compartment& compartment : drawing_.compartments()) {
            take(compartment);
        }
        for (const Compartment& compartment : drawing_.compartments()) {
            pin_twin(compartment);
        }
        for (const auto step : {&Drafter::follow_bay, &Drafter::follow_exhaust,
                                &Drafter::follow_fire, &Drafter::check_view}) {
            for (const Pin& pin : draft_.pins) {
                (this->*step)(pin);
            }
        }
        for (int lane = 0; lane < most_lanes; ++lane) {
            const bool is_on_grid = 2 * lane < draft_.most_columns;
            draft_.closed[lane] |=
                wishes_.grows && is_on_grid ? 0 : every_row & ~draft_.filled[lane];
        }
        check_cover();
        find_least_columns();
    }

private:
    void set_line() {
        draft_.line = wishes_.line || drawing_.size() == 0 ? wishes_.line : line_for(drawing_);
        if (const std::optional<Axis> line = draft_.line) {
            draft_.most_columns = 1 + std::min(line->column_sum - 2 * draft_.grid.left,
                                               2 * draft_.grid.right() - line->column_sum);
            if (draft_.most_columns < 1) {
                throw Fault(msg::drawing::line_off_grid, line_name(*line),
                            column_name(draft_.grid.left), column_name(draft_.grid.right()));
            }
        }
    }

    void add_to(Strips& strips, Square square) const {
        const Berth berth = draft_.berth_of(square);
        strips[berth.lane] |= lane_bit(berth.row);
    }

    [[nodiscard]] const Compartment* pin_on(Square square) const {
        const auto found = pinned_.find(square);
        return found == pinned_.end() ? nullptr : &draft_.pins[found->second].compartment;
    }

    /// `needer` is the compartment that can't do without it.
    void fill(Square square, const Compartment& needer) {
        if (!wishes_.grows && drawing_.at(square) == nullptr) {
            throw Fault(msg::drawing::needs_a_square, the(needer), square.name());
        }
        add_to(draft_.filled, square);
    }

    void pin(const Compartment& compartment, std::optional<Square> twin_of) {
        pinned_[compartment.square] = draft_.pins.size();
        const Pin& added = draft_.pins.emplace_back(
            Pin{compartment, draft_.berth_of(compartment.square), twin_of});
        add_to(compartment.is(Kind::thruster) ? draft_.burning : draft_.cold, compartment.square);
        if (!is_gun(compartment.part) || !added.lacks_facing()) {
            draft_.rows[added.berth.row].taken |= added.berth.column();
        }
    }

    void take(const Compartment& drawn) {
        if (drawn.destroyed) {
            throw Fault(msg::drawing::is_destroyed, the(drawn));
        }
        if (drawn.is(Kind::thruster) && drawn.marked != Facing::south) {
            throw Fault(msg::drawing::turned_thruster, the(drawn));
        }
        if (!draft_.has_place(drawn.square)) {
            throw Fault(msg::drawing::twin_off_grid, the(drawn), line_name(*draft_.line));
        }
        fill(draft_.line->twin(drawn.square), drawn);
        if (drawn.is(Kind::bridge)) {
            if (draft_.bridge) {
                throw Fault(msg::drawing::two_bridges, bridge_.name(), drawn.square.name());
            }
            bridge_ = drawn.square;
            draft_.bridge = draft_.berth_of(drawn.square);
        }
        if (drawn.part.code != hull_) {
            pin(drawn, std::nullopt);
        }
    }

    void pin_twin(const Compartment& drawn) {
        if (!drawn.part.needs_matching_twin()) {
            return;
        }
        const Square twin = draft_.line->twin(drawn.square);
        const Compartment* there = pin_on(twin);
        if (there == nullptr) {
            pin({twin, drawn.part, drawn.is(Kind::thruster) ? drawn.marked : std::nullopt},
                drawn.square);
        } else if (there->part.code != drawn.part.code) {
            throw Fault(msg::drawing::twin_differs, the(drawn), mention(*there));
        }
    }

    void follow_bay(const Pin& pin) {
        const Compartment& bay = pin.compartment;
        if (!bay.is(Kind::ammo) || !bay.marked) {
            return;
        }
        const Square output = *bay.output();
        const Compartment* next = pin_on(output);
        if (!draft_.has_place(output) ||
            (next != nullptr && !next->is(Kind::ammo) && !next->is(Kind::weapon))) {
            throw Fault(msg::drawing::feeds_nothing, the(bay));
        }
        if (next == nullptr && std::ranges::count(draft_.open_ends, output) == 0) {
            fill(output, bay);
            add_to(draft_.cold, output);
            draft_.open_ends.push_back(output);
        }
        for (std::size_t links = 0; next != nullptr && next->is(Kind::ammo) && next->marked;
             ++links) {
            if (links > draft_.pins.size()) {
                throw Fault(msg::drawing::feeds_nothing, the(bay));
            }
            next = pin_on(*next->output());
        }
    }

    /// All that lies behind a thruster, as far as the last filled square, is its chain.
    void follow_exhaust(const Pin& pin) {
        if (!pin.compartment.is(Kind::thruster)) {
            return;
        }
        const int links = outermost(draft_.filled[pin.berth.lane]) - pin.berth.row + 1;
        Square square = pin.compartment.square;
        for (int link = 0; link < links; ++link, square = square.next(Facing::south)) {
            if (draft_.is_in(draft_.cold, square)) {
                throw in_the_way(pin.compartment, square, msg::drawing::exhaust_blocked);
            }
            fill(square, pin.compartment);
            add_to(draft_.burning, square);
        }
        if (links > wishes_.chain.value_or(links)) {
            throw Fault(msg::drawing::chain_too_long, the(pin.compartment), links, *wishes_.chain);
        }
    }

    [[nodiscard]] Fault in_the_way(const Compartment& part, Square square,
                                   Message<2> message) const {
        const Square twin = draft_.line->twin(square);
        const auto is_fixed = [&](Square one) {
            const Compartment* there = pin_on(one);
            return part.is(Kind::thruster) ? there != nullptr : drawing_.at(one) != nullptr;
        };
        if (is_fixed(square) || !is_fixed(twin)) {
            return Fault(message, the(part), square.name());
        }
        return Fault(message, the(part), say(msg::drawing::the_twin, square.name(), twin.name()));
    }

    void follow_fire(const Pin& pin) {
        const Compartment& gun = pin.compartment;
        if (!is_gun(gun.part) || !gun.marked) {
            return;
        }
        if (const std::optional<Square> blocker = draft_.first_filled(gun.square, *gun.marked)) {
            throw in_the_way(gun, *blocker, msg::drawing::fire_blocked);
        }
        const Square output = *gun.output();
        for (Square square = output; draft_.has_place(square); square = square.next(*gun.marked)) {
            add_to(draft_.closed, square);
        }
        if (!draft_.has_place(output)) {
            return;
        }
        const Berth berth = draft_.berth_of(output);
        const Square above = output.next(Facing::north);
        if ((draft_.rows[berth.row].outputs & berth.column()) != 0 ||
            draft_.is_in(draft_.burning, above)) {
            throw Fault(msg::drawing::output_shared, the(gun), output.name());
        }
        draft_.rows[berth.row].outputs |= berth.column();
        if (draft_.has_place(above)) {
            add_to(draft_.cold, above);
        }
    }

    // NOLINTNEXTLINE(readability-make-member-function-const): it is one of the steps of `run`.
    void check_view(const Pin& pin) {
        if (is_gun(pin.compartment.part) && std::ranges::all_of(facings, [&](Facing way) {
                return draft_.first_filled(pin.compartment.square, way).has_value();
            })) {
            throw Fault(msg::drawing::walled_in, the(pin.compartment));
        }
    }

    void check_cover() const {
        for (const Facing way : facings) {
            int room = 0;
            for (Square square = bridge_.next(way); draft_.bridge && draft_.has_place(square);
                 square = square.next(way)) {
                room += draft_.is_in(draft_.closed, square) ? 0 : 1;
            }
            if (draft_.bridge && room < wishes_.cover) {
                throw Fault(msg::drawing::no_room_for_cover, bridge_.name(), room, facing_name(way),
                            wishes_.cover);
            }
        }
    }

    /// The narrowest ship in which the pieces can be joined, to each other and across the line.
    void find_least_columns() {
        const Square first = drawing_.compartments().front().square;
        Strips reached{};
        add_to(reached, first);
        Strips open{};
        for (int lane = 0; lane < most_lanes; ++lane) {
            open[lane] = every_row & ~draft_.closed[lane];
            if (lane < draft_.berth_of(first).lane) {
                continue;
            }
            reached = flooded(reached, open);
            bool is_whole = reached[0] != 0;
            for (int other = 0; other < most_lanes; ++other) {
                is_whole = is_whole && (draft_.filled[other] & ~reached[other]) == 0;
            }
            if (is_whole) {
                draft_.least_columns = 2 * lane + draft_.squares_in(0);
                return;
            }
        }
        const std::span<const Compartment> all = drawing_.compartments();
        const auto apart = std::ranges::find_if(
            all, [&](const Compartment& each) { return !draft_.is_in(reached, each.square); });
        throw Fault(wishes_.grows ? msg::drawing::cut_off : msg::drawing::apart, first.name(),
                    (apart == all.end() ? draft_.line->twin(first) : apart->square).name());
    }

    const Wishes& wishes_;
    const Ship& drawing_;
    std::string hull_;
    Draft& draft_;
    std::map<Square, std::size_t> pinned_;
    Square bridge_;
};

} // namespace

Berth Draft::berth_of(Square square) const {
    const int twice = 2 * square.column - line->column_sum;
    return {square.row - grid.top, std::abs(twice) / 2, twice < 0};
}

bool Draft::has_place(Square square) const {
    return grid.contains(square) && grid.contains(line->twin(square));
}

bool Draft::is_in(const Strips& strips, Square square) const {
    const Berth berth = berth_of(square);
    return has_place(square) && has_lane(strips[berth.lane], berth.row);
}

std::optional<Square> Draft::first_filled(Square from, Facing way) const {
    for (from = from.next(way); has_place(from); from = from.next(way)) {
        if (is_in(filled, from)) {
            return from;
        }
    }
    return std::nullopt;
}

std::string line_name(Axis line) {
    const std::string west = column_name(line.column_sum / 2);
    return line.runs_through_squares() ? west : west + "/" + column_name(line.column_sum / 2 + 1);
}

Draft draft_of(const Wishes& wishes, const Rules& rules) {
    Draft draft;
    draft.grid = wishes.drawing.frame().empty() ? draft.grid : wishes.drawing.frame();
    try {
        Drafter(wishes, rules, draft).run();
    } catch (const Fault& fault) {
        draft.conflict = fault.reason();
        return draft;
    }
    if (wishes.drawing.size() > 0) {
        survey(draft, static_cast<int>(std::min<std::int64_t>(wishes.chain.value_or(game_grid_side),
                                                              game_grid_side)));
    }
    return draft;
}

} // namespace starwright::grid
