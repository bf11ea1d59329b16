// Why, for a formula in a player's own sheet.

#include "base/join.hpp"
#include "support/call.hpp"
#include "support/fake_host.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(explain)

namespace {

struct OwnSheet : FakeHost {
    /// Puts a formula in column H, with what Calc would show. An @ stands before a name of ours.
    void enter(int row, const std::string& text, const char* shown) {
        formula_texts[{0, row - 1, 7}] =
            boost::replace_all_copy(text, "@", "org.starwright.Functions.");
        selected = {0, row - 1, 7};
        put(selected, shown);
    }

    std::string why(const std::string& text, const char* shown = "#N/A") {
        enter(1, text, shown);
        return run("explain");
    }
};

} // namespace

BOOST_FIXTURE_TEST_CASE(a_value_has_its_working_and_its_arguments, OwnSheet) {
    put({0, 1, 0}, "100|8|4");
    BOOST_TEST(
        says(why("=@EXPSTR_SIZECLASS(A2+B2)", "3"), {"How H1", "row 100-129", "expstr: 108"}));
    BOOST_TEST(
        says(why("=IF(C2>0;@EXPSTR_SIZECLASS(SUM(A2:B2);\"0Xs\");\"\")", "3"), {"row 100-129"}));
    BOOST_TEST(says(why("=IF(C2>9;@EXPSTR_SIZECLASS(A2);7)", "7"), {"does not reach"}));
    BOOST_TEST(
        says(why("=@EXPSTR_SIZECLASS(INDEX($A:$A;ROW()+1))", "3"), {"expstr: 100, from A2"}));
}

BOOST_FIXTURE_TEST_CASE(an_error_is_followed_back_to_the_cell_at_fault, OwnSheet) {
    put({1, 4, 1}, "108|4|9Z");
    enter(3, "=@EXPSTR_TURNMODE(Sheet2.B5;Sheet2.C5;$Sheet2.D5)", "#N/A");
    enter(2, "=H3&\"!\"", "#N/A");
    BOOST_TEST(says(why("=H2"), {"Why H1", "error in H3", "no tech level \"9Z\"",
                                 "put right is D5 on Sheet2"}));
    BOOST_TEST(run("show=$'Sheet2'.D5") == "");
    BOOST_TEST((selected == workbook::Area{1, 4, 3}));
}

BOOST_FIXTURE_TEST_CASE(an_error_that_is_hidden_or_not_ours_is_told_apart, OwnSheet) {
    BOOST_TEST(says(why("=IFERROR(@GRID_MOVEMENTFOR(4;16;21);\"-\")", "-"), {"21 wide"}));
    enter(2, "=1/0", "#N/A");
    BOOST_TEST(says(why("=@EXPSTR_SIZECLASS(H2)"), {"reads H2", "not come from Starwright"}));
    BOOST_TEST(says(why("=H2*2"), {"reads H2"}));
    BOOST_TEST(says(why("=@EXPSTR_SIZECLASS(108)/0"), {"another part"}));
}

BOOST_FIXTURE_TEST_CASE(an_error_that_the_formula_handles_is_not_blamed, OwnSheet) {
    enter(2, "=1/0", "#N/A");
    BOOST_TEST(says(why("=@EXPSTR_SIZECLASS(IFERROR(H2;108))", "3"), {"row 100-129"}));
    BOOST_TEST(says(why("=IFERROR(@EXPSTR_SIZECLASS(\"bad\");0)+H2"), {"reads H2"}));
    BOOST_TEST(
        !says(why("=CHOOSE(1;@EXPSTR_SIZECLASS(108);@EXPSTR_SIZECLASS(\"bad\"))", "3"), {"bad"}));
}

BOOST_FIXTURE_TEST_CASE(of_two_cells_with_one_value_the_one_at_fault_is_named, OwnSheet) {
    put({0, 1, 0}, "4|4|4");
    BOOST_TEST(says(why("=@EXPSTR_TURNMODE(A2;B2;C2)"), {"put right is C2"}));
}

BOOST_FIXTURE_TEST_CASE(a_cell_of_an_array_is_explained_by_its_own_input, OwnSheet) {
    put({0, 0, 0}, "108\n20");
    enter(3, "{=@EXPSTR_SIZECLASS(A1:A2)}", "5");
    enter(2, "{=@EXPSTR_SIZECLASS(A1:A2)}", "3");
    BOOST_TEST(says(run("explain"), {"expstr: 108, from A1"}));
}

BOOST_FIXTURE_TEST_CASE(a_function_that_may_go_to_the_network_is_never_called, OwnSheet) {
    BOOST_TEST(says(why("=@EXPSTR_SIZECLASS(WEBSERVICE(\"x\"))"), {"can't be followed"}));
    BOOST_TEST(says(why("=_F(1)"), {"calls no Starwright function"}));
}

BOOST_FIXTURE_TEST_CASE(squares_go_by_the_sheets_own_addresses, OwnSheet) {
    put({0, 9, 2}, "RE|BR|BQ\nTH||TH");
    BOOST_TEST(says(why("=@GRID_MOVEMENT(C10:E11)"), {"E10", "put right is E10"}));
    put({0, 9, 4}, "WP<");
    BOOST_TEST(says(why("=@GRID_ISLEGAL(C10:E11)", "0"),
                    {"weapon on E10 fires west into the bridge on D10"}));
}

BOOST_FIXTURE_TEST_CASE(an_array_shows_whole, OwnSheet) {
    BOOST_TEST(says(why("=@GRID_WEAPONS({\"WP^\";\"BR\";\"WP>\"})", "A1"),
                    {"2 rows and 5 columns", "A1 | WP | north", "C1 | WP | east"}));
}

BOOST_FIXTURE_TEST_CASE(no_working_is_given_that_calc_does_not_agree_with, OwnSheet) {
    BOOST_TEST(says(why("=@EXPSTR_SIZECLASS(108)", "5"), {"can't be followed"}));
    BOOST_TEST(says(why("=@EXPSTR_SIZECLASS(RANDBETWEEN(1;200))", "3"), {"can't be followed"}));
}

BOOST_FIXTURE_TEST_CASE(no_formula_can_hang_it, OwnSheet) {
    for (const std::string& text :
         {std::string("=@EXPSTR_ROW(H1)+H1"), cat("=@EXPSTR_ROW(", repeated("(", 5'000)),
          cat("=@EXPSTR_ROW(1)", repeated("+1", 5'000)), std::string("=@EXPSTR_ROW({1;2|3}\""),
          std::string("=@GRID_NAME(#REF!)")}) {
        BOOST_TEST(says(why(text), {"H1"}));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
