#include "expstr/ssd/table.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "expstr/chart/rules_reader.hpp"
#include "expstr/ssd/assess.hpp"
#include "expstr/ssd/layout.hpp"
#include "input/count.hpp"
#include "input/headings.hpp"
#include "input/number.hpp"
#include "messages/ssd.hpp"

#include <algorithm>

namespace starwright::expstr {
namespace {

struct TablePlace {
    TableUnit unit;
    std::int64_t number; // from 1
};

std::string place_in_table(TablePlace place) {
    if (place.unit == TableUnit::row) {
        return say(msg::ssd::row_of_table, place.number);
    }
    return place.unit == TableUnit::column ? say(msg::ssd::column_of_table, place.number)
                                           : say(msg::ssd::cell_of_table, place.number);
}

std::string count_of(std::string_view name, std::optional<TablePlace> place) {
    return place ? say(msg::ssd::count_at, name, place_in_table(*place))
                 : say(msg::ssd::count_of, name);
}

std::string count_with_no_name(std::string_view count, std::optional<TablePlace> place) {
    return place ? say(msg::ssd::unnamed_count_at, count, place_in_table(*place))
                 : say(msg::ssd::unnamed_count, count);
}

// A number after a name may only say which one it is, as in "Lab 2", but not past this.
constexpr std::int64_t highest_ordinal = 6;

struct TypedRow {
    std::int64_t place;
    std::string name;
    std::string count;
    std::optional<std::int64_t> boxes{};
    bool is_heading = false;
    bool is_unreadable = false;
    Doubt doubt = Doubt::none;
};

std::vector<TypedRow> typed_rows(const SsdLines& lines) {
    std::vector<TypedRow> rows;
    for (const auto& [place, line] : lines.filled) {
        std::string name(is_blank_or_zero(line.name) ? "" : trim(cell_text(line.name)));
        if (!name.empty() || !is_blank_or_zero(line.count)) {
            rows.push_back({place, std::move(name), std::string(trim(cell_text(line.count)))});
        }
    }
    return rows;
}

/// With the columns the wrong way round, every row passes for a heading.
void refuse_if_swapped(const std::vector<TypedRow>& rows, TableUnit unit) {
    const auto swapped = std::ranges::find_if(rows, [](const TypedRow& row) {
        return scan_number(row.name) && !row.count.empty() && !input::read_count(row.count);
    });
    const auto is_counted = [](const TypedRow& row) {
        return !scan_number(row.name) && input::read_count(row.count);
    };
    if (swapped != rows.end() && std::ranges::none_of(rows, is_counted)) {
        throw Fault(msg::ssd::columns_swapped,
                    capitalised(place_in_table({unit, swapped->place + 1})), swapped->name,
                    swapped->count);
    }
}

/// A known system whose name does not usually end in a number, as "Phaser 3" and "Shield 1" do.
bool takes_no_number(std::string_view name) {
    const NameReading reading = read_name(name);
    return !reading.home_made && reading.role != Role::ignored &&
           (reading.kind == nullptr || reading.kind->name != "Phaser" || has_digit(name));
}

Doubt doubt_of_two_counts(const TypedRow& row, const input::CountInName& found) {
    const bool differs =
        found.marked && !has_any(row.name, ";,:=|") && input::read_count(row.count) != found.boxes;
    return differs && takes_no_number(found.name) ? Doubt::count_in_name : Doubt::none;
}

/// For rows such as "Bridge x5" and "Hull 60", whose cell for the count is blank.
void take_counts_from_names(std::vector<TypedRow>& rows) {
    const bool has_own_counts =
        std::ranges::any_of(rows, [](const TypedRow& row) { return has_digit(row.count); });
    const bool all_in_names = !has_own_counts && std::ranges::any_of(rows, [](const TypedRow& row) {
        const std::optional<input::CountInName> found = input::count_in_name(row.name);
        return found && (found->marked || found->boxes > highest_ordinal) &&
               takes_no_number(found->name);
    });
    for (TypedRow& row : rows) {
        const std::optional<input::CountInName> found =
            has_digit(row.name) ? input::count_in_name(row.name) : std::nullopt;
        if (!found || (!has_own_counts && !all_in_names)) {
            continue;
        }
        if (!row.count.empty()) {
            row.doubt = doubt_of_two_counts(row, *found);
            continue;
        }
        const bool is_plain_case = takes_no_number(found->name);
        const bool is_ignored = read_name(found->name).role == Role::ignored;
        if (found->marked || all_in_names || (is_plain_case && found->boxes > highest_ordinal)) {
            const bool is_sure = is_ignored || (found->marked && is_plain_case) ||
                                 (all_in_names && (found->marked || is_plain_case ||
                                                   !is_familiar_system(found->name)));
            row = {row.place,
                   found->name,
                   cat(found->boxes),
                   {},
                   false,
                   false,
                   is_sure ? Doubt::none : Doubt::count_in_name};
        } else if (is_plain_case) {
            row.boxes = 0;
            row.doubt = Doubt::count_in_name;
        }
    }
}

/// Above the first count, any title may stand. Below one heading, "Bridge | two" is a slip and not
/// another.
bool is_title(const TypedRow& row, bool is_first) {
    if (has_digit(row.count)) {
        return is_ascii_letter(row.count.front()) && !is_familiar_system(row.name);
    }
    return is_first || !is_familiar_system(row.name);
}

void read_counts(std::vector<TypedRow>& rows, const Rules& rules) {
    constexpr std::string_view number_words =
        " one two three four five six seven eight nine ten eleven twelve ";
    bool is_first = true;
    bool counting = false;
    for (TypedRow& row : rows) {
        if (row.count.empty()) {
            continue;
        }
        row.boxes = input::read_count(row.count);
        const Role role = row.boxes && counting ? Role::internal : role_of(row.name, rules);
        if (!row.boxes && is_track(role)) {
            row.boxes = input::track_length(row.count);
        }
        if (row.boxes) {
            counting = counting || role != Role::ignored;
        } else if (input::is_heading(row.count, input::heading::count) ||
                   (!counting && role != Role::ignored && is_title(row, is_first))) {
            row.is_heading = true;
            row.doubt =
                is_in(number_words, name_key(row.count)) ? Doubt::count_in_words : Doubt::none;
        } else {
            row.boxes = 0;
            row.is_unreadable = true;
        }
        is_first = false;
    }
}

std::string fault_of(const TypedRow& row, std::optional<TablePlace> place) {
    if (row.name.empty()) {
        return count_with_no_name(row.count, place);
    }
    try {
        input::read_whole(row.count, count_of(row.name, place));
    } catch (const Fault& error) {
        return error.reason();
    }
    return {};
}

SsdRow outcome_of(const TypedRow& row, System system, TableUnit unit) {
    const bool is_ignored = system.role == Role::ignored;
    if ((row.name.empty() && row.boxes != 0) ||
        (row.is_unreadable && (!is_ignored || row.name.empty()))) {
        return {row.place, {}, fault_of(row, {}), fault_of(row, {{unit, row.place + 1}})};
    }
    if (row.doubt != Doubt::none && !is_ignored) {
        system.doubt = row.doubt;
        // A row with no count must not take a track away.
        system.role = row.count.empty() ? Role::ignored : system.role;
    }
    return {row.place, std::move(system)};
}

} // namespace

SsdTable read_ssd_table(const Table& systems, const std::optional<Table>& boxes,
                        const Table& rules) {
    const SsdLines lines = lay_out_ssd(systems, boxes);
    std::vector<TypedRow> rows = typed_rows(lines);
    take_counts_from_names(rows);
    if (std::ranges::all_of(rows, [](const TypedRow& row) { return row.count.empty(); })) {
        if (!rows.empty() && !boxes && systems.columns() == 1) {
            throw Fault(msg::ssd::no_counts_given);
        }
        return {.ssd = {}, .rules = {}, .length = lines.length};
    }
    refuse_if_swapped(rows, lines.unit);
    SsdTable table{{}, read_rules(rules), {}, lines.length};
    read_counts(rows, table.rules);
    std::vector<Entered> entered;
    entered.reserve(rows.size());
    for (const TypedRow& row : rows) {
        entered.push_back({row.name, row.boxes});
    }
    Ssd assessed = assess(entered, table.rules);
    table.ssd.unmatched_rules = std::move(assessed.unmatched_rules);
    auto system = assessed.systems.begin();
    for (const TypedRow& row : rows) {
        if (row.boxes) {
            table.rows.push_back(outcome_of(row, std::move(*system++), lines.unit));
        } else if (row.is_heading) {
            table.ssd.headings.push_back({row.name, row.count});
            table.rows.push_back({row.place});
            if (row.doubt != Doubt::none) {
                table.rows.back().system = {row.name, Role::ignored, 0, nullptr, false, row.doubt};
            }
        } else {
            continue;
        }
        if (table.rows.back().system && !row.name.empty()) {
            table.ssd.systems.push_back(*table.rows.back().system);
        }
    }
    // An empty form may have a Total of 0.
    if (std::ranges::all_of(table.ssd.systems, [](const System& one) {
            return one.role == Role::ignored && one.boxes == 0;
        })) {
        table.ssd.systems.clear();
    }
    return table;
}

SsdTable refusing_bad_rows(SsdTable table) {
    for (const SsdRow& row : table.rows) {
        if (!row.fault.empty()) {
            throw Fault(row.placed_fault);
        }
    }
    return table;
}

} // namespace starwright::expstr
