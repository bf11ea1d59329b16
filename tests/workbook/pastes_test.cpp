// What Paste Ship makes of text as people keep it. The Lark has 2 + 20 + 4 boxes and 3 tracks, so
// its Explosion Strength is 29. The Gull's is 30 + 2 + 3 = 35.

#include "base/join.hpp"
#include "base/text.hpp"
#include "support/yard_hosts.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(pastes)

namespace {

struct Outcome {
    std::string ships; // "Lark 29, Gull 35"
    std::string said;
};

Outcome pasted(std::string_view text) {
    YardHost host;
    Outcome outcome{.ships = {}, .said = host.paste(text)};
    const std::string names = host.figures("ship");
    const std::string strengths = host.figures("expstr");
    std::vector<std::string> ships;
    for (std::size_t i = 0; const std::string_view name : split_words(names, "|")) {
        ships.push_back(cat(name, " ", split(strengths, "|").at(i++)));
    }
    outcome.ships = join(ships, ", ");
    return outcome;
}

void check_pasted(const std::string& text, std::string_view ships,
                  std::initializer_list<std::string_view> named = {}) {
    for (const std::string& saved :
         {text, cat("\xEF\xBB\xBF", boost::replace_all_copy(text, "\n", "\r\n"), "\r\n")}) {
        const Outcome outcome = pasted(saved);
        BOOST_TEST_INFO_SCOPE(saved << "\n" << outcome.said);
        BOOST_TEST(outcome.ships == ships);
        BOOST_TEST(says(outcome.said, named));
        BOOST_TEST(outcome.said.empty() == (named.size() == 0));
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(a_table_as_people_keep_it_reads_as_a_clean_one) {
    for (const char* text : {
             "Ship,Bridge,Hull,Impulse\nLark,2,20,4\nGull,,30,2",
             "Ships of the League\n\nShip,Bridge,Hull,Impulse\nLark,2,20,4\nGull,,30,2",
             "Ships of the League,,,\n,,,\nShip,Bridge,Hull,Impulse\nLark,2,20,4\nGull,-,30,2",
             "Ship,Bridge,Hull,Impulse\nLark,2,20,4\nGull,0,30,2\nTotal,2,50,6",
             "Ship,Bridge,Hull,Impulse,Remarks\nLark,2,20,4,\"old, slow\"\nGull,,30,2,3 built",
             "Ship Type\tBridge\tHull\tImpulse\nLark\t2\t20\t4\nGull\t\t30\t2",
             "Bridge;Hull;Impulse;Designation\n2;20;4;Lark\n;30;2;Gull",
             "| Ship | Bridge | Hull | Impulse |\n|---|--:|--:|--:|\n| Lark | 2 | 20 | 4 |\n| Gull "
             "| | 30 | 2 |",
             "Ship | Bridge | Hull | Impulse\n--- | --- | --- | ---\nLark | 2 | 20 | 4\nGull | 0 | "
             "30 | 2",
             "Ship,System,Amount\nLark,Bridge,2\nLark,Hull,20\nLark,Impulse,4\nGull,"
             "Hull,30\nGull,Impulse,2",
             "Ship\tLark\tGull\tTotal\nBridge\t2\t\t2\nHull\t20\t30\t50\nImpulse\t4\t2\t6",
         }) {
        check_pasted(text, "Lark 29, Gull 35");
    }
}

BOOST_AUTO_TEST_CASE(ships_side_by_side_need_no_heading_in_the_corner) {
    for (const char* corner : {"", "Item"}) {
        check_pasted(cat(corner, "\tLark\tGull\nHull\t22\t30\nImpulse\t4\t2"), "Lark 29, Gull 35");
    }
}

BOOST_AUTO_TEST_CASE(several_systems_may_share_a_line) {
    for (const char* line : {"Hull: 20 / Bridge: 2", "Hull 20, Bridge x2", "Hull\t20\tBridge\t2",
                             "Hull 18\n4 Phaser 1"}) {
        check_pasted(cat("Ship: Lark\n", line, "\nImpulse: 4"), "Lark 29");
    }
    BOOST_TEST(call("EXPSTR_FROMSSD", {"Hull 20, Bridge 2\nImpulse 4"}) == "29");
    BOOST_TEST(says(pasted("Ship: Lark\nHull 20 Bridge 2\nImpulse: 4").said, {"Doubtful"}));
}

BOOST_AUTO_TEST_CASE(a_line_that_is_not_read_is_named_wherever_it_stands) {
    check_pasted("Ship: Lark\nHull 40 (fore and aft)\nWarp 22\nImpulse 4\nGizmo: 2 (aft)",
                 "Lark 29", {"Hull 40", "Gizmo"});
    check_pasted("Ship: Lark\nHull: 40\n\nShip,Hull,Impulse\nGull,30,2", "Gull 35",
                 {"Ship: Lark", "Hull: 40"});
}

BOOST_AUTO_TEST_CASE(a_title_starts_a_ship_only_if_the_list_starts_again) {
    check_pasted("[b]Lark[/b]\nHull: 22\nImpulse: 4\n\n[b]Gull[/b]\nHull: 30\nImpulse: 2",
                 "Lark 29, Gull 35");
    BOOST_TEST(pasted("Ship: Lark\nHull: 22\n[b]Aft section[/b]\nImpulse: 4").ships == "Lark 29");
}

BOOST_AUTO_TEST_CASE(an_empire_may_stand_on_a_ships_first_row_only) {
    check_pasted("Empire,Ship,System,Boxes\nRed,CA,Hull,22\n,CA,Impulse,4", "Red CA 29");
}

BOOST_AUTO_TEST_CASE(a_fence_inside_a_table_row_is_only_text) {
    check_pasted("[tr]```abc", "", {"no Star Fleet Battles ship"});
}

BOOST_AUTO_TEST_CASE(one_ships_markdown_table_leaves_nothing_out) {
    check_pasted("Ship: Lark\n\n| System | Boxes |\n|---|---|\n| Bridge | 2 |\n| Hull | 20 |\n| "
                 "Impulse | 4 |",
                 "Lark 29");
}

BOOST_AUTO_TEST_CASE(a_column_that_is_no_system_is_left_out_and_named) {
    for (const char* heading : {"Page", "Rule Nbr", "SSD", "Built", "Cost"}) {
        const std::string text = cat("Ship,Bridge,F Hull,Impulse,", heading, "\nLark,2,20,4,17");
        check_pasted(text, "Lark 29", {heading});
        YardHost host;
        host.paste(text);
        BOOST_TEST(host.figures("printed_move_cost") == "||||");
    }
}

BOOST_AUTO_TEST_CASE(a_home_made_system_counts_and_is_named) {
    check_pasted("Ship,Bridge,Hull,Impulse,Grappler\nLark,2,20,4,3", "Lark 32",
                 {"home-made", "\"Grappler\""});
}

BOOST_AUTO_TEST_CASE(ships_with_no_boxes_are_added_and_filled_later) {
    YardHost host;
    BOOST_TEST(says(host.paste("Ship,BPV,Year\nLark,68,150\nGull,75,160"), {"no boxes yet"}));
    BOOST_TEST(host.paste("Ship,Bridge,Hull,Impulse\nLark,2,20,4") == "");
    BOOST_TEST(host.figures("ship") + host.figures("expstr") + host.figures("bpv") ==
               "Lark|Gull|||29||||68|75|||");
}

BOOST_AUTO_TEST_CASE(a_quoted_field_may_hold_quotation_marks_and_line_breaks) {
    YardHost host;
    BOOST_TEST(
        host.paste("Ship,Notes,Hull\n\"The \"\"Lark\"\"\",\"old,\nand slow\",20\nGull,,30") == "");
    BOOST_TEST(host.figures("ship") + host.figures("expstr") == "The \"Lark\"|Gull|||23|33|||");
    BOOST_TEST(says(host.figures("notes"), {"old,", "and slow"}));
}

BOOST_AUTO_TEST_CASE(quotations_count_as_they_do_for_grid_ships) {
    const std::string own = "Ship: Gull\nHull: 30\nImpulse: 2";
    for (const char* quoted :
         {"> Ship: Heron\n> Hull: 12\n> Impulse: 4\n\n",
          "[quote=Ann]Ship: Heron\nHull: 12\nImpulse: 4[/quote]\n",
          "Ann said:\nShip: Heron\nHull: 12\nImpulse: 4\nClick to expand...\n"}) {
        check_pasted(quoted + own, "Gull 35");
    }
    check_pasted("> Ship: Heron\n> Hull: 12\n> Impulse: 4\n\nNice one", "Heron 19");
    // The last line may be the quotation's, or a reply to it.
    check_pasted("> Ship: Heron\n> Hull: 12\n> Impulse: 4\nHull: 14", "", {"quot"});
}

BOOST_AUTO_TEST_CASE(a_post_is_read_through_its_mark_up) {
    check_pasted(
        "[b]Lark[/b]\n[list][*]Bridge: 2[*]Hull:&nbsp;20[*][i]Impulse[/i]: 4[/list]\nbe gentle lol",
        "Lark 29");
}

BOOST_AUTO_TEST_CASE(a_small_explosion_strength_is_likely_the_games_own) {
    check_pasted("Ship: Lark\nExplosion Strength: 14\nHull: 40\nWarp: 24\nImpulse: 4", "Lark 71",
                 {"14", "likely the game's own", "71"});
}

BOOST_AUTO_TEST_CASE(what_is_not_read_is_refused_by_name_at_every_door) {
    for (const auto& [text, name] : std::initializer_list<std::pair<const char*, const char*>>{
             {"{\n  \"Ship\": \"Lark\",\n  \"Hull\": 20\n}", "JSON"},
             {R"([{"Ship": "Lark", "Hull": 20}])", "JSON"},
             {"<?xml version=\"1.0\"?>\n<ship hull=\"20\"/>", "XML"},
             {"max = 20\nrounding = up\nrow 100-129 = 2 3/2", "house rules"},
             {"Setting\tValue\nmax\t20\nthrust\t40", "house rules"},
             {"https://example.org/thread/12", "a link"},
             {"C:\\Ships\\league.csv", "file's name"}}) {
        check_pasted(text, "", {name});
        SsdHost ssd;
        FakeHost build;
        build.names = {{"Ship", {0, 2, 1, 5, 5}}};
        for (FakeHost* host : {static_cast<FakeHost*>(&ssd), &build}) {
            const auto before = host->filled;
            host->clipboard = text;
            BOOST_TEST(says(host->run("paste-ship"), {name}));
            BOOST_TEST((host->filled == before));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
