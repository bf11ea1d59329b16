// GRID_FINISH and the wishes line, grow and most, on ships whose answers were worked out by hand.

#include "base/join.hpp"
#include "grid/text/notation.hpp"
#include "grid/text/reader.hpp"
#include "support/designs.hpp"

#include <set>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(finish)

namespace {

constexpr const char* ring =
    ". HU HU HU . / HU HU . HU HU / HU . . . HU / HU HU . HU HU / . HU HU HU .";

std::string finished(const std::string& ship, const std::string& wishes,
                     const std::string& rules = "") {
    return call("GRID_FINISH", {ship, wishes, rules});
}

/// "Movement, compartments"
std::string speed_and_size(const std::string& ship, const std::string& rules = "") {
    BOOST_TEST(call("GRID_ISLEGAL", {ship, rules}) == "1");
    return cat(call("GRID_MOVEMENT", {ship, rules}), ", ",
               call("GRID_COMPARTMENTS", {ship, rules}));
}

std::string on(const std::string& ship, const char* square) {
    const grid::Ship read = grid::read_text(ship, {}).ship;
    const grid::Compartment* there = read.at(grid::read_square_name(square).value());
    return there == nullptr ? "." : grid::spell(*there);
}

std::string why_not(const std::string& ship, const std::string& wishes,
                    const std::string& rules = "") {
    BOOST_TEST(finished(ship, wishes, rules) == "#N/A");
    return call("STARWRIGHT_WHY", {"GRID_FINISH", ship, wishes, rules});
}

} // namespace

BOOST_AUTO_TEST_CASE(hull_is_fitted_out_before_a_square_is_added) {
    // 16 squares, 5 wide: three thrusters give 150 / 26.
    const std::string ship = finished(ring, "WP^ = 2; AM = 2; movement = 5");
    BOOST_TEST(speed_and_size(ship) == "5, 16");
    BOOST_TEST(call("GRID_COUNT", {ship, "TH"}) == "3");
    BOOST_TEST(on(ship, "J10") == ".");
    // Its last squares are 9 at the most: 450 / 26 is past the cap, and 8 give 400 / 26.
    BOOST_TEST(speed_and_size(finished(ring, "grow = no")) == "15, 16");
    BOOST_TEST(speed_and_size(finished(ring, "grow = no; chain = 1")) == "9, 16");
}

BOOST_AUTO_TEST_CASE(a_drawing_keeps_its_squares_or_is_centred) {
    BOOST_TEST(on(finished("WP^ / BR", "movement = 1"), "J10") == "WP^");
    const std::string labelled =
        finished("  C   D   E\n2 WP^ BR  WP^\n3 .   RE  .", "movement = 1");
    BOOST_TEST(on(labelled, "C2") + on(labelled, "D3") + on(labelled, "D4") == "WP^RETHv");
    Grid whole(20, std::vector<std::string>(20));
    whole[0][1] = "BR";
    BOOST_TEST(on(call("GRID_FINISH", {cells(whole)}), "B1") == "BR");
    BOOST_TEST(says(finished("~ BR ~", "movement = 1"), {"~"}));
    BOOST_TEST(finished("", "RE = 3; cover = 1") == call("GRID_DESIGN", {"RE = 3; cover = 1"}));
    BOOST_TEST(finished("", "").empty());
}

BOOST_AUTO_TEST_CASE(a_wish_is_a_total_and_other_parts_stay) {
    const auto count = [](const char* wishes, const char* part) {
        return call("GRID_COUNT", {finished("WP^ WP WP^ / RE BR RE", wishes), part});
    };
    BOOST_TEST(count("RE = 3", "RE") == "3");
    BOOST_TEST(count("RE = 3", "WP") == "3");
    BOOST_TEST(count("WP^ = 5", "WP") == "5");
    BOOST_TEST(count("WP = 4", "WP") == "4");
    BOOST_TEST(count("WP> = 2", "WP") == "5"); // The one with no facing can't face east.
    BOOST_TEST(count("WP^ = 3", "WP") == "3");
    BOOST_TEST(on(finished("WP^ WP WP^ / RE BR RE", ""), "J10") == "WP^");
}

BOOST_AUTO_TEST_CASE(the_line_is_the_drawings_own_or_the_bridges_or_the_middle) {
    const auto extent = [](const char* ship, const char* wishes) {
        const grid::Box box =
            grid::read_text(finished(ship, cat(wishes, "; movement = 0")), {}).ship.extent();
        return grid::column_name(box.left) + grid::column_name(box.right());
    };
    BOOST_TEST(extent("BR RE RE", "") == "IK");
    BOOST_TEST(extent("BR RE RE / RE . .", "") == "GK");
    BOOST_TEST(extent("RE RE RE / RE . .", "") == "IK");
    BOOST_TEST(extent("BR RE RE", "line = K") == "IM");
    for (const char* line : {"line = K/L", "line: k-l", "Line L / K", "line = K|L"}) {
        BOOST_TEST(extent("BR RE RE", line) == "IN", line);
    }
}

BOOST_AUTO_TEST_CASE(pieces_are_joined) {
    BOOST_TEST(speed_and_size(finished("BR / . / . / TH", "")) == "15, 4");
    BOOST_TEST(speed_and_size(finished("WP< . . . WP>", "movement = 0")) == "0, 5");
}

BOOST_AUTO_TEST_CASE(most_comes_before_the_fewest_compartments) {
    // At Movement 10, 5 guns abreast take 200 / (10 + 10), and 6 take 300 / (14 + 15).
    const auto guns = [](const char* wishes, const char* rules) {
        const std::string ship = call("GRID_DESIGN", {wishes, rules});
        return cat(call("GRID_COUNT", {ship, "WP", rules}), ": ", speed_and_size(ship, rules));
    };
    BOOST_TEST(guns("most = WP^; movement = 10", "max = 13") == "5: 10, 10");
    BOOST_TEST(guns("most = WP^; movement = 10", "max = 14") == "6: 10, 14");
    BOOST_TEST(guns("most = WP^; movement = 10; AM = 2", "max = 13") == "5: 10, 13");
    // Movement 15 is out of reach. The best is 4 wide, 200 / (10 + 5), with no room for a gun.
    BOOST_TEST(guns("most = WP^; movement = 15; RE = 5; chain = 1", "max = 11; penalty 5 = 20") ==
               "0: 13, 10");
    const std::string armed = finished(ring, "most = WP^; movement = 5; grow = no");
    BOOST_TEST(call("GRID_COUNT", {armed, "WP"}) == "5");
}

BOOST_AUTO_TEST_CASE(variants_are_as_good_and_differ) {
    std::set<std::string> ships;
    for (int variant = 0; variant < 4; ++variant) {
        const std::string ship =
            finished(ring, cat("WP^ = 2; AM = 2; movement = 5; variant = ", variant));
        BOOST_TEST(speed_and_size(ship) == "5, 16");
        ships.insert(ship);
    }
    BOOST_TEST(ships.size() == 4U);
}

BOOST_AUTO_TEST_CASE(no_ship_names_the_square_or_the_wish) {
    const std::vector<std::tuple<const char*, const char*, std::vector<std::string>>> cases{
        {"BR HU BR", "", {"bridges on I10 and K10"}},
        {"HU / WP^ / BR", "", {"weapon on J10 is blocked by J9"}},
        {"HU . . / HU WP> BR / . HU .", "", {"weapon on J10 is blocked by K10"}},
        {"RE . . / HU BR WP^", "", {"weapon on K11 is blocked by K10, the twin of I10"}},
        {"TH / BR", "", {"thruster on J10 is blocked by J11"}},
        {"BR / TH^", "", {"J11 must face south"}},
        {"RE BR TH", "", {"K10 needs the same part", "reactor on I10"}},
        {"BR / RE*", "", {"J11 is destroyed"}},
        {"BR", "line = U", {"line = U is off the grid", "A to T"}},
        {"BR", "line = B", {"J10 would have its twin off the grid"}},
        {"RE BR RE", "RE = 1", {"RE = 1", "2 are drawn"}},
        {"WP^ BR WP^", "WP = 1", {"WP = 1", "2 are drawn"}},
        {"AM^ BR HU", "", {"I10 has no weapon"}},
        {"WP^ / BR / AM^", "", {"J11 can't feed"}},
        {"WP^ . / AM> AM<", "", {"J11 can't feed"}},
        {"HU HU HU / HU HU HU / HU AM^ HU", "WP^ = 1", {"J11 points at J10"}},
        {". HU . / HU WP HU / . BR .", "", {"J10 has no clear line"}},
        {"BR / TH / HU / HU", "chain = 2", {"chain of 3", "chain = 2"}},
        {"BR RE / HU .", "grow = no", {"K10 needs a compartment on I10"}},
        {"BR / . / HU", "grow = no", {"J9 is not joined to J11"}},
        {"BR HU", "RE = 2; grow = no", {"Give up grow = no"}},
        {"", "grow = no", {"Nothing is drawn"}},
        {"WP^ BR WP^", "WP^ = 21", {"Give up WP^ = 21, or lower it to 19"}},
        {"  J\n1 BR\n2 HU", "cover = 1", {"J1", "north", "cover = 1"}},
        {"RE WP^ RE / HU BR HU", "AM = 1", {"No legal ship", "Give up AM = 1"}},
    };
    for (const auto& [ship, wishes, words] : cases) {
        const std::string reason = why_not(ship, wishes);
        for (const std::string& word : words) {
            BOOST_TEST(reason.find(word) != std::string::npos, ship << ": " << reason);
        }
    }
    BOOST_TEST(says(why_not(ring, "", "max = 12"), {"take 16 compartments", "max is 12"}));
    BOOST_TEST(
        says(why_not("LZ^ BR HU", "", "part LZ = weapon symmetric"), {"I10", "K10", "more LZ"}));
}

BOOST_AUTO_TEST_CASE(what_cannot_be_read_is_refused) {
    const auto reason = [](const std::string& ship, const char* wishes) {
        return call("STARWRIGHT_WHY", {"GRID_FINISH", ship, wishes});
    };
    BOOST_TEST(says(reason("BR", "most = WP^"), {"most needs a Movement"}));
    BOOST_TEST(
        says(reason("BR", "most = TH; movement = 3"), {"adds the bridge and the thrusters"}));
    BOOST_TEST(says(reason("BR", "line = J/L"), {"\"J/L\"", "J/K"}));
    BOOST_TEST(says(reason("BR", "line = 10"), {"\"10\"", "J/K"}));
    BOOST_TEST(says(reason("BR", "grow = maybe"), {"yes or no"}));
    BOOST_TEST(
        says(reason(join(std::vector<std::string>(21, "HU"), " "), ""), {"21 squares wide"}));
    BOOST_TEST(says(reason("   U  V\n30 BR HU\n31 HU HU", ""), {"U30 is off the 20 by 20 grid"}));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
