#include "base/join.hpp"
#include "picture/svg.hpp"
#include "support/call.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(svg)

BOOST_AUTO_TEST_CASE(a_users_text_stays_text) {
    picture::Picture page{200, 100, "</title>", {}};
    page.drawing.text({}, "<b>R&D</b>\x02\n\uFFFF Ω", {}, 1000);
    BOOST_TEST(says(page.svg(), {">&#60;b&#62;R&#38;D&#60;/b&#62; Ω</text>",
                                 "<title>&#60;/title&#62;</title>"}));
}

BOOST_AUTO_TEST_CASE(numbers_are_short_and_have_a_point) {
    picture::Drawing drawing;
    drawing.rect({-0.0001, -1.5, 100, 1.0 / 3}, {picture::Colour{0x0A0B0C}});
    BOOST_TEST(drawing.markup() ==
               R"(<rect x="0" y="-1.5" width="100" height="0.333" fill="#0a0b0c"/>)"
               "\n");
}

BOOST_AUTO_TEST_CASE(long_text_shrinks_and_is_then_cut) {
    const auto drawn_in = [](double room) {
        picture::Drawing drawing;
        drawing.text({}, "0123456789", {30}, room); // A digit is 0.56 of the size wide.
        return drawing.markup();
    };
    BOOST_TEST(says(drawn_in(168), {R"(font-size="3000")", ">0123456789<"}));
    BOOST_TEST(says(drawn_in(140), {R"(font-size="2500")", ">0123456789<"}));
    BOOST_TEST(says(drawn_in(70), {R"(font-size="2000")", ">0123…<"}));
}

BOOST_AUTO_TEST_CASE(lines_break_at_spaces_or_where_they_must) {
    const auto lines = [](std::string_view text, std::size_t most) {
        return join(picture::wrapped(text, {100}, 320, most), "|");
    };
    BOOST_TEST(lines("12 34 567", 5) == "12 34|567");
    BOOST_TEST(lines("1234567890 1", 5) == "12345|67890|1");
    BOOST_TEST(lines("12 34 567 890 123", 2) == "12 34|567…");
    BOOST_TEST(lines(" ", 2).empty());
}

BOOST_AUTO_TEST_CASE(a_gallery_is_as_square_as_it_can_be) {
    const std::vector<picture::Picture> five(5, {1000, 500, {}, {}});
    const picture::Picture whole = picture::gallery(five);
    BOOST_TEST(whole.width / 1000 == 3);
    BOOST_TEST(whole.height / 500 == 2);
}

BOOST_AUTO_TEST_SUITE_END()
