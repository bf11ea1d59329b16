// Stands in for every object of LibreOffice that a command calls: one sheet of 20 by 20, with Ship
// in A1:E5 and a Ship Bin in K1:L5. It counts references, and can fail at any call. It also keeps
// the rules that only some real offices enforce, in `rule_broken_by`.
#pragma once

#include "support/fake_host.hpp"

#include <uno/dispatcher.h>

#include <atomic>
#include <cstddef>
#include <mutex>
#include <string>
#include <vector>

namespace starwright::test::host {

struct StandInOffice {
    StandInOffice();
    StandInOffice(const StandInOffice&) = delete;
    StandInOffice& operator=(const StandInOffice&) = delete;

    /// Fails the test if any of its objects is still held, or a rule was broken.
    ~StandInOffice();

    /// As the menu does. Gives what the message box said, or the exception that came back.
    std::string trigger(const std::string& command);

    /// Gives the exception that came back, or "".
    std::string open_sidebar();
    void close_sidebar();

    /// Presses one of the buttons that the sidebar has ever made, counting round and round.
    void click(std::size_t button);
    void select(workbook::Area area);

    /// Does what has been posted to the main thread.
    void idle();

    /// As File > Exit does. On Windows and macOS, what is on the clipboard is then lost, unless it
    /// was flushed.
    void quit();

    /// Lets go of the library's objects. It watches only one office at a time.
    void close();

    /// Another program copies something.
    void lose_clipboard();

    /// What another program would get from the clipboard, or the exception's type.
    [[nodiscard]] std::string pasted(const std::string& mime_type) const;

    FakeHost book; // its cells, names and clipboard text
    bool is_editing = false;
    std::vector<std::string> calls; // each method's name, but for queryInterface
    std::size_t fail_at = 0;        // The call of this number, from 1, raises an exception.

    std::atomic<int> objects = 0;
    std::string message;
    std::vector<std::string> broken_rules; // They fail the test, unless it takes them out.

    // The library's objects.
    uno_Interface* copied = nullptr;
    uno_Interface* clipboard_owner = nullptr;
    uno_Interface* quit_listener = nullptr;
    uno_Interface* sidebar = nullptr;
    std::vector<uno_Interface*> selection_listeners;
    std::vector<uno_Interface*> buttons; // their listeners
    std::vector<uno_Interface*> posted;
    std::recursive_mutex guard;

    bool holds_solar_mutex = false; // It does while it calls back what was posted.
    bool is_in_undo_step = false;
    bool is_quitting = false;
    bool is_flushed = false;
};

/// Runs every command of the catalog, once for each call at which the office could fail.
void fail_every_command();

} // namespace starwright::test::host
