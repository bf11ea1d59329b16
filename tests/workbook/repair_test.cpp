// Mend Workbook on a small list, whose plan is written as docs/plan-format.md says.

#include "base/join.hpp"
#include "support/call.hpp"
#include "support/fake_editor.hpp"
#include "workbook/mend/plan.hpp"

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(repair)

namespace {

using workbook::Area;

/// Headings in A2:D2, three rows under them, and an entry of every kind.
constexpr const char* list_plan =
    "Starwright plan¦0 9 1 1¦Roster¦Fleet¶list¦1 0 4 4¦Fleet_list¶ruler¦0 8 1 1¶"
    "width¦0 0 1 1¦0¶width¦0 1 1 1¦3000¶width¦0 2 1 1¦2000¶width¦0 3 1 1¦2500¶"
    "needs¦0 0 1 1¦Rules¶name¦2 1 3 1¦Ships¶text¦0 1 1 1¦My fleet¶number¦0 3 1 1¦550¶"
    "text¦1 0 1 1¦Key¶text¦1 1 1 1¦Boxes¶text¦1 2 1 1¦Strength¶text¦1 3 1 1¦Own 1¶"
    "formula¦2 0 3 1¦=ROW()¶formula¦2 2 3 1¦=INDEX($B:$B;ROW())+$Rules.$A$1¶array¦0 5 1 2¦=B3:C3¶"
    "style¦2 1 3 1¦Sw Entry¶merge¦0 1 1 2¶choices¦2 1 3 1¦$Rules.$B$1:$B$9¶tip¦2 1 3 1¦Type here¶"
    "colour¦2 2 3 1¦C3>9¦Sw Bad¦C3>5¦Sw Warn¶printed¦1 1 4 3¶"
    "example¦2 1 2 1¦40¦50¶given¦4 1 1 1¦Hull¶end¦0 9 1 1";

struct Roster : FakeHost {
    FakeEditor sheets{*this};

    /// The tab holds only its plan and its headings. It has not been mended.
    explicit Roster(int rows_above = 0) {
        tab_names = {"Fleet", "Rules"};
        filled[{0, rows_above, 9}] = list_plan;
        filled[{1, 0, 9}] = "Starwright plan¦0 9 1 1¦Roster¦Rules¶end¦0 9 1 1";
        put({0, rows_above + 1, 0}, "Key|Boxes|Strength|Own 1");
    }

    std::string content(int row, int column) { return sheets.contents({0, row, column}).front(); }
};

} // namespace

BOOST_AUTO_TEST_CASE(every_kind_of_entry_is_read) {
    const workbook::TabPlan plan = workbook::read_plan(list_plan).value_or(workbook::TabPlan{});
    BOOST_TEST(plan.workbook + plan.tab == "RosterFleet");
    BOOST_TEST(plan.column_widths == (std::vector{0, 3000, 2000, 2500}));
    BOOST_TEST((plan.ruler == Area{0, 0, 8}));
    BOOST_TEST(join(plan.examples.at(0).values, "|") == "40|50");
    BOOST_TEST(join(plan.given_labels.at(0).values, "|") == "Hull");
    BOOST_TEST(plan.conditional_formats.at(0).conditions.at(1).style == "Sw Warn");
}

BOOST_AUTO_TEST_CASE(an_entry_from_a_later_version_is_passed_over) {
    const auto plan = workbook::read_plan(
        "Starwright plan¦0 9 1 1¦Roster¦Fleet¶sparkline¦1 1 1 1¦x¶name¦2 1 3 1¦Ships¶end¦0 9 1 1");
    BOOST_TEST((plan && plan->named("Ships")));
}

BOOST_AUTO_TEST_CASE(all_that_the_plan_holds_is_put_back) {
    Roster roster;
    BOOST_TEST(roster.run("mend") == "");
    BOOST_TEST(roster.shown({0, 0, 1, 1, 3}) == "My fleet||550");
    BOOST_TEST(roster.content(4, 2) == "=INDEX($B:$B;ROW())+$'Rules'.$A$1");
    BOOST_TEST(roster.content(0, 6) == "{=B3:C3}");
    BOOST_TEST(roster.content(2, 1) == ""); // The example does not come back.
    BOOST_TEST((roster.named("Ships") == Area{0, 2, 1, 3, 1}));
    BOOST_TEST((roster.sheets.database_ranges.at("Fleet_list") == Area{0, 1, 0, 4, 4}));
    BOOST_TEST(join(roster.sheets.formats, "; ") ==
               "style B3:B5 Sw Entry; merge B1:C1; validation B3:B5 $'Rules'.$B$1:$B$9; "
               "help B3:B5 Type here; no conditions C3:C5; condition C3:C5 C3>9 Sw Bad; "
               "condition C3:C5 C3>5 Sw Warn; print B2:D5");
}

BOOST_AUTO_TEST_CASE(formulas_follow_moved_rows_and_a_renamed_tab) {
    Roster roster(2);
    roster.tab_names[1] = "Our rules";
    BOOST_TEST(roster.run("mend") == "");
    BOOST_TEST(roster.content(4, 2) == "=INDEX($B:$B;ROW())+$'Our rules'.$A$1");
    BOOST_TEST((roster.named("Ships") == Area{0, 4, 1, 3, 1}));
}

BOOST_AUTO_TEST_CASE(what_was_typed_over_a_formula_is_kept_once_as_a_comment) {
    Roster roster;
    roster.put({0, 2, 1}, "40|108");
    roster.sheets.formulas[{0, 3, 2}] = "=B9";
    roster.put({0, 0, 1}, "Red fleet");
    BOOST_TEST(says(roster.run("mend"), {"2 ", "C3"}));
    BOOST_TEST(roster.run("mend") == "");
    BOOST_TEST(roster.sheets.comments.size() == 2U);
    BOOST_TEST(says(roster.sheets.comments[{0, 2, 2}], {"108"}));
    BOOST_TEST(says(roster.sheets.comments[{0, 3, 2}], {"=B9"}));
    BOOST_TEST(roster.content(0, 1) + roster.content(2, 1) == "Red fleet40");
}

BOOST_AUTO_TEST_CASE(only_a_column_that_nothing_reads_may_be_renamed) {
    Roster roster;
    roster.put({0, 1, 1}, "Mine|Strength|Captain");
    roster.run("mend");
    BOOST_TEST(roster.shown({0, 1, 1, 1, 3}) == "Boxes|Strength|Captain");
}

BOOST_AUTO_TEST_CASE(a_deleted_column_comes_back) {
    Roster roster;
    roster.put({0, 1, 0}, "Key|Boxes|Own 1|\n|40|mine|");
    roster.filled.erase({0, 0, 9});
    roster.filled[{0, 0, 8}] = list_plan;
    roster.filled[{0, 0, 7}] = "1 2 0 3";
    BOOST_TEST(roster.run("mend") == "");
    BOOST_TEST(roster.shown({0, 1, 1, 2, 3}) == "Boxes|Strength|Own 1\n40||mine");
    BOOST_TEST(roster.sheets.formats.front() == "column C1:C1 2000");
}

BOOST_AUTO_TEST_CASE(a_list_takes_in_rows_typed_below_it) {
    Roster roster;
    roster.put({0, 6, 1}, "70");
    BOOST_TEST(roster.run("mend") == "");
    BOOST_TEST(roster.content(6, 2) == "=INDEX($B:$B;ROW())+$'Rules'.$A$1");
    BOOST_TEST(roster.named("Ships").value_or(Area{}).contains(6, 1));
}

BOOST_AUTO_TEST_CASE(protection_is_put_back_and_a_password_is_respected) {
    Roster roster;
    roster.sheets.protected_tabs = roster.sheets.with_password = {0};
    BOOST_TEST(says(roster.run("mend"), {"Fleet", "password"}));
    BOOST_TEST(roster.sheets.formulas.empty());
    roster.sheets.with_password.clear();
    BOOST_TEST(roster.run("mend") == "");
    BOOST_TEST(roster.sheets.is_protected(0));
}

BOOST_AUTO_TEST_CASE(a_lost_tab_and_a_garbled_plan_are_named) {
    Roster roster;
    roster.filled.erase({1, 0, 9});
    BOOST_TEST(says(roster.run("mend"), {"Fleet", "Rules"}));
    Roster garbled;
    garbled.filled[{0, 0, 9}] = std::string(list_plan, 200);
    BOOST_TEST(says(garbled.run("mend"), {"Fleet"}));
    BOOST_TEST(garbled.sheets.formulas.empty());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
