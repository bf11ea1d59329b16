// Running a command against LibreOffice.
#pragma once

#include "uno/office.hpp"

#include <string>

namespace starwright::uno {

struct Request {
    std::string command; // NAME, or NAME=ARGUMENT
    std::string file{};  // A picture is saved there unasked.
    bool may_ask = true;
};

struct Outcome {
    std::string message;
    bool is_refusal = false;
};

Outcome run_command(const Office& office, const Request& request);

} // namespace starwright::uno
