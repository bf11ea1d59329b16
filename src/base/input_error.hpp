#pragma once

#include <stdexcept>

namespace starwright {

/// Input that can't be read, or is past a limit. `what()` is a reason that a player understands:
/// it names the place, quotes what was typed and says what would be accepted.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace starwright
