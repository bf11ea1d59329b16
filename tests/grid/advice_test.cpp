#include "base/text.hpp"
#include "grid/design/advice.hpp"
#include "grid/text/reader.hpp"
#include "support/ships.hpp"

#include <algorithm>
#include <map>

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(advice)

namespace {

struct Trial {
    Grid ship;
    std::string rules;

    [[nodiscard]] int figure(const char* function, const Grid& grid) const {
        return call_number(function, {cells(grid), rules});
    }

    [[nodiscard]] Grid with_hulls(std::int64_t count) const {
        Grid grid = ship;
        grid.insert(grid.begin(), static_cast<std::size_t>(count), {"HU"});
        return grid;
    }

    [[nodiscard]] Grid with(const char* code, const std::vector<grid::Square>& squares,
                            bool were_empty) const {
        Grid grid = ship;
        for (const grid::Square square : squares) {
            const auto row = static_cast<std::size_t>(square.row);
            grid.resize(std::max(grid.size(), row), std::vector<std::string>(ship[0].size()));
            std::string& cell = grid[row - 1].at(static_cast<std::size_t>(square.column - 1));
            BOOST_REQUIRE(cell.empty() == were_empty && cell != code);
            cell = code;
        }
        return grid;
    }

    [[nodiscard]] Grid rebuilt(std::int64_t width) const {
        Grid grid(1);
        for (const std::vector<std::string>& row : ship) {
            for (const std::string& square : row) {
                if (!square.empty()) {
                    (std::ssize(grid.back()) < width ? grid.back() : grid.emplace_back())
                        .push_back(square);
                }
            }
        }
        return grid;
    }

    [[nodiscard]] Grid changed_by(const grid::Way& way) const {
        if (way.change == grid::Change::narrow_to_width) {
            return rebuilt(way.amount);
        }
        BOOST_REQUIRE_EQUAL(std::ssize(way.squares), way.amount);
        return with(way.change == grid::Change::remove_others ? "" : "TH", way.squares,
                    way.change == grid::Change::add_thrusters);
    }
};

void check_advice(const Trial& trial, const grid::Advice& advice) {
    const int now = trial.figure("GRID_MOVEMENT", trial.ship);
    const std::string said = call("GRID_ADVICE", {cells(trial.ship), trial.rules});
    BOOST_TEST_INFO_SCOPE(as_text(trial.ship, " / ") << " with " << trial.rules << ": " << said);
    if (advice.room) {
        BOOST_TEST(trial.figure("GRID_MOVEMENT", trial.with_hulls(*advice.room)) == now);
        BOOST_TEST(trial.figure("GRID_MOVEMENT", trial.with_hulls(*advice.room + 1)) < now);
    }
    for (const grid::Way& way : advice.ways) {
        const Grid changed = trial.changed_by(way);
        BOOST_TEST(trial.figure("GRID_MOVEMENT", changed) == way.movement);
        BOOST_TEST(way.movement > now);
        BOOST_TEST(says(said, {cat(" ", way.amount, " "), cat("(Movement ", way.movement, ")")}));
        if (way.change == grid::Change::add_thrusters) { // the cheapest, but for a pair's odd one
            const int thrusters = call_number("GRID_COUNT", {cells(trial.ship), "TH"});
            const int fewer = std::max(static_cast<int>(way.amount) - 2, 0);
            BOOST_TEST(call_number("GRID_MOVEMENTFOR",
                                   {thrusters + fewer,
                                    trial.figure("GRID_COMPARTMENTS", trial.ship) + fewer,
                                    trial.figure("GRID_WIDTH", trial.ship), trial.rules}) == now);
        }
        for (const grid::Square square : way.squares) {
            BOOST_TEST(says(said, {square.name()}));
        }
        if (way.change != grid::Change::narrow_to_width) {
            BOOST_TEST(findings(cells(changed), trial.rules) == "ok");
        }
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(advice_holds_when_applied) {
    Dice dice(7);
    std::map<grid::Change, int> tried;
    for (int round = 0; round < 400; ++round) {
        grid::Rules rules;
        const std::int64_t thrust = dice.one_in(2) ? 50 : 25;
        rules.parts.figures_of(grid::Kind::thruster).thrust = thrust;
        rules.width = dice.one_in(2) ? grid::WidthReading::span : grid::WidthReading::count;
        const Trial trial{random_legal_ship(dice), cat("thrust=", thrust, "; width=",
                                                       rules.counts_width() ? "count" : "span")};
        const grid::Advice advice =
            grid::advise(grid::read_text(as_text(trial.ship), rules).ship, rules);
        check_advice(trial, advice);
        BOOST_TEST((advice.movement == rules.cap || !advice.ways.empty()));
        for (const grid::Way& way : advice.ways) {
            ++tried[way.change];
        }
    }
    BOOST_TEST(tried.size() == 4U);
}

BOOST_AUTO_TEST_CASE(a_ship_with_no_centre_line_gets_thrusters_in_pairs) {
    // Thrust 200, Drag 23. One more thruster would give 250 / 24, which is 10.
    BOOST_TEST(call("GRID_ADVICE", {bastion}) ==
               "Movement 8, with room for 2 more compartments at this width. To go faster: add 2 "
               "thrusters on B7 and E7 (Movement 12); or turn 2 compartments on C5 and D5 into "
               "thrusters (Movement 13); or remove 2 compartments on C5 and D5 (Movement 9); or "
               "rebuild it 3 wide with the same parts (Movement 9).");
    BOOST_TEST(says(call("GRID_ADVICE", {"HU HU HU HU / HU BR HU HU / TH . . TH"}),
                    {"room for 1", "pairs"}));
    BOOST_TEST(
        says(call("GRID_ADVICE", {dart}), {"no room", "add 1 thruster on B3 (Movement 15)"}));
}

BOOST_AUTO_TEST_CASE(added_thrusters_stay_out_of_a_line_of_fire) {
    BOOST_TEST(
        says(call("GRID_ADVICE", {"RE BR BA / TH WPv TH"}), {"add 2 thrusters on A3 and C3"}));
}

BOOST_AUTO_TEST_CASE(a_change_that_would_break_a_rule_is_not_offered) {
    // The Dart's only spare on the centre line has the bridge behind it.
    BOOST_TEST(says(call("GRID_ADVICE", {dart}), {"turn 2 compartments on A2 and C2"}));
    const auto offers = [](const Arguments& given, const char* change) {
        return call("GRID_ADVICE", given).find(change) != std::string::npos;
    };
    BOOST_TEST(!offers({"WP^ / BR / WPv"}, "add"));
    BOOST_TEST(!offers({"TH HU BR HU TH"}, "remove"));
    BOOST_TEST(offers({". LZ^ . / RE BR BA / TH . TH", "part LZ=weapon symmetric"}, "1 wide"));
}

BOOST_AUTO_TEST_CASE(advice_keeps_to_the_house_rules) {
    const std::string at_limits = call("GRID_ADVICE", {bastion, "min=18; max=18"});
    BOOST_TEST(says(at_limits, {"no room", "size limit", "turn 2"}));
    BOOST_TEST(at_limits.find("add") == std::string::npos);
    BOOST_TEST(at_limits.find("remove") == std::string::npos);
    BOOST_TEST(says(call("GRID_ADVICE", {dart, "cap=11"}), {"the cap"}));
    BOOST_TEST(says(call("GRID_ADVICE", {dart, "thrust=0"}), {"Movement 0.", "No simple change"}));
    BOOST_TEST(says(call("GRID_ADVICE", {"BR* / TH*"}), {"As built", "Movement 15"}));
    BOOST_TEST(
        says(call("GRID_ADVICE", {"TH " + repeated("HU ", 20) + "TH"}), {"rebuild it 20 wide"}));
}

BOOST_AUTO_TEST_CASE(thrusters_for_is_the_fewest_that_do) {
    for (const int width : {1, 2, 5, 8, 20}) {
        for (const int others : {0, 1, 12, 100}) {
            for (int movement = 0; movement <= 15; ++movement) {
                int fewest = 0;
                while (call_number("GRID_MOVEMENTFOR", {fewest, others + fewest, width}) <
                       movement) {
                    fewest += width % 2 == 0 ? 2 : 1;
                }
                BOOST_TEST(call_number("GRID_THRUSTERSFOR", {movement, others, width}) == fewest);
            }
        }
    }
    BOOST_TEST(call("GRID_THRUSTERSFOR", {16, 1, 1}) == "#N/A");
    BOOST_TEST(call("GRID_THRUSTERSFOR", {1, 1, 21}) == "#N/A");
    BOOST_TEST(call("GRID_THRUSTERSFOR", {10, 1, 1, "thrust=10"}) == "#N/A");
    BOOST_TEST(call("GRID_THRUSTERSFOR", {1, 1, 0}) == "Err:502");
}

BOOST_AUTO_TEST_SUITE_END()
