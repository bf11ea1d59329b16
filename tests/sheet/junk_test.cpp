#include "base/text.hpp"
#include "sheet/catalog.hpp"
#include "support/ships.hpp"

#include <array>
#include <set>

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(junk)

namespace {

std::string junk_text(Dice& dice) {
    static const std::vector<std::string_view> pieces = split(
        "BR#TH#WP^#AM<#HU*#v#^#↓#.#~#0#1#2#3#A#B#C#A1# # # "
        "#\n#\n#\r\n#\t#,#;#|#/#*#-#[#]#[b]#[code]#"
        "[/code]#Name:#Stats:#Movement#max#part #origin#=#e#9999999#é#\xff#\u00A0#Hull#Total#4X",
        "#");
    std::string text = dice.one_in(4) ? as_text(random_ship(dice)) : "";
    for (std::size_t count = dice.below(14); count > 0; --count) {
        const std::size_t place = dice.below(text.size() + 1);
        text.insert(place, dice.pick(pieces));
    }
    return text;
}

Argument junk_argument(Dice& dice, sheet::Passing passing) {
    const std::array<double, 8> numbers{0, 1, 3, 20, 108, -1, 0.5, 1e300};
    if (passing == sheet::Passing::optional && !dice.one_in(4)) {
        return {};
    }
    if (dice.one_in(passing == sheet::Passing::range ? 10 : 2)) {
        return dice.pick(numbers);
    }
    if (passing == sheet::Passing::required || dice.one_in(2)) {
        return junk_text(dice);
    }
    return dice.one_in(2) ? cells(junk_text(dice)) : column(junk_text(dice));
}

} // namespace

BOOST_AUTO_TEST_CASE(junk_is_answered_or_refused_and_the_explaining_functions_always_answer) {
    const std::set<std::string_view> always_answer{
        "EXPSTR_EXPLAIN", "EXPSTR_SSDEXPLAIN", "GRID_EXPLAIN", "GRID_CHECK",
        "GRID_PROBLEMS",  "GRID_HITS",         "GRID_ISLEGAL", "STARWRIGHT_WHY"};
    Dice dice(1);
    for (const sheet::Function& function : sheet::catalog().functions()) {
        for (int round = 0; round < 500; ++round) {
            BOOST_TEST_INFO_SCOPE(function.name << ", round " << round);
            Arguments arguments;
            for (const sheet::Parameter& parameter : function.parameters) {
                arguments.push_back(junk_argument(dice, parameter.passing));
            }
            // Any exception but a refusal passes through `call`, and fails the test.
            const std::string shown = call(function.name, arguments);
            if (shown == "Err:502" || shown == "#N/A") {
                BOOST_REQUIRE(!always_answer.contains(function.name));
                BOOST_REQUIRE(reason(function.name, arguments).ends_with('.'));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_verdicts_on_junk_agree) {
    Dice dice(2);
    for (int round = 0; round < 3000; ++round) {
        const std::string text = junk_text(dice);
        BOOST_TEST_INFO_SCOPE(text);
        const bool legal = call("GRID_ISLEGAL", {text}) == "1";
        const std::string line = call("GRID_CHECK", {text});
        BOOST_REQUIRE(line.starts_with("Legal") == legal && !has_any(line, "\n"));
        BOOST_REQUIRE((call("GRID_THRUST", {text}) == "Err:502") ==
                      findings(text).starts_with("error UNREADABLE"));
    }
}

BOOST_AUTO_TEST_SUITE_END()
