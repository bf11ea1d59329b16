// A ship as a player handed it in: the drawing, and whatever came with it.
#pragma once

#include "grid/model/ship.hpp"
#include "grid/text/claims.hpp"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace starwright::grid {

struct UnreadableSquare {
    Square square;
    std::string typed;
};

struct Submission {
    Ship ship; // without the unreadable squares
    std::vector<UnreadableSquare> unreadable;
    std::string name{};
    std::vector<Claim> claims{};
    std::vector<std::string> skipped{}; // lines that were taken for prose
    bool labelled = false;              // the text names its own squares
    bool is_post = false;               // the text has more in it than rows
    bool quoted = false;                // the post only quotes this ship

    [[nodiscard]] bool is_blank() const { return ship.size() == 0 && unreadable.empty(); }
};

/// Reads a drawing square by square, from cells or from text. Throws `InputError` past a limit.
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
