#include "grid/advice/advice.hpp"
#include "grid/advice/measures.hpp"
#include "grid/rules/legality.hpp"
#include "grid/text/reader.hpp"
#include "sheet/game_arguments.hpp"
#include "support/ships.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(advice)

namespace {

std::set<std::string> faults(const grid::Ship& ship, const grid::Rules& rules) {
    std::set<std::string> found;
    for (const grid::Finding& finding : grid::inspect_design(ship, rules)) {
        if (finding.code != grid::Code::immobile && finding.code != grid::Code::width_reading) {
            found.emplace(grid::code_name(finding.code));
            for (const grid::Square square : finding.squares) {
                found.insert(cat(grid::code_name(finding.code), " ", square.name()));
            }
        }
    }
    return found;
}

grid::Ship changed_by(const grid::Ship& ship, const grid::Suggestion& way,
                      const grid::Rules& rules) {
    std::vector<grid::Compartment> all(ship.compartments().begin(), ship.compartments().end());
    for (const grid::Square square : way.squares) {
        const auto gone = std::erase_if(all, [=](const auto& c) { return c.square == square; });
        BOOST_TEST((gone == 0) == (way.change == grid::Change::add_thrusters));
        BOOST_TEST(!ship.has_wing(square));
        if (way.change <= grid::Change::make_thrusters) {
            all.push_back({square, rules.parts.of(grid::Kind::thruster), grid::Facing::south});
        }
    }
    return {ship.frame(), std::move(all)};
}

void check_way(const grid::Ship& ship, const grid::Suggestion& way, const grid::Rules& rules,
               const std::string& said) {
    const grid::ShipMeasures before = grid::measures_of_ship(ship, rules);
    BOOST_TEST(way.gains.movement > 0);
    BOOST_TEST(says(said, {cat("(+", way.gains.movement, " Movement")}));
    if (way.change == grid::Change::rebuild) {
        grid::Counts counts = before.stats.counts;
        BOOST_TEST(std::exchange(counts.width, way.width) > way.width);
        BOOST_TEST(*counts.movement(rules) == *before.stats.movement + way.gains.movement);
        return;
    }
    const grid::Ship changed = changed_by(ship, way, rules);
    const grid::ShipMeasures after = grid::measures_of_ship(changed, rules);
    BOOST_TEST(*after.stats.movement - *before.stats.movement == way.gains.movement);
    BOOST_TEST(after.stats.regen - before.stats.regen == way.gains.regen);
    BOOST_TEST(after.stats.energy - before.stats.energy == way.gains.energy);
    BOOST_TEST(after.shots - before.shots == way.gains.shots);
    BOOST_TEST(std::ranges::includes(faults(ship, rules), faults(changed, rules)));
    BOOST_TEST((before.weapons == 0 || after.weapons > 0 || says(said, {"no weapon left"})));
    for (const grid::Square square : way.squares) {
        BOOST_TEST(says(said, {square.name()}));
    }
}

/// Applies all the advice, and counts it by kind.
grid::Advice checked_advice(const Grid& drawing, const std::string& rules_text,
                            std::map<grid::Change, int>& tried) {
    const grid::Rules rules = sheet::read_grid_rules(sheet::Optional("rules", rules_text));
    const grid::Ship ship = grid::read_text(as_text(drawing), rules).ship.as_built();
    const std::string said = call("GRID_ADVICE", {as_text(drawing), rules_text});
    BOOST_TEST_INFO_SCOPE(as_text(drawing, " / ") << " with " << rules_text << ": " << said);
    grid::Advice advice = grid::advise(ship, rules);
    for (const grid::Suggestion& way : advice.suggestions) {
        check_way(ship, way, rules, said);
        ++tried[way.change];
    }
    return advice;
}

bool offers(const Arguments& given, const char* change) {
    return call("GRID_ADVICE", given).find(change) != std::string::npos;
}

} // namespace

BOOST_AUTO_TEST_CASE(advice_holds_when_applied) {
    Dice dice(7);
    std::map<grid::Change, int> tried;
    for (int round = 0; round < 400; ++round) {
        Grid ship = random_legal_ship(dice);
        const std::string rules =
            cat("thrust=", dice.one_in(2) ? 50 : 25, "; width=", dice.one_in(2) ? "count" : "span");
        const grid::Advice advice = checked_advice(ship, rules, tried);
        BOOST_TEST((advice.movement == 15 || !advice.suggestions.empty()), as_text(ship, " / "));
        if (advice.room) {
            ship.insert(ship.begin(), static_cast<std::size_t>(*advice.room), {"HU"});
            BOOST_TEST(call_number("GRID_MOVEMENT", {cells(ship), rules}) == *advice.movement);
            ship.push_back({"HU"});
            BOOST_TEST(call_number("GRID_MOVEMENT", {cells(ship), rules}) < *advice.movement);
        }
    }
    BOOST_TEST(tried.size() == 5U);
}

BOOST_AUTO_TEST_CASE(advice_for_a_ship_with_findings_adds_none) {
    constexpr std::array strays{"", "AM^", "AM>", "AMv", "WPv", "WP<", "WP>", "TH", "HU", "BR"};
    Dice dice(11);
    std::map<grid::Change, int> tried;
    for (int round = 0; round < 1'000; ++round) {
        Grid ship = round % 2 == 0 ? random_ship(dice) : random_legal_ship(dice);
        for (std::size_t count = dice.below(4); count > 0; --count) {
            std::vector<std::string>& row = ship[dice.below(ship.size())];
            std::string& square = row[dice.below(row.size())];
            square = square == "BR" || round % 2 == 0 ? square : dice.pick(strays);
        }
        checked_advice(ship, random_rules(dice), tried);
    }
    for (const grid::Change change : {grid::Change::add_thrusters, grid::Change::make_thrusters,
                                      grid::Change::remove_others, grid::Change::remove_flanks}) {
        BOOST_TEST(tried[change] > 20);
    }
}

BOOST_AUTO_TEST_CASE(each_way_states_its_cost_and_what_loses_nothing_is_first) {
    // Thrust 200 and Drag 23 become 300 / 25, 300 / 23, 200 / 21 and 200 / 21.
    BOOST_TEST(call("GRID_ADVICE", {bastion}) ==
               "Movement 8, with room for 2 more compartments at this width. To go faster: add 2 "
               "thrusters on C6 and D6 (+4 Movement); or turn the hull on C5 and D5 into thrusters "
               "(+5 Movement); or remove the hull on C5 and D5 (+1 Movement); or rebuild it 3 wide "
               "with the same parts (+1 Movement).");
    // 50 / 6 becomes 50 / 5.
    BOOST_TEST(offers({"BA / BA / RE / BR / TH", "max=5"},
                      "remove the battery on A1 (+2 Movement, -4 Energy)"));
    BOOST_TEST(says(call("GRID_ADVICE", {"HU HU HU HU / HU BR HU HU / TH . . TH"}),
                    {"room for 1", "pairs"}));
}

BOOST_AUTO_TEST_CASE(the_last_of_a_part_or_an_own_part_is_a_last_resort) {
    BOOST_TEST(offers({dart}, "add 1 thruster on B3 (+4 Movement)"));
    for (const char* part : {"weapon", "reactor", "battery"}) {
        BOOST_TEST(!offers({dart}, part));
    }
    BOOST_TEST(!offers({"CLK / BR / TH", "part CLK = hull"}, "CLK"));
    BOOST_TEST(offers({"WP^ / BR / TH", "max=3"},
                      "remove the weapon on A1 (+3 Movement, -1 weapon, no weapon left)"));
}

BOOST_AUTO_TEST_CASE(a_removal_may_narrow_the_ship) {
    // 100 / (8 + 15) becomes 100 / (6 + 5).
    BOOST_TEST(
        offers({"BA RE TH TH BR BA / . SH . . SH ."},
               "remove the batteries on A1 and F1 (+5 Movement, -8 Energy, no battery left)"));
    BOOST_TEST(offers({"HU HU RE BR RE HU HU / . . TH . TH . ."}, "remove the hull on A1 and G1"));
}

BOOST_AUTO_TEST_CASE(a_change_that_would_break_a_rule_is_not_offered) {
    BOOST_TEST(!offers({"HU AM^ HU / HU . HU / RE BR BA / TH . TH"}, "B1 into"));
    BOOST_TEST(offers({"RE BR BA / TH WPv TH"}, "add 2 thrusters on A3 and C3"));
    BOOST_TEST(!offers({"WP^ / BR / WPv"}, "add"));
    BOOST_TEST(!offers({"TH HU BR HU TH"}, "remove"));
}

BOOST_AUTO_TEST_CASE(a_rebuild_is_one_that_can_be_built) {
    BOOST_TEST(offers({". LZ^ . / RE BR BA / TH . TH", "part LZ=weapon symmetric"}, "1 wide"));
    // Five guns that face forward need five columns, and two astern leave thrusters none of two.
    BOOST_TEST(!offers({"WP^ WP^ WP^ WP^ WP^ / TH RE BR BA TH"}, "rebuild"));
    BOOST_TEST(!offers({"WPv TH HU TH WPv / . . BR . ."}, "3 wide"));
    BOOST_TEST(offers({"TH " + repeated("HU ", 19) + "BR TH"}, "rebuild it 20 wide"));
}

BOOST_AUTO_TEST_CASE(advice_keeps_to_the_house_rules) {
    const Arguments at_limits{bastion, "min=18; max=18"};
    BOOST_TEST(says(call("GRID_ADVICE", at_limits), {"no room", "size limit", "turn the hull"}));
    BOOST_TEST(!offers(at_limits, "add"));
    BOOST_TEST(!offers(at_limits, "remove"));
    BOOST_TEST(offers({dart, "cap=11"}, "the cap"));
    BOOST_TEST(says(call("GRID_ADVICE", {dart, "thrust=0"}), {"Movement 0.", "No simple change"}));
    BOOST_TEST(says(call("GRID_ADVICE", {"BR* / TH*"}), {"As built", "Movement 15"}));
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

} // namespace starwright::test
