#include "base/decimal.hpp"
#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "messages/count.hpp"
#include "support/call.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(base_text)

BOOST_AUTO_TEST_CASE(every_space_and_line_break_becomes_the_plain_one) {
    BOOST_TEST(normalise("a\u00A0b\u202Fc\r\nd\re\u2028f\x01g\uFEFF\u200B") == "a b c\nd\ne\nf\tg");
}

BOOST_AUTO_TEST_CASE(case_and_names_work_beyond_ascii) {
    BOOST_TEST(lower_case("ÉCRAN Щит") == "écran щит");
    BOOST_TEST(name_key(" Dam. Con ") == "damcon");
    BOOST_TEST(join(name_words("Shield#12–Éast"), "+") == "shield+12+éast");
}

BOOST_AUTO_TEST_CASE(a_quotation_is_one_line_and_cut_between_characters) {
    BOOST_TEST(quote("a\nb\tc") == "\"a b<tab>c\"");
    BOOST_TEST(quote("↑↑↑↑", 2) == "\"↑↑…\"");
}

BOOST_AUTO_TEST_CASE(lists_and_counts_read_as_english) {
    BOOST_TEST(listed({"a"}) == "a");
    BOOST_TEST(listed({"a", "b", "c"}, "or") == "a, b or c");
    BOOST_TEST(listed({"a", "b", "c", "d"}, "and", 2) == "a, b and 2 more");
    BOOST_TEST(counted(1, msg::count::rows) + ", " + counted(0, msg::count::rows) ==
               "1 row, 0 rows");
    BOOST_TEST(with_commas(1000000) + " " + with_commas(999) == "1,000,000 999");
}

BOOST_AUTO_TEST_CASE(a_swap_is_one_edit) {
    BOOST_TEST(edit_distance("HT", "TH") == 1U);
    BOOST_TEST(edit_distance("kitten", "sitting") == 3U);
}

BOOST_AUTO_TEST_CASE(decimals_multiply_and_round_exactly) {
    BOOST_TEST(Decimal(700).times_tenths(7).text() == "490");
    BOOST_TEST(Decimal(99, "95").times_tenths(11).text() == "109.945");
    BOOST_TEST(Decimal(2, "5").rounded(Rounding::nearest) == 3);
    BOOST_TEST(Decimal(2, "49999999999999999999").rounded(Rounding::nearest) == 2);
    BOOST_TEST(Decimal(2, "00000000000000000001").rounded(Rounding::up) == 3);
    BOOST_TEST(Decimal(2, "000").rounded(Rounding::up) == 2);
}

BOOST_AUTO_TEST_SUITE_END()
