// A group's own chart, the fit, a refit's target, a shipyard, and what is pasted into one.

#include "base/text.hpp"
#include "expstr/yard/pasted.hpp"
#include "expstr/yard/post.hpp"
#include "fuzz/targets.hpp"
#include "picture/play_sheet_scene.hpp"
#include "support/yard_hosts.hpp"

namespace starwright::fuzz {
namespace {

void own_chart(std::string_view text) {
    const std::string tech = next_argument(text);
    const std::string target = next_argument(text);
    const std::string rules(text);
    const std::string row = answer("EXPSTR_ROW", {108, tech, rules});
    const int room = test::call_number("EXPSTR_HEADROOM", {108, tech, rules});
    if (108 + room < 1'000'000) {
        require(answer("EXPSTR_ROW", {108 + room, tech, rules}) == row &&
                    answer("EXPSTR_ROW", {109 + room, tech, rules}) != row,
                "headroom ends where the row does");
    }
    const std::string refit = answer("EXPSTR_REFIT", {108, 4, target, tech, {}, rules});
    if (const std::vector<std::string_view> cells = split(refit, "|"); cells.size() == 3) {
        const int impulse = std::stoi(std::string(cells[1]));
        const int strength = 108 + impulse + std::stoi(std::string(cells[2]));
        require(answer("EXPSTR_REFIT", {strength, 4 + impulse, target, tech, {}, rules})
                    .ends_with("|0|0"),
                "a refitted ship meets its target");
    }
}

void chart_fit(std::string_view text) {
    const std::string tech = next_argument(text);
    const Table ships = test::cells(text);
    const std::string rules = answer("EXPSTR_FIT", {ships, tech});
    if (rules.empty() || call("EXPSTR_FIT", {ships, tech}) == "#N/A") {
        return;
    }
    require(call("EXPSTR_ROW", {108, tech, rules}) != "Err:502", "a fit can be given as rules");
    for (const auto& stat : test::call_array("EXPSTR_SCORE", {ships, tech, rules})) {
        require(stat.at(3) == stat.at(4), "the fit as text matches the ships that the fit does");
    }
}

void shipyard(std::string_view text) {
    const Table ships = test::cells(text);
    answer("EXPSTR_YARD", {ships, {}, "bpv"});
    for (const yard::Ship& ship : yard::read_yard(ships, {}).ships) {
        if (ship.figures && ship.faults.empty()) {
            require(!picture::draw(picture::play_sheet_of(ship)).svg().empty(),
                    "every ship has a page");
            const yard::Pasted pasted = yard::read_pasted(yard::post_of(ship));
            require(pasted.ships.size() == 1, "a post is read as one ship");
        }
    }
}

void yard_paste(std::string_view text) {
    test::YardHost yard;
    test::SsdHost ssd;
    ssd.clipboard = text;
    for (const std::string& said : {yard.paste(text), ssd.run("paste-ship")}) {
        require(said.empty() || said.ends_with('.'), "what a paste says is whole sentences");
    }
}

const Target own_chart_target("own_chart", own_chart);
const Target chart_fit_target("chart_fit", chart_fit);
const Target shipyard_target("shipyard", shipyard);
const Target yard_paste_target("yard_paste", yard_paste);

} // namespace
} // namespace starwright::fuzz
