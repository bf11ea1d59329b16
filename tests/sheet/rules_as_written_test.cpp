// House rules as people lay them out. The Dart has 6 compartments and Movement 11.

#include "base/join.hpp"
#include "support/call.hpp"
#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(rules_as_written)

namespace {

std::string in_force(const Argument& rules) {
    std::vector<std::string> values;
    for (const char* setting : {"max", "cap", "width"}) {
        values.push_back(call("STARWRIGHT_RULE", {setting, rules}));
    }
    return join(values, " ");
}

} // namespace

BOOST_AUTO_TEST_CASE(each_layout_gives_the_same_rules) {
    for (const char* table :
         {"max: 5|\ncap 3|\nwidth count|", "max=5|cap=3|width=count", "max: 5|cap 3|width: count",
          "Rule|Value\nmax:|5\nCap =|3\nWIDTH|count", "max|5|cap|3\nwidth|count||",
          "|max|5\n|cap|3\n|width|count",
          "Setting|Notes|Value\nmax|the most|5\ncap||3\nwidth|gaps|count",
          "No.|Setting|Value\n1|max|5\n2|cap|3\n3|width|count", "max 5, cap: 3, width=count",
          "max=5; cap=3|a note\nwidth|count|width=span is usual",
          "max|5|max size allowed\ncap|3|15 = the usual\nwidth|count|\nthrust||Thrust each\nmin=||",
          "Setting|Value|Usual\nmax|5|\ncap|3|15\nwidth|count|span\nthrust||50",
          "Our rules for 2026|\nGrid ships|\nmax|5\ncap|3\nwidth|count"}) {
        BOOST_TEST_INFO(table);
        BOOST_TEST(in_force(cells(table)) == "5 3 count");
    }
    BOOST_TEST(in_force({}) == " 15 span");
}

BOOST_AUTO_TEST_CASE(a_setting_with_a_subject_needs_no_equals_sign) {
    for (const char* rules : {"part LZ weapon|", "part LZ: weapon|", "part LZ:|weapon"}) {
        BOOST_TEST(call("GRID_KINDS", {"LZ^", cells(rules)}) == "WP");
    }
    BOOST_TEST(call("GRID_WIDTHPENALTY", {7, cells("penalty 7 25|")}) == "25");
    BOOST_TEST(call("EXPSTR_SSDROLE", {"Cargo Bay", cells("system Cargo Bay ignored|")}) ==
               "ignored");
    BOOST_TEST(call("EXPSTR_SSDROLE", {"Booster", cells("system Booster: impulse|")}) == "impulse");
    BOOST_TEST(call("EXPSTR_SSDROLE", {"Boom", cells("system Boom Impulse|")}) == "internal");
}

BOOST_AUTO_TEST_CASE(no_text_is_dropped_in_silence) {
    for (const auto& [table, named] : std::initializer_list<std::pair<const char*, const char*>>{
             {"max||5", "\"5\""},
             {"width||count", "\"count\""},
             {"part LZ||weapon symmetric", "weapon symmetric"},
             {"mxa 5|", "mxa 5"},
             {"maximum five|", "maximum five"},
             {"max=7|cpa=3", "cpa"},
             {"||7", "\"7\""},
             {"|count", "count"},
             {"max|cap\n7|3", "cap"},
             {"no detached pieces|", "detached"},
             {"max=7 cap=3|", "cap=3"}}) {
        BOOST_TEST_INFO_SCOPE(table);
        BOOST_TEST(says(call("GRID_CHECK", {dart, cells(table)}), {"Not legal", named}));
    }
    const Table titled = cells("Small ships only|\nmax|9");
    BOOST_TEST(
        says(call("GRID_CHECK", {dart, titled}), {"Legal.", "\"Small ships only\" sets nothing"}));
    BOOST_TEST(says(call("GRID_EXPLAIN", {dart, titled}), {"Small ships only"}));
    BOOST_TEST(says(call("EXPSTR_SSDEXPLAIN", {"Hull", 9, titled}), {"Small ships only"}));
}

BOOST_AUTO_TEST_CASE(each_bad_row_is_marked_and_no_other) {
    const Grid faults = call_array(
        "STARWRIGHT_RULECHECK",
        {cells("Setting|Value\nhits LZ|2\nmax|lots\n|\ncap|9\nrounding|sideways\ncap|8\npart "
               "LZ|weapon\nhits QQ|2")});
    std::string marked;
    for (const std::vector<std::string>& row : faults) {
        marked += row[0].empty() ? "." : "x";
    }
    BOOST_TEST(marked == "..x..xx.x");
    BOOST_TEST(says(faults[6][0], {"7th row", "already \"9\""}));
    BOOST_TEST(call("STARWRIGHT_RULECHECK", {cells("max|5\ncap|3")}) == "\n");
}

BOOST_AUTO_TEST_CASE(dressed_rules_give_the_clean_result) {
    const std::array<std::string_view, 6> joins{"=", " = ", ": ", " ", "|", ":|"};
    Dice dice(3);
    for (int round = 0; round < 300; ++round) {
        const std::vector<std::pair<std::string, std::string>> settings{
            {"max", cat(1 + dice.below(40))},
            {"Cap", cat(dice.below(20))},
            {"WIDTH", dice.one_in(2) ? "count" : "span"}};
        std::string table = dice.one_in(3) ? "Rule|Value\n" : "";
        std::vector<std::string> clean;
        for (const auto& [name, value] : settings) {
            table +=
                cat(name, joins.at(dice.below(joins.size())), value,
                    dice.one_in(3) ? "|as agreed\n" : "|\n", dice.one_in(4) ? "thrust|\n|\n" : "");
            clean.push_back(value);
        }
        BOOST_TEST_INFO(table);
        BOOST_TEST(in_force(cells(table)) == join(clean, " "));
    }
}

BOOST_AUTO_TEST_SUITE_END()
