// Posts as people write them. The tables are in tests/data.

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/text/thread.hpp"
#include "support/ships.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <map>

BOOST_AUTO_TEST_SUITE(posts_as_written)

using namespace starwright;
using namespace starwright::test;

namespace {

const std::map<std::string, std::string, std::less<>>& invented_ships() {
    static const std::map<std::string, std::string, std::less<>> ships{
        {"Dart", ". WP^ . / RE BR BA / TH . TH"},
        {"Slug", "RE BR BA / HU HU HU / . TH ."},
        {"Crab", "WP^ . . WP^ / RE BR BA RE / . TH TH ."},
        {"Tong", ". WP^ WP^ . / RE . . BA / . BR HU . / TH . . TH"},
        {"Pike", "WP> BR WP< / TH . TH"}};
    return ships;
}

/// With the tables' marks for a tab, a line break and a ship's rows written out.
std::string written_out(std::string text) {
    boost::replace_all(text, "⇥", "\t");
    boost::replace_all(text, "¶", "\n");
    std::vector<std::string> lines;
    for (const std::string_view line : split(text, "\n")) {
        const std::size_t open = line.find('{');
        const auto ship = open == std::string_view::npos
                              ? invented_ships().end()
                              : invented_ships().find(trim(line.substr(open), "{}"));
        if (ship == invented_ships().end()) {
            lines.emplace_back(line);
            continue;
        }
        for (const std::string_view row : split(ship->second, "/")) {
            lines.push_back(cat(line.substr(0, open), trim(row)));
        }
    }
    return join(lines, "\n");
}

struct Entry {
    std::string expected;
    std::string text;
};

std::vector<Entry> entries_of(std::string_view file) {
    std::vector<Entry> entries;
    for (const std::string& line : data_lines(file)) {
        if (line.starts_with("== ")) {
            entries.push_back({line.substr(3), {}});
        } else if (!entries.empty()) {
            entries.back().text += written_out(line) + "\n";
        }
    }
    return entries;
}

std::string claims_of(const Argument& post) {
    const std::string outcome = call("GRID_CLAIMS", {post});
    return outcome == "not made" ? "none" : outcome;
}

/// `expected` is "Dart@I9; right; Dart".
void check_post(const Argument& post, std::string_view expected) {
    const std::vector<std::string_view> fields = split(expected, ";");
    BOOST_TEST_INFO_SCOPE(call("GRID_CHECK", {post}));
    if (fields.at(0) == "refused") {
        BOOST_TEST(call("GRID_MOVEMENT", {post}) == "Err:502");
        BOOST_TEST(says(call("GRID_CHECK", {post}), {trim(fields.at(1))}));
        return;
    }
    const std::vector<std::string_view> ship = split(trim(fields[0]), "@");
    const std::string origin = cat("origin=", ship.size() > 1 ? ship[1] : "A1");
    const Table in_cells = cells(drawn(invented_ships().find(ship[0])->second));
    BOOST_TEST(call("GRID_DRAW", {post}) == call("GRID_DRAW", {in_cells, origin}));
    BOOST_TEST(claims_of(post) == trim(fields.at(1)));
    BOOST_TEST(call("GRID_NAME", {post}) == trim(fields.at(2)));
}

void check_claims(const std::string& said, std::string_view expected) {
    BOOST_TEST_INFO_SCOPE(said);
    for (const char* form :
         {"Name: Dart¶[code]¶{Dart}¶[/code]¶@", "Name: Dart¶{Dart}¶@", "Name: Dart¶@¶¶{Dart}"}) {
        const std::string post = written_out(boost::replace_all_copy(std::string(form), "@", said));
        BOOST_TEST_INFO(call("GRID_CHECK", {post}));
        BOOST_TEST(claims_of(post) == expected);
    }
}

std::string without_braces(std::string text) {
    std::erase_if(text, [](char c) { return c == '{' || c == '}'; });
    return text;
}

} // namespace

BOOST_AUTO_TEST_CASE(each_way_to_write_a_post) {
    const std::vector<Entry> entries = entries_of("posts.txt");
    BOOST_TEST(entries.size() > 100U);
    for (const Entry& entry : entries) {
        BOOST_TEST_INFO_SCOPE(entry.text);
        check_post(entry.text, entry.expected);
        check_post(column(entry.text), entry.expected);
    }
}

BOOST_AUTO_TEST_CASE(each_way_to_state_a_figure) {
    const std::vector<std::string> lines = data_lines("claims.txt");
    BOOST_TEST(lines.size() > 150U);
    for (const std::string& line : lines) {
        const std::string expected = line.substr(0, line.find(' '));
        const std::string said = line.substr(std::min(expected.size() + 1, line.size()));
        if (expected == "checked") {
            check_claims(without_braces(said), "right");
            for (std::size_t at = said.find('{'); at != std::string::npos;
                 at = said.find('{', at + 1)) {
                check_claims(
                    without_braces(std::string(said).replace(at, said.find('}', at) - at, "14")),
                    "wrong");
            }
        } else if (!line.starts_with('#')) {
            check_claims(said, expected);
        }
    }
}

BOOST_AUTO_TEST_CASE(each_way_to_paste_a_thread) {
    const std::vector<Entry> entries = entries_of("threads.txt");
    BOOST_TEST(entries.size() > 10U);
    for (const Entry& entry : entries) {
        BOOST_TEST_INFO_SCOPE(entry.text);
        const std::vector<std::string> posts = grid::split_thread(normalise(entry.text), {});
        const std::vector<std::string_view> expected = split_words(entry.expected, "|");
        BOOST_TEST(posts.size() == expected.size());
        for (std::size_t i = 0; i < std::min(posts.size(), expected.size()); ++i) {
            BOOST_TEST_INFO_SCOPE(posts[i]);
            check_post(posts[i], trim(expected[i]));
        }
    }
}

BOOST_AUTO_TEST_CASE(right_claims_never_look_like_none) {
    // With no finding, with a warning and with an error.
    for (const char* form :
         {"[code]¶{Dart}¶[/code]¶", "Ann wrote:¶{Slug}¶Mine:¶{Dart}¶", "Name: Pike¶{Pike}¶"}) {
        const std::string post = written_out(form);
        for (const char* function : {"GRID_CHECK", "GRID_PROBLEMS"}) {
            BOOST_TEST(says(call(function, {post + "Width 3"}), {"found right: Width."}));
            BOOST_TEST(says(call(function, {post}), {"No stats are claimed."}));
            BOOST_TEST(says(call(function, {post + "Width 3, Thrust 9"}),
                            {"claims Thrust 9", "found right: Width."}));
        }
    }
    BOOST_TEST(call("GRID_CHECK", {cells(drawn(dart))}) == "Legal. No errors and no warnings.");
    BOOST_TEST(call("GRID_CLAIMS", {cells(drawn(dart))}) == "not made");
    BOOST_TEST(call("GRID_CLAIMS", {""}) == "");
}

BOOST_AUTO_TEST_CASE(what_is_left_out_on_a_guess_is_reported) {
    for (const char* form :
         {"[code]¶. WP^ .¶RE BR BA¶TH . TH¶[/code]¶TH . TH", "Ann wrote:¶{Slug}¶Mine:¶{Dart}",
          "[code]¶{Dart}¶[/code]¶Name: A¶Name: B"}) {
        BOOST_TEST(findings(written_out(form)) == "warning SKIPPED");
    }
    for (const char* form :
         {"{Dart}¶## Stats¶- Weapons: 1¶- Speed: 11", "Ann wrote:¶> {Slug}¶¶{Dart}",
          ". WP^ . // the gun¶RE BR BA¶TH . TH", "{Dart}¶be gentle lol"}) {
        BOOST_TEST(findings(written_out(form)) == "ok");
    }
    BOOST_TEST(says(call("GRID_CHECK", {written_out("> {Dart}¶¶Nice!")}), {"is quoted"}));
}

BOOST_AUTO_TEST_CASE(a_mention_is_never_a_finding) {
    for (const std::string& line : data_lines("claims.txt")) {
        if (constexpr std::string_view kind = "mentioned "; line.starts_with(kind)) {
            BOOST_TEST(findings(written_out("{Dart}¶" + line.substr(kind.size()))) == "ok", line);
        }
    }
}

BOOST_AUTO_TEST_CASE(an_arrow_before_a_closing_tag_is_no_quotation) {
    BOOST_TEST(call("GRID_DRAW", {"[code]BR\n>WP[/code]"}) == "  A\n1 BR\n2 WP>");
}

BOOST_AUTO_TEST_CASE(a_misspelt_square_leaves_the_name) {
    BOOST_TEST(call("GRID_NAME", {"Name: Dart\n. WQ^ .\nRE BR BA"}) == "Dart");
}

BOOST_AUTO_TEST_CASE(regen_may_be_negative) {
    const char* rules = "part LZ = hull regen -2";
    for (const char* said : {"Regen -1", "Regen: -1", "-1 Regen"}) {
        BOOST_TEST(call("GRID_CLAIMS", {cat("RE BR LZ\n", said), rules}) == "right");
    }
    BOOST_TEST(call("GRID_CLAIMS", {"RE BR LZ\nRegen - 1", rules}) == "wrong");
    BOOST_TEST(call("GRID_CLAIMS", {call("GRID_POST", {"RE BR LZ", {}, rules}), rules}) == "right");
}

BOOST_AUTO_TEST_SUITE_END()
