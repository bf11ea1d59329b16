// Squares, drawings and posts.

#include "base/text.hpp"
#include "fuzz/targets.hpp"
#include "grid/text/notation.hpp"
#include "grid/text/thread.hpp"
#include "sheet/game_arguments.hpp"

namespace starwright::fuzz {
namespace {

void check_verdicts(const test::Argument& ship, const std::string& rules) {
    const std::string verdict = call("GRID_CHECK", {ship, rules});
    require(verdict.starts_with("Legal") == (call("GRID_ISLEGAL", {ship, rules}) == "1"),
            "the verdict starts with Legal exactly when the ship is");
    require(!has_any(verdict, "\n"), "the verdict is one line");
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

void thread(std::string_view text) {
    const std::vector<std::string> posts = grid::split_thread(normalise(text), {});
    for (const std::string& post : posts) {
        require(!trim(post).empty(), "no post is blank");
        check_verdicts(post, "");
    }
}

const Target thread_target("thread", thread);
const Target square_target("square", square);
const Target ship_target("ship", ship);

} // namespace
} // namespace starwright::fuzz
