#include "grid/text/claim_words.hpp"

#include "base/text.hpp"

#include <array>
#include <map>

namespace starwright::grid {
namespace {

struct Labels {
    StatLabel label;
    std::string_view phrases;
};

// clang-format off
constexpr auto stat_labels = std::to_array<Labels>({
    {{Stat::movement, Trust::anywhere},        "movement,movement's,movement points,movement pts,move points,move pts,movement speed,move speed,movement rate,top speed,mvmt,mvt,mov,mv,spd"},
    {{Stat::movement, Trust::with_care},       "speed,move,moves,mp"},
    {{Stat::movement, Trust::under_stats},     "m"},
    {{Stat::regen, Trust::anywhere},           "regen,regen's,regeneration,regen rate,energy regen,energy regeneration,power regen,rgn"},
    {{Stat::regen, Trust::in_a_list},          "reg,recharge"},
    {{Stat::regen, Trust::under_stats},        "r"},
    {{Stat::energy, Trust::anywhere},          "energy,energy's,max energy,maximum energy,energy max,energy cap,energy capacity,energy storage,energy pool,battery capacity,nrg"},
    {{Stat::energy, Trust::in_a_list},         "en,ene,power"},
    {{Stat::energy, Trust::under_stats},       "e"},
    {{Stat::thrust, Trust::anywhere},          "thrust,thrust's,engine thrust"},
    {{Stat::thrust, Trust::under_stats},       "thr"},
    {{Stat::drag, Trust::anywhere},            "drag,drag's"},
    {{Stat::compartments, Trust::anywhere},    "compartments,compartment count,comps"},
    {{Stat::compartments, Trust::with_care},   "compartment"},
    {{Stat::compartments, Trust::in_a_list},   "comp,size"},
    {{Stat::width, Trust::anywhere},           "width,max width,compartments wide,squares wide,cells wide,tiles wide"},
    {{Stat::width, Trust::with_care},          "wide"},
    {{Stat::penalty, Trust::anywhere},         "width penalty"},
    {{Stat::penalty, Trust::under_stats},      "penalty"},
});

struct Uses {
    bool WordUse::*use;
    std::string_view words;
};

constexpr auto word_uses = std::to_array<Uses>({
    {&WordUse::glue, "a an the it it's its she she's her this that that's my mine our i ship ship's design is are has have "
                     "gets get got gives give makes make with and at of for in all so only just total final base overall "
                     "now still also plus about stats number no thus means leaves does as which but or thanks"},
    {&WordUse::link, "is of at to are comes works ends out up down should be equals now only just a about still total exactly "
                     "points pts rating score value stat stays remains sits stands rises drops goes here therefore then "
                     "actually really approx approximately roughly around used"},
    {&WordUse::unit, "points point pts units squares square hexes spaces cells tiles total"},
    {&WordUse::part, "bridge bridges reactor reactors battery batteries thruster thrusters engine engines weapon weapons gun "
                     "guns laser lasers cannon cannons shield shields armor armour ammo hull hulls bay bays"},
    {&WordUse::unreal, "if would could might i'd it'd you'd we'd that'd wish want wanted wants hope hoped hoping aim aiming aimed "
                       "tried trying try need needs needed unless suppose your yours you you're his their theirs enemy enemy's "
                       "old older previous previously earlier original originally former formerly next other another unlike "
                       "compared versus vs rules rule limit limits minimum min required requires requirement requirements "
                       "allowed allows must target goal example remember how reach play without lose budget when once after before maybe "
                       "can't cannot couldn't won't wouldn't anything any anyone ships everyone"},
    {&WordUse::aside, "each every per not never isn't doesn't don't didn't than least most under over above below within was "
                      "were had used cost costs costing spend spends spent use uses using drain drains draw draws consumes "
                      "burns add adds added adding loses lost losing remove removed removing drop dropped cut gain gains "
                      "gained save saves saved swap swapped swapping trade traded moved take takes took extra more less "
                      "missile missiles torpedo torpedoes shot shots grid board map remaining cap capped caps "
                      "exceed beat beats instead from by behind between spare last first front rear"},
    {&WordUse::withdraws, "would could might each apiece cap limit minimum min allowed required needed left remaining spare "
                          "more less fewer extra short over under higher lower faster slower ago earlier before previously "
                          "long deep tall high away apart north south east west forward back behind ahead if "
                          "better worse has impossible enemies ships"},
    {&WordUse::returns, "but now mine this actually however whereas settled ended"},
    {&WordUse::owns, "has gets does is manages makes with at"},
});

constexpr std::string_view number_words =
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty";
// clang-format on

} // namespace

std::optional<StatLabel> find_stat_label(std::string_view phrase) {
    static const auto labels = [] {
        std::map<std::string_view, StatLabel> all;
        for (const Labels& row : stat_labels) {
            for (const std::string_view one : split(row.phrases, ",")) {
                all.emplace(one, row.label);
            }
        }
        return all;
    }();
    if (const auto found = labels.find(phrase); found != labels.end()) {
        return found->second;
    }
    // One slip in a long word leaves no doubt. Its plural is another word.
    for (const std::string_view word : {"movement", "compartments", "energy"}) {
        if (phrase.size() + 1 >= word.size() && phrase.size() <= word.size() + 1 &&
            phrase.front() == word.front() && !phrase.starts_with(word) &&
            edit_distance(phrase, word) == 1) {
            return labels.at(word);
        }
    }
    return std::nullopt;
}

WordUse use_of(std::string_view word) {
    static const auto uses = [] {
        std::map<std::string_view, WordUse> all;
        for (const Uses& row : word_uses) {
            for (const std::string_view one : split_words(row.words)) {
                all[one].*row.use = true;
            }
        }
        int number = 0;
        for (const std::string_view one : split_words(number_words)) {
            all[one].number = number++;
        }
        return all;
    }();
    const auto found = uses.find(word);
    return found == uses.end() ? WordUse{} : found->second;
}

} // namespace starwright::grid
