// SSD tables as people write them. Each adds to, or changes, a table that makes 108.

#include "base/join.hpp"
#include "base/text.hpp"
#include "expstr/ssd/system_name.hpp"
#include "expstr/ssd/system_names.hpp"
#include "support/call.hpp"
#include "support/ships.hpp"

#include <boost/algorithm/string/replace.hpp>

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(ssd_as_written)

namespace {

constexpr std::string_view cruiser =
    "Hull|60\nLeft Warp|15\nRight Warp|15\nBridge|5\nImpulse|4\nExcDam|6";

std::string with(std::string_view rows) {
    return cat(cruiser, "\n", rows);
}

std::string changed(std::string_view from, std::string_view to) {
    return boost::replace_first_copy(std::string(cruiser), from, to);
}

/// The total, the impulse, the HWARP and the doubtful rows.
std::string figures(const std::string& table, const Argument& rules = {}) {
    std::string text = call("EXPSTR_FROMSSD", {cells(table), {}, rules});
    for (const char* what : {"impulse", "hwarp", "doubtful"}) {
        text += cat(" ", call("EXPSTR_SSDCOUNT", {what, cells(table), {}, rules}));
    }
    return text;
}

void check_figures(const std::string& table, std::string_view expected = "108 4 0 0") {
    BOOST_TEST_INFO(table << "\n" << call("EXPSTR_SSDEXPLAIN", {cells(table)}));
    BOOST_TEST(figures(table) == expected);
}

std::string last_standing(const std::string& table) {
    return call_array("EXPSTR_ROWS", {cells(table)}).back().at(2);
}

} // namespace

BOOST_AUTO_TEST_CASE(what_is_not_a_box_adds_nothing) {
    for (const std::string_view rows :
         split("Shields|\n#1|30\n#2|24\n#3|20\n#4|20\n#5|20\n#6|24;Shields|Boxes\n1|30\n2 & "
               "6|24;SHIELDS|\nFore|30\nAft|20;"
               "Shield #1|30\n#2|24;Shld 1|30;Shield Boxes|138;Sh #4|20;Internals|99;Tot|99;Exp. "
               "Strength|108;"
               "Internal boxes|99;Grand total|108;Total Warp|30;Total Power|34;Life Support|1;Life "
               "Support|0.5;"
               "Movement Cost|1;Move cost|2/3;Cloak Cost|15;Point Value|125;Year First "
               "Available|130;Regular Crew|43;"
               "Brd Prt|10;BPs|10;Marines|10;Docking Points|9;Max Speed|31;HET|1;HET "
               "Cost|5;BD|5;Breakdown|5-6;"
               "Pseudo-Plasma|2;Pseudo Plasma Torpedoes|2;Transporter Bombs "
               "(Dummy)|4;T-Bomb|4;Drone Ammo|8;"
               "ADD Rounds|12;Spare Shuttles|3;UIM|1;Hit & Run|1;Dam Control|6;D CON|6;Sensor "
               "Rating|6;"
               "Sensor (6-6-5-3-1-0)|6;Sensor|6-6-5-3-1-0;Scanner|0 0 1 3 5 "
               "9;Cargo|-;Cargo|none;Lab|–;"
               "System|Boxes;Weapons|Qty",
               ";")) {
        check_figures(with(rows));
    }
}

BOOST_AUTO_TEST_CASE(a_system_is_known_by_its_words) {
    for (const char* name : {"Extra Damage", "EX DAM", "Excess Dmg.", "ExcessDamage"}) {
        BOOST_TEST(call("EXPSTR_SSDCOUNT", {"excdam", cells(changed("ExcDam", name))}) == "6");
    }
    for (const char* name : {"Impulses", "BoomImpulse", "EmerImpulse", "Impulse Engines",
                             "Engines (Impulse)", "Aux Impulse", "IMP #1"}) {
        check_figures(changed("Impulse", name));
    }
    for (const char* name : {"HyperWarp", "PhaseWarp", "L H-Warp", "LeftHWarp", "Warp (HWARP)"}) {
        check_figures(changed("Left Warp", name), "108 4 15 0");
    }
    for (const char* name :
         {"L/H Warp", "LH Warp", "Left-Hand Warp", "APR (replaces impulse)", "LWARP"}) {
        check_figures(changed("Left Warp", name));
    }
    check_figures("Hull|60\nP Warp|15\nS Warp|15\nBridge|5\nImpulse|4\nExcDam|6");
    for (const std::string_view name : split(
             "Phaser-1 (FH),PH-1-FH,Ph-3 LS,PH-2 FA+L,Ph-1 #7 (rear),Ph-G 360,Left W "
             "En,BRDG,SHTL,PRB,TRAC,TRAN,BTTY,"
             "EMER,AUX CON,SCTY,F HULL,Photon A,Plasma-S,Pl-R,DISR FA,Type-A Drone,Drone "
             "Racks,ADD-12,Batteries,"
             "Emer Bridge,Aux Warp Reactor,Shuttle Bay 2,Sensor (Special),Option Mount,Web Caster",
             ",")) {
        BOOST_TEST_INFO_SCOPE(name);
        check_figures(with(cat(name, "|2")), "110 4 0 0");
        BOOST_TEST(last_standing(with(cat(name, "|2"))) == "known");
    }
}

BOOST_AUTO_TEST_CASE(every_spelling_in_the_table_reads_as_its_own_row) {
    for (const expstr::SystemKind& kind : expstr::names::systems) {
        for (const std::string_view spelling : split_words(kind.spellings, ",")) {
            BOOST_TEST_INFO(spelling);
            const expstr::NameReading reading = expstr::read_name(spelling);
            BOOST_TEST((reading.kind == &kind && reading.role == kind.role && !reading.home_made));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_home_made_name_is_an_internal) {
    for (const std::string_view name :
         split("Gravity Lance,Shield Generator,Crew Quarters,Sensor Array,Point Defense,"
               "Screw,Ship Killer,Speed Booster,Improved Phaser,Écran",
               ",")) {
        BOOST_TEST_INFO_SCOPE(name);
        check_figures(with(cat(name, "|2")), "110 4 0 0");
        BOOST_TEST(last_standing(with(cat(name, "|2"))) == "home-made");
    }
}

BOOST_AUTO_TEST_CASE(a_doubtful_row_is_named_with_what_to_do) {
    for (const std::string_view rows :
         split("Probe|1\nProbes|5;Shuttle|4\nShuttle 1|6;Drone Rack 1|4;Anti-drones|6;SEN|2;Imp. "
               "Photon|2;Drones|8;"
               "Probe Track|5;Sheild 1|20;Impluse|2;#1|30;Cloak|1;Sensor 2|1;P "
               "Warp|2;Everything|99;R_L_Warp|12;"
               "Lab|46000;Ammo|12;Shield Reinforcement|3;Total Phasers|6;Lab 2|;Lab x3|1",
               ";")) {
        const std::string table = with(rows);
        BOOST_TEST_INFO_SCOPE(rows);
        const std::vector<std::string> last = call_array("EXPSTR_ROWS", {cells(table)}).back();
        const std::string_view name = split(split(rows, "\n").back(), "|").front();
        BOOST_TEST(last.at(2) == "doubtful");
        BOOST_TEST(last.at(3).ends_with('.'));
        BOOST_TEST(says(call("EXPSTR_DOUBTS", {cells(table)}), {"1 row is doubtful", name}));
        BOOST_TEST(says(call("EXPSTR_SSDEXPLAIN", {cells(table)}), {"doubtful", last.at(3)}));
    }
}

BOOST_AUTO_TEST_CASE(ship_data_and_page_numbers_are_left_out) {
    for (const char* row : {"Acceleration|10", "Drone Control|6", "pointValue|60", "Page|17",
                            "Rule Nbr|4", "SSD|12", "Built|20", "Cost|120", "Introduced|165"}) {
        check_figures(with(row));
        BOOST_TEST(last_standing(with(row)) == "not a box", row);
    }
}

BOOST_AUTO_TEST_CASE(a_record_of_ammunition_is_left_out_and_marked) {
    for (const char* row : {"Drones|8", "Anti-drones|6", "Probe Track|5", "Shuttle 1|6"}) {
        check_figures(with(row), "108 4 0 1");
    }
    // Either row may be the racks, so neither total is given as sure.
    BOOST_TEST(figures("Hull|40\nImpulse|2\nDrone|1\nDrone Rack|4").ends_with(" 1"));
}

BOOST_AUTO_TEST_CASE(phasers_may_go_by_their_initial) {
    check_figures(with("P1|4\nP3|2"), "114 4 0 0");
}

BOOST_AUTO_TEST_CASE(there_are_three_tracks_at_most) {
    BOOST_TEST(call("EXPSTR_TOTAL", {99, 6, 3}) == "108");
    BOOST_TEST(says(reason("EXPSTR_TOTAL", {99, 6, 18}), {"three", "18"}));
}

BOOST_AUTO_TEST_CASE(a_house_rule_settles_a_doubt) {
    BOOST_TEST(figures(with("Probe|1\nProbes|5"), "system Probes = ignored") == "109 4 0 0");
    BOOST_TEST(figures(with("Cloak|1"), "system Cloak = internal") == "109 4 0 0");
}

BOOST_AUTO_TEST_CASE(a_rule_that_matches_no_row_is_told) {
    const Table table = cells(with("Cargo Bay|3"));
    BOOST_TEST(says(call("EXPSTR_SSDEXPLAIN", {table, {}, "system Cargo = ignored"}),
                    {"\"Cargo\" matched no row", "doubtful"}));
    BOOST_TEST(
        call("EXPSTR_SSDEXPLAIN", {table, {}, "system Cargo Bay = ignored"}).find("matched") ==
        std::string::npos);
}

BOOST_AUTO_TEST_CASE(a_total_with_no_parts_is_the_system) {
    check_figures(changed("Left Warp|15\nRight Warp|15", "Total Warp|30"), "108 4 0 1");
    check_figures(changed("Hull", "Hull (total)"), "108 4 0 1");
    check_figures(changed("Hull|60", "Keel|40\nRibs|20\nHull total|60"), "108 4 0 1");
    check_figures(changed("Hull|60", "Hull|\nForward|40\nAft|20\nHull total|60"));
}

BOOST_AUTO_TEST_CASE(a_count_may_stand_in_the_name) {
    for (const char* row : {"Bridge x5|", "Bridge ×5|", "5 x Bridge|", "Bridge: 5|", "Bridge = 5|",
                            "Bridge|5 boxes", "Bridge|x5"}) {
        check_figures(changed("Bridge|5", row));
    }
    check_figures(changed("Left Warp|15", "Left Warp: 15|"));
    check_figures(changed("Hull|60", "Hull 60|"), "108 4 0 1");
    const std::string spaced = boost::replace_all_copy(with("Shield 1|30\nPh-1|0"), "|", " ");
    check_figures(spaced);
    check_figures(boost::replace_all_copy(spaced, "\n", "|\n"));
    BOOST_TEST(call("EXPSTR_FROMSSD", {cells("Warp 1|\nWarp 2|\nPhaser 3|\nShield 1|")}) == "");
    check_figures(with("Phaser 3|\nShield 1|\nPh-1|"));
}

BOOST_AUTO_TEST_CASE(titles_and_notes_are_passed_over) {
    check_figures(cat("Federation CA|NCC-1701\nSystem|Boxes\n", cruiser));
    check_figures(cat("Federation CA|\nNCC-1701|\n", cruiser));
    check_figures(boost::replace_all_copy(std::string(cruiser), "\n", "|see the refit\n"));
}

BOOST_AUTO_TEST_CASE(a_bad_row_spoils_no_other) {
    const Grid rows =
        call_array("EXPSTR_ROWS", {cells("System|Boxes\nHull|ten\n|\nSensor|6\n|4\nCrew|40")});
    BOOST_TEST(join(rows[0], "|") == "ignored|0|not a box|");
    BOOST_TEST(says(join(rows[1], "|"), {"||bad|The count of \"Hull\" is \"ten\""}));
    BOOST_TEST(join(rows[2], "|") == "|||");
    BOOST_TEST(join(rows[3], "|") == "track|1|known|");
    BOOST_TEST(says(join(rows[4], "|"), {"bad", "no system's name"}));
    BOOST_TEST(join(rows[5], "|") == "ignored|0|not a box|");
}

namespace {

struct Spelt {
    std::vector<std::string_view> names;
    bool is_counted;
};

std::string dress_name(Dice& dice, const Spelt& system) {
    std::string name(system.names[dice.below(system.names.size())]);
    if (dice.one_in(3)) {
        name = dice.one_in(2) ? upper_case(name) : lower_case(name);
    }
    if (dice.one_in(4)) {
        boost::replace_all(name, " ", dice.one_in(2) ? "-" : "");
    }
    return name;
}

std::string dress_row(Dice& dice, const std::string& name, std::size_t boxes) {
    switch (dice.below(8)) {
    case 0:
        return cat(name, " x", boxes, "|");
    case 1:
        return cat(name, ": ", boxes, "|");
    case 2:
        return cat(name, "|", boxes, " boxes");
    case 3:
        return cat("  ", name, " | ", boxes, "|a note");
    default:
        return cat(name, "|", boxes);
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(a_dressed_table_gives_the_clean_result) {
    const std::vector<Spelt> systems{
        {{"Impulse", "Boom Impulse", "Imp", "Impulse Engines"}, true},
        {{"Hull", "F Hull", "Forward Hull", "Aft Hull"}, true},
        {{"Left Warp", "Left W En", "L Warp", "Port Warp"}, true},
        {{"Bridge", "BRDG", "Flag Bridge", "Aux Con"}, true},
        {{"Phaser-1 (FH)", "PH-1-FH", "Phasers", "Ph-3 LS"}, true},
        {{"Transporter", "Trans", "Tractor Beam", "Battery", "Gravity Lance"}, true},
        {{"Excess Damage", "Ex Dam", "Extra Damage"}, true},
        {{"Shield #1", "Shld 4", "Front Shield", "Shields"}, false},
        {{"Crew Units", "Boarding Parties", "BPs", "T-Bombs", "Life Support", "HET"}, false},
        {{"Sensor", "Scanner", "Dam Con", "Damage Control"}, false},
        {{"Total", "Internals", "BPV", "Move Cost"}, false}};
    Dice dice(12);
    for (int round = 0; round < 300; ++round) {
        std::vector<std::string> rows;
        std::size_t total = 3;
        std::size_t impulse = 0;
        for (const Spelt& system : systems) {
            const std::size_t boxes = 1 + dice.below(5);
            total += system.is_counted ? boxes : 0;
            impulse = rows.empty() ? boxes : impulse;
            rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(dice.below(rows.size() + 1)),
                        dress_row(dice, dress_name(dice, system), boxes));
            if (dice.one_in(6)) {
                rows.emplace_back(dice.one_in(2) ? "System|Boxes" : "OTHER|");
            }
        }
        const std::string table = cat(dice.one_in(3) ? "Heron CA|NX-12\n" : "", join(rows, "\n"));
        BOOST_TEST_INFO(table);
        BOOST_TEST(figures(table).starts_with(cat(total, " ", impulse, " 0 ")));
    }
}

BOOST_AUTO_TEST_SUITE_END()
