#pragma once

#include "grid/rules/submission.hpp"

namespace starwright::grid {

/// Reads a drawing square by square, from cells or from text. Throws `Fault` past a limit.
class DrawingReader {
public:
    DrawingReader(Box frame, const Parts& parts);

    /// `row` and `column` count from 0 within the frame.
    void read(int row, int column, std::string_view typed);

    [[nodiscard]] Submission finish();

private:
    static constexpr std::size_t usual_compartments = 100; // room for these is made at once
    static constexpr std::size_t most_remembered = 24;

    /// False if `typed` is no compartment. The caller sets its square.
    bool add_compartment(std::string_view typed);

    Box frame_;
    const Parts* parts_;
    std::vector<Compartment> compartments_;
    // A ship repeats a few spellings, so each is read once, and then copied from its first place.
    std::vector<std::pair<std::string, std::size_t>> first_with_;
    std::vector<Square> wings_;
    std::vector<UnreadableSquare> unreadable_;
};

} // namespace starwright::grid
