// The EXPSTR functions that add up an SSD table.

#include "base/join.hpp"
#include "base/text.hpp"
#include "sheet/expstr_input.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/ssd_table.hpp"
#include "words/ssd.hpp"

namespace starwright::sheet {
namespace {

constexpr ArgumentHelp systems_help{
    "systems", "The systems' names in a column or a row, or two columns: names, then box counts."};
constexpr ArgumentHelp boxes_help{
    "boxes",
    "The box counts, in a range of the same size. Leave it out if systems has two columns."};
constexpr ArgumentHelp ssd_rules_help{
    "rules",
    "House rules: text such as \"system Armor = ignored\", or a range of settings and values."};

std::int64_t count_of(const Required& what, const expstr::Ssd& ssd) {
    const std::string word = lower_case(what.text());
    if (word == "internals") {
        return ssd.internals();
    }
    if (word == "tracks") {
        return ssd.track_count();
    }
    for (const auto role : {expstr::Role::impulse, expstr::Role::hwarp, expstr::Role::excdam}) {
        if (word == expstr::role_name(role)) {
            return ssd.boxes(role);
        }
    }
    what.refuse("is not something to count", "internals, impulse, hwarp, excdam or tracks");
}

} // namespace

void add_ssd_functions(Catalog& catalog) {
    catalog.add(
        "EXPSTR_FROMSSD",
        "The chart's Explosion Strength, from a table of an SSD's systems and boxes. Shields, crew "
        "and totals are left out. The official game's figure of that name is much smaller.",
        {R"(EXPSTR_FROMSSD({"Hull";"Impulse";"ExcDam"};{95;4;6}))", "108"},
        {systems_help, boxes_help, ssd_rules_help},
        [](const Range& systems, const Optional& boxes, const Optional& rules) -> Result {
            const SsdArgument table = read_ssd(systems, boxes, rules);
            return table.ssd.is_blank() ? "" : Result(number(table.ssd.total()));
        });

    catalog.add("EXPSTR_SSDCOUNT",
                "One figure from a table of an SSD's systems, such as its impulse boxes.",
                {R"(EXPSTR_SSDCOUNT("internals";{"Hull";"Impulse";"ExcDam"};{95;4;6}))", "99"},
                {{"what", "What to count: internals, impulse, hwarp, excdam or tracks."},
                 systems_help,
                 boxes_help,
                 ssd_rules_help},
                [](const Required& what, const Range& systems, const Optional& boxes,
                   const Optional& rules) -> Result {
                    const SsdArgument table = read_ssd(systems, boxes, rules);
                    return table.ssd.is_blank() ? "" : Result(number(count_of(what, table.ssd)));
                });

    catalog.add(
        "EXPSTR_SSDROLE",
        "How a system's boxes count: internal, impulse, hwarp, excdam, track or ignored.",
        {R"(EXPSTR_SSDROLE("Boom Impulse"))", "impulse"},
        {{"system", "The system's name, as on the SSD."}, ssd_rules_help},
        [](const Required& system, const Optional& rules) -> Result {
            return cat(expstr::role_name(expstr::role_of(system.text(), read_expstr_rules(rules))));
        });

    catalog.add(
        "EXPSTR_SSDEXPLAIN",
        "The sum of an SSD table in words, with what was ignored, assumed or taken for a home-made "
        "system. If the table can't be read, the row at fault.",
        {R"(EXPSTR_SSDEXPLAIN({"Hull";"Impulse";"ExcDam"};{95;4;6}))",
         "99 internals + 6 ExcDam + 3 tracks = Explosion Strength 108. The internals include 4 "
         "impulse. Tracks assumed, as they are not listed: Sensor, Scanner and DamCon."},
        {systems_help, boxes_help, ssd_rules_help},
        [](const Range& systems, const Optional& boxes, const Optional& rules) -> Result {
            return or_reason([&] {
                const SsdArgument table = read_ssd(systems, boxes, rules);
                return words::explain_ssd(table.ssd, table.rules);
            });
        });
}

} // namespace starwright::sheet
