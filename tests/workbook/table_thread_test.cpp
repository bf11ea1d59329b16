// A ship stays who it is, however often its thread is pasted.

#include "grid/text/writer.hpp"
#include "support/table_host.hpp"
#include "workbook/table/table.hpp"

#include <random>

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(table_thread)

namespace {

constexpr std::size_t regen_column = 5;

/// A design that its Regen tells from the others.
std::string design(std::size_t reactors) {
    std::string rows = "BR";
    for (std::size_t each = 0; each < reactors; ++each) {
        rows += "\nRE";
    }
    return rows + "\nTH";
}

std::string post(std::string_view poster, std::string_view name, std::size_t reactors) {
    return AtTable::by(poster) + AtTable::entry(name, design(reactors));
}

/// By row of the log: the name and the design of the ship that it hits.
std::map<int, std::string> designs_hit(AtTable& host) {
    std::map<int, std::string> hit;
    const workbook::GameTable table(host);
    for (const grid::BattleShip& ship : table.battle().ships()) {
        for (const grid::LogRow* row : ship.rows) {
            hit[row->row] = ship.post.name + grid::write_drawing(ship.post.ship);
        }
    }
    return hit;
}

struct Game : AtTable {
    std::mt19937 dice;
    std::string thread = post("Zed", "Mote", 1) + post("Yan", "Speck", 1);
    int rows = 0;

    explicit Game(unsigned seed) : AtTable(6), dice(seed) {}

    std::size_t roll(std::size_t sides) { return dice() % sides; }

    void grow() {
        constexpr std::array posters{"Ann Lee", "Ann Roe", "Bob"};
        constexpr std::array ships{"Dart", "Dart 2", "Dart (Mk II)", "dart"};
        const std::string_view poster = posters.at(roll(posters.size()));
        const std::string ship = entry(ships.at(roll(ships.size())), design(1 + roll(3)));
        const std::size_t kind = roll(8);
        if (kind == 0) {
            thread += by(poster) + "Is Movement 7 enough for a Dart?\n\n";
        } else if (kind == 1) {
            thread += cat(by(poster), "[quote=Bob]", ship, "[/quote]\nNice ship!\n\n");
        } else if (kind == 2 && run(roll(2) == 0 ? "copy-post" : "copy-post=selected").empty()) {
            thread += by("Keeper") + clipboard.value() + "\n\n";
        } else {
            thread += (kind == 3 ? cat("#", 10 + roll(80), "\n") : by(poster)) + ship;
        }
    }

    /// A row by a ship's name, its short form or its number, or else a ship is deleted.
    void play() {
        const workbook::GameTable table(*this);
        const grid::BattleShip& ship =
            table.battle().ships().at(roll(table.battle().ships().size()));
        const std::string& name = ship.post.name;
        const std::array called{name, name.substr(0, name.find(" (")), cat(ship.place + 1)};
        if (const std::size_t kind = roll(6); kind < called.size()) {
            put(log_cells.part(++rows, 0), cat("1|", called.at(kind), "|hit|J10"));
        } else if (kind == 3 && table.battle().ships().size() > 1) {
            workbook::write_cell(*this, posts.part(0, ship.place), "");
        }
    }
};

} // namespace

BOOST_AUTO_TEST_CASE(no_paste_changes_what_a_row_hits_and_a_second_changes_nothing) {
    std::size_t questions = 0;
    for (unsigned seed = 0; seed < 25; ++seed) {
        Game game(seed);
        for (int step = 0; step < 14; ++step) {
            game.grow();
            BOOST_TEST_INFO_SCOPE("seed " << seed << ", step " << step);
            game.answer = game.roll(2) == 0 ? workbook::Choice::skip : workbook::Choice::keep_both;
            const std::map<int, std::string> before = designs_hit(game);
            const bool is_full = game.paste(game.thread).find("no room") != std::string::npos;
            std::map<int, std::string> after = designs_hit(game);
            BOOST_TEST_REQUIRE((after == before));
            const auto state = std::pair(game.filled, game.properties);
            questions += std::exchange(game.asked, {}).size();
            game.paste(game.thread);
            BOOST_TEST_REQUIRE((std::pair(game.filled, game.properties) == state));
            BOOST_TEST((is_full || game.asked.empty()));
            game.play();
        }
    }
    BOOST_TEST(questions > 5U);
}

BOOST_FIXTURE_TEST_CASE(a_revision_replaces_a_ship_until_the_log_names_it, AtTable) {
    std::string thread = post("Ann Lee", "Dart", 1) + post("Ann Roe", "Dart", 2);
    BOOST_TEST(paste(thread) == "");
    BOOST_TEST(paste(thread += post("Ann Roe", "dart", 3)) == "");
    BOOST_TEST(fleet() + fleet(regen_column) == "Dart;Dart 2;;1;3;;");
    BOOST_TEST(paste(thread += post("Ann Roe", "Dart", 2)) == ""); // She goes back to her first.
    BOOST_TEST(fleet(regen_column) == "1;2;;");

    put(log_cells.part(1, 0), "1|Dart|hit|J10");
    BOOST_TEST(says(paste(thread += post("Ann Lee", "Dart", 4)), {"\"Dart\" was left out"}));
    BOOST_TEST(fleet(regen_column) == "1;2;;");
    answer = workbook::Choice::replace;
    BOOST_TEST(paste(thread) == "");
    BOOST_TEST(says(asked.back().text, {"Ann Lee", "\"Dart\""}));
    BOOST_TEST(fleet() + fleet(regen_column) == "Dart;Dart 2;;4;2;;");
}

BOOST_FIXTURE_TEST_CASE(a_deleted_ship_stays_out_unless_it_is_pasted_alone, AtTable) {
    const std::string thread = post("Ann", "Dart", 1) + post("Bob", "Dart", 2);
    paste(thread);
    workbook::write_cell(*this, posts, "");
    BOOST_TEST(paste(thread) == "");
    BOOST_TEST(fleet() == ";Dart 2;;");
    BOOST_TEST(paste(post("Ann", "Dart", 1)) == "");
    BOOST_TEST(fleet() == "Dart;Dart 2;;");
}

BOOST_FIXTURE_TEST_CASE(the_reports_of_every_version_are_passed_over, AtTable) {
    const std::string old_report =
        "[b]Turn 2[/b]\n\nName: Dart\n[code]\n   J\n9  BR\n10 xRE\n11 TH\n[/code]\nStats: Movement "
        "10\n"
        "Turn 2: The ship is damaged, with 0 of its 0 Energy left.\nWrecked: J10.\n\n";
    BOOST_TEST(paste(entry("Dart", design(1))) == "");
    put(log_cells.part(1, 0), "1|Dart|hit|J11");
    BOOST_TEST(run("copy-post") == "");
    BOOST_TEST(paste(entry("Dart", design(1)) + old_report + entry("Gnat") + clipboard.value()) ==
               "");
    BOOST_TEST(fleet() + fleet(2) == "Dart;Gnat;;not made;not made;;");
}

BOOST_FIXTURE_TEST_CASE(an_entry_and_a_report_of_0_4_0_keep_their_meaning, AtTable) {
    workbook::write_cell(*this, posts, join(data_lines("frozen/entry-0.4.0.txt"), "\n"));
    BOOST_TEST(run("copy-post=Red") == "");
    BOOST_TEST(says(clipboard.value(), {"Dart 2 (Ann Lee, Red): Legal. Movement 12"}));
    BOOST_TEST(paste(join(data_lines("frozen/report-0.4.0.txt"), "\n") + "\n\nBR / TH") == "");
    BOOST_TEST(fleet() + fleet(2) == "Dart 2;Ship 2;;right;not made;;");
}

BOOST_FIXTURE_TEST_CASE(a_table_of_0_3_0_learns_its_owners_and_keeps_its_names, AtTable) {
    workbook::write_cell(*this, posts, entry("Dart", design(1)));
    workbook::write_cell(*this, posts.part(0, 1), entry("Dart", design(2)));
    BOOST_TEST(paste(post("Ann", "Dart", 1) + post("Bob", "Dart", 2) + post("Cy", "Dart 2", 3) +
                     post("Ann", "Dart", 4)) == "");
    BOOST_TEST(fleet() + fleet(regen_column) == "Dart;Dart 2;Dart 2 2;4;2;3;");
}

BOOST_FIXTURE_TEST_CASE(a_thread_of_500_posts_says_which_ships_it_left, AtTable) {
    std::string thread;
    for (int each = 0; each < 500; ++each) {
        thread +=
            each % 10 == 0 ? post(cat("P", each), cat("Hull ", each), 1) : by("Bob") + "Go!\n";
    }
    BOOST_TEST(says(paste(thread), {"no room for \"Hull 30\", \"Hull 40\""}));
    BOOST_TEST(fleet() == "Hull 0;Hull 10;Hull 20;");
}

BOOST_AUTO_TEST_SUITE_END()
