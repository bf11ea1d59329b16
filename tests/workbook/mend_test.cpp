#include "base/join.hpp"
#include "support/call.hpp"
#include "workbook/formula/references.hpp"
#include "workbook/mend/tab.hpp"

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(mend)

BOOST_AUTO_TEST_CASE(a_copy_moves_only_the_references_that_are_not_fixed) {
    BOOST_TEST(workbook::copied_formula("=A1+$B2+C$3+SUM($D$4:Z5;$B:$B;C:D)", 2, 1) ==
               "=B3+$B4+D$3+SUM($D$4:AA7;$B:$B;D:E)");
    BOOST_TEST(workbook::copied_formula("=$'Tom''s ship'.A1:INDEX($Build.B2;1)", 1, 0) ==
               "=$'Tom''s ship'.A2:INDEX($'Build'.B3;1)");
}

BOOST_AUTO_TEST_CASE(texts_names_and_functions_are_not_references) {
    for (const std::string formula :
         {R"(=IF(Post_1="A1 ""B2""";LOG10(1E3);ERROR.TYPE(Tech)))",
          "=org.starwright.Functions.GRID_NAME(Ship;House_rules)", R"(="never closed A1)"}) {
        BOOST_TEST(workbook::copied_formula(formula, 5, 5) == formula);
    }
}

BOOST_AUTO_TEST_CASE(a_formula_is_the_same_however_calc_spells_it) {
    BOOST_TEST(workbook::same_formula("{=ORG.STARWRIGHT.FUNCTIONS.GRID_NAME($Build.$A$1)}",
                                      "=org.starwright.Functions.GRID_NAME($'Build'.$A$1)"));
    BOOST_TEST(workbook::same_formula("=COUNT(A5:A9999)", "=COUNT(A5:A9996)"));
    BOOST_TEST(!workbook::same_formula("=A1", "=A2"));
    BOOST_TEST(!workbook::same_formula("='file:///old.ods'#$Build.A1", "=$Build.A1"));
    BOOST_TEST(workbook::shape_of("='file:///old.ods'#$Build.A1*2") ==
               workbook::shape_of("=$B$9:C10*2"));
    BOOST_TEST(workbook::shape_of("=A1*2") != workbook::shape_of("=A1*3"));
}

BOOST_AUTO_TEST_CASE(a_cut_may_name_the_tab_at_both_ends_of_a_range) {
    BOOST_TEST(workbook::same_formula("=INDEX($Log.$B:$Log.$F;2;1)", "=INDEX($Log.$B:$F;2;1)"));
    BOOST_TEST(!workbook::same_formula("=SUM($Log.$B:$Table.$F)", "=SUM($Log.$B:$F)"));
}

BOOST_AUTO_TEST_CASE(a_formula_keeps_its_shape_when_what_it_reads_is_deleted) {
    const std::string sound = workbook::shape_of("=SUM($A$5:INDEX($'My tab'.$B:$B;2))+House_rules");
    for (const char* broken : {"=SUM(#REF!:INDEX($'My tab'.$#REF!:$#REF!;2))+House_rules",
                               "=SUM($A$#REF!:INDEX($#REF!.$B:$B;2))+#REF!"}) {
        BOOST_TEST(workbook::shape_of(broken) == sound);
    }
    BOOST_TEST(workbook::shape_of("=SUM(#REF!)") != sound);
}

BOOST_AUTO_TEST_CASE(a_plan_is_read_whole_or_not_at_all) {
    const std::string head = "Starwright plan¦0 60 1 1¦Roster¦Fleet¦0¶";
    const std::string end = "¶end¦0 60 1 1";
    const workbook::TabPlan plan =
        workbook::read_plan(head + "name¦5 1 200 6¦Ships" + end).value_or(workbook::TabPlan{});
    BOOST_TEST(plan.tab == "Fleet");
    BOOST_TEST((plan.named("Ships") == workbook::Area{0, 5, 1, 200, 6}));
    for (const char* entry : {"name¦5 1 200¦Ships", "name¦5 1 0 6¦Ships", "name¦-5 1 2 6¦Ships",
                              "style¦0 0 9999 9999¦Sw Entry", "name", "width¦0 0 1 1¦90"}) {
        BOOST_TEST(!workbook::read_plan(cat(head, entry, end)), entry);
    }
    BOOST_TEST(!workbook::read_plan(head + "name¦5 1 200 6¦Ships"));
}

BOOST_AUTO_TEST_CASE(a_lists_cells_are_found_after_rows_and_columns_have_changed) {
    const workbook::PlannedTab tab{.sheet = 2,
                                   .name = "Fleet",
                                   .plan = {},
                                   .down = 1,
                                   .across = 7,
                                   .list = workbook::Area{0, 4, 0, 11, 4},
                                   .columns = {0, 3, workbook::deleted_column, 1},
                                   .more_rows = 5};
    BOOST_TEST((tab.now({0, 5, 1, 10, 3}) == workbook::Area{2, 6, 1, 15, 3}));
    BOOST_TEST((tab.now({0, 0, 52, 1, 1}) == workbook::Area{2, 1, 59, 1, 1}));
}

BOOST_AUTO_TEST_CASE(the_chart_for_a_ship_always_holds_its_row) {
    BOOST_TEST(call_array("EXPSTR_CHARTFOR", {108}).size() == 20U);
    BOOST_TEST(call("EXPSTR_CHARTFOR", {108, {}, {}, 1}) ==
               "100-129|100-129|3|1|50|20|12|8|6|5|4|3|2|1|0|-|-|-");
    const Grid past_the_end = call_array("EXPSTR_CHARTFOR", {400, {}, {}, 3});
    BOOST_TEST(past_the_end.at(2).at(0).empty());
    BOOST_TEST(past_the_end.at(2).at(1) == "400-449");
    BOOST_TEST(call_array("EXPSTR_CHARTFOR", {108, {}, {}, 30}).at(29).at(1).empty());
    BOOST_TEST(call_array("EXPSTR_CHARTFOR", {108, {}, "row 91-141 = 4 2", 3}).at(1).at(2) == "4");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
