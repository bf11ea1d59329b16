#include "support/ships.hpp"

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(wishes)

BOOST_AUTO_TEST_CASE(any_layout_and_spelling_gives_the_same_ship) {
    const std::string ship = call("GRID_DESIGN", {"WP^ = 3; RE = 2; BA = 2; movement = 8"});
    BOOST_TEST(says(ship, {"WP^"}));
    for (const char* text : {
             "3 WP^, 2 RE, 2 BA, movement 8",
             "3x WP^; 2 x reactor; 2 × BA; Movement: 8",
             "weapon north = 3\n2 reactors\n2 batteries\nMOVEMENT=8;",
             "↑gun: 3, R 2, Batt x2, movement = 8.0",
             "3 guns north; RE=2; RE=2; BA=2; AR=0; cover=; movement=8",
             "WP N 3; RE 2; BA 2; movement 8",
         }) {
        BOOST_TEST(call("GRID_DESIGN", {text}) == ship, text);
    }
    for (const char* table : {
             "WP^ = 3\nRE = 2\n\nBA = 2\nmovement = 8",
             "WP^ = 3|RE = 2|BA = 2|movement = 8",
             "Wish|Value\nWP^|3\nRE|2\nAR|\nBA|2\nmovement|8\nspare|",
             "My escort||\nWP^|3|the main guns\nRE|2|\nBA|2|\nmovement|8|is enough",
             "3|WP^\n2|RE\n2|BA\nmovement|8",
             "WP^|3|RE|2\nBA|2|movement|8",
         }) {
        BOOST_TEST(call("GRID_DESIGN", {cells(table)}) == ship, table);
    }
}

BOOST_AUTO_TEST_CASE(no_wishes_give_a_blank) {
    BOOST_TEST(call("GRID_DESIGN", {""}).empty());
    BOOST_TEST(call("GRID_DESIGN", {cells("WP^|\nmovement|")}).empty());
    BOOST_TEST(call("GRID_TRADEOFFS", {""}).empty());
}

BOOST_AUTO_TEST_CASE(a_wish_that_cannot_be_read_is_refused_with_the_reason) {
    const std::vector<std::pair<Argument, const char*>> cases{
        {"WQ = 2", "\"WQ\" is not known"},
        {"max = 30", "\"max\" is not known"},
        {"fast please", "\"fast please\" can't be read"},
        {"WP^", "\"WP^\" can't be read"},
        {"7", "\"7\" can't be read"},
        {"RE = -1", "\"-1\""},
        {"RE = 1.5", "\"1.5\""},
        {"RE = many", "\"many\""},
        {"RE = 1e30", "\"1e30\""},
        {"RE = 1; reactor = 2", "\"2\""},
        {"cover = 1; cover = 2", "\"2\""},
        {"chain = 0", "\"0\""},
        {"RE* = 1", "destroyed"},
        {"TH^ = 2", "must face south"},
        {"WP = 1; AM^ = 2", "turns each bay"},
        {"thruster = RE", "not a thruster"},
        {"thruster = MK2", "not a part"},
        {"spare = BR", "adds the bridge"},
        {cells("RE|2\nLaser|3"), "\"Laser\" in the 2nd row of the wishes"},
        {cells("RE||2\nBA|1|"), "\"RE\" in the 1st row"},
    };
    for (const auto& [given, said] : cases) {
        BOOST_TEST_INFO_SCOPE(said);
        BOOST_TEST(call("GRID_DESIGN", {given}) == "Err:502");
        BOOST_TEST(says(reason("GRID_TRADEOFFS", {given}), {said}));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
