// Drawing by mouse, fixes and advice, and the receipt that each gives.

#include "base/join.hpp"
#include "base/text.hpp"
#include "support/grid_hosts.hpp"
#include "support/ships.hpp"
#include "workbook/panel/panel.hpp"

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(drawing)

namespace {

struct Drawn : Build {
    explicit Drawn(const char* ship = "") { put(grid, ship); }

    /// Runs a command on squares, which count from 0.
    std::string on(int row, int column, std::string_view command, int rows = 1, int columns = 1) {
        selected = grid.part(row, column, rows, columns);
        return run(command);
    }

    std::string rows(int first, int count) { return shown(grid.part(first, 0, count, grid.width)); }
};

/// A build sheet's own grid, with a ship whose south edge is at this row.
struct FullGrid : FakeHost {
    static constexpr workbook::Area grid{0, 2, 1, 20, 20};

    FullGrid(const Grid& ship, int bottom) {
        names = {{"Ship", grid}};
        const Table drawn = cells(ship);
        write(grid.part(bottom - drawn.rows(), 4, drawn.rows(), drawn.columns()), drawn);
    }

    std::string figure(const char* function) { return call(function, {read(grid)}); }

    /// Each paragraph of the sidebar that has a button for this command, with that button.
    std::vector<std::pair<std::string, workbook::Button>> offers(std::string_view command) {
        std::vector<std::pair<std::string, workbook::Button>> found;
        for (const workbook::PanelRow& row :
             workbook::panel_at(*this, workbook::locate(*this)).rows) {
            const auto* text = std::get_if<workbook::TextRow>(&row);
            if (text != nullptr && !text->buttons.empty() &&
                text->buttons.back().command.starts_with(command)) {
                found.emplace_back(text->text, text->buttons.back());
            }
        }
        return found;
    }
};

/// The signed figure before `word` in "(+1 Movement, -4 Energy)", or 0.
int gain_in(const std::string& text, std::string_view word) {
    const std::size_t end = text.find(cat(" ", word), text.rfind('('));
    const std::size_t start = text.find_last_of("+-( ", end - 1);
    return end == std::string::npos || !has_any(text.substr(start, 1), "+-")
               ? 0
               : std::stoi(text.substr(start, end - start));
}

} // namespace

BOOST_AUTO_TEST_CASE(a_part_goes_in_every_selected_square) {
    Drawn host;
    BOOST_TEST(host.on(1, 1, "put=reactor", 1, 3) == "");
    BOOST_TEST(host.receipt == "Put Reactor on B2, C2 and D2.");
    BOOST_TEST(host.on(1, 2, "put=.") + host.on(1, 0, "put=~") + host.on(1, 4, "put=TH") == "");
    BOOST_TEST(host.rows(1, 1) == "~|RE||RE|THv");
    BOOST_TEST(says(host.on(1, 1, "put=REE"), {"\"REE\"", "RE"}));
    BOOST_TEST(says(host.on(-1, 0, "put=RE"), {"No square"}));
}

BOOST_AUTO_TEST_CASE(a_gun_looks_along_a_clear_line_and_a_bay_feeds_it) {
    Drawn host("|||\n|HU|HU|HU\n||BR|");
    host.on(0, 2, "put=WP");
    host.on(2, 1, "put=WP");
    host.on(2, 3, "put=WP");
    host.on(1, 3, "put=AM");
    BOOST_TEST(host.rows(0, 3) == "||WP^||\n|HU|HU|AMv|\n|WP<|BR|WP>|");
    host.on(0, 2, "put=WP>");
    BOOST_TEST(host.rows(0, 1) == "||WP>||");
}

BOOST_AUTO_TEST_CASE(symmetry_starts_off_and_then_changes_the_twin_too) {
    Drawn host;
    host.on(1, 2, "put=BR");
    host.on(2, 1, "put=RE");
    BOOST_TEST(host.run("symmetry") == "");
    BOOST_TEST(says(host.receipt, {"is on"}));
    host.on(1, 1, "put=WP");
    BOOST_TEST(host.rows(1, 2) == "|WP^|BR|WP^|\n|RE|||");
    host.on(1, 3, "rotate");
    BOOST_TEST(host.rows(1, 1) == "|WP<|BR|WP>|");
    host.on(1, 1, "put=.");
    BOOST_TEST(host.rows(1, 1) == "||BR||");
    BOOST_TEST(says(host.on(1, 2, "rotate"), {"No selected part"}));
}

BOOST_AUTO_TEST_CASE(a_twin_never_falls_off_the_grid_or_on_the_bridge) {
    Drawn host("|BR|");
    host.run("symmetry=on");
    BOOST_TEST(says(host.on(0, 4, "put=HU"), {"E1", "off the grid"}));
    Drawn even("|BR|HU\n|THv|THv");
    even.run("symmetry=on");
    even.on(0, 2, "put=RE");
    BOOST_TEST(even.rows(0, 1) == "|BR|RE||");
}

BOOST_AUTO_TEST_CASE(a_gap_in_a_ship_of_even_width_does_not_move_the_line) {
    Drawn host("|BR|HU|BA\nRE|THv|THv|RE");
    host.run("symmetry=on");
    host.on(0, 0, "put=BA");
    BOOST_TEST(host.rows(0, 2) == "BA|BR|HU|BA|\nRE|THv|THv|RE|");
}

BOOST_AUTO_TEST_CASE(twins_stay_mirror_images_when_they_are_turned_or_fixed) {
    Drawn host("WP^|BR|WP^\nHU|THv|HU");
    host.run("symmetry=on");
    host.on(0, 0, "rotate", 1, 3);
    BOOST_TEST(host.rows(0, 1) == "WP>|BR|WP<||");
    BOOST_TEST(host.run("fix=1") == "");
    BOOST_TEST(host.rows(0, 1) == "WP^|BR|WP^||");
    BOOST_TEST(
        says(host.on(0, 0, "put=HU", workbook::rows_in_any_calc), {"Whole rows or columns"}));
}

BOOST_AUTO_TEST_CASE(a_row_opens_and_closes) {
    Drawn host("WP^\nBR\nTHv");
    BOOST_TEST(host.on(1, 3, "insert-row") == "");
    BOOST_TEST(host.shown(Drawn::grid.part(0, 0, 5)) == "WP^\n\nBR\nTHv\n");
    BOOST_TEST(host.on(1, 0, "insert-row") == "");
    BOOST_TEST(says(host.on(1, 0, "insert-row"), {"no room"}));
    BOOST_TEST(host.on(1, 0, "delete-row", 2) == "");
    BOOST_TEST(host.shown(Drawn::grid.part(0, 0, 5)) == "WP^\nBR\nTHv\n\n");
    BOOST_TEST(says(host.on(-2, 0, "delete-row", 1'000), {"Every row"}));
}

BOOST_AUTO_TEST_CASE(a_part_in_the_way_changes_places) {
    Drawn host("RE|BA|BR|HU");
    BOOST_TEST(host.on(0, 0, "move-east", 1, 2) == "");
    BOOST_TEST(host.rows(0, 1) == "BR|RE|BA|HU|");
    BOOST_TEST(says(host.receipt, {"2 parts east", "1 part in the way"}));
}

BOOST_AUTO_TEST_CASE(each_common_fault_has_a_fix) {
    for (const auto& [ship, fixed] : std::initializer_list<std::pair<const char*, const char*>>{
             {"RE|HU|BA\nTHv||THv", "RE|BR|BA||\nTHv||THv||"},
             {"BR|BR|BA\nTHv||THv", "HU|BR|BA||\nTHv||THv||"},
             {"RE|BR|BA\nTHv||", "RE|BR|BA||\nTHv||THv||"},
             {"RE|BR|BA\nTHv||HU", "RE|BR|BA||\nTHv||THv||"},
             {"WP|BR|BA\nTHv||THv", "WP^|BR|BA||\nTHv||THv||"},
             {"WP>|BR|BA\nTHv||THv", "WP^|BR|BA||\nTHv||THv||"},
             {"RE|BR|BA\nTH^||THv", "RE|BR|BA||\nTHv||THv||"},
             {"RE|BR|Batery\nTHv||THv", "RE|BR|BA||\nTHv||THv||"},
             {"RE|BR|BA", "RE|BR|BA||\n|THv|||"},
             {"THv\nBR", "BR||||\nTHv||||"}}) {
        Drawn host(ship);
        BOOST_TEST(host.run("fix=1") == "", ship);
        BOOST_TEST(host.rows(0, 2) == fixed);
        BOOST_TEST(says(host.run("fix"), {"no finding"}), ship);
    }
}

BOOST_AUTO_TEST_CASE(a_fix_gives_the_stats_that_it_promised_and_no_new_error) {
    int fixes = 0;
    for (unsigned seed = 0; seed < 150; ++seed) {
        Dice dice(seed);
        Grid ship = random_legal_ship(dice);
        std::vector<std::string>& row = ship.at(dice.below(ship.size()));
        row.at(dice.below(row.size())) =
            dice.pick(std::vector{"", "BR", "WP", "WPv", "TH^", "AM<", "HU", "REE"});
        for (const auto& [text, button] : FullGrid(ship, 18).offers("fix=")) {
            FullGrid host(ship, 18);
            BOOST_TEST_INFO_SCOPE(host.shown(FullGrid::grid) << text);
            const bool was_legal = host.figure("GRID_ISLEGAL") == "1";
            const std::string before = findings(host.read(FullGrid::grid));
            BOOST_TEST(host.run(button.command) == "");
            BOOST_TEST(findings(host.read(FullGrid::grid)) != before);
            BOOST_TEST((!was_legal || host.figure("GRID_ISLEGAL") == "1"));
            BOOST_TEST(says(button.help, {cat("Movement ", host.figure("GRID_MOVEMENT"), ", Regen ",
                                              host.figure("GRID_REGEN"), ", Energy ",
                                              host.figure("GRID_ENERGY"), ".")}));
            ++fixes;
        }
    }
    BOOST_TEST(fixes > 60);
}

BOOST_AUTO_TEST_CASE(advice_gives_the_stats_that_it_promised) {
    int applied = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        const Grid ship = random_legal_ship(dice);
        for (const auto& [text, button] : FullGrid(ship, 20).offers("apply=")) {
            FullGrid host(ship, 20); // At the edge, so that new thrusters need room made.
            BOOST_TEST_INFO_SCOPE(host.shown(FullGrid::grid) << text);
            const auto figures = [&host] {
                return std::vector{std::stoi(host.figure("GRID_MOVEMENT")),
                                   std::stoi(host.figure("GRID_REGEN")),
                                   std::stoi(host.figure("GRID_ENERGY")),
                                   call_number("GRID_COUNT", {host.read(FullGrid::grid), "WP"})};
            };
            std::vector<int> promised = figures();
            for (std::size_t at = 0; const char* word : {"Movement", "Regen", "Energy", "weapon"}) {
                promised.at(at++) += gain_in(text, word);
            }
            BOOST_TEST(host.run(button.command) == "");
            BOOST_TEST(figures() == promised);
            BOOST_TEST(host.figure("GRID_ISLEGAL") == "1");
            ++applied;
        }
    }
    BOOST_TEST(applied > 40);
}

BOOST_AUTO_TEST_CASE(a_rebuild_shows_its_ship_first) {
    const Grid wide{{"RE", "RE", "BA", "BR", "BA", "RE", "RE"}, {"", "", "", "THv", "", "", ""}};
    for (const auto& [text, button] : FullGrid(wide, 10).offers("apply=")) {
        FullGrid host(wide, 10);
        host.answer = workbook::Choice::skip;
        const std::string before = host.shown(FullGrid::grid);
        host.run(button.command);
        if (text.starts_with("Rebuild")) {
            BOOST_TEST(host.asked.at(0).picture.has_value());
            BOOST_TEST(host.shown(FullGrid::grid) == before);
            return;
        }
    }
    BOOST_FAIL("no rebuild was advised");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
