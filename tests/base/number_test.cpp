#include "base/message.hpp"
#include "base/number.hpp"
#include "support/call.hpp"
#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(foundations)

BOOST_AUTO_TEST_CASE(one_mark_before_three_digits_has_two_readings) {
    const Number number = scan_number("1,234").value();
    BOOST_TEST(number.size.text() == "1.234");
    BOOST_TEST(number.whole().value() == 1234);
    BOOST_TEST(scan_number("-1,234,567").value().whole().value() == -1234567);
    BOOST_TEST(scan_number("−07.0").value().whole().value() == -7);
    for (const char* fraction : {"0,234", "1234,567", "1,23", "7.69"}) {
        BOOST_TEST(!scan_number(fraction).value().whole());
    }
    for (const char* no_number : {"1,234.567", "1,23,456", "--1", "1 234", ""}) {
        BOOST_TEST(!scan_number(no_number));
    }
}

BOOST_AUTO_TEST_CASE(an_argument_with_two_readings_is_refused) {
    BOOST_TEST(says(reason("EXPSTR_SIZECLASS", {"1,234"}), {"thousands or decimals"}));
    BOOST_TEST(says(reason("EXPSTR_TOTAL", {"1.234", 6}), {"thousands or decimals"}));
    BOOST_TEST(call("EXPSTR_ROW", {"108,125"}) == "100-129"); // as a German Calc passes 108.125
}

BOOST_AUTO_TEST_CASE(a_table_may_be_filled_in_any_order) {
    Table table(2, 2);
    table.set(1, 1, "d");
    table.set(0, 1, "x");
    table.set(1, 0, "c");
    table.set(0, 0, "a");
    table.set(0, 1, "b");
    table.set(1, 0, "");
    BOOST_TEST(first_row(table) == "a|b");
    BOOST_TEST((table.at(1, 0) == Cell("") && table.at(1, 1) == Cell("d")));
    BOOST_TEST(table.entries().size() == 3U);
    BOOST_CHECK_THROW(table.set(2, 0, "e"), std::out_of_range);
}

BOOST_AUTO_TEST_CASE(a_sentence_fills_its_places_by_name) {
    constexpr Message<2> twice{"{part} on {square}: {part}."};
    BOOST_TEST(say(twice, "{x}", 7) == "{x} on 7: {x}.");
    constexpr Plural<1> boxes{"{count} box", "{count} boxes"};
    BOOST_TEST(counted(1, boxes) + ", " + counted(0, boxes) == "1 box, 0 boxes");
    constexpr Message<2> over{"{typed:quoted} is over {most:commas}."};
    const Fault fault(over, std::string("a\nb"), 1000);
    BOOST_TEST(fault.reason() == "\"a b\" is over 1,000.");
}

BOOST_AUTO_TEST_CASE(why_takes_any_number_of_arguments) {
    Argument more;
    more.input = std::vector<sheet::OneInput>{std::string("mxa=1")};
    BOOST_TEST(says(call("STARWRIGHT_WHY", {"EXPSTR_REFIT", 97, 4, "size=3", {}, {}, more}),
                    {"\"mxa\"", "unknown"}));
    more.input = std::vector<sheet::OneInput>{sheet::Omitted{}, sheet::Omitted{}, 1.0};
    BOOST_TEST(says(call("STARWRIGHT_WHY", {"GRID_MOVEMENT", dart, {}, {}, {}, {}, more}),
                    {"at most 2 arguments"}));
}

BOOST_AUTO_TEST_SUITE_END()
