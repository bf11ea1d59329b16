#include "support/fake_host.hpp"
#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(game_table_commands)

namespace {

std::string entry(std::string_view name, std::string_view rows = ". WP^ .\nRE BR BA\nTH . TH") {
    return cat("Name: ", name, "\n[code]\n", rows, "\n[/code]\n\n");
}

constexpr sheet::Area posts{2, 5, 0, 1, 3};
constexpr sheet::Area log_cells{1, 2, 1, 501, 5};
constexpr sheet::Area place{0, 0, 60, 1, 4};
constexpr sheet::Area turn{0, 0, 17};

struct AtTable : FakeHost {
    AtTable() {
        names = {{"Posts", posts}, {"Log_place", place}, {"Turn", turn}};
        put(place, "2|3|2|5");
        put(log_cells, "Turn|Ship|Action|Squares|Amount");
    }

    std::string paste(std::string text) {
        clipboard = std::move(text);
        return run("paste-ship");
    }

    std::string fleet() {
        std::string all;
        for (const auto& row : call_array("GRID_TABLE", {"fleet", read(posts), ""})) {
            all += row.front() + ";";
        }
        return all;
    }
};

} // namespace

BOOST_FIXTURE_TEST_CASE(a_thread_fills_the_free_places_and_may_be_pasted_again, AtTable) {
    put(posts.part(0, 1), "BR / TH");
    BOOST_TEST(paste(entry("Wasp")) == "");
    BOOST_TEST(fleet() == "Wasp;Ship 2;;");
    BOOST_TEST(paste("Here are both.\n" + entry("Wasp") + entry("Gnat")) == "");
    BOOST_TEST(fleet() == "Wasp;Ship 2;Gnat;");
    BOOST_TEST(says(paste(entry("Gnat") + entry("Wasp")), {"All 2", "already"}));
}

BOOST_FIXTURE_TEST_CASE(a_thread_too_long_for_the_table_changes_nothing, AtTable) {
    BOOST_TEST(says(paste(entry("A") + entry("B") + entry("C") + entry("D")),
                    {"4 new ships", "room for 3"}));
    BOOST_TEST(!paste("No ship here, just talk.").empty());
    BOOST_TEST(fleet() == ";;;");
    BOOST_TEST(says(run("copy-post"), {"no ships yet"}));
    BOOST_TEST(says(run("copy-picture"), {"no ships yet"}));
}

BOOST_FIXTURE_TEST_CASE(a_post_that_cannot_be_read_is_kept_and_named, AtTable) {
    BOOST_TEST(paste(entry("Wasp") + entry("Ragged", "RE BR BA\nTH")) == "");
    BOOST_TEST(fleet() == "Wasp;Ragged;;");
    BOOST_TEST(run("copy-post") == "");
    BOOST_TEST(says(clipboard.value(), {"Name: Wasp", "Name: Ragged\nError"}));
    BOOST_TEST(says(run("copy-picture"), {"\"Ragged\"", "can't be drawn"}));
}

BOOST_FIXTURE_TEST_CASE(the_post_and_the_picture_are_of_the_picked_turn, AtTable) {
    paste(entry("Wasp") + entry("Gnat"));
    put(log_cells.part(1, 0), "1|Wasp|spend||3\n2|Gnat|hit|J10|");
    BOOST_TEST(run("copy-post") == "");
    BOOST_TEST(says(clipboard.value(), {"Turn 2", "2 of its 4 Energy", "out of action"}));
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
