// The designer's first two aims, against two judges that share none of its search.

#include "base/text.hpp"
#include "grid/designer/designer.hpp"
#include "grid/text/reader.hpp"
#include "support/exhaustion.hpp"

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(designer_exact)

namespace {

/// Draws some of a shape, as hull or as wished parts with any facing, at times by an edge.
void scribble(WishList& list, const Shape& shape, Dice& dice) {
    const int south = dice.pick(std::array{0, 8, 8, 20 - shape.rbegin()->row});
    const int east = dice.pick(std::array{0, 1, 8, 8, 8});
    std::vector<grid::Wish> stock = list.wishes.parts;
    stock.push_back({list.rules.parts.of(grid::Kind::bridge), {}, 1});
    stock.push_back({list.rules.parts.of(grid::Kind::thruster), {}, 1});
    std::vector<grid::Compartment> drawn;
    std::map<grid::Square, std::optional<grid::Facing>> wished_ways;
    int width = 0;
    for (const grid::Square square : shape) {
        width = std::max(width, square.column);
        if (!drawn.empty() && !dice.one_in(3)) {
            continue;
        }
        grid::Wish& wish = stock[dice.below(stock.size())];
        grid::Compartment& added = drawn.emplace_back(grid::Compartment{
            {square.row + south, square.column + east}, list.rules.parts.of(grid::Kind::hull), {}});
        if (wish.count > 0 && !dice.one_in(4)) {
            --wish.count;
            added.part = wish.part;
            wished_ways[added.square] = wish.facing;
            if (added.is(grid::Kind::thruster)) {
                added.marked = grid::Facing::south;
            } else if (added.part.has_facing() && !dice.one_in(4)) {
                added.marked = wish.facing.value_or(dice.pick(grid::facings));
            }
        }
    }
    // With no facing, a gun that can't face its wished way would be one more that has no wish.
    const grid::Ship unmarked({1, 1, 20, 20}, drawn);
    for (grid::Compartment& each : drawn) {
        if (const std::optional<grid::Facing> way = wished_ways[each.square];
            way && unmarked.first_in_line(each.square, *way) != nullptr) {
            each.marked = way;
        }
    }
    list.wishes.drawing = grid::Ship({1, 1, 20, 20}, std::move(drawn));
    list.wishes.line = grid::Axis{1 + width + 2 * east};
}

/// 0 for no ship.
std::int64_t proved_merit(const WishList& list) {
    const auto answer = grid::design(list.wishes, list.rules);
    BOOST_TEST(std::visit([](const auto& either) { return either.proved; }, answer));
    const auto* blueprint = std::get_if<grid::Blueprint>(&answer);
    if (blueprint == nullptr) {
        return 0;
    }
    BOOST_TEST(list.fault_in(blueprint->ship) == "");
    return list.merit(blueprint->ship);
}

} // namespace

BOOST_AUTO_TEST_CASE(no_small_ship_is_better) {
    const std::set<Shape> shapes = shapes_up_to(8);
    Dice dice(13);
    int without_a_ship = 0;
    constexpr int rounds = 250;
    for (int round = 0; round < rounds; ++round) {
        const std::size_t parts = 1 + dice.below(5);
        const WishList list = random_wishes(dice, parts, 6 + static_cast<int>(dice.below(3)));
        BOOST_TEST_INFO_SCOPE(list.shown());
        const std::int64_t merit = proved_merit(list);
        BOOST_TEST(!is_beaten(list, merit, shapes));
        if (merit > 0 && round % 4 == 0) { // The judge can find what the designer did.
            BOOST_TEST(is_beaten(list, merit - 1, shapes));
        }
        without_a_ship += merit == 0 ? 1 : 0;
    }
    BOOST_TEST((without_a_ship > rounds / 20 && without_a_ship < rounds / 2));
}

BOOST_AUTO_TEST_CASE(no_small_ship_keeps_a_drawing_better) {
    const std::set<Shape> shapes = shapes_up_to(8);
    const std::vector<Shape> listed(shapes.begin(), shapes.end());
    Dice dice(29);
    int without_a_ship = 0;
    constexpr int rounds = 600;
    for (int round = 0; round < rounds; ++round) {
        const int most = 7 + static_cast<int>(dice.below(2));
        WishList list = random_wishes(dice, 1 + dice.below(4), most);
        scribble(list, dice.pick(listed), dice);
        BOOST_TEST_INFO_SCOPE(list.shown());
        const std::int64_t merit = proved_merit(list);
        BOOST_TEST(!is_beaten(list, merit, shapes));
        if (merit > 0 && round % 4 == 0) {
            BOOST_TEST(is_beaten(list, merit - 1, shapes));
        }
        without_a_ship += merit == 0 ? 1 : 0;
    }
    BOOST_TEST((without_a_ship > rounds / 10 && without_a_ship < 3 * rounds / 4));
}

BOOST_AUTO_TEST_CASE(it_agrees_with_a_general_solver) {
    for (const char* file : {"designs.txt", "finishes.txt"}) {
        int lists = 0;
        for (const std::string& line : data_lines(file)) {
            const std::vector<std::string_view> fields = split(line, "|");
            if (line.starts_with('#') || fields.size() < 5) {
                continue;
            }
            WishList list{std::string(fields[0]), std::string(fields[1])};
            if (fields.size() > 5) {
                list.wishes.drawing =
                    grid::on_the_grid(grid::read_text(fields[5], list.rules), list.rules);
            }
            BOOST_TEST_INFO_SCOPE(line);
            const std::int64_t theirs = trim(fields[2]) == "none"
                                            ? 0
                                            : list.merit(std::stoi(std::string(fields[2])),
                                                         std::stoi(std::string(fields[3])));
            const std::int64_t ours = proved_merit(list);
            BOOST_TEST((trim(fields[4]) == "proved" ? ours == theirs : ours >= theirs));
            ++lists;
        }
        BOOST_TEST(lists >= 50);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
