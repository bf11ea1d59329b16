#include "support/table_host.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(game_table_commands)

BOOST_FIXTURE_TEST_CASE(a_thread_fills_the_free_places_and_may_be_pasted_again, AtTable) {
    put(posts.part(0, 1), "BR / TH");
    BOOST_TEST(paste(entry("Wasp")) == "");
    BOOST_TEST(fleet() == "Wasp;Ship 2;;");
    BOOST_TEST(paste("Here are both.\n" + entry("Wasp") + entry("Gnat")) == "");
    BOOST_TEST(fleet() == "Wasp;Ship 2;Gnat;");
    BOOST_TEST(paste(entry("Gnat") + entry("Wasp")) == "");
    BOOST_TEST(receipt == "Added 0 ships, passed over 2.");
}

BOOST_FIXTURE_TEST_CASE(an_empty_table_has_nothing_to_share, AtTable) {
    BOOST_TEST(!paste("No ship here, just talk.").empty());
    BOOST_TEST(fleet() == ";;;");
    BOOST_TEST(says(run("copy-post"), {"no ships yet"}));
    BOOST_TEST(says(run("copy-picture"), {"no ships yet"}));
}

BOOST_FIXTURE_TEST_CASE(a_post_that_cannot_be_read_is_kept_and_named, AtTable) {
    BOOST_TEST(paste(entry("Wasp") + entry("Ragged", "RE BR BA\nTH")) == "");
    BOOST_TEST(fleet() == "Wasp;Ragged;;");
    BOOST_TEST(run("copy-post") == "");
    BOOST_TEST(says(clipboard.value(),
                    {"Entries", "Wasp: Legal", "Ragged: Its post can't be read. Row 2"}));
    BOOST_TEST(run("copy-picture") == "");
    BOOST_TEST(says(copied_picture.value().svg, {"Ragged", "be read"}));
}

BOOST_FIXTURE_TEST_CASE(the_post_and_the_picture_are_of_the_picked_turn, AtTable) {
    paste(entry("Wasp") + entry("Gnat"));
    put(log_cells.part(1, 0), "1|Wasp|spend||3\n2|Gnat|hit|J10|");
    BOOST_TEST(run("copy-post") == "");
    BOOST_TEST(says(clipboard.value(), {"Turn 2", "Energy 2 of 4", "out of action"}));
    BOOST_TEST(run("copy-picture") == "");
    BOOST_TEST(
        says(copied_picture.value().svg, {"Turn 2", "Wasp", "Gnat", "2 of 4", "Out of action"}));
    put(turn, "1");
    BOOST_TEST(run("copy-post") == "");
    BOOST_TEST(clipboard.value() ==
               call("GRID_TABLE", {"report", read(posts), read(log_cells), 1}));
    BOOST_TEST(run("save-picture") == "");
    BOOST_TEST(saved_picture.value().name == "Turn 1");
    BOOST_TEST(!says(saved_picture.value().svg, {"Out of action"}));
}

BOOST_FIXTURE_TEST_CASE(another_tab_of_the_workbook_is_the_users_own, AtTable) {
    selected = {5, 0, 0, 2, 1};
    put(selected, "BR\nTH");
    BOOST_TEST(run("copy-post") == "");
    BOOST_TEST(says(clipboard.value(), {"[code]", "Movement 15"}));
}

BOOST_AUTO_TEST_SUITE_END()
