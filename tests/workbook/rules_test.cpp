// Rules that travel: the block, its way through a forum, and the user's group rules.

#include "base/join.hpp"
#include "base/text.hpp"
#include "support/call.hpp"
#include "support/grid_hosts.hpp"
#include "support/ships.hpp"
#include "workbook/panel/panel.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(travelling_rules)

namespace {

using boost::replace_all_copy;

constexpr std::string_view club_rules =
    "group|Tuesday Club\nedition|\nmax|5\nwidth|count\nsystem Cargo|ignored\nrow 91-141|3 3/2\n"
    "tech 1Xl|0.75\npart LZ|weapon symmetric regen -1 name \"R&amp;D **Lance**\"\npenalty 25|300";

struct WithRules : WithBin {
    static constexpr workbook::Area rules{2, 1, 0, 12, 2};

    explicit WithRules(std::string_view typed = "group|\nedition|\nmax|\ncap|9") {
        tab_names.emplace_back("House rules");
        names["House_rules"] = rules;
        put(rules, typed);
    }

    std::string block() {
        BOOST_TEST(run("copy-rules") == "");
        return clipboard.value_or("");
    }

    std::string paste(const std::string& text) {
        clipboard = text;
        return run("paste-rules");
    }

    std::string title() { return call("STARWRIGHT_RULE", {"title", read(rules)}); }

    /// Changes max a day later, and gives the new block.
    std::string revise(const char* most) {
        clock += std::chrono::days(1);
        put(rules.part(2, 1), most);
        return block();
    }
};

/// Broken anew at spaces, with a mark before each line.
std::string wrapped_at(const std::string& text, std::size_t width, std::string_view mark) {
    std::string all(mark);
    std::size_t length = 0;
    for (const std::string_view word : split_words(text)) {
        const bool breaks = length + word.size() > width;
        length = (breaks ? 0 : length) + word.size() + 1;
        all += cat(breaks ? cat("\n", mark) : "", word, " ");
    }
    return all;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_edition_moves_only_when_a_rule_has_changed) {
    WithRules organiser(club_rules);
    const std::string first = organiser.block();
    BOOST_TEST(organiser.title() == "Tuesday Club, 2026-03-01 00:00");
    organiser.clock += std::chrono::hours(5);
    BOOST_TEST(organiser.block() == first);
    organiser.put(WithRules::rules.part(2, 1), "6");
    BOOST_TEST(organiser.title() == "Tuesday Club, 2026-03-01 00:00, and changed since");
    organiser.block();
    BOOST_TEST(organiser.title() == "Tuesday Club, 2026-03-01 05:00");
    organiser.clock -= std::chrono::days(9);
    organiser.revise("7");
    BOOST_TEST(organiser.title() == "Tuesday Club, 2026-03-01 05:01");
}

BOOST_AUTO_TEST_CASE(a_fraction_sign_is_a_change_and_a_note_stays) {
    WithRules host("cap = 12|agreed in May\nrow 91-141|3 1");
    host.block();
    BOOST_TEST(host.shown(WithRules::rules.part(0, 0, 1, 2)) == "cap = 12|agreed in May");
    host.put(WithRules::rules.part(1, 1), "3 1½");
    BOOST_TEST(says(host.title(), {"changed since"}));
}

BOOST_AUTO_TEST_CASE(an_idle_label_gives_way_where_there_is_no_empty_row) {
    WithRules mate("min|\nmax|\nthrust|");
    mate.names["House_rules"].height = 3;
    BOOST_TEST(mate.paste(WithRules("rounding|up\nmin|2").block()) == "");
    BOOST_TEST(says(mate.shown(WithRules::rules), {"min|2\nedition|", "rounding|up"}));
}

BOOST_AUTO_TEST_CASE(a_block_survives_a_forum) {
    WithRules organiser(club_rules);
    const std::string older = organiser.block();
    const std::string block = organiser.revise("6");
    const std::string bare = replace_all_copy(replace_all_copy(block, "[code]", ""), "[/code]", "");
    std::vector<std::string> posts{
        cat("Bob wrote:\n[quote]", block, "[/quote]\nThanks; max = 9 would be better"),
        cat("> > ", replace_all_copy(block, "\n", "\r\n> > ")),
        replace_all_copy(replace_all_copy(replace_all_copy(bare, "\"R", "“R"), "\";", "”;"), "91-",
                         "91–"),
        replace_all_copy(bare, "\n", "<br>"),
        replace_all_copy(bare, " ", "\u00a0"),
        cat(older, "\nchat\n", block),
        cat(block, "\n[quote]", older, "[/quote]"),
        cat(older.substr(0, older.size() / 2), "…\n", block),
        wrapped_at(replace_all_copy(bare, "\n", "\n> "), 50, "> ")};
    for (std::size_t width = 12; width < 90; width += 7) {
        posts.push_back(wrapped_at(bare, width, width % 2 == 0 ? "" : "> "));
    }
    for (const std::string& post : posts) {
        BOOST_TEST_INFO_SCOPE(post);
        WithRules mate;
        BOOST_TEST(mate.paste(post) == "");
        BOOST_TEST(mate.title() == "Tuesday Club, 2026-03-02 00:00");
        BOOST_TEST(says(mate.shown(WithRules::rules), {"max|6\ncap|\n", "\"R&amp;D **Lance**\""}));
    }
}

BOOST_AUTO_TEST_CASE(a_block_that_is_cut_short_or_has_a_bad_line_changes_nothing) {
    WithRules organiser(club_rules);
    const std::string older = organiser.block();
    const std::string block = organiser.revise("6");
    for (const auto& [text, cause] : std::initializer_list<std::pair<std::string, const char*>>{
             {block.substr(0, block.size() / 2), "end is missing"},
             {older + block.substr(0, block.size() / 2), "end is missing"},
             {block.substr(block.size() / 2), "start is missing"},
             {replace_all_copy(block, "width = count;", ""), "changed or damaged"},
             {replace_all_copy(block, "0.75", "0.5"), "changed or damaged"},
             {replace_all_copy(block, "width = count", "and so on"), "\"and so on\""},
             {replace_all_copy(block, "count", "wide"), "\"wide\""},
             {replace_all_copy(block, "width", "widht"), "\"widht\""},
             {"BR RE BA", "no block"}}) {
        WithRules mate;
        const auto before = mate.filled;
        BOOST_TEST(says(mate.paste(text), {cause}));
        BOOST_TEST((mate.filled == before));
    }
    WithRules mate;
    mate.clipboard = block;
    BOOST_TEST(says(mate.run("paste-ship"), {"Paste Rules"}));
}

BOOST_AUTO_TEST_CASE(the_receipt_says_what_changed_and_which_ships_it_broke) {
    WithRules mate;
    mate.put(WithBin::bin, "Dart|. WP^ . / RE BR BA / TH . TH\nMote|BR / TH");
    BOOST_TEST(mate.paste(WithRules(club_rules).block()) == "");
    BOOST_TEST(says(mate.receipt, {"Tuesday Club", "max = 5", "broke \"Dart\"", "\"Mote\" changed",
                                   "Remember These Rules"}));
}

BOOST_AUTO_TEST_CASE(a_block_of_0_4_0_is_read_with_its_seal) {
    WithRules mate;
    BOOST_TEST(mate.paste(join(data_lines("frozen/rules-0.4.0.txt"), "\n")) == "");
    BOOST_TEST(says(mate.shown(WithRules::rules),
                    {"Tuesday Club", "max|5", "row 91-141|3 3/2", "regen -1"}));
    BOOST_TEST(!says(mate.title(), {"changed"}));
}

BOOST_AUTO_TEST_CASE(another_group_or_a_step_back_is_asked_about) {
    WithRules organiser(club_rules);
    const std::string older = organiser.block();
    organiser.revise("6");
    BOOST_TEST(says(organiser.paste(older), {"these are older", "Nothing was changed"}));
    const std::string theirs = WithRules("group|Friday\nmax|3").block();
    organiser.answer = workbook::Choice::skip;
    BOOST_TEST(organiser.paste(theirs) == "");
    BOOST_TEST(says(organiser.asked.back().text, {"another group: Friday"}));
    BOOST_TEST(organiser.title().starts_with("Tuesday"));
    organiser.answer = workbook::Choice::replace;
    organiser.paste(theirs);
    BOOST_TEST(organiser.title().starts_with("Friday"));
    BOOST_TEST(!says(organiser.shown(WithRules::rules), {"Cargo"}));
}

BOOST_AUTO_TEST_CASE(a_packages_rules_are_taken_up_once_and_outlive_it) {
    WithRules organiser(club_rules);
    BOOST_TEST(organiser.run("save-package") == "");
    WithRules mate;
    const auto new_workbook = [&mate] {
        mate.write(WithRules::rules, Table(WithRules::rules.height, 2));
        const std::string told = mate.run("new-build-sheet");
        return told + mate.title();
    };
    mate.package = organiser.saved_package;
    BOOST_TEST(new_workbook() == "Tuesday Club, 2026-03-01 00:00");
    BOOST_TEST(says(mate.receipt, {"Tuesday Club"}));
    mate.paste(organiser.revise("6"));
    BOOST_TEST(new_workbook() == "Tuesday Club, 2026-03-02 00:00");
    mate.package = "Starwright house rules: max = 4";
    BOOST_TEST(says(new_workbook(), {"damaged", "2026-03-02"}));
    mate.package.reset();
    BOOST_TEST(new_workbook() == "Tuesday Club, 2026-03-02 00:00");
    mate.package = organiser.saved_package;
    mate.run("forget-rules");
    BOOST_TEST(new_workbook() == "");
}

BOOST_AUTO_TEST_CASE(the_sidebar_offers_a_newer_edition_of_the_same_group) {
    WithRules organiser(club_rules);
    WithRules mate;
    mate.paste(organiser.block());
    const auto offer = [&mate] {
        return workbook::text_of(workbook::panel_at(mate, workbook::locate(mate)));
    };
    organiser.revise("6");
    organiser.run("remember-rules");
    BOOST_TEST(!says(offer(), {"newer"}));
    mate.profile = organiser.profile;
    BOOST_TEST(says(offer(), {"newer house rules: Tuesday Club, 2026-03-02"}));
    BOOST_TEST(mate.run("use-rules") == "");
    BOOST_TEST(!says(offer(), {"newer"}));
}

BOOST_AUTO_TEST_CASE(a_post_names_its_rules_and_reads_as_it_did) {
    WithRules host("group|Movement 3 [b]HU BR\nedition|46082.5");
    host.put(Build::grid, "RE|BR|BA\nTH||TH");
    host.run("copy-post");
    const std::string post = host.clipboard.value();
    BOOST_TEST(says(post, {"\nHouse rules in force: Movement 3", "2026-03-01 12:00"}));
    BOOST_TEST(call("GRID_CHECK", {post}) ==
               call("GRID_CHECK", {post.substr(0, post.rfind('\n'))}));
    BOOST_TEST(says(reason("GRID_MOVEMENT", {"BR", "edition=soon"}), {"\"soon\"", "date"}));
    BOOST_TEST(call("STARWRIGHT_RULE", {"title", cells("Group rules|\nmax|4")}) == "");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
