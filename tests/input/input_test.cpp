#include "base/join.hpp"
#include "input/count.hpp"
#include "input/delimited.hpp"
#include "input/ship_names.hpp"
#include "input/tags.hpp"
#include "support/call.hpp"

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(shared_readers)

BOOST_AUTO_TEST_CASE(a_cell_in_quotation_marks_is_one_cell) {
    const auto cells = [](const char* line) { return join(input::cells_of(line, ","), "|"); };
    BOOST_TEST(cells(R"(a, "b,c" ,,"d ""e""")") == R"(a|b,c||d "e")");
    BOOST_TEST(cells(R"(12" gun,2)") == R"(12" gun|2)");
    BOOST_TEST(cells(R"("never closed,2)") == R"("never closed|2)");
}

BOOST_AUTO_TEST_CASE(a_decimal_comma_does_not_split_a_table_of_semicolons) {
    const Table table = input::read_delimited(input::read_markup("Ship;Move Cost\nLark;0,5")).cells;
    BOOST_TEST(table.text_at(1, 1) == "0,5");
}

BOOST_AUTO_TEST_CASE(entities_are_read_by_name_and_by_number) {
    BOOST_TEST(input::as_shown("&eacute;&#233;&#xE9; &lt;&amp;lt; &nosuch; &#0; R&D") ==
               "ééé <&lt; &nosuch; &#0; R&D");
}

BOOST_AUTO_TEST_CASE(a_sign_makes_another_ship) {
    for (const auto key : {input::ship_key, input::shorthand_key}) {
        BOOST_TEST(key(" own  GOAL") == key("Own Goal"));
        BOOST_TEST(key("Dart+") != key("Dart"));
        BOOST_TEST(key("Dart'") != key("Dart"));
        BOOST_TEST(key("A1-1") != key("A-11"));
        BOOST_TEST(key("Dart 2") != key("Dart"));
    }
    BOOST_TEST(input::shorthand_key("d7") == input::shorthand_key("D-7"));
    BOOST_TEST(input::ship_key("d7") != input::ship_key("D-7"));
}

BOOST_AUTO_TEST_CASE(a_count_is_read_however_it_is_written) {
    for (const char* typed : {"3", "x3", "3x", "×3", "3 boxes", "3.0"}) {
        BOOST_TEST(input::read_count(typed).value_or(-1) == 3, typed);
    }
    for (const char* typed : {"3.5", "three", "3 lost", "-3"}) {
        BOOST_TEST(!input::read_count(typed), typed);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
