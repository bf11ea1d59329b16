// Where commands work, what they say they did, and the commands for lists.

#include "base/join.hpp"
#include "support/fake_editor.hpp"
#include "support/grid_hosts.hpp"
#include "support/yard_hosts.hpp"
#include "workbook/command.hpp"
#include "workbook/panel/panel.hpp"

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(places)

namespace {

struct FilledBin : WithBin {
    static constexpr workbook::Area chooser{2, 1, 1};

    FilledBin() {
        put(bin, "Dart|RE BR BA / TH . TH\nOwn Goal|HU / WP^ / BR");
        names["Record_of"] = chooser;
        filled[{2, 0, 9}] = "Starwright plan¦0 9 1 1¦Build sheet¦Record sheet¶end¦0 9 1 1";
        selected = bin.part(0, 0);
    }
};

} // namespace

BOOST_AUTO_TEST_CASE(a_command_in_the_wrong_place_says_where_it_works_and_what_to_use_here) {
    Build build;
    BOOST_TEST(says(build.run("print-fleet"),
                    {"a game table", "a shipyard", "Picture and Print > Print Play Sheet"}));
    BOOST_TEST(says(build.run("duplicate-ship"), {"the Ship Bin", "Ships > Save to Ship Bin"}));
    SsdHost ssd;
    const auto before = ssd.filled;
    for (const workbook::Command& command : workbook::command_catalog().commands()) {
        if (!command.works_on.empty() && !command.works_on.has(workbook::Tab::ssd)) {
            BOOST_TEST(says(ssd.run(command.name), {command.label(), "It works on"}));
        }
    }
    BOOST_TEST((ssd.filled == before));
}

BOOST_AUTO_TEST_CASE(every_command_that_works_gives_a_receipt) {
    int worked = 0;
    for (const workbook::Command& command : workbook::command_catalog().commands()) {
        for (const bool in_the_bin : {false, true}) {
            FilledBin host;
            FakeEditor editor(host);
            host.put(Build::grid, "|WP^|\nRE|BR|BA\nTHv||");
            host.selected = in_the_bin ? host.selected : Build::grid.part(0, 1, 2);
            host.clipboard = "BR BA";
            host.typed_name = "Wren";
            if (host.run(cat(command.name, command.name == "put" ? "=HU" : "")).empty()) {
                BOOST_TEST(host.receipt.ends_with('.'), command.name);
                ++worked;
            }
        }
    }
    BOOST_TEST(worked > 40);
}

BOOST_AUTO_TEST_CASE(a_paste_says_what_it_added_and_which_claims_are_false) {
    Build build;
    build.clipboard = "Name: Liar\nRE BR BA\nTH . TH\nStats: Movement 14, Regen 1";
    BOOST_TEST(build.run("paste-ship") == "");
    BOOST_TEST(says(build.receipt, {"Pasted \"Liar\".", "claims Movement 14", "has Movement 12"}));

    FilledBin bin;
    bin.answer = workbook::Choice::replace;
    bin.clipboard = "Name: Dart\n[code]BR BA[/code]\n\nName: Mote\n[code]BR RE[/code]";
    BOOST_TEST(bin.run("paste-ship") == "");
    BOOST_TEST(bin.receipt == "Added 1 ship, replaced 1.");
    bin.run("paste-ship");
    BOOST_TEST(bin.receipt == "Added 0 ships, passed over 2.");

    YardHost yard("Ship|Lark|Gull\nHull|20|30");
    BOOST_TEST(yard.paste("Ship,Hull,Year\nLark,20,\nGull,30,150\nKite,9,") == "");
    BOOST_TEST(yard.receipt == "Added 1 ship, updated 1, passed over 1.");
}

BOOST_AUTO_TEST_CASE(several_selected_ships_are_shared_and_an_illegal_one_is_named) {
    FilledBin host;
    host.also_selected = {WithBin::bin.part(1, 1)};
    BOOST_TEST(host.run("copy-post") == "");
    BOOST_TEST(says(host.clipboard.value(), {"Name: Dart", "Name: Own Goal"}));
    BOOST_TEST(host.receipt == "Copied the post of 2 ships. \"Own Goal\" is not legal.");
    BOOST_TEST(host.run("print-ship") == "");
    BOOST_REQUIRE(host.printed.size() == 2U);
    BOOST_TEST(says(host.printed[0].svg, {">Dart<", ">Energy<", "thrusters lost or cut off"}));
}

BOOST_AUTO_TEST_CASE(a_tab_that_shows_a_chosen_ship_shares_that_ship) {
    FilledBin host;
    host.selected = FilledBin::chooser;
    host.put(FilledBin::chooser, "own goal");
    BOOST_TEST(host.run("copy-post") == "");
    BOOST_TEST(host.clipboard.value().starts_with("Name: Own Goal"));
}

BOOST_AUTO_TEST_CASE(a_rosters_row_is_shared_from_its_totals) {
    FakeHost host;
    host.names = {{"Ships", {0, 1, 0, 3, 6}}, {"Fleet_results", {0, 1, 6, 3, 1}}};
    host.put({}, "Ship|Internals|ExcDam|Impulse|Tech|HWARP\nWayfarer|99|6|4|0Xs|");
    host.selected = {0, 1, 8};
    BOOST_TEST(host.run("copy-post=selected") == "");
    BOOST_TEST(says(host.clipboard.value(),
                    {"Ship: Wayfarer", "Explosion Strength: 108", "Size Class: 3"}));
}

BOOST_AUTO_TEST_CASE(a_ship_of_a_list_is_duplicated_renamed_and_deleted) {
    FilledBin host;
    host.put(FilledBin::chooser, "dart");
    BOOST_TEST(host.run("duplicate-ship") == "");
    BOOST_TEST(host.bin_names() == "Dart\nOwn Goal\nDart 2");
    BOOST_TEST(says(host.run("duplicate-ship"), {"too few empty rows"}));

    host.selected = WithBin::bin.part(0, 1);
    BOOST_TEST(host.run("bin-open") == "");
    host.selected = WithBin::bin.part(0, 1);
    BOOST_TEST(says(host.run("rename-ship=OWN GOAL"), {"Another ship"}));
    BOOST_TEST(says(host.run("rename-ship"), {"needs a name"}));
    BOOST_TEST(host.run("rename-ship==1+1") == "");
    BOOST_TEST(host.shown(FilledBin::chooser) + host.shown(Build::name) == "=1+1=1+1");
    host.put(Build::grid, "HU");
    BOOST_TEST(host.run("bin-save") == ""); // It is still tied to its row.
    BOOST_TEST(host.bin_names() == "=1+1\nOwn Goal\nDart 2");

    host.selected = WithBin::bin.part(1, 0, 2);
    BOOST_TEST(host.run("delete-ship") == "");
    BOOST_TEST(host.shown(WithBin::bin.part(1, 0, 2, 2)) == "|\n|");
    BOOST_TEST(says(host.run("delete-ship"), {"No ship is chosen"}));
}

BOOST_AUTO_TEST_CASE(a_selection_of_whole_columns_deletes_no_ship) {
    FilledBin host;
    host.selected = {WithBin::bin.sheet, 0, WithBin::bin.left, workbook::rows_in_any_calc};
    BOOST_TEST(says(host.run("delete-ship"), {"Whole columns"}));
}

BOOST_AUTO_TEST_CASE(the_post_of_a_ship_of_one_square_is_pasted_back) {
    Build build;
    build.put(Build::grid.part(3, 3), "BR");
    build.run("copy-post");
    BOOST_TEST(build.run("paste-ship") == "");
}

BOOST_AUTO_TEST_CASE(each_button_of_a_panel_names_a_command_that_works_there) {
    FilledBin bin;
    Build build;
    build.put(Build::grid, "WP>|BR\nTHv");
    SsdHost ssd;
    YardHost yard("Ship|Lark|Gull\nHull|20|30");
    FakeHost blank;
    for (FakeHost* host : std::initializer_list<FakeHost*>{&bin, &build, &ssd, &yard, &blank}) {
        const workbook::Place place = workbook::locate(*host);
        const auto before = host->filled;
        std::vector<workbook::Button> buttons;
        for (const workbook::PanelRow& row : workbook::panel_at(*host, place).rows) {
            std::visit(
                [&buttons](const auto& each) {
                    if constexpr (requires { each.buttons; }) {
                        buttons.insert(buttons.end(), each.buttons.begin(), each.buttons.end());
                    }
                },
                row);
        }
        BOOST_TEST(buttons.size() > 3U);
        for (const workbook::Button& button : buttons) {
            const workbook::Command* command = workbook::command_catalog().find(button.command);
            BOOST_TEST((command != nullptr &&
                        (command->works_on.empty() || command->works_on.has(place.tab))),
                       button.command);
            BOOST_TEST(!button.help.empty(), button.command);
        }
        BOOST_TEST((host->filled == before));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
