#include "base/join.hpp"
#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(ships_as_text)

namespace {

constexpr const char* dart_drawn = "  A   B   C\n1 .   WP^ .\n2 RE  BR  BA\n3 THv .   THv";
constexpr const char* rows = ". WP^ .\nRE BR BA\nTHv . THv";
constexpr const char* labelled = "   I   J   K\n 9 .   WP^ .\n10 RE  BR  BA\n11 THv .   THv";

/// In one cell and pasted down a column.
void check_reads(const std::string& text, const char* drawing, const char* found = "ok") {
    BOOST_TEST_INFO_SCOPE(text);
    for (const Argument& ship : Arguments{text, column(text)}) {
        BOOST_TEST(call("GRID_DRAW", {ship}) == drawing);
        BOOST_TEST(findings(ship) == found);
    }
}

void check_refused(const std::string& text, std::initializer_list<std::string_view> reason) {
    BOOST_TEST_INFO_SCOPE(text);
    BOOST_TEST(call("GRID_MOVEMENT", {text}) == "Err:502");
    BOOST_TEST(findings(text).starts_with("error UNREADABLE"));
    BOOST_TEST(says(call("GRID_CHECK", {column(text)}), reason));
}

std::string with_stats(const char* stats) {
    return cat(rows, "\nStats: ", stats);
}

} // namespace

BOOST_AUTO_TEST_CASE(every_separator) {
    for (const char* text : {
             ". WP^ . / RE BR BA / THv . THv /",
             "\uFEFF. WP^ .\r\n\r\nRE\u00A0BR\u00A0\u00A0BA\r\nTHv . THv\r\n",
             "0 wp ^ 0\rre br ba\rth v 0 th ↓",
             "\tWP^\t\nRE\tBR\tBA\nTH\t\tTH",
             "\001WP N\001\nRE\001BR\001BA\nTH\001\001TH",
             ",WP^,/RE,BR,BA/TH,,TH",
             ".,\tWP^,\t.\nRE,\tBR,\tBA\nTH,\t.,\tTH",
             ",WP^;\nRE\tBR|BA\nTH\t\tTH",
             "; Gun north ;\nRE; BR; BA\nTH; ; TH",
             "|WP^|\nRE|BR|BA\nTH||TH",
             "|    | WP^ |    |\n| RE | BR  | BA |\n| TH |     | TH |",
             "\t. WP^ .\n\tRE BR BA\t\n\tTH . TH",
         }) {
        check_reads(text, dart_drawn);
    }
}

BOOST_AUTO_TEST_CASE(a_row_of_separators_is_an_empty_row) {
    check_reads(",,\n,BR,\n,,\n,TH,\n,,", "  B\n2 BR\n3 .\n4 THv", "warning DETACHED B4");
    check_reads("\t\nBR\t\nTH\t", "  A\n2 BR\n3 THv");
}

BOOST_AUTO_TEST_CASE(a_column_of_single_squares_is_a_range_and_keeps_its_gaps) {
    BOOST_TEST(call("GRID_DRAW", {column("WP N\n\nBR\nth v")}) == "  A\n1 WP^\n2 .\n3 BR\n4 THv");
    BOOST_TEST(findings(column("XX\nBR")) == "error UNREADABLE A1");
    BOOST_TEST(call("GRID_WEAPONS", {"W W"}) == "A1|WP|west|0|intact");
}

BOOST_AUTO_TEST_CASE(labels_name_the_squares) {
    for (const char* text : {
             labelled,
             "I J K\n-----\n9 . WP^ .\n10 RE BR BA\n11 TH . TH",
             "||I|J|K|\n|---|---|---|---|\n|9||WP^||\n|10|RE|BR|BA|\n|11|TH||TH|",
             "i j k / 9 . WP^ . / 10 RE BR BA / 11 TH . TH",
             "\tI\tJ\tK\n9\t\tWP^\t\n10\tRE\tBR\tBA\n11\tTH\t\tTH",
             "I,J,K\n9,,WP^,\n10,RE,BR,BA\n11,TH,,TH",
             "| | I | J | K |\n| 9 | | WP^ | |\n| 10 | RE | BR | BA |\n| 11 | TH | | TH |",
             "   I J K\n9 | . | WP^ | . |\n10 | RE | BR | BA |\n11 | TH | . | TH |",
         }) {
        check_reads(text, labelled);
        check_reads(cat("[code]", text, "[/code]"), labelled);
    }
    check_reads("U V W\n1 . BR .\n2 . TH .", "  V\n1 BR\n2 THv");
    check_reads("Z AA AB\n1 RE BR BA\n2 . TH .", "  Z   AA  AB\n1 RE  BR  BA\n2 .   THv .");
}

BOOST_AUTO_TEST_CASE(a_post_with_a_block) {
    const std::string post = cat("[quote author=\"x\" post=1]Hull Hull Hull[/quote]\n"
                                 "[b]Name:[/b] [color=red]Dart, Mk 2/b[/color]\n[CODE]",
                                 labelled, "[/CODE] RE BR BA\n[i]stats[/i]: Movement 11\nBye, all");
    check_reads(post, labelled, "warning SKIPPED"); // for the row outside the block
    BOOST_TEST(call("GRID_NAME", {post}) == "Dart, Mk 2/b");
    check_reads(cat("[code=text]Name: Dart\n", rows, "\nStats: Drag 9[/code]"), dart_drawn);
    check_reads(cat("Name: The [code] breaker\n[code]\n", rows, "\n[/code]"), dart_drawn);
    check_reads(cat("[code]\n", rows), dart_drawn);
    BOOST_TEST(call("GRID_NAME", {rows}) == "");
}

BOOST_AUTO_TEST_CASE(a_name_never_swallows_a_row) {
    const std::string post = cat("[b]Name:[/b] Dart[code]", rows, "[/code]\nNice hull");
    check_reads(post, dart_drawn);
    BOOST_TEST(call("GRID_NAME", {post}) == "Dart");
    check_refused(cat("Name: Dart / ", rows), {"line 1", "run on"});
    check_refused("Name: Dart / . WP^ . / RE BR BA", {"run on"});
    check_reads(cat("Name: Dart / Mk 2\n", rows), dart_drawn);
}

BOOST_AUTO_TEST_CASE(a_short_word_over_a_list_is_not_a_label) {
    check_reads(cat("Hi\n1 gun\n", labelled, "\n1 Bridge\n2 Engine"), labelled);
    check_reads(cat("I\n1 gun, 1 reactor\n", labelled), labelled);
    check_reads(cat("Hi\n1 gun\n", rows), dart_drawn);
    check_refused(cat("Gun\n", rows), {"line 1", "delete it"});
}

BOOST_AUTO_TEST_CASE(chat_around_the_rows_is_no_finding) {
    const std::string above =
        "Hello there, everyone; see http://example.org/a|b\nCode: Select all\n"
        "The Bridge is safe behind a gun -> nice\n";
    const std::string below = "\n-----\nGood luck everyone\n12 guns would be better";
    check_reads(above + rows + below, dart_drawn);
    check_reads(above + labelled + below, labelled);
    check_reads(cat("Hi\n2 questions\nHull Hull Hull\n", labelled), labelled, "warning SKIPPED");
    check_reads("Well, then\n,WP^,\nRE,BR,BA\nTH,,TH\nOne, two, three", dart_drawn);
    BOOST_TEST(call("GRID_CHECK", {above + labelled + below}) ==
               "Legal. No errors and no warnings. No stats are claimed.");
}

BOOST_AUTO_TEST_CASE(a_misspelt_row_is_never_taken_for_prose) {
    check_refused("XX WP^ YY\nRE BR BA", {"A1", "C1", "\"XX\""});
    check_refused("RE BR BA\nXX^ YY ZZ", {"A2", "\"XX^\""});
    check_refused("A B\n1 BR HU\n2 XX YY", {"A2", "B2"});
    check_refused("[code]\nWepon Amo Wepon\nRE BR BA\n[/code]", {"A1", "\"Wepon\""});
    check_refused(". . ^ / RE BR BA", {"C1", "\"^\""});
    check_refused(". [BR] .\nRE HU BA", {"B1", "[BR]"});
    check_refused("RE BR BA\nand then some\nTH . TH", {"A2"});
}

BOOST_AUTO_TEST_CASE(rows_that_do_not_line_up_are_refused) {
    check_refused("Name: Dart\n\nWP^\nRE BR BA\nTH . TH", {"Row 1", "line 3", "1 square", "has 3"});
    check_refused("A B C\n4 . WP^ .\n5 RE BR", {"Row 5", "\"5 RE BR\"", "2 squares", "name 3"});
    check_refused("[code]. WP^ .\nRE BR BA, nice[/code]", {"line 2", "comma", "same way"});
    check_refused("WP^\t.\tWP^\n\tRE\tBR\tBA\nTH\t.\tTH", {"\"<tab>RE<tab>BR", "4 squares"});
    check_refused("A B\n1 BR HU\n3 TH TH", {"Line 3", "number 2"});
    check_refused("[code]A B\n1 BR HU\nTH TH[/code]", {"Line 3", "number 2"});
}

BOOST_AUTO_TEST_CASE(text_must_hold_one_ship) {
    check_refused("just some words", {"no row"});
    check_refused("Name: Dart", {"no row"});
    check_refused("any old words\n. . .", {"no compartment", "any old words"});
    check_refused("[code]\n[/code]", {"no row"});
    check_refused("[code]BR[/code]\n[code]BR[/code]", {"line 1", "line 2", "one ship"});
    check_refused(cat(labelled, "\n", labelled), {"line 6", "one ship"});
    check_refused(cat("Name: One\n", rows, "\nName: Two\n", rows), {"line 6", "one ship"});
    BOOST_TEST(call("GRID_CHECK", {". . / . ~"}) == "");
}

BOOST_AUTO_TEST_CASE(claims_are_compared_with_the_ship) {
    for (const char* stats :
         {"Movement 11, Regen 1, Energy 4, Thrust 100, Drag 9", "move: 11; REGEN=1 | Width 3",
          "11 Movement, 4 Energy, Drag 9.0", "Movement 11 Regen 1 Shields 5, width penalty 3",
          "tbd", "6 compartments - Movement 11 - Regen 1", "Movement/Regen/Energy: 11/1/4",
          "Movement = 100/9 = 11", "Drag 6+3=9, Thrust 100 (2 x 50)", "\nMovement 11\nRegen: 1"}) {
        BOOST_TEST(findings(with_stats(stats)) == "ok");
    }
    for (const char* stats :
         {"Movement 12", "Regen 1 Energy 8", "12 movement", "Movement: 11.11", "Compartments 5",
          "Drag #N/A", "Thrust 1,100", "Movement points 9", "2 thrusters Movement 15",
          "Drag 6 + 3 = 10", "\nRegen 1\nMovement 15"}) {
        BOOST_TEST_INFO(stats);
        BOOST_TEST(findings(with_stats(stats)) == "warning CLAIM");
    }
    BOOST_TEST(says(call("GRID_CHECK", {with_stats("Movement 12, Regen 1, Drag 8")}),
                    {"Legal", "claims Movement 12 and Drag 8", "has Movement 11 and Drag 9"}));
    BOOST_TEST(findings(with_stats("Thrust 1,200"), "thrust=600") == "ok");
    BOOST_TEST(
        call("GRID_CHECK", {with_stats("Movement high, Regen 1")}).ends_with("right: Regen."));
    BOOST_TEST(findings("BR / TH*\nStats: Thrust 50") == "warning CLAIM");
}

BOOST_AUTO_TEST_CASE(a_post_is_written_as_the_manual_shows) {
    BOOST_TEST(call("GRID_POST", {labelled, "Dart"}) ==
               cat("Name: Dart\n[code]\n", labelled,
                   "\n[/code]\nStats: Movement 11, Regen 1, Energy 4, Thrust 100, Drag 9"));
    BOOST_TEST(call("GRID_POST", {rows}).starts_with("[code]"));
    BOOST_TEST(call("GRID_NAME", {call("GRID_POST", {cat("Name: Old\n", rows), 1701})}) == "1701");
}

BOOST_AUTO_TEST_CASE(any_name_survives_a_post) {
    for (const char* name :
         {"[code]", "a [/code] b [code]", "[b]old[/b]", "[[b]b]", "Dart [Mk II]", "RE BR BA / TH",
          "Stats: Movement 1", "Name: x", "=1+1", "a,b;c|d", "Щит"}) {
        const std::string post = call("GRID_POST", {dart, name});
        check_reads(post, dart_drawn);
        BOOST_TEST(call("GRID_NAME", {call("GRID_DAMAGE", {post, "A2"})}) == name);
    }
    const std::string post = call("GRID_POST", {dart, "two\r\nHU HU HU"});
    check_reads(post, dart_drawn);
    BOOST_TEST(call("GRID_NAME", {post}) == "two HU HU HU");
}

BOOST_AUTO_TEST_CASE(a_post_in_markdown) {
    check_reads(cat("My ship:\n```\n", rows, "\n```\nAny good?"), dart_drawn);
    check_reads(cat("```text\n", rows, "\n```\n**Stats:** Movement 12"), dart_drawn,
                "warning CLAIM");
    check_reads(cat(rows, "\n```"), dart_drawn);
    for (const char* line : {"**Name:** Dart", "**Name**: Dart", "**Name: Dart**"}) {
        BOOST_TEST(call("GRID_NAME", {cat(line, "\n", rows)}) == "Dart");
    }
    BOOST_TEST(call("GRID_NAME", {cat("Name: **Dart**\n", rows)}) == "**Dart**");
}

BOOST_AUTO_TEST_SUITE_END()
