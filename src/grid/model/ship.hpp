#pragma once

#include "grid/model/parts.hpp"
#include "grid/model/square.hpp"

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace starwright::grid {

inline constexpr int most_compartments = 2'000;
inline constexpr int most_squares_across = 200;

struct Compartment {
    Square square;
    Part part;
    std::optional<Facing> marked; // a thruster with no mark is marked south
    bool destroyed = false;

    [[nodiscard]] bool is(Kind kind) const { return part.kind == kind; }

    /// A thruster faces south whatever its mark.
    [[nodiscard]] std::optional<Facing> facing() const {
        return is(Kind::thruster) ? Facing::south : marked;
    }

    [[nodiscard]] std::optional<Square> output() const {
        const std::optional<Facing> way = facing();
        return way ? std::optional(square.next(*way)) : std::nullopt;
    }

    bool operator==(const Compartment&) const = default;
};

/// Compartments and shield wings on named squares.
class Ship {
public:
    Ship() = default;

    /// Throws `Fault` past `most_compartments` or `most_squares_across`.
    Ship(Box frame, std::vector<Compartment> compartments, std::vector<Square> wings = {});

    /// The range or the rows of text that it was drawn in, blank margins included.
    [[nodiscard]] Box frame() const { return frame_; }

    /// Around the compartments.
    [[nodiscard]] Box extent() const { return extent_; }

    /// Around the compartments and the wings.
    [[nodiscard]] Box drawing() const { return drawing_; }

    /// In reading order.
    [[nodiscard]] std::span<const Compartment> compartments() const { return compartments_; }
    [[nodiscard]] std::span<const Square> wings() const { return wings_; }

    [[nodiscard]] int size() const { return static_cast<int>(compartments_.size()); }

    /// Null on an empty square, in the frame or outside it.
    [[nodiscard]] const Compartment* at(Square square) const {
        const std::int16_t index = extent_.contains(square) ? index_[slot(square)] : nothing;
        return index == nothing ? nullptr : &compartments_[static_cast<std::size_t>(index)];
    }

    /// What is on the four squares that touch this one, in reading order.
    [[nodiscard]] std::array<const Compartment*, 4> around(Square square) const {
        return {at(square.next(Facing::north)), at(square.next(Facing::west)),
                at(square.next(Facing::east)), at(square.next(Facing::south))};
    }

    [[nodiscard]] bool has(Kind kind, Square square) const {
        const Compartment* found = at(square);
        return found != nullptr && found->is(kind);
    }

    /// The place of one of this ship's compartments in `compartments()`.
    [[nodiscard]] std::size_t index_of(const Compartment& compartment) const {
        return static_cast<std::size_t>(&compartment - compartments_.data());
    }

    /// The first compartment that a line from this square meets, or null.
    [[nodiscard]] const Compartment* first_in_line(Square from, Facing facing) const;

    [[nodiscard]] bool has_wing(Square square) const;
    [[nodiscard]] int wrecks() const;

    /// Does nothing on an empty square.
    void set_destroyed(Square square, bool destroyed);

    /// The same ship before any damage.
    [[nodiscard]] Ship as_built() const;

private:
    static constexpr std::int16_t nothing = -1;

    [[nodiscard]] std::size_t slot(Square square) const {
        const int place = (square.row - extent_.top) * extent_.width + square.column - extent_.left;
        return static_cast<std::size_t>(place);
    }

    Box frame_;
    Box extent_;
    Box drawing_;
    std::vector<Compartment> compartments_;
    std::vector<Square> wings_;
    std::vector<std::int16_t> index_; // for each square of the extent
};

} // namespace starwright::grid
