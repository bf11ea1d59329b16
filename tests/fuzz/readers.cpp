// A target for each reader. A refusal ends a target early, and `main.cpp` checks its reason.

#include "base/text.hpp"
#include "fuzz/targets.hpp"
#include "grid/text/notation.hpp"
#include "sheet/grid_rules.hpp"
#include "sheet/number.hpp"
#include "support/ships.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

namespace starwright::fuzz {
namespace {

using test::Arguments;
using test::call;

/// Like `call`, but it throws a refusal.
std::string answer(std::string_view function, const Arguments& arguments) {
    return test::first_row(test::result_of(function, arguments));
}

void check_verdicts(const test::Argument& ship, const std::string& rules) {
    const std::string verdict = call("GRID_CHECK", {ship, rules});
    require(verdict.starts_with("Legal") == (call("GRID_ISLEGAL", {ship, rules}) == "1"),
            "the verdict starts with Legal exactly when the ship is");
    require(!has_any(verdict, "\n"), "the verdict is one line");
}

} // namespace

void number(std::string_view text) {
    std::string typed = normalise(text);
    const Decimal value = sheet::read_number(typed, "It");
    const std::int64_t down = value.rounded(Rounding::down);
    require(down >= 0 && value.rounded(Rounding::up) <= 1'000'000, "a number is in range");
    require(sheet::plain_whole(typed).value_or(down) == down, "the quick reading is the same");
    if (is_plain(typed)) {
        std::ranges::replace(typed, ',', '.');
        require(std::abs(std::strtod(typed.c_str(), nullptr) -
                         std::strtod(value.text().c_str(), nullptr)) < 1e-9,
                "the C library reads the same number");
    }
    require(sheet::read_whole(normalise(text), "It") == down && value.is_whole(),
            "a whole number is not rounded");
}

void tech(std::string_view text) {
    const std::string typed(text);
    const std::string name = answer("EXPSTR_TECH", {typed});
    require(answer("EXPSTR_TECH", {name}) == name, "a level's name is read as that level");
    require(answer("EXPSTR_ROW", {108, typed}) == answer("EXPSTR_ROW", {108, name}),
            "every spelling reads the same row");
}

void rules(std::string_view text) {
    for (const test::Argument& given : Arguments{test::cells(text), std::string(text)}) {
        require(call("EXPSTR_EXPLAIN", {400.5, 9, "3X", {}, given}).ends_with('.') &&
                    call("GRID_EXPLAIN", {test::dart, given}).ends_with('.'),
                "the working or the reason is given");
    }
    const std::string once(text);
    answer("GRID_PALETTE", {once}); // Bad rules end here.
    require(call("GRID_PALETTE", {cat(once, "\n", once)}) == call("GRID_PALETTE", {once}),
            "saying the rules twice changes nothing");
    for (const std::vector<std::string>& choice : test::call_array("GRID_PALETTE", {once})) {
        require(answer("GRID_MIRROR", {choice[0], 1, once}) == choice[0],
                "every part that was defined can be drawn in every facing");
    }
}

void ssd(std::string_view text) {
    const sheet::Table table = test::cells(next_argument(text));
    const test::Argument boxes = text.empty() ? test::Argument() : test::cells(next_argument(text));
    const std::string house_rules(text);
    require(call("EXPSTR_SSDEXPLAIN", {table, boxes, house_rules}) != "Err:502", "it is explained");
    const std::string total = answer("EXPSTR_FROMSSD", {table, boxes, house_rules});
    if (!total.empty()) {
        std::int64_t sum = 0;
        for (const char* what : {"internals", "excdam", "tracks"}) {
            sum += std::stoll(call("EXPSTR_SSDCOUNT", {what, table, boxes, house_rules}));
        }
        require(cat(sum) == total, "the total is the sum of its parts");
    }
}

void square(std::string_view text) {
    const std::string typed = normalise(next_argument(text));
    if (const std::optional<grid::Square> named = grid::read_square_name(typed)) {
        require(grid::read_square_name(named->name()) == named, "a square's name is read back");
    }
    const sheet::Input house_rules{std::string(text)};
    const grid::Parts parts = sheet::read_grid_rules({"rules", house_rules}).parts;
    if (const std::optional<grid::Compartment> found = grid::read_compartment(typed, parts)) {
        require(grid::read_compartment(grid::spell(*found), parts) == found,
                "a compartment's spelling is read back");
    } else {
        require(parts.find(parts.nearest(typed).code).has_value(), "the nearest code is a part");
    }
}

void ship(std::string_view text) {
    const std::string post = next_argument(text);
    const std::string house_rules(text);
    check_verdicts(post, house_rules);
    const std::string drawing = answer("GRID_DRAW", {post, house_rules});
    if (drawing.empty()) {
        return;
    }
    const std::string name = call("GRID_NAME", {post, house_rules});
    for (const std::string& written : {call("GRID_POST", {post, {}, house_rules}),
                                       call("GRID_DAMAGE", {post, "", house_rules})}) {
        require(call("GRID_DRAW", {written, house_rules}) == drawing, "the ship is read back");
        require(call("GRID_NAME", {written, house_rules}) == name, "its name is read back");
    }
}

void hits(std::string_view text) {
    const sheet::Table list = test::cells(text);
    const std::string told = call("GRID_HITS", {test::bastion, list});
    const std::string damaged = call("GRID_DAMAGE", {test::bastion, list});
    require(told != "Err:502", "the hits are explained");
    require((damaged == "Err:502") == (told.find("can't be read.") != std::string::npos),
            "the hits are refused exactly when one can't be read");
    require(answer("GRID_DAMAGE", {test::bastion, list}) == call("GRID_DAMAGE", {damaged, list}),
            "the same hits again change nothing");
}

} // namespace starwright::fuzz
