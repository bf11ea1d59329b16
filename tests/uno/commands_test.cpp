// The commands' calls to LibreOffice. Each test also fails if a reference is left over.

#include "support/call.hpp"
#include "uno/stand_in_office.hpp"

#include <algorithm>
#include <thread>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(uno_commands)

BOOST_FIXTURE_TEST_CASE(a_paste_reaches_the_cells_in_one_undo_step, host::StandInOffice) {
    BOOST_TEST(trigger("paste-ship") == "");
    BOOST_TEST(book.shown({0, 1, 0, 2, 5}) == "||||\n|THv|BR|THv|");
    BOOST_TEST(std::ranges::count(calls, "enterUndoContext") == 1);
    BOOST_TEST(std::ranges::count(calls, "leaveUndoContext") == 1);
}

BOOST_FIXTURE_TEST_CASE(a_refusal_is_shown_in_a_box, host::StandInOffice) {
    is_editing = true;
    BOOST_TEST(says(trigger("mirror"), {"still typing"}));
    BOOST_TEST(says(trigger("Étoile"), {"Étoile"}));
}

BOOST_FIXTURE_TEST_CASE(a_failure_after_a_write_is_undone, host::StandInOffice) {
    StandInOffice rehearsal;
    BOOST_TEST(rehearsal.trigger("bin-save") == "");
    const auto after_last_write =
        std::find(rehearsal.calls.rbegin(), rehearsal.calls.rend(), "setString").base();
    fail_at = static_cast<std::size_t>(after_last_write - rehearsal.calls.begin());
    rehearsal.close();
    BOOST_TEST(says(trigger("bin-save"), {"could not finish", "RuntimeException"}));
    BOOST_TEST(std::ranges::count(calls, "undo") == 1);
}

BOOST_FIXTURE_TEST_CASE(the_clipboard_outlives_the_command_on_any_thread, host::StandInOffice) {
    BOOST_TEST(trigger("copy-post") == "");
    std::string text;
    std::thread([&] { text = pasted("text/plain;charset=utf-16"); }).join();
    BOOST_TEST(says(text, {"10 RE  BR", "\nStats: "}));
    BOOST_TEST(pasted("image/png") == "com.sun.star.datatransfer.UnsupportedFlavorException");
    BOOST_TEST(trigger("copy-picture") == "");
    BOOST_TEST(pasted("image/png") == "[]byte");
}

BOOST_FIXTURE_TEST_CASE(a_copy_outlives_the_office, host::StandInOffice) {
    BOOST_TEST(trigger("copy-post") == "");
    BOOST_TEST(trigger("copy-post") == "");
    BOOST_TEST(!is_flushed);
    quit();
    BOOST_TEST(says(pasted("text/plain;charset=utf-16"), {"10 RE  BR"}));
}

BOOST_FIXTURE_TEST_CASE(another_programs_copy_is_left_alone, host::StandInOffice) {
    BOOST_TEST(trigger("copy-post") == "");
    lose_clipboard();
    quit();
    BOOST_TEST(!is_flushed);
}

BOOST_FIXTURE_TEST_CASE(the_manual_is_opened_as_windows_needs, host::StandInOffice) {
    BOOST_TEST(trigger("manual") == "");
    BOOST_TEST(std::ranges::count(calls, "execute") == 1);
}

BOOST_FIXTURE_TEST_CASE(the_selection_moves_after_the_undo_step, host::StandInOffice) {
    book.selected = {0, 1, 1, 1, 2};
    BOOST_TEST(trigger("move-south") == "");
    BOOST_TEST((std::ranges::find(calls, "leaveUndoContext") < std::ranges::find(calls, "select")));
    BOOST_TEST(std::ranges::count(calls, "select") == 1);
}

BOOST_AUTO_TEST_CASE(the_office_may_fail_at_any_call) {
    host::fail_every_command();
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
