// The sidebar's calls to LibreOffice. Each test also fails if a reference is left over.

#include "uno/panel_size.hpp"
#include "uno/stand_in_office.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <chrono>
#include <random>
#include <thread>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(uno_sidebar)

BOOST_FIXTURE_TEST_CASE(its_first_button_puts_a_bridge_and_gives_the_keys_back,
                        host::StandInOffice) {
    BOOST_TEST(open_sidebar() == "");
    book.selected = {0, 3, 3};
    click(0);
    BOOST_TEST(book.shown(book.selected) == "BR");
    BOOST_TEST(std::ranges::count(calls, "setFocus") == 1);
}

BOOST_FIXTURE_TEST_CASE(a_redraw_changes_nothing_and_keeps_its_controls, host::StandInOffice) {
    BOOST_TEST(open_sidebar() == "");
    const auto made = std::ranges::count(calls, "addControl");
    BOOST_TEST(made > 20);
    BOOST_TEST(trigger("show=B2") == "");
    idle();
    BOOST_TEST(std::ranges::count(calls, "addControl") <= made + 1);
    BOOST_TEST(std::ranges::count(calls, "enterUndoContext") == 0);
}

BOOST_AUTO_TEST_CASE(its_scroll_bar_settles_in_a_window_of_any_height) {
    constexpr int wide = 300;
    constexpr int narrow = 285;
    const auto rows = [](int width) { return 400 + width; }; // texts, and a square picture
    for (int room = 600; room < 800; ++room) {
        uno::PanelSize size(rows);
        size.take_width(wide);
        const bool needs_a_bar = rows(wide) > room;
        for (int round = 0; round < 3; ++round) {
            const bool has_a_bar = size.measure(wide) > room;
            BOOST_TEST(has_a_bar == needs_a_bar, "with room for " << room);
            size.take_width(has_a_bar ? narrow : wide);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_office_may_fail_while_it_is_made_or_drawn) {
    constexpr std::size_t calls_to_make_it = 80;
    for (std::size_t call = 1;; call += call < calls_to_make_it ? 1 : 13) {
        host::StandInOffice office;
        office.fail_at = call;
        office.open_sidebar();
        if (office.calls.size() < call) {
            BOOST_TEST(call > calls_to_make_it);
            break;
        }
        office.fail_at = 0;
        BOOST_TEST(office.trigger("mirror") == "");
    }
}

BOOST_AUTO_TEST_CASE(a_walk_of_clicks_edits_tab_changes_and_closings) {
    for (unsigned seed = 0; seed < 3; ++seed) {
        std::mt19937 dice(seed);
        const auto below = [&dice](unsigned bound) { return static_cast<int>(dice() % bound); };
        host::StandInOffice office;
        BOOST_TEST(office.open_sidebar() == "");
        for (int step = 0; step < 120; ++step) {
            const int what = below(20);
            office.is_editing = what == 0;
            if (what < 9) {
                office.click(dice());
            } else if (what < 13) {
                office.select({0, below(5), below(12), 1 + below(3), 1 + below(3)});
            } else if (what < 15) {
                office.book.put({0, below(5), below(5)}, what == 13 ? "WP" : "<b>&x");
            } else if (what == 15 && office.book.names.erase("Ship") == 0) { // as on another tab
                office.book.names["Ship"] = {0, 0, 0, 5, 5};
            } else if (what == 16) {
                office.close_sidebar();
            } else if (what < 19) {
                BOOST_TEST(office.open_sidebar() == "");
            } else {
                std::this_thread::sleep_for(std::chrono::milliseconds(70));
                office.idle();
            }
            BOOST_TEST(office.message.find("could not finish") == std::string::npos,
                       office.message);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
