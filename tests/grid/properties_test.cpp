#include "base/join.hpp"
#include "support/ships.hpp"

#include <algorithm>

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(properties)

namespace {

template <typename Check>
void for_random_ships(unsigned seed, Check check) {
    Dice dice(seed);
    for (int round = 0; round < 300; ++round) {
        const Grid ship = dice.one_in(3) ? random_legal_ship(dice) : random_ship(dice);
        const std::string rules = random_rules(dice);
        BOOST_TEST_CONTEXT(as_text(ship, " / ") << " with " << rules) {
            check(dice, ship, rules);
        }
    }
}

std::string stats_and_verdict(const Argument& ship, const std::string& rules) {
    std::string all;
    for (const char* name : {"MOVEMENT", "THRUST", "DRAG", "REGEN", "ENERGY", "COMPARTMENTS",
                             "WIDTH", "STATUS", "ISLEGAL", "EXPLAIN"}) {
        all += call(cat("GRID_", name), {ship, rules}) + "; ";
    }
    BOOST_REQUIRE(all.find("Err") == std::string::npos);
    return all;
}

Grid padded(Grid grid, std::size_t north, std::size_t west, std::size_t south_and_east) {
    const std::size_t width = west + grid[0].size() + south_and_east;
    grid.insert(grid.begin(), north, {});
    grid.resize(grid.size() + south_and_east);
    for (std::vector<std::string>& row : grid) {
        row.insert(row.begin(), west, "");
        row.resize(width);
    }
    return grid;
}

Grid flipped(Grid grid) {
    for (std::vector<std::string>& row : grid) {
        std::ranges::reverse(row);
        for (std::string& square : row) {
            const std::size_t arrow = square.find_first_of("<>");
            if (arrow != std::string::npos) {
                square[arrow] = square[arrow] == '<' ? '>' : '<';
            }
        }
    }
    return grid;
}

std::string random_square(Dice& dice, const Grid& ship) {
    const std::size_t row = dice.below(ship.size());
    return square_name(row, dice.below(ship[0].size()));
}

} // namespace

BOOST_AUTO_TEST_CASE(shifting_and_padding_change_only_the_names_of_squares) {
    for_random_ships(11, [](Dice& dice, const Grid& ship, const std::string& rules) {
        const std::size_t north = dice.below(12);
        const std::size_t west = dice.below(30);
        const Table moved = cells(padded(ship, north, west, dice.below(3)));
        BOOST_TEST(stats_and_verdict(moved, rules) == stats_and_verdict(cells(ship), rules));
        const std::string renamed = cat(rules, "; origin=", square_name(north, west));
        for (const char* name : {"GRID_PROBLEMS", "GRID_WEAPONS", "GRID_ADVICE", "GRID_DRAW"}) {
            BOOST_TEST(call(name, {moved, rules}) == call(name, {cells(ship), renamed}));
        }
        BOOST_TEST(call("GRID_MARKS", {cells(ship), renamed}) ==
                   call("GRID_MARKS", {cells(ship), rules}));
        BOOST_TEST(call("GRID_CENTER", {moved, {}, {}, rules}) ==
                   call("GRID_CENTER", {cells(ship), {}, {}, rules}));
    });
}

BOOST_AUTO_TEST_CASE(flipping_east_to_west_keeps_stats_and_verdict) {
    for_random_ships(12, [](Dice&, const Grid& ship, const std::string& rules) {
        BOOST_TEST(stats_and_verdict(cells(flipped(ship)), rules) ==
                   stats_and_verdict(cells(ship), rules));
        BOOST_TEST((call_array("GRID_WEAKSPOTS", {cells(flipped(ship)), rules}) ==
                    flipped(call_array("GRID_WEAKSPOTS", {cells(ship), rules}))));
    });
}

BOOST_AUTO_TEST_CASE(text_written_and_read_back_is_the_same_ship) {
    for_random_ships(13, [](Dice& dice, const Grid& ship, const std::string& rules) {
        const std::size_t west = dice.below(50);
        const Table range = cells(padded(ship, dice.below(120), west, 1));
        for (const std::string& text :
             {call("GRID_DRAW", {range, rules}), call("GRID_POST", {range, "A [b]/ B", rules}),
              call("GRID_DAMAGE", {range, "", rules})}) {
            for (const Argument& read_back : Arguments{text, column(text)}) {
                BOOST_TEST(call("GRID_DRAW", {read_back, rules}) ==
                           call("GRID_DRAW", {range, rules}));
                BOOST_TEST(findings(read_back, rules) == findings(range, rules));
            }
        }
        // The west half of a mirrored ship is the ship itself, square for square.
        Grid same =
            call_array("GRID_MIRROR", {call("GRID_DAMAGE", {cells(ship), "", rules}), 1, rules});
        for (std::vector<std::string>& row : same) {
            row.resize(ship[0].size());
        }
        BOOST_TEST(as_text(same) == as_text(ship));
    });
}

BOOST_AUTO_TEST_CASE(a_hit_never_raises_thrust_or_ammo) {
    for_random_ships(14, [](Dice& dice, const Grid& ship, const std::string& rules) {
        Argument before = cells(ship);
        for (int hit = 0; hit < 5; ++hit) {
            const Argument after = call("GRID_DAMAGE", {before, random_square(dice, ship), rules});
            BOOST_TEST(call_number("GRID_THRUST", {after, rules}) <=
                       call_number("GRID_THRUST", {before, rules}));
            for (const std::vector<std::string>& weapon :
                 call_array("GRID_WEAPONS", {before, rules})) {
                if (!weapon.at(0).empty()) {
                    BOOST_TEST(call_number("GRID_AMMO", {after, weapon[0], rules}) <=
                               std::stoi(weapon[3]));
                }
            }
            BOOST_TEST(findings(after, rules) == findings(before, rules));
            before = after;
        }
    });
}

BOOST_AUTO_TEST_CASE(a_weak_spot_is_what_that_hit_costs) {
    for_random_ships(15, [](Dice& dice, const Grid& ship, const std::string& rules) {
        const std::size_t row = dice.below(ship.size());
        const Grid losses = call_array("GRID_WEAKSPOTS", {cells(ship), rules});
        const int before = call_number("GRID_MOVEMENT", {cells(ship), rules});
        for (std::size_t place = 0; place < ship[row].size(); ++place) {
            const std::string hit =
                call("GRID_DAMAGE", {cells(ship), square_name(row, place), rules});
            BOOST_TEST(std::stoi(losses.at(row).at(place)) ==
                       before - call_number("GRID_MOVEMENT", {hit, rules}));
        }
    });
}

BOOST_AUTO_TEST_CASE(a_mirrored_half_is_never_asymmetric) {
    for_random_ships(16, [](Dice&, const Grid& half, const std::string& rules) {
        for (const int shared : {0, 1}) {
            const std::string found =
                findings(cells(call_array("GRID_MIRROR", {cells(half), shared, rules})), rules);
            BOOST_TEST(found.find("ASYMMETRIC") == std::string::npos);
            BOOST_TEST(found.find("UNREADABLE") == std::string::npos);
        }
    });
}

BOOST_AUTO_TEST_SUITE_END()
