// The functions, called as Calc would call them.

#include "sheet/catalog.hpp"
#include "uno/host.hpp"

#include <thread>

namespace starwright::test {
namespace {

constexpr const char* dart = ". WP^ . / RE BR BA / TH . TH";
constexpr const char* refusal = "com.sun.star.lang.IllegalArgumentException: ";

/// Calls `use` with each function, and a few sets of arguments that between them suit it and don't.
template <typename Use>
void for_many_calls(Use use) {
    const std::vector<Arguments> sets{
        {108, 4, 5},   {108, "B"}, {dart}, {dart, "B1"}, {cells("Hull\nImpulse"), cells("95\n4")},
        {"\xC3\xA9?"}, {"", ""}};
    for (const sheet::Function& function : sheet::catalog().functions()) {
        for (Arguments arguments : sets) {
            arguments.resize(function.parameters.size());
            for (std::size_t i = 0; i < arguments.size(); ++i) {
                // Calc never passes a range for a single value, nor leaves a required one out.
                const sheet::Passing passing = function.parameters[i].passing;
                const sheet::Input& input = arguments[i].input;
                if ((passing == sheet::Passing::required && std::holds_alternative<Table>(input)) ||
                    (passing != sheet::Passing::optional &&
                     std::holds_alternative<sheet::Omitted>(input))) {
                    arguments[i] = 4;
                }
                if (passing == sheet::Passing::rest) {
                    arguments[i].input = std::vector<sheet::OneInput>(2);
                }
            }
            use(std::string(function.name), arguments);
        }
    }
}

} // namespace

void host::call_every_function() {
    for_many_calls(host::call);
}

BOOST_AUTO_TEST_SUITE(uno_functions)

BOOST_AUTO_TEST_CASE(it_has_a_factory_for_our_services_alone) {
    BOOST_TEST(host::factory("org.example.Other") == nullptr);
    uno_Interface* factory = host::factory("org.starwright.Functions");
    BOOST_REQUIRE(factory != nullptr);
    BOOST_TEST(host::offers(factory, "com.sun.star.lang.XSingleComponentFactory"));
    BOOST_TEST(!host::offers(factory, "org.starwright.XFunctions"));
}

BOOST_AUTO_TEST_CASE(the_add_in_says_what_it_is) {
    const std::vector<std::string> types{"org.starwright.XFunctions",
                                         "com.sun.star.lang.XTypeProvider"};
    BOOST_TEST(host::types_of(host::add_in()) == types, boost::test_tools::per_element());
    BOOST_TEST(host::offers(host::add_in(), "org.starwright.XFunctions"));
    BOOST_TEST(!host::offers(host::add_in(), "com.sun.star.sheet.XAddIn"));
}

BOOST_AUTO_TEST_CASE(numbers_text_and_no_answer_come_back) {
    BOOST_TEST(host::call("EXPSTR_TOTAL", {99, 6}) == "108");
    BOOST_TEST(host::call("EXPSTR_MOVECOST", {95}) == "0.75");
    BOOST_TEST(host::call("EXPSTR_TURNMODE", {108, 4}) == "D");
    BOOST_TEST(host::call("EXPSTR_ROW", {50, "4Xs"}) == "28-29");
    BOOST_TEST(host::call("EXPSTR_TURNMODE", {1000, 5}) == "#N/A");
    BOOST_TEST(host::call("EXPSTR_SIZECLASS", {""}).empty());
}

BOOST_AUTO_TEST_CASE(ranges_go_in_and_arrays_come_back) {
    BOOST_TEST(host::call("GRID_MOVEMENT", {cells("|WP^|\nRE|BR|BA\nTH||TH")}) == "11");
    BOOST_TEST(host::call("EXPSTR_FROMSSD", {cells("Hull\nImpulse\nExcDam"), cells("95\n4\n6")}) ==
               "108");
    BOOST_TEST(host::call("GRID_MIRROR", {cells("WP<|BR"), 1}) == "WP<|BR|WP>");
}

BOOST_AUTO_TEST_CASE(text_beyond_ascii_survives_both_ways) {
    const std::string name = "Étoile 星 🚀";
    BOOST_TEST(host::call("GRID_NAME", {"Name: " + name + "\nRE BR BA"}) == name);
}

// The library throws and catches with its own C++ runtime, on whichever thread Calc calls from.
BOOST_AUTO_TEST_CASE(bad_input_is_a_uno_exception_on_any_thread) {
    BOOST_TEST(says(host::call("EXPSTR_SIZECLASS", {"big"}), {refusal, "big"}));
    std::string elsewhere;
    std::thread([&] { elsewhere = host::call("EXPSTR_SIZECLASS", {"huge"}); }).join();
    BOOST_TEST(says(elsewhere, {refusal, "huge"}));
}

BOOST_AUTO_TEST_CASE(every_function_answers_as_in_the_unit_tests) {
    for_many_calls([](const std::string& function, const Arguments& arguments) {
        const std::string direct = call(function, arguments);
        BOOST_TEST_INFO(function);
        BOOST_TEST(host::call(function, arguments) ==
                   (direct == "Err:502" ? refusal + reason(function, arguments) : direct));
    });
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
