#include "expstr/chart/row.hpp"

namespace starwright::expstr {

std::string Row::label() const {
    return low == high ? cat(low) : cat(low, "-", high);
}

std::optional<TurnMode> Row::turn_mode(std::int64_t boxes) const {
    for (std::size_t column = 0; column < TurnMode::count; ++column) {
        if (impulse[column] <= boxes && impulse[column] != out_of_reach) {
            return TurnMode{column};
        }
    }
    return std::nullopt;
}

std::optional<int> Row::impulse_for(TurnMode mode) const {
    const int printed = impulse.at(mode.column);
    if (printed == out_of_reach) {
        return std::nullopt;
    }
    return printed == dash ? 0 : printed;
}

} // namespace starwright::expstr
