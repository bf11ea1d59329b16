#include "base/join.hpp"
#include "base/text.hpp"
#include "support/call.hpp"

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(ssd_tables)

namespace {

void check_role(const char* role, std::string_view names) {
    for (const std::string_view name : split(names, ",")) {
        BOOST_TEST_INFO(name);
        BOOST_TEST(call("EXPSTR_SSDROLE", {std::string(name)}) == role);
    }
}

std::string total(std::string_view table, const Argument& rules = {}) {
    return call("EXPSTR_FROMSSD", {cells(table), {}, rules});
}

std::string explained(std::string_view table) {
    return call("EXPSTR_SSDEXPLAIN", {cells(table)});
}

} // namespace

BOOST_AUTO_TEST_CASE(roles_by_name) {
    check_role("impulse", "Impulse,IMP,Boom Impulse,Impulse Engines,Imp.,impulse2,L-Imp");
    check_role("hwarp", "HWARP,Left H-Warp,PWARP,p warp,TimeWarp,Time Warp (R)");
    check_role("excdam", "ExcDam,Ex Dam,Exc. Dam.,Excess,Excess Dam,EXCESS DAMAGE,ExcDam Track");
    check_role("track", "Sensor,Sensors,Sen,Scanner,Scanners,Scan,DamCon,Dam Con,Damage Control,"
                        "Sensor Track,Damage-Control track");
    check_role(
        "ignored",
        "Shield,Shields,Shield #1,Shield1,#4 Shield,Front Shield,FrontShield,Left Rear Shields,"
        "Bow Shield,Shields 2 & 6,Total,Totals,Sub-total,Impulse total,Total HWARP,Crew,Crew Units,"
        "Boarding Party,Boarding Parties,BP,Deck Crews,T-Bombs,Transporter Bombs,BPV,"
        "Size Class,Move Cost,Turn Mode,Breakdown,Command Rating");
    check_role("internal",
               "Hull,L Warp,Special Sensor,Shield Generator,Improved Phaser,Crew Quarters,"
               "Transporter,Track,Totally New Gun,Windshield,Écran,SWARP");
}

BOOST_AUTO_TEST_CASE(a_house_rule_overrides_a_name) {
    BOOST_TEST(call("EXPSTR_SSDROLE", {"écran-1", "system ÉCRAN 1 = ignored"}) == "ignored");
    BOOST_TEST(call("EXPSTR_SSDROLE", {"Crew", "system crew = Internal"}) == "internal");
    BOOST_TEST(total("Hull|10\nRadar|0", "system Radar = sensor") == "12");
    BOOST_TEST(says(reason("EXPSTR_SSDROLE", {"x", "system x = track"}), {"sensor", "damcon"}));
}

BOOST_AUTO_TEST_CASE(each_count) {
    const Table table = cells("Hull|20\nImpulse|3\nBoom Impulse|1\nHWARP|6\nhull|5\nExcDam|4\n"
                              "Sensor|6\nScanner|0\nShield #1|30\nTurn Mode|D");
    BOOST_TEST(call("EXPSTR_SSDCOUNT", {"Internals", table}) == "35");
    BOOST_TEST(call("EXPSTR_SSDCOUNT", {"impulse", table}) == "4");
    BOOST_TEST(call("EXPSTR_SSDCOUNT", {"hwarp", table}) == "6");
    BOOST_TEST(call("EXPSTR_SSDCOUNT", {"excdam", table}) == "4");
    BOOST_TEST(call("EXPSTR_SSDCOUNT", {"tracks", table}) == "2");
    BOOST_TEST(call("EXPSTR_SSDCOUNT", {"colours", table}) == "Err:502");
    BOOST_TEST(call("EXPSTR_FROMSSD", {table}) == "41");
}

BOOST_AUTO_TEST_CASE(a_track_counts_once_unless_it_has_no_boxes) {
    BOOST_TEST(total("Hull|10\nSensor|6\nSen|4") == "13");
    BOOST_TEST(total("Hull|10\nSensor|0\nSen|4") == "13");
    BOOST_TEST(total("Hull|10\nSensor|") == "13");
    BOOST_TEST(total("Hull|10\nSensor|0\nScan|0\nDamCon|0") == "10");
}

BOOST_AUTO_TEST_CASE(every_layout) {
    const auto from = [](const Argument& names, const Argument& counts) {
        return call("EXPSTR_FROMSSD", {names, counts});
    };
    BOOST_TEST(from(cells("Hull\nExcDam"), cells("10\n2")) == "15");
    BOOST_TEST(from(cells("Hull|ExcDam"), cells("10|2")) == "15");
    BOOST_TEST(from(cells("Hull|ExcDam"), cells("10\n2")) == "15");
    BOOST_TEST(from("Hull", 10) == "13");
    BOOST_TEST(from(cells("Hull|10"), 0) == "13");
    BOOST_TEST(from(cells("Hull\nExcDam"), cells("10\n2\n1")) == "Err:502");
    BOOST_TEST(from(cells("Hull\nExcDam"), {}) == "Err:502");
    BOOST_TEST(total("Hull|10|note") == "13");
    BOOST_TEST(total("Hull|ExcDam\n10|2") == "15");
    BOOST_TEST(total("System|Hull|ExcDam\nBoxes|10|2") == "15");
    BOOST_TEST(total("Group|System|Boxes|Cost\nBody|Hull|10|7\n|ExcDam|2|1") == "15");
    BOOST_TEST(total("Hull||10\nExcDam||2") == "15");
    BOOST_TEST(call("EXPSTR_FROMSSD", {"Hull 10\nExcDam 2"}) == "15");
    for (const char* two_ships : {"System|CA|CL\nHull|10|8\nLab|2|1", "Hull|10|Lab|2"}) {
        BOOST_TEST(says(reason("EXPSTR_FROMSSD", {cells(two_ships)}), {"more than one column"}));
    }
}

BOOST_AUTO_TEST_CASE(titles_and_headings_are_skipped) {
    BOOST_TEST(total("My cruiser|\n|\nSystem|Boxes\nPower|\nHull| 10 \n|\nWarp|1e1") == "23");
    BOOST_TEST(total("System|Boxes\nHull|１２") == "15");
    BOOST_TEST(total("BPV|125\nSystem|Boxes\nHull|10") == "13");
}

BOOST_AUTO_TEST_CASE(a_table_with_no_boxes_is_blank) {
    BOOST_TEST(total("|\n|") == "");
    BOOST_TEST(total("System|Boxes\nHull|\nTotal|0") == "");
    BOOST_TEST(call("EXPSTR_FROMSSD", {"Hull", 0}) == "");
    BOOST_TEST(call("EXPSTR_FROMSSD", {0, 0, "nonsense"}) == "");
    BOOST_TEST(explained("System|Boxes\nHull|") == "");
    BOOST_TEST(says(explained("Hull|ten\nGizmo|four"), {"digits", "\"Hull: ten\""}));
}

BOOST_AUTO_TEST_CASE(a_bad_row_is_refused_and_named) {
    for (const char* table : {"Hull|10\nWarp|lots", "Hull|10\nWarp|-1", "Hull|10\nWarp|1.5",
                              "System|Boxes\nWarp|2x15", "Hull|10\n|5", "|\n10|Hull"}) {
        BOOST_TEST(total(table) == "Err:502");
        BOOST_TEST(says(explained(table), {"2nd row of the table"}));
    }
    BOOST_TEST(says(explained("Hull|10\nWarp|lots"), {"\"Warp\"", "\"lots\"", "whole number"}));
    BOOST_TEST(
        says(call("EXPSTR_SSDEXPLAIN", {cells("Hull|Warp|Lab"), cells("1|2|x")}), {"3rd column"}));
}

BOOST_AUTO_TEST_CASE(a_sum_or_a_note_about_the_ship_is_not_a_system) {
    for (const char* note :
         {"Explosion Strength|108", "ExpStr|108", "Sum|105", "Year in service|175", "YIS|175",
          "Date|2024", "Tech|0Xs", "Tech level|2X", "Ship|NCC-1701", "Name|Dart 2", "Class|CA",
          "Type|1", "Shield Cost|2"}) {
        BOOST_TEST_INFO_SCOPE(note);
        BOOST_TEST(total(cat("Hull|95\nImpulse|4\nExcDam|6\n", note)) == "108");
        BOOST_TEST(total(cat(note, "\nHull|95\nImpulse|4\nExcDam|6")) == "108");
    }
    BOOST_TEST(total("Name|Boxes\nHull|") == "");
}

BOOST_AUTO_TEST_CASE(a_name_and_its_count_in_one_cell_are_read) {
    for (const char* row : {"Hull;95", "Hull: 95", "Hull,95,,", "Hull\t95", R"("Hull";"95")"}) {
        BOOST_TEST_INFO_SCOPE(row);
        const std::string table = cat("System;Boxes|\n", row, "|\nImpulse;4|");
        BOOST_TEST(total(table) == "102");
    }
    BOOST_TEST(total("Year: 175|\nShield 1|\nPh-3|") == "");
}

BOOST_AUTO_TEST_CASE(a_system_under_the_heading_is_not_another_heading) {
    BOOST_TEST(says(explained("System|Boxes\nBridge|two\nHull|95"),
                    {"\"Bridge\"", "2nd row", "not a number"}));
    BOOST_TEST(total("System|Boxes\nImpulse|n/a\nHull|95") == "Err:502");
    BOOST_TEST(total("Cruiser|Dart\nHull|Boxes\nF Hull|95") == "98");
}

BOOST_AUTO_TEST_CASE(swapped_columns_are_named_whatever_the_names_hold) {
    for (const char* table : {"2|Bridge\n30|Shield #1", "30|Shield #1\n2|Bridge"}) {
        BOOST_TEST(says(explained(table), {"names first"}));
    }
}

BOOST_AUTO_TEST_CASE(the_explanation_shows_what_was_assumed) {
    BOOST_TEST(
        explained("System|Boxes\nF Hull|9\nPh-1|2\nImpulse|2\nGizmo 1|20\nCrew|9\nSensor|0\n"
                  "Scanner|4") ==
        "33 internals + 0 ExcDam + 2 tracks = Explosion Strength 35. The internals include 2 "
        "impulse. No ExcDam is listed. Tracks assumed, as they are not listed: DamCon. Tracks "
        "left out, as they have 0 boxes: Sensor. Counted as internals, taken for home-made "
        "systems: \"Gizmo 1\". Ignored: \"Crew\". Skipped as headings: \"System: Boxes\".");
}

BOOST_AUTO_TEST_SUITE_END()
