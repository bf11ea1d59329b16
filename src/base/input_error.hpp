#pragma once

#include <exception>
#include <string>
#include <utility>

namespace starwright {

/// Input that can't be read, or is past a limit. `words::reason` says why.
class InputError : public std::exception {
public:
    /// For the layers above `words`, which take the sentence from there.
    explicit InputError(std::string worded) : worded_(std::move(worded)) {}

    [[nodiscard]] const std::string& worded() const { return worded_; }

private:
    // Hidden, so that no caller shows it in place of the reason.
    [[nodiscard]] const char* what() const noexcept override { return "InputError"; }

    std::string worded_;
};

/// For the layers below `words`, which hold no English: a record of what was wrong.
template <typename Record>
struct Refused : InputError {
    explicit Refused(Record fault) : InputError({}), record(std::move(fault)) {}

    Record record;
};

} // namespace starwright
