#include "grid/text/drawing_reader.hpp"

#include "base/text.hpp"
#include "grid/text/notation.hpp"
#include "messages/text.hpp"

#include <utility>

namespace starwright::grid {

DrawingReader::DrawingReader(Box frame, const Parts& parts) : frame_(frame), parts_(&parts) {
    if (frame.right() > last_square.column || frame.bottom() > last_square.row) {
        throw Fault(msg::text::past_last_square, last_square.name());
    }
    compartments_.reserve(usual_compartments);
    first_with_.reserve(most_remembered);
}

void DrawingReader::read(int row, int column, std::string_view typed) {
    typed = trim(typed);
    // One compartment past the limit is enough for `Ship` to refuse.
    if (is_empty_mark(typed) || std::ssize(compartments_) > most_compartments) {
        return;
    }
    const Square square{frame_.top + row, frame_.left + column};
    if (typed == wing_mark) {
        wings_.push_back(square);
    } else if (add_compartment(typed)) {
        compartments_.back().square = square;
    } else if (std::ssize(unreadable_) < most_compartments) {
        unreadable_.push_back({square, std::string(typed)});
    } else {
        throw Fault(msg::text::too_many_unreadable, most_compartments, unreadable_.front().typed,
                    unreadable_.front().square.name());
    }
}

bool DrawingReader::add_compartment(std::string_view typed) {
    for (const auto& [spelling, place] : first_with_) {
        if (same_short_text(spelling, typed)) {
            compartments_.push_back(compartments_[place]);
            return true;
        }
    }
    std::optional<Compartment> compartment = read_compartment(typed, *parts_);
    if (!compartment) {
        return false;
    }
    if (first_with_.size() < most_remembered) {
        first_with_.emplace_back(typed, compartments_.size());
    }
    compartments_.push_back(std::move(*compartment));
    return true;
}

Submission DrawingReader::finish() {
    return {Ship(frame_, std::move(compartments_), std::move(wings_)), std::move(unreadable_)};
}

} // namespace starwright::grid
