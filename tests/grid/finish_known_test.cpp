// Finishing, where the answer is known: a ship that was proved best, with some of it rubbed out.

#include "grid/designer/designer.hpp"
#include "support/designs.hpp"

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(finish_known)

namespace {

/// Each compartment is kept, turned to hull, or rubbed out, in one of several manners.
grid::Ship worn(const grid::Ship& ship, const grid::Rules& rules, std::size_t manner, Dice& dice) {
    const int cut = ship.extent().top +
                    static_cast<int>(dice.below(static_cast<std::size_t>(ship.extent().height)));
    const std::size_t odds = 2 + dice.below(4);
    std::vector<grid::Compartment> left;
    for (grid::Compartment each : ship.compartments()) {
        const std::array goes{false,
                              dice.one_in(odds),
                              !dice.one_in(odds),
                              each.square.row > cut,
                              2 * each.square.column > ship.extent().left + ship.extent().right(),
                              dice.one_in(4)};
        if (manner == 0 || (manner == 5 && dice.one_in(3))) {
            each = {each.square, rules.parts.of(grid::Kind::hull), std::nullopt};
        } else if (manner == 5 && !each.is(grid::Kind::thruster) && dice.one_in(3)) {
            each.marked.reset();
        }
        if (!goes.at(manner)) {
            left.push_back(each);
        }
    }
    return {ship.frame(), std::move(left)};
}

} // namespace

BOOST_AUTO_TEST_CASE(a_worn_design_comes_back_as_fast_and_as_small) {
    Dice dice(41);
    int tried = 0;
    int proved = 0;
    for (std::size_t round = 0; round < 420; ++round) {
        WishList list = random_wishes(dice, 3 + dice.below(round % 5 == 0 ? 42 : 22), 60);
        const auto first = grid::design(list.wishes, list.rules);
        const auto* best = std::get_if<grid::Blueprint>(&first);
        if (best == nullptr || !best->proved) {
            continue;
        }
        list.wishes.line = grid::Axis{best->ship.extent().left + best->ship.extent().right()};
        list.wishes.drawing = worn(best->ship, list.rules, round % 6, dice);
        BOOST_TEST_INFO_SCOPE(list.shown());
        const auto second = grid::design(list.wishes, list.rules);
        const auto* finished = std::get_if<grid::Blueprint>(&second);
        BOOST_TEST(finished != nullptr);
        if (finished != nullptr) {
            BOOST_TEST(list.fault_in(finished->ship) == "");
            BOOST_TEST(list.merit(finished->ship) == list.merit(best->ship));
            proved += finished->proved ? 1 : 0;
        }
        ++tried;
    }
    BOOST_TEST(tried >= 300);
    BOOST_TEST(100 * proved >= 95 * tried);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
