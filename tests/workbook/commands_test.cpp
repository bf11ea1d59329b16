// The editing commands, against a workbook in memory.

#include "base/join.hpp"
#include "base/text.hpp"
#include "support/call.hpp"
#include "support/grid_hosts.hpp"
#include "workbook/command.hpp"

#include <random>
#include <set>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(commands)

namespace {

using workbook::Area;

constexpr const char* scout = "Name: Scout\n[code]\n  B   C\n2 WP^ .\n3 BR  RE\n[/code]";

std::string post_named(std::string_view name, std::string_view rows) {
    return cat("Name: ", name, "\n[code]\n", rows, "\n[/code]\n\n");
}

} // namespace

BOOST_AUTO_TEST_CASE(names_keys_and_menu_letters_are_each_used_once) {
    std::multiset<std::string> used{" > ~o"}; // Open an Example
    std::set<std::string_view> submenus;
    for (const workbook::Command& command : workbook::command_catalog().commands()) {
        const std::string_view submenu = workbook::submenu_of(command.section);
        if (const std::size_t mark = command.title.find('~'); mark != std::string_view::npos) {
            used.insert(lower_case(cat(submenu, " > ", command.title.substr(mark, 2))));
        }
        if (!submenu.empty() && submenus.insert(submenu).second) {
            used.insert(lower_case(cat(" > ", submenu.substr(submenu.find('~'), 2))));
        }
        used.emplace(command.name);
        if (!command.key.empty()) {
            used.emplace(command.key);
        }
    }
    for (const std::string& each : used) {
        BOOST_TEST(used.count(each) == 1U, each << " is used twice");
    }
}

/// On Windows' US-International layout, Ctrl+Alt+Shift with any other letter types a character, or
/// is taken by GTK.
BOOST_AUTO_TEST_CASE(no_key_types_a_letter_on_windows) {
    for (const workbook::Command& command : workbook::command_catalog().commands()) {
        BOOST_TEST((command.key.empty() ||
                    has_any("BFGHJKMRX", command.key.substr(command.key.size() - 1))),
                   command.name);
    }
}

BOOST_FIXTURE_TEST_CASE(a_workbook_opens_empty_or_as_its_example, FakeHost) {
    for (const char* command : {"new-shipyard", "new-shipyard=example", "new-start-here"}) {
        BOOST_TEST(run(command) == "");
    }
    BOOST_TEST(says(run("new-shipyard=full"), {"new-shipyard", "\"full\""}));
    BOOST_TEST(says(run("mirror=example"), {"mirror", "does not take"}));
    BOOST_TEST(join(opened, ", ") == "shipyard, example shipyard, start-here");
}

BOOST_FIXTURE_TEST_CASE(a_paste_replaces_the_ship_and_keeps_the_posts_squares, Build) {
    put(grid, "HU|HU|HU|HU|HU");
    clipboard = scout;
    BOOST_TEST(run("paste-ship") == "");
    BOOST_TEST(drawn() == "||||\n|WP^|||\n|BR|RE||\n||||\n||||");
    BOOST_TEST(shown(name) == "Scout");

    clipboard = "  A  B\n1 BR RE";
    BOOST_TEST(run("paste-ship") == "");
    BOOST_TEST(drawn() == "BR|RE|||\n||||\n||||\n||||\n||||");
    BOOST_TEST(shown(name) == "");
}

BOOST_FIXTURE_TEST_CASE(a_post_is_centred_without_labels_that_fit, Build) {
    for (const char* post : {"RE BR BA", "   I  J  K\n10 RE BR BA"}) {
        clipboard = post;
        BOOST_TEST(run("paste-ship") == "");
        BOOST_TEST(drawn() == "||||\n||||\n|RE|BR|BA|\n||||\n||||");
    }
}

BOOST_FIXTURE_TEST_CASE(a_misspelt_square_is_pasted_as_typed, Build) {
    clipboard = "[code]\nRE BR BA\nTH QQ TH\n[/code]";
    BOOST_TEST(run("paste-ship") == "");
    BOOST_TEST(drawn() == "||||\n|RE|BR|BA|\n|THv|QQ|THv|\n||||\n||||");
    BOOST_TEST(says(run("copy-post"), {"QQ", "C3"}));
    BOOST_TEST(run("copy-picture") == "");
}

BOOST_FIXTURE_TEST_CASE(the_house_rules_give_the_parts_and_the_origin, Build) {
    names.emplace("House_rules", Area{2, 0, 0, 2, 2});
    put({2}, "origin|K11\npart LZ|weapon");
    clipboard = "   L   M\n11 LZ< BR";
    BOOST_TEST(run("paste-ship") == "");
    BOOST_TEST(shown(grid.part(0, 0, 1, 5)) == "|LZ<|BR||");
    BOOST_TEST(run("mirror") == "");
    BOOST_TEST(shown(grid.part(0, 0, 1, 5)) == "|LZ<|BR|LZ>|");
}

BOOST_FIXTURE_TEST_CASE(a_bad_clipboard_changes_nothing, Build) {
    put(grid, "BR");
    const auto before = filled;
    const auto refusal = [this](std::optional<std::string> text) {
        clipboard = std::move(text);
        return run("paste-ship");
    };
    BOOST_TEST(says(refusal(std::nullopt), {"no text"}));
    BOOST_TEST(says(refusal(" \n"), {"no text"}));
    BOOST_TEST(says(refusal(repeated("HU ", 400'000)), {"1,000,000"}));
    BOOST_TEST(says(refusal("I like the look of your ship. When do we start?"), {"no ship"}));
    BOOST_TEST(says(refusal("HU HU BR HU HU HU"), {"6 wide", "5 by 5"}));
    BOOST_TEST(says(refusal(post_named("A", "BR RE") + post_named("B", "BR BA")), {"2 ships"}));
    formulas.insert({0, 4, 2});
    BOOST_TEST(says(refusal(scout), {"C5", "formula"}));
    BOOST_TEST((filled == before));
}

BOOST_FIXTURE_TEST_CASE(a_post_and_a_card_carry_the_name, Build) {
    BOOST_TEST(says(run("copy-post"), {"no ship on the grid"}));
    put(grid.part(1, 1), "gun-n|\nbr|re");
    put(name, "R&D");
    BOOST_TEST(run("copy-post") == "");
    BOOST_TEST(clipboard.value_or("").starts_with(
        "Name: R&D\n[code]\n   J   K\n10 WP^ .\n11 BR  RE\n[/code]\nStats: Movement 0"));
    BOOST_TEST(run("save-picture") == "");
    const workbook::Picture card = saved_picture.value_or(workbook::Picture{});
    BOOST_TEST(card.name == "R&D");
    BOOST_TEST(says(card.svg, {">R&#38;D<"}));
}

BOOST_FIXTURE_TEST_CASE(selected_parts_move_as_typed_with_the_selection, Build) {
    put(grid.part(1, 0), "gun<||BR\n~|.|RE");
    selected = grid.part(1, 0, 2, 1);
    BOOST_TEST(run("move-east") == "");
    BOOST_TEST(run("move-north") == "");
    BOOST_TEST(drawn() == "|gun<|||\n|~|BR||\n||RE||\n||||\n||||");
    BOOST_TEST((selected == grid.part(0, 1, 2, 1)));
    BOOST_TEST(says(run("move-north"), {"B1", "north edge"}));
}

BOOST_FIXTURE_TEST_CASE(with_no_part_selected_the_whole_ship_moves_each_time, Build) {
    put(grid, "BR|RE");
    selected = grid.part(1, 0); // in its way
    for (const char* command :
         {"move-south", "move-south", "move-east", "move-east", "move-west"}) {
        BOOST_TEST(run(command) == "");
    }
    BOOST_TEST(drawn() == "||||\n||||\n|BR|RE||\n||||\n||||");
}

BOOST_FIXTURE_TEST_CASE(no_run_of_commands_loses_a_part, Build) {
    const std::array moves{"move-north", "move-south", "move-east", "move-west", "centre"};
    put(grid, "WP^|~\nBR|typo|RE");
    const auto contents = [this] {
        std::multiset<Cell> found;
        for (const auto& [place, cell] : filled) {
            BOOST_TEST((place[1] >= 2 && place[1] < 7 && place[2] >= 1 && place[2] < 6));
            found.insert(cell);
        }
        return found;
    };
    const std::multiset<Cell> at_first = contents();
    std::mt19937 random(11); // NOLINT(cert-*): the same run each time
    const auto below = [&random](unsigned limit) { return static_cast<int>(random() % limit); };
    int done = 0;
    for (int step = 0; step < 500; ++step) {
        selected = {0, below(8), below(7), 1 + below(3), 1 + below(3)};
        done += run(moves.at(random() % moves.size())).empty() ? 1 : 0;
        BOOST_TEST_REQUIRE((contents() == at_first));
    }
    BOOST_TEST(done > 100);
}

BOOST_FIXTURE_TEST_CASE(centring_goes_by_the_compartments, Build) {
    put(grid, "~|~|br");
    BOOST_TEST(run("centre") == "");
    BOOST_TEST(drawn() == "||||\n||||\n~|~|br||\n||||\n||||");
}

BOOST_FIXTURE_TEST_CASE(the_mirror_fills_only_empty_twins_on_either_side, Build) {
    put(grid, "WP<|RE|BR|BA|\n||HU|TH|~");
    BOOST_TEST(run("mirror") == "");
    BOOST_TEST(shown(grid.part(0, 0, 2, 5)) == "WP<|RE|BR|BA|WP>\n~|THv|HU|TH|~");
}

BOOST_FIXTURE_TEST_CASE(a_selection_gives_the_mirrors_line, Build) {
    put(grid, "AM>|BR");
    selected = grid.part(3, 1, 1, 2);
    BOOST_TEST(run("mirror") == "");
    BOOST_TEST(shown(grid.part(0, 0, 1, 5)) == "AM>|BR|HU|AM<|");
    selected = grid.part(0, 0);
    BOOST_TEST(says(run("mirror"), {"D1", "off the grid"}));
    put(grid, "HU|HU");
    BOOST_TEST(says(run("mirror"), {"bridge"}));
}

BOOST_FIXTURE_TEST_CASE(in_a_users_own_sheet_the_selection_is_the_grid, FakeHost) {
    const Area all{0, 0, 0, 3, 4};
    BOOST_TEST(says(run("copy-post"), {"selected cells hold no ship"}));
    clipboard = "WP< BR .\nRE . .";
    selected = {0, 1, 0};
    put({0, 2, 1}, "mine");
    BOOST_TEST(says(run("paste-ship"), {"not empty"}));
    put({0, 2, 1}, "|||mine");
    BOOST_TEST(run("paste-ship") == "");
    BOOST_TEST(shown(all) == "|||\nWP<|BR||\nRE|||");
    selected.width = 3;
    BOOST_TEST(run("mirror") == "");
    BOOST_TEST(says(run("move-west"), {"edge of the sheet"}));
    BOOST_TEST(run("move-east") == "");
    BOOST_TEST(says(run("move-east"), {"E3", "\"mine\""}));
    BOOST_TEST(run("move-north") == "");
    BOOST_TEST(shown(all) == "|WP<|BR|WP>\n|RE||RE\n|||");
    BOOST_TEST(says(run("bin-save"), {"no Ship Bin"}));
}

BOOST_FIXTURE_TEST_CASE(outside_ship_only_blanks_and_parts_are_taken, FakeHost) {
    clipboard = "RE BR";
    for (const Area cell : {Area{0, 1, 1}, Area{0, 1, 2}}) {
        for (const Cell& own : {Cell(120.0), Cell(0.0), Cell("Rent")}) {
            filled = {{{0, 0, 1}, "BR"}, {{0, cell.top, cell.left}, own}};
            const auto before = filled;
            selected = {0, 0, 1, 2, 2};
            for (const char* command : {"move-east", "centre", "mirror", "paste-ship"}) {
                BOOST_TEST(says(run(command), {cell.left == 1 ? "B2" : "C2", "no part"}));
            }
            selected = {0, 0, 1};
            BOOST_TEST((cell.left != 1 || says(run("move-south"), {"land on cell B2"})));
            BOOST_TEST((filled == before));
        }
    }
}

BOOST_FIXTURE_TEST_CASE(a_word_on_one_of_our_tabs_is_no_part, FakeHost) {
    put({0, 0, 60}, "Starwright plan¦0 60 1 1¦SSD sheet¦SSD¦1");
    put({0, 7, 1}, "Bridge");
    selected = {0, 7, 1};
    BOOST_TEST(says(run("move-east"), {"does not work on this tab"}));
}

BOOST_FIXTURE_TEST_CASE(whole_columns_are_a_grid_that_starts_at_their_top, FakeHost) {
    const Area columns{0, 0, 1, 1'048'576, 5};
    selected = columns;
    clipboard = "RE BR BA\nTH . TH";
    BOOST_TEST(run("paste-ship") == "");
    BOOST_TEST(run("move-south") == "");
    BOOST_TEST((selected == columns));
    BOOST_TEST(shown(columns.part(0, 0, 3, 5)) == "||||\n|RE|BR|BA|\n|THv||THv|");
    selected.width = 7;
    BOOST_TEST(run("centre") == "");
    BOOST_TEST(shown(columns.part(1, 0, 1, 5)) == "||RE|BR|BA");
    selected.width = 1024;
    BOOST_TEST(says(run("centre"), {"too large"}));
}

BOOST_FIXTURE_TEST_CASE(the_bin_keeps_a_row_for_each_name, WithBin) {
    clipboard = scout;
    BOOST_TEST(run("paste-ship") == "");
    BOOST_TEST(run("bin-save") == "");
    put(grid.part(2, 0), "BA");
    put(name, " SCOUT"); // It is the ship that was last saved, so it goes back to its row.
    BOOST_TEST(run("bin-save") == "");
    BOOST_TEST(bin_names() == "SCOUT\n\n");
    const std::string saved = drawn();

    clipboard = "BR RE";
    BOOST_TEST(run("paste-ship") == "");
    BOOST_TEST(run("bin-save") == "");
    BOOST_TEST(run("bin-save") == "");
    BOOST_TEST(bin_names() == "SCOUT\nShip 1\n");

    BOOST_TEST(says(run("bin-open"), {"works on the Ship Bin"}));
    selected = bin.part(2, 0);
    BOOST_TEST(says(run("bin-open"), {"No ship is chosen"}));
    selected = bin.part(0, 7);
    BOOST_TEST(run("copy-post") == "");
    BOOST_TEST(says(clipboard.value_or(""), {"Name: SCOUT", "11 BA  BR  RE"}));
    BOOST_TEST(run("bin-open") == "");
    BOOST_TEST(drawn() == saved);
    BOOST_TEST(shown(name) == "SCOUT");
    BOOST_TEST(selected.sheet == grid.sheet);
}

BOOST_FIXTURE_TEST_CASE(a_ship_goes_back_to_the_row_that_it_was_opened_from, WithBin) {
    answer = workbook::Choice::skip;
    put(bin, "Dart|BR RE\nDart|BR BA");
    selected = bin.part(1, 0);
    BOOST_TEST(run("bin-open") == "");
    put(grid.part(1, 0), "HU");
    put(bin, "|\nDart|BR RE\nDart|BR BA"); // as a sort might
    BOOST_TEST(run("bin-save") == "");
    BOOST_TEST(shown(bin.part(0, 0, 2, 2)) == "|\nDart|BR RE");
    BOOST_TEST(says(shown(bin.part(2, 1)), {"BR", "BA", "HU"}));
    BOOST_TEST(asked.empty());
}

BOOST_AUTO_TEST_CASE(a_clash_of_names_in_the_bin_is_settled_as_the_user_says) {
    using enum workbook::Choice;
    using Answer = std::optional<workbook::Choice>;
    for (const bool by_saving : {true, false}) {
        for (const auto& [answer, names] :
             {std::pair(Answer(replace), "Scout\n\n"),
              std::pair(Answer(keep_both), "Scout\nScout 2\n"),
              std::pair(Answer(skip), "Scout\n\n"), std::pair(Answer(), "Scout\nScout 2\n")}) {
            WithBin host;
            host.put(WithBin::bin, "Scout|BR BA");
            host.selected = WithBin::bin.part(0, 0);
            host.answer = answer;
            host.clipboard = scout;
            if (by_saving) { // A friend's ship takes the place of the one that was opened.
                BOOST_TEST(host.run("bin-open") == "");
                BOOST_TEST(host.run("paste-ship") == "");
            }
            for (int times = 0; times < 2; ++times) {
                BOOST_TEST(host.run(by_saving ? "bin-save" : "paste-ship") == "");
                BOOST_TEST(host.bin_names() == names);
            }
            BOOST_TEST(host.asked.size() == (answer == skip ? 2U : 1U));
            BOOST_TEST((host.shown(WithBin::bin.part(0, 1)) == "BR BA") == (answer != replace));
        }
    }
}

BOOST_FIXTURE_TEST_CASE(a_numbered_ship_that_is_renamed_is_a_second_ship, WithBin) {
    clipboard = post_named("Dart 2", "BR RE");
    BOOST_TEST(run("paste-ship") == "");
    BOOST_TEST(run("bin-save") == "");
    put(name, "Dart");
    BOOST_TEST(run("bin-save") == "");
    BOOST_TEST(bin_names() == "Dart 2\nDart\n");
}

BOOST_FIXTURE_TEST_CASE(a_row_with_only_a_note_in_it_is_in_use, WithBin) {
    put({bin.sheet, 0, 60}, "Starwright plan¦0 60 1 1¦Grid build sheet¦Ship Bin¦0");
    put(bin.part(0, 5), "Ask Sam\n888");
    formulas.insert({bin.sheet, bin.top + 1, 5});
    selected = bin;
    clipboard = scout;
    BOOST_TEST(run("paste-ship") == "");
    BOOST_TEST(bin_names() == "\nScout\n");
}

BOOST_FIXTURE_TEST_CASE(a_thread_fills_the_bins_empty_rows_once, WithBin) {
    put(bin.part(1, 0), "Old|BR RE");
    selected = bin;
    clipboard = post_named("One", "BR RE") + post_named("Two", "BR BA");
    BOOST_TEST(run("paste-ship") == "");
    BOOST_TEST(run("paste-ship") == "");
    BOOST_TEST(bin_names() == "One\nOld\nTwo");
    clipboard = post_named("Three", "BR HU");
    BOOST_TEST(says(run("paste-ship"), {"needs 1", "has 0"}));
}

BOOST_FIXTURE_TEST_CASE(a_post_that_cannot_be_read_is_named_and_the_rest_go_in, WithBin) {
    selected = bin;
    clipboard = post_named("Good", "BR RE") + post_named("Wide", repeated("HU ", 201));
    BOOST_TEST(says(run("paste-ship"), {"added: 1", "ship 2", "200"}));
    BOOST_TEST(bin_names() == "Good\n\n");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
