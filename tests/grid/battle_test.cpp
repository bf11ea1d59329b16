#include "base/join.hpp"
#include "support/ships.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(battle)

namespace {

// A1 has 8 shots, and C1 was built with no bay. The Hauler has Regen 2 and Energy 8.
constexpr const char* lancer = "WP^ . WP^ / AM^ AR HU / AM^ BR RE / TH . TH / TH . TH";
constexpr const char* hauler = "WP^ . WP^ / AM^ AR RE / AM^ BR RE / BA HU BA / TH . TH / TH . TH";

std::string ask(const char* what, const Argument& ship, std::string_view log,
                const Argument& turn = {}, const Argument& name = {}, const Argument& rules = {}) {
    return call("GRID_BATTLE", {what, ship, cells(log), turn, name, rules});
}

/// Everything that a log can change.
std::string state(std::string_view log, const Argument& name = {}) {
    return cat(ask("ship", hauler, log, {}, name), " ", ask("energy", hauler, log, {}, name), " ",
               ask("shots A1", hauler, log, {}, name));
}

} // namespace

BOOST_AUTO_TEST_CASE(a_ship_starts_full) {
    BOOST_TEST(ask("energy", hauler, "") == "8");
    BOOST_TEST(ask("shots A1", hauler, "") == "8");
    BOOST_TEST(ask("Shots: a 1", hauler, "") == "8");
    BOOST_TEST(ask("shots C1", hauler, "") == "0");
    BOOST_TEST(ask("faults", hauler, "") == "");
    BOOST_TEST(ask("ship", hauler, "") == call("GRID_DAMAGE", {hauler, ""}));
    BOOST_TEST(ask("energy", "", "1||hit|A1|") == "");
}

BOOST_AUTO_TEST_CASE(a_row_for_a_refit_does_not_hit_the_ship_that_it_was_made_from) {
    BOOST_TEST(ask("energy", hauler, "1|Dart+|hit|A4|", {}, "Dart") == "8");
    BOOST_TEST(ask("energy", hauler, "1|Dart|hit|A4|", {}, "Dart+") == "8");
    BOOST_TEST(ask("energy", hauler, "1| dart +|hit|A4|", {}, "Dart+") == "4");
}

BOOST_AUTO_TEST_CASE(regen_comes_at_the_start_of_each_later_turn) {
    const char* log = "1||spend||7\n3||hit|C2|";
    BOOST_TEST(ask("energy", hauler, log, 1) == "1");
    BOOST_TEST(ask("energy", hauler, log, 2) == "3");
    BOOST_TEST(ask("energy", hauler, log) == "5");
    BOOST_TEST(ask("energy", hauler, log, 4) == "6");
    BOOST_TEST(ask("energy", hauler, log, 1'000'000) == "8");
    BOOST_TEST(ask("energy", hauler, "1||spend||8\n1000000||spend||3") == "5");
}

BOOST_AUTO_TEST_CASE(energy_stays_within_what_intact_parts_hold) {
    BOOST_TEST(ask("energy", hauler, "1||hit|A4|") == "4");
    BOOST_TEST(ask("energy", hauler, "1||hit|A4|\n1||repair|A4|") == "4");
    BOOST_TEST(ask("energy", hauler, "1||spend||1\n1||gain||5") == "8");
    const char* cloak = "part CLK = hull regen -3 energy 2";
    BOOST_TEST(ask("energy", "CLK BR BA", "", 2, {}, cloak) == "3");
    BOOST_TEST(ask("energy", "CLK BR BA", "", 1'000'000, {}, cloak) == "0");
}

BOOST_AUTO_TEST_CASE(the_farthest_bay_empties_first_and_then_reading_order) {
    BOOST_TEST(ask("shots A1", lancer, "1||fire|A1|3\n1||hit|A3|") == "4");
    BOOST_TEST(ask("shots A1", lancer, "1||fire|A1|5\n1||hit|A3|") == "3");
    BOOST_TEST(ask("shots B1", "AM> WP^ AM<", "1||fire|B1|3\n1||hit|A1|") == "4");
    BOOST_TEST(ask("shots B1", "AM> WP^ AM<", "1||fire|B1|3\n1||hit|C1|") == "1");
}

BOOST_AUTO_TEST_CASE(a_wrecked_bay_loses_its_shots_and_one_cut_off_keeps_them) {
    const char* log = "1||hit|A2|\n2||repair|A2|\n3||reload|A2|";
    BOOST_TEST(ask("shots A1", lancer, log, 1) == "0");
    BOOST_TEST(ask("shots A1", lancer, log, 2) == "4");
    BOOST_TEST(ask("shots A1", lancer, log, 3) == "8");
    BOOST_TEST(ask("shots A1", lancer, "1||hit|A1|\n1||repair|A1|") == "8");
    BOOST_TEST(ask("shots A1", lancer, "1||repair|A2|") == "8");
    BOOST_TEST(ask("shots A1", "WP^ / AM^* / AM^", "1||repair|A2|") == "4");
}

BOOST_AUTO_TEST_CASE(a_house_rule_makes_a_part_take_more_hits) {
    const auto status = [](std::string_view log) {
        return call("GRID_STATUS", {ask("ship", lancer, log, {}, {}, "hits AR = 3")});
    };
    BOOST_TEST(status("1||hit|B2|2") == "intact");
    BOOST_TEST(status("1||hit|B2|2\n2||hit|B2|") == "damaged");
    BOOST_TEST(status("1||hit|B2 B2 B2|") == "damaged");
    BOOST_TEST(status("1||hit|B2|2\n1||repair|B2|\n2||hit|B2|2") == "intact");
    BOOST_TEST(says(ask("report", lancer, "1||hit|B2|2", {}, {}, "hits AR = 3"),
                    {"damaged", "2 of 3 hits"}));
}

BOOST_AUTO_TEST_CASE(rows_apply_in_turn_order_and_to_their_own_ship) {
    BOOST_TEST(state("2||repair|A1|\n1||hit|A1|") == state("2||||"));
    const char* log = "1|Hauler|spend||8\n1|Dart|hit|B3|\n3|Dart|nonsense||";
    BOOST_TEST(ask("energy", hauler, log, {}, "hauler") == "4");
    BOOST_TEST(ask("faults", hauler, log, {}, "hauler") == "");
    BOOST_TEST(says(ask("faults", hauler, "1||hit|A1|", {}, "Hauler"), {"Row 1", "No ship"}));
}

BOOST_AUTO_TEST_CASE(a_log_reads_as_people_type_it) {
    const std::string clean =
        state("1|Hauler|hit|C2, A5|\n1|Hauler|spend||6\n2|Hauler|repair|A5|\n2|Hauler|fire|A1|2",
              "Hauler");
    BOOST_TEST(says(clean, {"RE*", " 3 6"}));
    for (const char* typed : {
             "Turn|Ship|Action|Squares|Amount\n1|HAULER|Hit|c2 a5|\n||SPENT||6\n||||\n"
             "2||Repaired|A 5|\n||fires|a-1|2",
             "Convoy||||\nTURN|ship|action:|Square(s)|Amount\nTurn 1||||\n|hauler|||\n"
             "||hits|C 2 and A 5.|\n||spend energy|6|\nT2|\"|fix|(A5)|-\n\"||fire|A1A1|",
             "Ship|Notes|Turn|Action|Squares|Shots\n hauler |ouch|1.|hit|C2/A5|\n"
             "|||spend|shields|6\n|hit|#2|repair|$A$5|\n|||fire|A1|2",
         }) {
        BOOST_TEST_INFO(typed);
        BOOST_TEST(state(typed, "Hauler") == clean);
        BOOST_TEST(ask("faults", hauler, typed, {}, "Hauler") == "");
    }
}

BOOST_AUTO_TEST_CASE(a_bad_row_is_skipped_whole_with_its_reason) {
    const std::string before = "1||hit|C1, A3|\n";
    const std::string after = "\n1||spend||1";
    for (const auto& [row, why] : std::vector<std::pair<std::string, std::string>>{
             {"1||hit|A1, the bridge|", "\"the\""},
             {"1||hit|A1-A3|", "\"A1-A3\""},
             {"1||hit||", "No square"},
             {"1||hit|A1|-1", "too small"},
             {"1||hit|A1|0", "too small"},
             {"1||hit|A1|two", "\"two\""},
             {"1||ram|A1|", "\"ram\""},
             {"1|||A1|", "no action"},
             {"soon||hit|A1|", "\"soon\""},
             {"1.5||hit|A1|", "not whole"},
             {"1||spend||", "no amount"},
             {"1||spend||9", "has 8 Energy"},
             {"1||fire|A1|5", "has 4 shots, and needs 5"},
             {"1||fire|A1 A1|3", "has 4 shots, and needs 6"},
             {"1||fire|A1 C1|", "C1 is a wreck"},
             {"1||fire|B3|", "weapon is on A1"},
             {"1||repair|C1 B1|", "B1"},
             {"1||reload|A3|", "A3 is a wreck"},
             {"1||reload|A1|", "bay is on A2"},
         }) {
        BOOST_TEST_INFO_SCOPE(row);
        BOOST_TEST(state(cat(before, row, after)) == state(before + after));
        BOOST_TEST(says(ask("faults", hauler, cat(before, row, after)), {"Row 2: ", why}));
    }
    BOOST_TEST(says(ask("faults", hauler, "x||||\n||hit|A1|"), {"Row 1", "Row 2", "from above"}));
    BOOST_TEST(ask("faults", hauler, "2||ram||", 1) == "");
}

BOOST_AUTO_TEST_CASE(a_ship_out_of_action_can_only_be_hit) {
    for (const char* row : {"repair|B3|", "fire|A1|", "reload|A2|", "spend||1", "gain||1"}) {
        const std::string log = cat("1||hit|B3|\n1||", row);
        BOOST_TEST(state(log) == state("1||hit|B3|"));
        BOOST_TEST(says(ask("faults", hauler, log), {"Row 2", "out of action"}));
    }
    BOOST_TEST(ask("energy", hauler, "1||hit|B3|\n1||hit|A4|") == "4");
}

BOOST_AUTO_TEST_CASE(a_report_says_what_each_hit_of_the_turn_cost) {
    const char* log = "1||spend||3\n1||fire|A1|\n2||hit|A6, A2, A4, C2, B1|\n3||repair|A6|";
    const std::string report = ask("report", hauler, log, 2, {}, {});
    // Drag is 15 + 3, so Movement is 200 / 18, and then 100 / 18.
    BOOST_TEST(
        says(report, {"Turn 2", "cuts off the thruster on A5", "Movement falls from 11 to 5",
                      "cuts off the ammo bay on A3", "4 shots are lost", "A1 now has 0 shots",
                      "from 8 to 4", "loses 3", "Regen falls from 2 to 1", "B1: a miss",
                      "4 of its 4 Energy", "Cut off: A3 and A5", "C1 needs no ammo"}));
    BOOST_TEST(!says(report, {"fires"}));
    BOOST_TEST(!says(report, {"repaired"}));
    BOOST_TEST(says(ask("report", hauler, log), {"joins up the thruster on A5", "from 5 to 11"}));
    BOOST_TEST(says(ask("report", "HU / WP^ / BR / TH", "", 3), {"Not legal", "fires north into"}));
}

BOOST_AUTO_TEST_CASE(a_report_reads_back_as_the_damaged_ship) {
    const char* log = "1||spend||3\n2||hit|A6, A2, A4, C2|\n2||spend||1\n2||gain||9\n2||spend||7";
    const std::string report = ask("report", hauler, log);
    BOOST_TEST(call("GRID_DRAW", {report}) == call("GRID_DRAW", {ask("ship", hauler, log)}));
    BOOST_TEST(findings(report) == "ok");
}

BOOST_AUTO_TEST_CASE(what_cannot_be_answered_is_refused) {
    for (const char* what : {"speed", "shots", "shots B3", "shots A1 C1", "energy 2"}) {
        BOOST_TEST(ask(what, hauler, "") == "Err:502");
    }
    BOOST_TEST(says(reason("GRID_BATTLE", {"ship", hauler, "hit A1"}), {"\"hit A1\"", "Turn"}));
    BOOST_TEST(ask("ship", hauler, "", -1) == "Err:502");
}

BOOST_AUTO_TEST_SUITE_END()
