#include "base/join.hpp"
#include "grid/designer/designer.hpp"
#include "grid/text/reader.hpp"
#include "support/designs.hpp"

#include <set>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(designer)

namespace {

constexpr const char* escort =
    "WP^ = 3; WP> = 1; AM = 5; RE = 2; AR = 3; movement = 8; cover = 1; chain = 2";

/// "Movement, compartments, width"
std::string figures(const Argument& wishes, const std::string& rules = "") {
    const std::string ship = call("GRID_DESIGN", {wishes, rules});
    return ship.size() < 10 ? ship
                            : cat(call("GRID_MOVEMENT", {ship, rules}), ", ",
                                  call("GRID_COMPARTMENTS", {ship, rules}), ", ",
                                  call("GRID_WIDTH", {ship, rules}));
}

int count_in(const std::string& wishes, const std::string& rules, const char* part) {
    return call_number("GRID_COUNT", {call("GRID_DESIGN", {wishes, rules}), part, rules});
}

} // namespace

BOOST_AUTO_TEST_CASE(the_fastest_and_then_the_smallest) {
    // 15 parts and 3 thrusters: 150 / (18 + 3). A fourth gives 200 / 22.
    BOOST_TEST(figures(escort, "max=18") == "7, 18, 3");
    BOOST_TEST(figures(escort) == "9, 19, 3");
    BOOST_TEST(figures("RE = 1") == "15, 4, 2"); // 100 / 6, where one thruster gives 50 / 4
    BOOST_TEST(figures("RE = 1; movement = 0") == "0, 2, 1");
    BOOST_TEST(call_number("GRID_COMPARTMENTS", {call("GRID_DESIGN", {escort, "min=25"})}) == 25);
}

BOOST_AUTO_TEST_CASE(it_is_labelled_and_centred_on_the_grid) {
    const std::string text = call("GRID_DESIGN", {escort, "max=18"});
    const grid::Ship ship = grid::read_text(text, {}).ship;
    BOOST_TEST((ship.frame().width == 20 && ship.frame().height == 20));
    BOOST_TEST(call("GRID_CENTER", {text}) == call("GRID_CENTER", {call("GRID_CENTER", {text})}));
    BOOST_TEST(ship.extent().left == 9);
    BOOST_TEST(ship.extent().top == 1 + (20 - ship.extent().height) / 2);
    BOOST_TEST(findings(text, "max=18") == "ok");
    BOOST_TEST(call("GRID_NAME", {text}).empty());
}

BOOST_AUTO_TEST_CASE(odd_ships) {
    // With no hull, each side gun has a row of the centre line to itself.
    BOOST_TEST(figures("WP> = 3; WPv = 3; WP< = 1; cover = 1; chain = 2", "max=14") == "9, 12, 5");
    // Four guns astern leave a ship 4 wide no column for a thruster.
    BOOST_TEST(figures("WPv = 4; movement = 3") == "3, 6, 5");
    // A width may cost less than a narrower one.
    BOOST_TEST(figures("RE = 8; chain = 1", "penalty 7 = 0") == "15, 13, 7");
    // Where gaps don't count, rows of 4 reach out to 6 columns: 300 / (15 + 5).
    BOOST_TEST(figures("RE = 7; chain = 1", "width=count") == "15, 14, 4");
}

BOOST_AUTO_TEST_CASE(a_count_of_what_the_designer_adds_is_exact_too) {
    BOOST_TEST(count_in("RE = 6; TH = 1", "", "TH") == 1);
    BOOST_TEST(count_in("RE = 6; thruster = 2", "", "TH") == 2);
    BOOST_TEST(count_in("RE = 1; HU = 3; BR = 1", "", "HU") == 3);
    BOOST_TEST(call("GRID_DESIGN", {"cover = 1; HU = 0"}) == "#N/A");
    const std::string own = "part MK2 = thruster thrust 80; part CB = bridge";
    BOOST_TEST(figures("RE = 2; thruster = MK2", own) == "15, 4, 1"); // 80 / 5
    BOOST_TEST(count_in("RE = 9; MK2 = 1", own, "MK2") == 1);
    BOOST_TEST(count_in("CB = 1", own, "CB") == 1);
}

BOOST_AUTO_TEST_CASE(spares_fill_the_room_while_movement_holds) {
    // Thrust 200 keeps Movement 8 up to a Drag of 25, which is 22 compartments at 3 wide.
    const std::string wishes = cat(escort, "; spare = BA");
    BOOST_TEST(figures(wishes, "max=30") == "8, 22, 3");
    BOOST_TEST(count_in(wishes, "max=30", "BA") == 3);
    BOOST_TEST(count_in(wishes, "max=20", "BA") == 1);
    BOOST_TEST(count_in("RE = 1; cover = 1; movement = 3; spare = AR", "max=5", "HU") == 0);
    BOOST_TEST(count_in("movement = 0; spare = WP", "", "WP") > 40);
    BOOST_TEST(count_in("RE = 1; movement = 3; spare = AM", "max=9", "AM") == 0);
}

BOOST_AUTO_TEST_CASE(variants_differ_and_are_as_good) {
    std::set<std::string> ships{call("GRID_DESIGN", {escort})};
    for (int variant = 1; variant <= 9; ++variant) {
        const std::string wishes = cat(escort, "; variant = ", variant);
        BOOST_TEST(figures(wishes) == "9, 19, 3");
        BOOST_TEST(ships.insert(call("GRID_DESIGN", {wishes})).second);
        BOOST_TEST(ships.contains(call("GRID_DESIGN", {wishes})));
    }
    BOOST_TEST(figures("RE = 1; variant = 1000000") == "15, 4, 2");
}

BOOST_AUTO_TEST_CASE(a_player_would_pick_it) {
    const std::string ship =
        call("GRID_DESIGN", {"WP^ = 2; WP> = 1; WP< = 1; AM = 8; RE = 4; BA = 2; AR = 6; "
                             "movement = 8; chain = 2"});
    const grid::Ship drawn = grid::read_text(ship, {}).ship;
    for (const grid::Compartment& weapon : drawn.compartments()) {
        if (weapon.is(grid::Kind::weapon)) {
            BOOST_TEST(call("GRID_AMMO", {ship, weapon.square.name()}) == "8");
        }
    }
    BOOST_TEST(call_array("GRID_COMPARE", {ship, ship}).at(12).at(1) != "0"); // The bridge's cover
    BOOST_TEST(4 * drawn.size() >= 3 * drawn.extent().width * drawn.extent().height);
}

BOOST_AUTO_TEST_CASE(every_design_passes_the_real_rules) {
    Dice dice(5);
    int ships = 0;
    for (int round = 0; round < 250; ++round) {
        const std::size_t parts = 4 + dice.below(round % 10 == 0 ? 110 : 26);
        WishList list = random_wishes(dice, parts, static_cast<int>(parts + 3 + dice.below(parts)));
        list.wishes.variant = dice.one_in(4) ? static_cast<int>(dice.below(60)) : 0;
        if (dice.one_in(8)) {
            list.wishes.spare = {list.rules.parts.find(dice.one_in(2) ? "SG" : "AM").value(), {}};
        }
        BOOST_TEST_INFO_SCOPE(list.shown());
        const auto answer = grid::design(list.wishes, list.rules);
        if (const auto* blueprint = std::get_if<grid::Blueprint>(&answer)) {
            BOOST_TEST(list.fault_in(blueprint->ship) == "");
            ++ships;
        }
    }
    BOOST_TEST(ships > 200);
}

BOOST_AUTO_TEST_CASE(no_ship_names_the_wish_to_give_up) {
    const auto why = [](const char* wishes, const char* rules = "") {
        BOOST_TEST(call("GRID_DESIGN", {wishes, rules}) == "#N/A");
        BOOST_TEST(reason("GRID_TRADEOFFS", {wishes, rules}) ==
                   reason("GRID_DESIGN", {wishes, rules}));
        return reason("GRID_DESIGN", {wishes, rules});
    };
    BOOST_TEST(says(why("RE = 2; AR = 9", "max=10"),
                    {"12 compartments, and max is 10", "Give up AR = 9, or lower it to 7."}));
    BOOST_TEST(says(why("WP^ = 21; RE = 30"), {"Give up WP^ = 21, or lower it to 20."}));
    BOOST_TEST(says(why("AM = 2; RE = 1"), {"needs a weapon", "Give up AM = 2."}));
    BOOST_TEST(says(why("RE = 1; cover = 3", "max=9"), {"Give up cover = 3, or lower it to 2."}));
    BOOST_TEST(says(why("TH = 21; chain = 1"), {"Give up chain = 1."}));
    BOOST_TEST(says(why("BR = 2"), {"Give up BR = 2, or lower it to 1."}));
    BOOST_TEST(says(why("RE = 1000000; cover = 1000000"), {"RE = 1000000 and cover = 1000000"}));
    BOOST_TEST(says(why("WP = 1; UA = 1", "part UA = ammo unobstructed"), {"Give up UA = 1."}));
    BOOST_TEST(says(why("LA^ = 1; LB^ = 1", "part LA = gun symmetric; part LB = gun symmetric"),
                    {"No legal ship", "Give up LB^ = 1."}));
    BOOST_TEST(says(why("RE = 1", "min=401"), {"min and max"}));
}

BOOST_AUTO_TEST_CASE(a_search_that_is_cut_short_says_so) {
    const char* wishes = "WP^ = 4; WP> = 3; WPv = 2; WP< = 2; cover = 2; chain = 1";
    const std::string ship = call("GRID_DESIGN", {wishes, "width=count"});
    BOOST_TEST(says(call("GRID_NAME", {ship}), {"not proved"}));
    BOOST_TEST(findings(ship, "width=count") == "ok");
    BOOST_TEST(call_array("GRID_TRADEOFFS", {wishes, "width=count"}).back().back() == "no");
}

BOOST_AUTO_TEST_CASE(tradeoffs) {
    // 15 parts at 3 wide: 50 / 19, 100 / 20 and 150 / 21.
    BOOST_TEST(call("GRID_TRADEOFFS", {escort, "max=18"}) == "1|16|1|3|2|yes\n2|16|1|3|2|yes\n"
                                                             "3|17|2|3|1|yes\n4|17|2|3|1|yes\n"
                                                             "5|17|2|3|1|yes\n6|18|3|3|0|yes\n"
                                                             "7|18|3|3|0|yes");
    BOOST_TEST(call("GRID_TRADEOFFS", {"RE = 1", "max=2"}) == "0|2|0|1|0|yes");
    BOOST_TEST(call_array("GRID_TRADEOFFS", {"RE = 1", "cap=1000000; thrust=1000000"}).size() <
               400U);
}

BOOST_AUTO_TEST_CASE(each_tradeoff_is_the_design_for_that_movement) {
    Dice dice(3);
    int rows = 0;
    for (int round = 0; round < 25; ++round) {
        WishList list = random_wishes(dice, 3 + dice.below(12), 24);
        BOOST_TEST_INFO_SCOPE(list.shown());
        const auto answer = grid::tradeoffs(list.wishes, list.rules);
        const auto* table = std::get_if<0>(&answer);
        for (const grid::Tradeoff& row :
             table != nullptr ? *table : std::vector<grid::Tradeoff>()) {
            list.wishes.movement = row.movement;
            const grid::Ship ship = std::get<0>(grid::design(list.wishes, list.rules)).ship;
            BOOST_TEST(
                (!row.proved || list.merit(ship) == list.merit(row.movement, row.compartments)));
            rows += row.proved ? 1 : 0;
        }
    }
    BOOST_TEST(rows > 100);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
