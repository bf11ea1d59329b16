#include "base/join.hpp"
#include "sheet/painter.hpp"
#include "support/call.hpp"
#include "workbook/formula/references.hpp"

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(install)

namespace {

/// What the self-test shows with this painter, and why.
std::string painted_by(const sheet::Painter& paint) {
    const auto held = std::make_shared<const sheet::Painter>(paint);
    sheet::painter() = held;
    return cat(call("STARWRIGHT_PICTURETEST"), ": ",
               call("STARWRIGHT_WHY", {"STARWRIGHT_PICTURETEST"}));
}

} // namespace

BOOST_AUTO_TEST_CASE(the_self_test_passes_only_if_text_comes_back_in_place) {
    BOOST_TEST(painted_by([](std::string_view svg) {
                   const bool has_white_text = says(svg, {R"(fill="#ffffff" font-weight)"});
                   return has_white_text ? "\x89PNG words" : "\x89PNG boxes";
               }) == "ok: ");
    BOOST_TEST(says(painted_by([](std::string_view svg) { return cat("\x89PNG", svg); }),
                    {"#N/A", "out of place"}));
    BOOST_TEST(
        says(painted_by([](std::string_view) { return "\x89PNG boxes"; }), {"#N/A", "not at all"}));
    BOOST_TEST(says(painted_by([](std::string_view) { return ""; }), {"#N/A", "no PNG"}));
    BOOST_TEST(says(
        painted_by([](std::string_view) -> std::string { throw std::runtime_error("no filter"); }),
        {"#N/A", "no filter"}));
    BOOST_TEST(says(reason("STARWRIGHT_PICTURETEST", {}), {"can't reach"}));
}

BOOST_AUTO_TEST_CASE(only_unknown_calls_of_our_functions_are_respelt) {
    BOOST_TEST(workbook::respelt("{=1+grid_count(A1:B2;\"grid_name(\")*expstr_total(9)}") ==
               "{=1+org.starwright.Functions.GRID_COUNT(A1:B2;\"grid_name(\")*"
               "org.starwright.Functions.EXPSTR_TOTAL(9)}");
    for (const char* formula :
         {"", "=GRID_NAME(A1)", "=org.starwright.Functions.GRID_NAME(A1)", "=my_grid_name(A1)",
          "=grid_nothing(A1)", "=grid_name", "=$'it''s grid_name(1)'.A1", "=\"grid_name("}) {
        BOOST_TEST(workbook::respelt(formula) == formula);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
