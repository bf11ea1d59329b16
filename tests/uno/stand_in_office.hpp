// Stands in for every object of LibreOffice that a command calls: one sheet of 20 by 20, with Ship
// in A1:E5 and a Ship Bin in K1:L5. It counts references, and can fail at any call.
#pragma once

#include "support/fake_host.hpp"

#include <uno/dispatcher.h>

#include <atomic>
#include <cstddef>
#include <string>
#include <vector>

namespace starwright::test::host {

struct StandInOffice {
    StandInOffice();
    StandInOffice(const StandInOffice&) = delete;
    StandInOffice& operator=(const StandInOffice&) = delete;

    /// Fails the test if any of its objects is still held.
    ~StandInOffice();

    /// As the menu does. Gives what the message box said, or the exception that came back.
    std::string trigger(const std::string& command);

    /// What another program would get from the clipboard, or the exception's type.
    [[nodiscard]] std::string pasted(const std::string& mime_type) const;

    FakeHost book; // its cells, names and clipboard text
    bool is_editing = false;
    std::vector<std::string> calls; // each method's name, but for queryInterface
    std::size_t fail_at = 0;        // The call of this number, from 1, raises an exception.

    std::atomic<int> objects = 0;
    std::string message;
    uno_Interface* copied = nullptr; // the library's XTransferable
};

/// Runs every command of the catalog, once for each call at which the office could fail.
void fail_every_command();

} // namespace starwright::test::host
