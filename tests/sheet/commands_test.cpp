// The editing commands, against a workbook in memory.

#include "base/text.hpp"
#include "support/call.hpp"
#include "support/fake_host.hpp"

#include <random>
#include <set>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(commands)

namespace {

using sheet::Area;

constexpr const char* scout = "Name: Scout\n[code]\n  B   C\n2 WP^ .\n3 BR  RE\n[/code]";

/// A grid of 5 by 5 at B3, so that square A1 is not cell A1.
struct Build : FakeHost {
    static constexpr Area grid{0, 2, 1, 5, 5};
    static constexpr Area name{0, 0, 3};

    Build() { names = {{"Ship", grid}, {"Ship_name", name}}; }

    std::string drawn() { return shown(grid); }
};

/// With a Bin of three rows on a second sheet.
struct WithBin : Build {
    static constexpr Area bin{1, 4, 0, 3, 2};

    WithBin() {
        names.emplace("Bin_names", bin.part(0, 0, 3));
        names.emplace("Bin_ships", bin.part(0, 1, 3));
    }

    std::string bin_names() { return shown(bin.part(0, 0, 3)); }
};

std::string post_named(std::string_view name, std::string_view rows) {
    return cat("Name: ", name, "\n[code]\n", rows, "\n[/code]\n\n");
}

} // namespace

BOOST_AUTO_TEST_CASE(names_keys_and_menu_letters_are_each_used_once) {
    std::multiset<std::string> used;
    for (const sheet::Command& command : sheet::catalog().commands()) {
        // There are more commands than letters.
        if (const std::size_t mark = command.title.find('~'); mark != std::string_view::npos) {
            used.insert(lower_case(command.title.substr(mark, 2)));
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
        "Name: R&D\n[code]\n  B   C\n2 WP^ .\n3 BR  RE\n[/code]\nStats: Movement 0"));
    BOOST_TEST(run("save-picture") == "");
    const sheet::Picture card = saved_picture.value_or(sheet::Picture{});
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
    BOOST_TEST(says(run("move-east"), {"B2", "would land", "C2"}));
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
        std::multiset<sheet::Cell> found;
        for (const auto& [place, cell] : filled) {
            BOOST_TEST((place[1] >= 2 && place[1] < 7 && place[2] >= 1 && place[2] < 6));
            found.insert(cell);
        }
        return found;
    };
    const std::multiset<sheet::Cell> at_first = contents();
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
    BOOST_TEST(says(run("move-east"), {"D3", "E3"}));
    BOOST_TEST(run("move-north") == "");
    BOOST_TEST(shown(all) == "|WP<|BR|WP>\n|RE||RE\n|||");
    BOOST_TEST(says(run("bin-save"), {"no Ship Bin"}));
}

BOOST_FIXTURE_TEST_CASE(the_bin_keeps_a_row_for_each_name, WithBin) {
    clipboard = scout;
    BOOST_TEST(run("paste-ship") == "");
    BOOST_TEST(run("bin-save") == "");
    put(grid.part(2, 0), "BA");
    put(name, " SCOUT");
    BOOST_TEST(run("bin-save") == "");
    BOOST_TEST(bin_names() == "SCOUT\n\n");
    const std::string saved = drawn();

    clipboard = "BR RE";
    BOOST_TEST(run("paste-ship") == "");
    BOOST_TEST(run("bin-save") == "");
    BOOST_TEST(run("bin-save") == "");
    BOOST_TEST(bin_names() == "SCOUT\nShip 1\n");

    BOOST_TEST(says(run("bin-open"), {"Ship Bin tab"}));
    selected = bin.part(2, 0);
    BOOST_TEST(says(run("bin-open"), {"No ship is chosen"}));
    selected = bin.part(0, 7);
    BOOST_TEST(run("copy-post") == "");
    BOOST_TEST(says(clipboard.value_or(""), {"Name: SCOUT", "3 BA  BR  RE"}));
    BOOST_TEST(run("bin-open") == "");
    BOOST_TEST(drawn() == saved);
    BOOST_TEST(shown(name) == "SCOUT");
    BOOST_TEST(selected.sheet == grid.sheet);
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
