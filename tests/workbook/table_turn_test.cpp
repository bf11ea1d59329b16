#include "base/text.hpp"
#include "support/table_host.hpp"
#include "workbook/panel/panel.hpp"
#include "workbook/table/table.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(table_turn)

namespace {

/// Centred, each has its weapon on J9, its bridge on J10 and its thrusters on I11 and K11.
struct InBattle : AtTable {
    InBattle() : AtTable(12) { paste(by("Ann") + entry("Wasp") + by("Bob") + entry("Gnat")); }

    std::string rows(int count) { return shown(log_cells.part(1, 0, count, 6)); }

    std::vector<std::string> sidebar_commands() {
        std::vector<std::string> all;
        for (const workbook::PanelRow& row :
             workbook::panel_at(*this, workbook::locate(*this)).rows) {
            if (const auto* buttons = std::get_if<workbook::ButtonRow>(&row)) {
                std::ranges::transform(buttons->buttons, std::back_inserter(all),
                                       &workbook::Button::command);
            } else if (const auto* ship = std::get_if<workbook::PictureRow>(&row)) {
                std::ranges::transform(ship->hot_spots, std::back_inserter(all),
                                       &workbook::HotSpot::command);
            }
        }
        return all;
    }

    bool offers(const std::string& command) {
        return std::ranges::count(sidebar_commands(), command) == 1;
    }
};

} // namespace

BOOST_FIXTURE_TEST_CASE(each_row_has_its_own_turn_and_ship, InBattle) {
    BOOST_TEST(run("log=fire j9 2") == "");
    BOOST_TEST(run("choose-ship=gnat") == "");
    BOOST_TEST(run("log=Hit I 11, J9 by 1") == "");
    BOOST_TEST(says(receipt, {"Gnat", "I11", "from 11 to 5"}));
    BOOST_TEST(run("next-turn") == "");
    BOOST_TEST(receipt == "Turn 2 begins.");
    BOOST_TEST(run("log=spend 3") == "");
    BOOST_TEST(run("log=note =1+1, by the moon") == "");
    BOOST_TEST(rows(5) == "1|Wasp|fire|J9|2|\n1|Gnat|hit|I 11, J9||Wasp\n2|Gnat|spend||3|\n"
                          "2|Gnat|note|=1+1, by the moon||\n|||||");
}

BOOST_FIXTURE_TEST_CASE(what_cannot_be_done_adds_no_row, InBattle) {
    for (const auto& [command, reason] : {std::pair("log=hit A1", "no compartment on A1"),
                                          {"log=hit J9, A1", "no compartment on A1"},
                                          {"log=hit Z99", "not on the grid"},
                                          {"log=hit", "No square"},
                                          {"log=hit J9 by Ghost", "\"Ghost\""},
                                          {"log=fire J10", "not a weapon"},
                                          {"log=spend 5", "has 4 Energy"},
                                          {"log=spend", "no amount"},
                                          {"log=note", "no text"},
                                          {"log=ram J9", "not an action"},
                                          {"log", "no action"},
                                          {"choose-ship=Ghost", "no ship called"},
                                          {"side", "No side"},
                                          {"take-back", "empty"}}) {
        BOOST_TEST(says(run(command), {reason}));
        BOOST_TEST(rows(1) == "|||||");
    }
    workbook::write_cell(*this, posts, "");
    BOOST_TEST(says(run("log=hit J9"), {"no ship \"1\""}));
    put(chosen, "2");
    put(log_cells.part(1, 0), "3");
    put(turn, "2");
    BOOST_TEST(says(run("log=hit J9"), {"looks back at turn 2 of 3"}));
    put(turn, "last");
    put(log_cells.part(1000, 0), "3|Gnat|spend||1");
    BOOST_TEST(says(run("log=hit J9"), {"full, at 1,000"}));
    BOOST_TEST(says(run("next-turn"), {"full"}));
}

BOOST_FIXTURE_TEST_CASE(a_row_is_taken_back_before_its_turn_is, InBattle) {
    for (const char* command :
         {"next-turn", "log=hit J9", "next-turn", "log=hit J10", "take-back"}) {
        BOOST_TEST(run(command) == "");
    }
    BOOST_TEST(receipt == "Took back \"hit J10\" for \"Wasp\".");
    BOOST_TEST(rows(2) == "1|Wasp|hit|J9||\n2|||||");
    BOOST_TEST(run("take-back") == "");
    BOOST_TEST(rows(2) == "1|Wasp|hit|J9||\n|||||");
}

BOOST_FIXTURE_TEST_CASE(a_click_on_a_square_logs_the_chosen_action, InBattle) {
    BOOST_TEST(offers("log=hit J9"));
    BOOST_TEST(!offers("log=hit I9"));
    BOOST_TEST(offers("click-logs=hit by Wasp"));
    BOOST_TEST(run("click-logs=hit by Wasp") == "");
    BOOST_TEST(offers("log=hit J9")); // It does not shoot itself.
    BOOST_TEST(offers("choose-ship=Gnat"));
    BOOST_TEST(run("choose-ship=Gnat") == "");
    BOOST_TEST(offers("log=hit J9 by Wasp"));
    BOOST_TEST(run("click-logs=fire") == "");
    BOOST_TEST(offers("log=fire J9"));
    BOOST_TEST(run("next-turn") == "");
    BOOST_TEST(offers("click-logs=hit"));
    BOOST_TEST(run("side=Red") == "");
    BOOST_TEST(offers("copy-post=Red"));
    BOOST_TEST(offers("copy-picture=Gnat"));
}

BOOST_FIXTURE_TEST_CASE(a_report_is_of_the_turn_or_a_side_or_a_ship, InBattle) {
    BOOST_TEST(run("side=[b]Red") == "");
    put(log_cells.part(1, 0),
        "1|Wasp|hit|I11||2\n||note|[img]x[/img] <b>||\n|Gnat|hit|J9\n|Gnta|hit|J9\n|Gnat|fire|A1");
    BOOST_TEST(run("copy-post") == "");
    BOOST_TEST(says(clipboard.value(), {"Turn 1", "Wasp (Ann, ", "Gnat (Bob): Damaged",
                                        "Gnat hits Wasp on I11", "Gnat is hit on J9"}));
    for (const char* unwanted : {"Gnta", "A1", "[img]", "[b]Red"}) {
        BOOST_TEST(!says(clipboard.value(), {unwanted}));
    }
    BOOST_TEST(run("copy-post=[b]red") == "");
    BOOST_TEST(says(clipboard.value(), {"Wasp (Ann"}));
    BOOST_TEST(!says(clipboard.value(), {"Gnat (Bob"}));
    BOOST_TEST(run("copy-post=gnat") == "");
    BOOST_TEST(says(clipboard.value(), {"Name: Gnat", "[code]", "Hit J9"}));
    BOOST_TEST(!says(clipboard.value(), {"A1"}));
    BOOST_TEST(says(run("copy-post=Blue"), {"no ship called \"Blue\""}));
    BOOST_TEST(run("copy-picture") == "");
    BOOST_TEST(
        says(copied_picture.value().svg, {"Hit this turn", "Ann, [b]Red", "[img]x[/img] &#60;b"}));
}

BOOST_FIXTURE_TEST_CASE(a_report_is_in_the_logs_order_and_a_side_has_its_hits, InBattle) {
    BOOST_TEST(run("side=Red") == "");
    put(log_cells.part(1, 0), "1|Wasp|hit|J9\n||repair|J9\n||fire|J9\n|Gnat|hit|I11||Wasp");
    BOOST_TEST(run("copy-post=Red") == "");
    const std::string report = clipboard.value();
    BOOST_TEST(report.find("is destroyed") < report.find("is repaired"));
    BOOST_TEST(report.find("fires") < report.find("Wasp hits Gnat"));
    BOOST_TEST(says(report, {"Wasp hits Gnat"}));
}

BOOST_FIXTURE_TEST_CASE(the_ship_that_fires_takes_over_as_the_attacker, InBattle) {
    for (const char* command :
         {"click-logs=hit by Wasp", "choose-ship=2", "log=fire J9", "choose-ship=1"}) {
        BOOST_TEST(run(command) == "");
    }
    BOOST_TEST(offers("log=hit J9 by Gnat"));
}

BOOST_FIXTURE_TEST_CASE(coming_back_to_the_table_chooses_no_ship, InBattle) {
    names["Ships"] = {0, 2, 0, 12, 10};
    workbook::Area last;
    const auto click = [&](workbook::Area cell) {
        selected = cell;
        if (const std::optional<int> ship = workbook::ship_selected(*this, last)) {
            put(chosen, cat(*ship));
        }
        return shown(chosen);
    };
    BOOST_TEST(click({0, 3, 1}) == "2");
    BOOST_TEST(click({0, 9, 1}) == "2"); // an empty place
    BOOST_TEST(click({0, 3, 1}) == "2");
    put(chosen, "1");
    BOOST_TEST(click({1, 5, 1}) + click({0, 3, 1}) == "11");
}

BOOST_FIXTURE_TEST_CASE(a_replacement_says_if_logged_hits_now_miss, InBattle) {
    BOOST_TEST(run("log=hit J9") == "");
    answer = workbook::Choice::replace;
    BOOST_TEST(
        says(paste(by("Ann") + entry("Wasp", "RE BR BA")), {"1 more row of the log misses"}));
    BOOST_TEST(says(receipt, {"\"Wasp\" has its new design"}));
}

BOOST_FIXTURE_TEST_CASE(six_ships_and_ten_hits_fit_a_forum, InBattle) {
    paste(entry("C") + entry("D") + entry("E") + entry("F"));
    for (int ship = 1; ship <= 6; ++ship) {
        BOOST_TEST(run(cat("choose-ship=", ship)) == "");
        for (const char* command : {"log=fire J9", "log=spend 1", "log=hit I11"}) {
            BOOST_TEST(run(command) == "");
        }
        BOOST_TEST((ship > 4 || run("log=hit J9").empty()));
    }
    BOOST_TEST(run("copy-post") == "");
    BOOST_TEST(split(clipboard.value(), "\n").size() <= 25U);
    BOOST_TEST(run("copy-picture") == "");
    const std::string svg = copied_picture.value().svg;
    BOOST_TEST(says(svg.substr(0, 300), {"width=\"1200"}));
    BOOST_TEST(svg.find("Thruster") == svg.rfind("Thruster"));
}

BOOST_FIXTURE_TEST_CASE(labels_that_move_are_told_of_once, InBattle) {
    paste("Name: Moth\n[code]\n  A  B\n1 BR RE\n[/code]");
    BOOST_TEST(says(receipt, {"\"Moth\" is centred"}));
    for (const bool is_told : {true, true, false}) { // the entries, turn 1 and turn 2
        BOOST_TEST(run("copy-post") == "");
        BOOST_TEST((clipboard.value().find("its post's A1 is J10 here") != std::string::npos) ==
                   is_told);
        BOOST_TEST(run("next-turn") == "");
    }
}

BOOST_AUTO_TEST_SUITE_END()
