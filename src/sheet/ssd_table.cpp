#include "sheet/ssd_table.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "base/text.hpp"
#include "sheet/expstr_input.hpp"
#include "sheet/number.hpp"
#include "words/phrase.hpp"

#include <algorithm>
#include <map>

namespace starwright::sheet {
namespace {

struct Line {
    Cell name;
    Cell count;
};

/// By their place in the table, from 0.
using Lines = std::map<std::int64_t, Line>;

bool has_nothing(const Table& table) {
    return std::ranges::all_of(table.entries(), is_blank_or_zero, &Table::Entry::cell);
}

std::string shape(const Table& table) {
    return cat(words::counted(table.rows(), "row"), " by ",
               words::counted(table.columns(), "column"));
}

Lines from_two_columns(const Table& table) {
    if (table.columns() != 2 && !has_nothing(table)) {
        throw InputError(cat("The systems range is ", shape(table), ", and no boxes are given. ",
                             "Give two columns, names and then counts, or give the counts as a ",
                             "second range."));
    }
    Lines lines;
    for (const int row : table.filled_rows()) {
        lines[row] = {table.at(row, 0), table.at(row, 1)};
    }
    return lines;
}

Lines from_two_ranges(const Table& names, const Table& counts) {
    const bool same = names.rows() == counts.rows() && names.columns() == counts.columns();
    const bool turned = std::min(names.rows(), names.columns()) == 1 &&
                        names.rows() == counts.columns() && names.columns() == counts.rows();
    if (!same && !turned && !(has_nothing(names) && has_nothing(counts))) {
        throw InputError(cat("The systems range is ", shape(names), ", but the boxes range is ",
                             shape(counts), ". Give two ranges of one size."));
    }
    Lines lines;
    for (const Table::Entry& entry : names.entries()) {
        lines[std::int64_t{entry.row} * names.columns() + entry.column].name = entry.cell;
    }
    for (const Table::Entry& entry : counts.entries()) {
        lines[std::int64_t{entry.row} * counts.columns() + entry.column].count = entry.cell;
    }
    return lines;
}

Lines pair_up(const Table& systems, const Optional& boxes) {
    if (std::holds_alternative<Table>(boxes.input()) || boxes.value()) {
        return from_two_ranges(systems, boxes.table());
    }
    const bool one_name_with_no_count =
        systems.rows() == 1 && systems.columns() == 1 && !boxes.is_omitted();
    return one_name_with_no_count ? Lines() : from_two_columns(systems);
}

/// With the columns the wrong way round, every row passes for a heading.
void refuse_if_swapped(const Lines& lines, std::string_view unit) {
    for (const auto& [place, line] : lines) {
        if (std::holds_alternative<double>(line.name) && !is_blank_or_zero(line.name) &&
            !is_blank_or_zero(line.count)) {
            throw InputError(cat(words::capitalised(cat(unit)), " ", place + 1,
                                 " of the table has the name ", words::quote(cell_text(line.name)),
                                 " and the count ", words::quote(cell_text(line.count)),
                                 ". Give the names first and the box counts second."));
        }
    }
}

/// "Hull;95" or "Hull: 95", as a file imported with the wrong separator has them.
bool ends_in_count(std::string_view name) {
    constexpr std::string_view separators = ";,:|\t";
    name = trim(name, " ;,|\t");
    const std::size_t gap = name.find_last_of(separators);
    return gap != std::string_view::npos && plain_whole(trim(name.substr(gap + 1), " \""));
}

/// With no count in a cell of its own, such a table passes for an empty form.
void refuse_if_unsplit(const Lines& lines, std::string_view unit) {
    const auto is_unsplit = [](const auto& line) {
        return ends_in_count(cell_text(line.second.name));
    };
    const auto first = std::ranges::find_if(lines, is_unsplit);
    if (first != lines.end() && 2 * std::ranges::count_if(lines, is_unsplit) >= std::ssize(lines)) {
        throw InputError(cat(words::capitalised(cat(unit)), " ", first->first + 1,
                             " of the table holds ", words::quote(cell_text(first->second.name)),
                             " in one cell. Put the counts in cells of their own, with Data > Text "
                             "to Columns."));
    }
}

/// For a row above the first count. Below one heading, "Bridge | two" is a slip and not another.
bool is_heading(std::string_view name, std::string_view count, const expstr::Ssd& above) {
    constexpr std::string_view heading_words = " box boxes count number no qty quantity ";
    const bool is_first = above.headings.empty() && above.systems.empty();
    return !has_digit(count) &&
           (is_first || !expstr::is_familiar_system(name) || is_in(heading_words, name_key(count)));
}

expstr::Ssd add_up(const Lines& lines, std::string_view unit, const expstr::Rules& rules) {
    expstr::Ssd ssd;
    bool counting = false;
    bool filled_in = false;
    for (const auto& [place, line] : lines) {
        const std::string name(is_blank_or_zero(line.name) ? "" : trim(cell_text(line.name)));
        const std::string count(trim(cell_text(line.count)));
        if (name.empty() ? is_blank_or_zero(line.count) : count.empty()) {
            continue;
        }
        const expstr::Role role = expstr::role_of(name, rules);
        const std::string where = cat(unit, " ", place + 1, " of the table");
        if (role == expstr::Role::ignored) {
            ssd.systems.push_back({name, role, 0});
            // An empty form's Total is 0, and its heading may be "Name | Boxes".
            filled_in = filled_in || (count != "0" && has_digit(count));
        } else if (!counting && is_heading(name, count, ssd)) {
            ssd.headings.push_back({name, count});
        } else if (name.empty()) {
            throw InputError(cat("The count ", words::quote(count), " on ", where,
                                 " has no system's name. Name it, or clear the count."));
        } else {
            if (!counting && is_ascii_letter(count.front())) { // as in "30 | Shield #1"
                refuse_if_swapped(lines, unit);
            }
            ssd.systems.push_back(
                {name, role,
                 read_whole(count, cat("The count of ", words::quote(name), " on ", where))});
            counting = filled_in = true;
        }
    }
    if (!counting) {
        refuse_if_swapped(lines, unit);
    }
    if (!filled_in) {
        ssd.systems.clear();
    }
    return ssd;
}

} // namespace

SsdArgument read_ssd(const Range& systems, const Optional& boxes, const Optional& rules) {
    const Table& table = systems.table();
    const Lines lines = pair_up(table, boxes);
    std::string_view unit = "row";
    if (table.columns() > 1 && std::holds_alternative<Table>(boxes.input())) {
        unit = table.rows() == 1 ? "column" : "cell";
    }
    if (std::ranges::all_of(lines, [](const auto& line) { return is_blank(line.second.count); })) {
        refuse_if_unsplit(lines, unit);
        return {};
    }
    expstr::Rules house_rules = read_expstr_rules(rules);
    return {add_up(lines, unit, house_rules), std::move(house_rules)};
}

} // namespace starwright::sheet
