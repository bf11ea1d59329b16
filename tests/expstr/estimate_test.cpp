// Power, and the estimate of BPV.

#include "base/join.hpp"
#include "expstr/ssd/fitted_costs.hpp"
#include "support/call.hpp"

#include <map>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(estimate)

namespace {

std::string bpv(const std::string& rows, const std::string& rules = "") {
    return call("EXPSTR_BPV", {cells(rows), {}, rules});
}

std::string why(const std::string& rows, const std::string& rules = "") {
    return call("STARWRIGHT_WHY", {"EXPSTR_BPV", cells(rows), {}, rules});
}

double one_box(const std::string& name) {
    return std::stod(bpv(name + "|1"));
}

} // namespace

BOOST_AUTO_TEST_CASE(power_is_warp_impulse_and_reactors) {
    const Table ssd = cells(
        "L Warp|15\nR Warp|15\nImpulse|4\nAPR|2\nAWR|1\nBtty|4\nTotal Warp|30\n"
        "Warp Gizmo|3\nShield #1|30\nShields 2 & 6|24\nShields 3, 4, 5|20\nTotal shields|138");
    for (const auto& [what, count] :
         {std::pair("warp", "30"), {"Power", "37"}, {"batteries", "4"}, {"shields", "138"}}) {
        BOOST_TEST(call("EXPSTR_SSDCOUNT", {what, ssd}) == count, what);
    }
    BOOST_TEST(call("EXPSTR_SSDCOUNT", {"shields", cells("Hull|4\nTotal shields|90")}) == "90");
}

BOOST_AUTO_TEST_CASE(it_is_boxes_times_costs) {
    const std::string costs = "cost Hull = 0.1; cost Ph-1 = 5; cost Shield = 0.25; cost Crew: 0,5";
    BOOST_TEST(bpv("F Hull|1\nAft Hull|2\nPhaser-1 (FH)|2\nShields 2 & 6|10\nCrew Units|3",
                   costs) == "16.8");
    BOOST_TEST(bpv("Ph-1|2\nSensor|6-5-0\nMin crew|4\nTotal phasers|2\nBPV|125", costs) == "10");
    BOOST_TEST(bpv("F Hull|1\nA Hull|1", costs + "; cost F Hull = 2") == "2.1");
    BOOST_TEST(bpv("Battery|2\nFlag|1\nEmer|1",
                   "cost Btty 3; cost control = 2; cost Flag Bridge = 7") == "15");
    BOOST_TEST(bpv("Hull|") == "");
}

BOOST_AUTO_TEST_CASE(any_spelling_has_one_cost) {
    const std::map<std::string, std::vector<std::string>> spellings{
        {"Ph-1", {"Phaser-1", "PH 1 (FA+L)", "P1", "ph1", "Left Phaser I", "Type-1 Phaser"}},
        {"Ph-3", {"Phaser III", "Ph-3 360"}},
        {"Ph-G", {"Gatling", "Phaser-G", "phg"}},
        {"Plasma-F", {"Pl-F (RP)", "R Plasma F", "Type-F plasma", "pl_f"}},
        {"Plasma-R", {"Plasma R torpedo", "Pl-R"}},
        {"Control", {"Bridge", "Aux Con", "Flag"}},
        {"Hull", {"chull", "Fwd Hull"}},
        {"Boarding Parties", {"BP", "Marines"}}};
    for (const auto& [name, others] : spellings) {
        for (const std::string& other : others) {
            BOOST_TEST(bpv(other + "|1") == bpv(name + "|1"), other);
        }
    }
}

BOOST_AUTO_TEST_CASE(every_cost_is_above_0_and_a_better_weapon_costs_no_less) {
    for (const expstr::FittedCost& cost : expstr::fitted_costs) {
        BOOST_TEST((cost.points > 0 && one_box(cat(cost.name)) == cost.points), cost.name);
    }
    for (const std::vector<std::string>& rising :
         {std::vector<std::string>{"Ph-3", "Ph-2", "Ph-1", "Ph-4"},
          {"Ph-3", "Ph-G"},
          {"Plasma-F", "Plasma-G", "Plasma-S", "Plasma-R"}}) {
        BOOST_TEST(std::ranges::is_sorted(rising, {}, one_box));
    }
}

BOOST_AUTO_TEST_CASE(nothing_is_priced_at_nothing) {
    BOOST_TEST(bpv("Hull|4\nGravity Lance (FX)|2") == "#N/A");
    BOOST_TEST(
        says(why("Hull|4\nGravity Lance (FX)|2"), {"has no cost", "cost Gravity Lance = 5"}));
    BOOST_TEST(bpv("Gravity Lance (FX)|2\nMauler|1", "cost gravity lance = 5; cost default = 1") ==
               "11");
    BOOST_TEST(says(why("Phasers|4"), {"needs its type"}));
    BOOST_TEST(says(why("HWARP|4"), {"non-X"}));
    for (const char* cost : {"0", "-1", "free"}) {
        BOOST_TEST(says(why("Hull|4", cat("cost Hull = ", cost)), {"cost Hull", "above 0"}));
    }
    BOOST_TEST(says(why("Hull|4", "cost Hull = 1; cost hull = 2"), {"\"1\"", "\"2\""}));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
