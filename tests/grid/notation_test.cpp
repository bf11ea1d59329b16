#include "base/text.hpp"
#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(notation)

namespace {

/// How a square is understood, in its usual spelling.
std::string understood(std::string_view typed) {
    const Grid row = call_array("GRID_MIRROR", {cells(Grid{{std::string(typed), ""}})});
    return row.at(0).at(0);
}

void check_spellings(const char* usual, std::string_view spellings) {
    for (const std::string_view typed : split(spellings, ",")) {
        BOOST_TEST_INFO(typed);
        BOOST_TEST(understood(typed) == usual);
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(every_spelling_of_a_part) {
    check_spellings("BR", "BR,br,Bridge, BRIDGE\u00A0,BR^,<BR,Bridge north");
    check_spellings("RE", "RE,Reactor,R,rv");
    check_spellings("BA", "BA,Battery,batt");
    check_spellings("THv", "TH,Thruster,Engine,T,THv,THV,vTH,Tv,T↓,T s,Engine-South");
    check_spellings("WP", "WP,Weapon,Gun,W");
    check_spellings("AM", "AM,Ammo,Ammunition");
    check_spellings("SH", "SH,Shield");
    check_spellings("AR", "AR,Armor,Armour");
    check_spellings("HU", "HU,Hull");
    check_spellings("", ",.,0, . ,\u00A0");
    check_spellings("~", "~, ~");
}

BOOST_AUTO_TEST_CASE(every_spelling_of_a_facing) {
    check_spellings("WP^", "WP^,^WP,WP ^,^ WP,WP↑,↑W,WP N,wp-n,Gun north,Gun - North");
    check_spellings("WP>", "WP>,>WP,WP→,WP E,Weapon-east");
    check_spellings("WPv", "WPv,wp v,vWP,v WP,Wv,↓WP,WP S,WP\u00A0south");
    check_spellings("WP<", "WP<,<WP,←WP,W W,WP-West");
    check_spellings("TH^", "TH^,T n");
}

BOOST_AUTO_TEST_CASE(every_spelling_of_a_wreck) {
    check_spellings("WP^*", "WP^*,*WP^,WP*^,^*WP,*^WP,^WP*,* WP ^,WP N*,WP* N,*Gun-north");
    check_spellings("THv*", "TH*,*T");
}

BOOST_AUTO_TEST_CASE(anything_else_is_unreadable) {
    check_spellings("Err:502",
                    "B,A,X,1,-1,^,v,*,.*,~^,WPN,WP^^,^WP>,WP^ N,N WP,WP**,W P,WP NE,[BR],..");
}

BOOST_AUTO_TEST_CASE(the_reason_names_the_square_and_the_nearest_code) {
    const auto explain = [](const char* typed) {
        return call("GRID_EXPLAIN", {cells(Grid{{"BR", ""}, {"", typed}}), "part LZ = weapon"});
    };
    BOOST_TEST(says(explain("Thrustr"), {"B2", "\"Thrustr\"", "code is TH"}));
    BOOST_TEST(says(call("GRID_CHECK", {1e300}), {"1e+300", "not a part. Write a code"}));
    BOOST_TEST(says(explain("Birdge"), {"code is BR"}));
    BOOST_TEST(says(explain("wepon^"), {"code is WP"}));
    BOOST_TEST(says(explain("LX^"), {"code is LZ"}));
    BOOST_TEST(says(explain("B"), {"BR or BA"}));
    BOOST_TEST(says(explain("a^"), {"AM or AR"}));
    BOOST_TEST(says(explain("Name: Dart"), {"only the column"}));
}

BOOST_AUTO_TEST_CASE(counts_and_movement_from_counts) {
    BOOST_TEST(call("GRID_COUNT", {bastion, "ammunition"}) == "4");
    BOOST_TEST(call("GRID_COUNT", {"RE* BR RE", "R"}) == "1");
    BOOST_TEST(call("GRID_COUNT", {dart, "WP^"}) == "Err:502");
    BOOST_TEST(call("GRID_MOVEMENTFOR", {4, 16, 5}) == "7");
    BOOST_TEST(call("GRID_MOVEMENTFOR", {3, 3, 1}) == "15");
    BOOST_TEST(call("GRID_MOVEMENTFOR", {0, 0, 1}) == "0");
    BOOST_TEST(call("GRID_MOVEMENTFOR", {4, 16, 21}) == "#N/A");
    BOOST_TEST(call("GRID_MOVEMENTFOR", {4, 3, 1}) == "Err:502");
    BOOST_TEST(call("GRID_MOVEMENTFOR", {4, 16, 0}) == "Err:502");
}

BOOST_AUTO_TEST_CASE(the_working_says_when_another_reading_differs) {
    BOOST_TEST(
        says(call("GRID_EXPLAIN", {"BR . . . HU / TH . . . TH"}),
             {"Drag 14", "Movement 7.", "width set to count", "2 wide", "have Movement 15"}));
    BOOST_TEST(says(call("GRID_EXPLAIN", {"RE* BR BA* / TH . TH"}),
                    {"Movement 12.", "wrecks=gone", "15"}));
    BOOST_TEST(says(call("GRID_EXPLAIN", {"BR / TH / TH*"}), {"1 intact thruster is cut off"}));
    BOOST_TEST(says(call("GRID_EXPLAIN", {"BR / TH"}), {"16.66", "cap", "Movement 15"}));
    BOOST_TEST(says(call("GRID_EXPLAIN", {"BR* / TH"}), {"out of action"}));
    BOOST_TEST(says(call("GRID_EXPLAIN", {repeated("HU ", 21)}), {"21 wide", "20"}));
}

BOOST_AUTO_TEST_SUITE_END()
