// The EXPSTR functions that add up an SSD table.

#include "base/join.hpp"
#include "base/text.hpp"
#include "expstr/ssd/table.hpp"
#include "input/settings.hpp"
#include "messages/ssd.hpp"
#include "report/ssd_ship.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/game_arguments.hpp"
#include "sheet/views/columns.hpp"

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

std::int64_t ssd_count(const Required& what, const expstr::Ssd& ssd) {
    const std::string word = lower_case(what.text());
    if (word == "internals") {
        return ssd.internals();
    }
    if (word == "tracks") {
        return ssd.track_count();
    }
    if (word == "doubtful") {
        return ssd.doubtful_rows();
    }
    for (const auto role : {expstr::Role::impulse, expstr::Role::hwarp, expstr::Role::excdam}) {
        if (word == expstr::role_name(role)) {
            return ssd.boxes(role);
        }
    }
    const expstr::Power power = expstr::power_of(ssd);
    for (const auto& [name, boxes] : {std::pair("warp", power.warp),
                                      {"power", power.total()},
                                      {"batteries", power.batteries},
                                      {"shields", power.shields}}) {
        if (word == name) {
            return boxes;
        }
    }
    throw Fault(msg::ssd::not_something_to_count, what.text());
}

std::string explain_table(const expstr::SsdTable& table, const Optional& rules) {
    if (table.ssd.is_blank()) {
        return report::explain_ssd(table.ssd);
    }
    const input::Settings given = input::read_settings(rules.table());
    std::vector<std::string> unmatched;
    for (const input::Setting& setting : given.settings) {
        if (setting.key == input::Key::system &&
            std::ranges::binary_search(table.ssd.unmatched_rules, name_key(setting.subject))) {
            unmatched.push_back(setting.subject);
        }
    }
    return paragraph(
        {report::explain_ssd(table.ssd, unmatched), input::note_on_titles(given.passed_over)});
}

Table rows_of_table(const expstr::SsdTable& table) {
    Table rows = result_table(table.length, ssd_row_columns.size());
    for (const expstr::SsdRow& row : table.rows) {
        const auto place = static_cast<int>(row.place);
        if (row.system) {
            rows.set_row(place, {cat(expstr::role_name(row.system->role)),
                                 number(row.system->boxes_counted()),
                                 code_of(expstr::standing_codes, row.system->standing()),
                                 report::advice_on(*row.system)});
        } else if (row.fault.empty()) {
            rows.set_row(place, {cat(expstr::role_name(expstr::Role::ignored)), 0.0,
                                 code_of(expstr::standing_codes, expstr::Standing::not_a_box)});
        } else {
            rows.set_row(
                place, {"", "", code_of(expstr::standing_codes, expstr::Standing::bad), row.fault});
        }
    }
    return rows;
}

} // namespace

void add_ssd_functions(Catalog& catalog) {
    catalog.add(
        "EXPSTR_FROMSSD",
        "The chart's Explosion Strength, from a table of an SSD's systems and boxes, without "
        "shields, crew and totals. It is not the official game's figure. The sidebar shows why.",
        {R"(EXPSTR_FROMSSD({"Hull";"Impulse";"ExcDam"};{95;4;6}))", "108"},
        {systems_help, boxes_help, ssd_rules_help},
        [](const Range& systems, const Optional& boxes, const Optional& rules) -> Result {
            const expstr::SsdTable table =
                expstr::refusing_bad_rows(read_ssd_rows(systems, boxes, rules));
            return table.ssd.is_blank() ? "" : Result(number(table.ssd.total()));
        });

    catalog.add("EXPSTR_SSDCOUNT",
                "One figure from a table of an SSD's systems, such as its impulse boxes.",
                {R"(EXPSTR_SSDCOUNT("internals";{"Hull";"Impulse";"ExcDam"};{95;4;6}))", "99"},
                {{"what", "What to count: internals, impulse, hwarp, excdam, tracks, warp, power, "
                          "batteries, shields, or the doubtful rows."},
                 systems_help,
                 boxes_help,
                 ssd_rules_help},
                [](const Required& what, const Range& systems, const Optional& boxes,
                   const Optional& rules) -> Result {
                    const expstr::SsdTable table =
                        expstr::refusing_bad_rows(read_ssd_rows(systems, boxes, rules));
                    return table.ssd.is_blank() ? "" : Result(number(ssd_count(what, table.ssd)));
                });

    catalog.add("EXPSTR_BPV",
                "An estimate of a non-X ship's combat BPV, from a table of its systems and boxes. "
                "Half of the "
                "ships tried were within 9%. #N/A if a system has no cost. The sidebar shows why.",
                {R"(EXPSTR_BPV({"Hull";"Ph-1"};{10;2};"cost Hull = 0.5; cost Ph-1 = 5"))", "15"},
                {systems_help,
                 boxes_help,
                 {"rules", "House rules: text such as \"cost Ph-1 = 5; cost default = 1\", or a "
                           "range of settings and values."}},
                [](const Range& systems, const Optional& boxes, const Optional& rules) -> Result {
                    const expstr::SsdTable table =
                        expstr::refusing_bad_rows(read_ssd_rows(systems, boxes, rules));
                    const expstr::Estimate estimate =
                        expstr::Costs(table.rules).estimate(table.ssd);
                    if (!estimate.without_cost.empty()) {
                        return NoAnswer{report::no_estimate(estimate)};
                    }
                    return table.ssd.is_blank() ? "" : Result(estimate.points);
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
                return explain_table(
                    expstr::refusing_bad_rows(read_ssd_rows(systems, boxes, rules)), rules);
            });
        });

    catalog.add("EXPSTR_ROWS",
                "For each row of an SSD table: its role, the boxes counted, whether it is known, "
                "not a box, home-made, doubtful or bad, and what to do. An array of 4 columns.",
                {R"(INDEX(EXPSTR_ROWS({"Probe";"Probes"};{1;5});2;3))", "doubtful"},
                {systems_help, boxes_help, ssd_rules_help},
                [](const Range& systems, const Optional& boxes, const Optional& rules) -> Result {
                    return rows_of_table(read_ssd_rows(systems, boxes, rules));
                });

    catalog.add("EXPSTR_DOUBTS",
                "A line to show beside an SSD's total. It names the rows that may have been "
                "counted the wrong way, and is blank if there are none.",
                {R"(EXPSTR_DOUBTS({"Probe";"Probes"};{1;5}))",
                 R"(1 row is doubtful, so the total may be wrong: "Probes".)"},
                {systems_help, boxes_help, ssd_rules_help},
                [](const Range& systems, const Optional& boxes, const Optional& rules) -> Result {
                    return report::doubts(read_ssd_rows(systems, boxes, rules).ssd);
                });
}

} // namespace starwright::sheet
