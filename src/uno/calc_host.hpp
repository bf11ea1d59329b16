// Running a command against LibreOffice.
#pragma once

#include "uno/office.hpp"
#include "uno/reference.hpp"
#include "workbook/host.hpp"

#include <functional>
#include <string>

namespace starwright::uno {

struct Request {
    std::string command; // NAME, or NAME=ARGUMENT
    std::string file{};  // A picture is saved there unasked.
    bool may_ask = true;
    std::optional<Any> frame{}; // to act on, in place of the window in front
};

struct Outcome {
    std::string message;
    bool is_refusal = false;
    std::string receipt{};
    Any frame{}; // that the receipt is for
};

/// These are for the main thread.
Outcome run_command(const Office& office, const Request& request);

/// It shows the message, if there is one.
void run_and_tell(const Office& office, const Request& request);

/// For reading a window's document, which `read` must not change.
void with_host(const Office& office, const Any& frame,
               const std::function<void(workbook::Host&)>& read);

/// For a change that no command asked for. If it is refused, nothing is said.
void change_quietly(const Office& office, const Any& frame,
                    const std::function<void(workbook::Host&)>& change);

/// The object that the menu's URLs reach.
Reference new_commands(uno_Interface* context);

} // namespace starwright::uno
