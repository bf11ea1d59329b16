#include "base/text.hpp"
#include "grid/advice.hpp"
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

    [[nodiscard]] Grid with_thrusters(const std::vector<grid::Square>& squares) const {
        Grid grid = ship;
        for (const grid::Square square : squares) {
            const auto row = static_cast<std::size_t>(square.row);
            grid.resize(std::max(grid.size(), row), std::vector<std::string>(ship[0].size()));
            std::string& cell = grid[row - 1].at(static_cast<std::size_t>(square.column - 1));
            BOOST_REQUIRE(cell.empty());
            cell = "TH";
        }
        return grid;
    }

    /// Changes `count` spare compartments, keeping the symmetry and the width: pairs, then singles.
    [[nodiscard]] Grid with_spares_as(const std::string& code, std::int64_t count) const {
        Grid grid = ship;
        const auto is_spare = [](const std::string& c) {
            return !c.empty() && c != "BR" && c[0] != 'T';
        };
        const std::size_t width = ship[0].size();
        for (std::size_t west = 0; west < (width + 1) / 2; ++west) {
            const std::size_t east = width - 1 - west;
            const int size = west == east ? 1 : 2;
            for (std::size_t row = 0; row < ship.size() && count >= size; ++row) {
                Grid changed = grid;
                changed[row][west] = changed[row][east] = code;
                if (is_spare(grid[row][west]) && is_spare(grid[row][east]) &&
                    figure("GRID_WIDTH", changed) == figure("GRID_WIDTH", ship)) {
                    grid = changed;
                    count -= size;
                }
            }
        }
        BOOST_REQUIRE_EQUAL(count, 0);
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
        switch (way.change) {
        case grid::Change::add_thrusters:
            BOOST_REQUIRE_EQUAL(std::ssize(way.squares), way.amount);
            return with_thrusters(way.squares);
        case grid::Change::make_thrusters:
            return with_spares_as("TH", way.amount);
        case grid::Change::remove_others:
            return with_spares_as("", way.amount);
        case grid::Change::narrow_to_width:
            break;
        }
        return rebuilt(way.amount);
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
        if (way.change == grid::Change::add_thrusters) {
            BOOST_TEST(trial.figure("GRID_ISLEGAL", changed) == 1);
        }
        if (way.change != grid::Change::narrow_to_width) {
            BOOST_TEST(findings(cells(changed)).find("ASYMMETRIC") == std::string::npos);
        }
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(advice_holds_when_applied) {
    Dice dice(7);
    std::map<grid::Change, int> tried;
    for (int round = 0; round < 400; ++round) {
        grid::Rules rules;
        rules.thrust = dice.one_in(2) ? 50 : 25;
        rules.width = dice.one_in(2) ? grid::WidthReading::span : grid::WidthReading::count;
        const Trial trial{random_legal_ship(dice), cat("thrust=", rules.thrust, "; width=",
                                                       rules.counts_width() ? "count" : "span")};
        const grid::Advice advice =
            grid::advise(grid::read_text(as_text(trial.ship), rules).ship, rules);
        check_advice(trial, advice);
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
               "thrusters on B7 and E7 (Movement 12); or turn 2 other compartments into thrusters "
               "(Movement 13); or remove 2 compartments, keeping the thrusters and the width "
               "(Movement 9); or rebuild it 3 wide with the same parts (Movement 9). Thrusters off "
               "the centre line come in pairs.");
    BOOST_TEST(
        says(call("GRID_ADVICE", {dart}), {"no room", "add 1 thruster on B3 (Movement 15)"}));
}

BOOST_AUTO_TEST_CASE(added_thrusters_stay_out_of_a_line_of_fire) {
    BOOST_TEST(
        says(call("GRID_ADVICE", {"RE BR BA / TH WPv TH"}), {"add 2 thrusters on A3 and C3"}));
}

BOOST_AUTO_TEST_CASE(advice_keeps_to_the_house_rules) {
    const std::string at_limits = call("GRID_ADVICE", {bastion, "min=18; max=18"});
    BOOST_TEST(says(at_limits, {"no room", "size limit", "turn 2"}));
    BOOST_TEST(at_limits.find("add") == std::string::npos);
    BOOST_TEST(at_limits.find("remove") == std::string::npos);
    BOOST_TEST(says(call("GRID_ADVICE", {dart, "cap=11"}), {"the cap"}));
    BOOST_TEST(says(call("GRID_ADVICE", {dart, "thrust=0"}), {"Movement 0.", "no change"}));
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
