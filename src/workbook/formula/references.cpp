#include "workbook/formula/references.hpp"

#include "base/join.hpp"
#include "base/number.hpp"
#include "base/text.hpp"
#include "grid/model/square.hpp"
#include "sheet/catalog.hpp"

#include <algorithm>

namespace starwright::workbook {
namespace {

constexpr bool is_in_a_name(char c) {
    return is_digit(c) || is_ascii_letter(c) || c == '_' || static_cast<unsigned char>(c) > 127;
}

bool take_mark(std::string_view& text, char mark) {
    const bool there = text.starts_with(mark);
    text.remove_prefix(there ? 1 : 0);
    return there;
}

std::string_view take_run(std::string_view& text, bool (*belongs)(char)) {
    const std::string_view run(text.begin(), std::ranges::find_if_not(text, belongs));
    text.remove_prefix(run.size());
    return run;
}

/// What follows an opening apostrophe, in which two stand for one.
std::string take_quoted(std::string_view& text) {
    std::string inside;
    while (!text.empty() && (!take_mark(text, '\'') || text.starts_with('\''))) {
        inside += text.front();
        text.remove_prefix(1);
    }
    return inside;
}

/// Build., $Build. or $'House rules'. A tab of another file keeps that file's name before its own.
std::string take_tab(std::string_view& text) {
    std::string_view rest = text;
    std::string tab;
    if (take_mark(rest, '\'')) {
        tab = take_quoted(rest);
        take_mark(rest, '#');
    }
    if (take_mark(rest, '$')) {
        tab += take_mark(rest, '\'') ? take_quoted(rest) : cat(take_run(rest, is_in_a_name));
    } else if (tab.empty()) {
        tab = take_run(rest, is_in_a_name);
    }
    if (tab.empty() || !take_mark(rest, '.')) {
        return "";
    }
    text = rest;
    return tab;
}

std::optional<Corner> take_corner(std::string_view& text) {
    Corner corner;
    corner.column_fixed = take_mark(text, '$');
    const std::optional<int> column = grid::read_column_name(take_run(text, is_ascii_letter));
    corner.row_fixed = take_mark(text, '$');
    const std::optional<std::int64_t> row = scan_digits(take_run(text, is_digit));
    const bool goes_on = !text.empty() && (is_in_a_name(text[0]) || text[0] == '(');
    if (!column || goes_on || (row && (*row < 1 || *row > grid::last_square.row))) {
        return std::nullopt;
    }
    corner.column = *column - 1;
    if (row) {
        corner.row = static_cast<int>(*row) - 1;
    }
    return corner;
}

/// Calc puts #REF! in place of a deleted tab, column or row, or of all three.
bool take_broken_reference(std::string_view& text) {
    std::string_view rest = text;
    take_tab(rest);
    const std::string_view run = take_run(rest, [](char c) {
        return is_in_a_name(c) || has_any("$.:#!", {&c, 1});
    });
    const std::size_t mark = run.rfind("#REF!");
    if (mark == std::string_view::npos) {
        return false;
    }
    // A function may follow the colon, as in #REF!:INDEX(...).
    const std::size_t end = rest.starts_with('(') ? run.find(':', mark) : run.size();
    text.remove_prefix(text.size() - rest.size() - run.size() + std::min(end, run.size()));
    return true;
}

std::string corner_name(const Corner& corner) {
    const std::string column =
        cat(corner.column_fixed ? "$" : "", grid::column_name(corner.column + 1));
    return corner.row ? cat(column, corner.row_fixed ? "$" : "", *corner.row + 1) : column;
}

std::string plainly_spelled(std::string formula) {
    std::erase_if(formula, [](char c) { return c == ' ' || c == '{' || c == '}'; });
    return lower_case(formula);
}

} // namespace

std::optional<CellReference> take_reference(std::string_view& text) {
    std::string_view rest = text;
    std::string tab = take_tab(rest);
    const std::optional<Corner> first = take_corner(rest);
    if (!first) {
        return std::nullopt;
    }
    std::string_view further = rest;
    const bool goes_on = take_mark(further, ':');
    const std::string last_tab = take_tab(further); // After a cut, Calc may name it at both ends.
    const std::optional<Corner> last = goes_on ? take_corner(further) : std::nullopt;
    const bool is_range = last && (last_tab.empty() || last_tab == tab) &&
                          last->row.has_value() == first->row.has_value();
    if (!is_range && !first->row) {
        return std::nullopt;
    }
    text = is_range ? further : rest;
    return CellReference{std::move(tab), *first, is_range ? *last : *first};
}

std::string_view take_token(std::string_view& text) {
    if (is_in_a_name(text.front())) {
        return take_run(text, [](char c) { return is_in_a_name(c) || c == '.'; });
    }
    const bool is_quoted = text.front() == '"' || text.front() == '\'';
    const std::size_t end = is_quoted ? std::min(text.find(text.front(), 1), text.size() - 1) : 0;
    const std::string_view token = text.substr(0, end + 1);
    text.remove_prefix(token.size());
    return token;
}

std::optional<Area> cells_at(Host& host, const CellReference& reference, int own_sheet) {
    int sheet = own_sheet;
    if (!reference.tab.empty()) {
        const std::vector<std::string> tabs = host.tabs();
        sheet = static_cast<int>(std::ranges::find(tabs, reference.tab) - tabs.begin());
        if (sheet == std::ssize(tabs)) {
            return std::nullopt;
        }
    }
    const auto [top, bottom] = std::minmax(
        {reference.first.row.value_or(0), reference.last.row.value_or(rows_in_any_calc - 1)});
    const auto [left, right] = std::minmax({reference.first.column, reference.last.column});
    return Area{sheet, top, left, bottom - top + 1, right - left + 1};
}

std::string CellReference::spelled() const {
    std::string prefix;
    for (const char c : tab) {
        prefix.append(c == '\'' ? 2 : 1, c);
    }
    prefix = tab.empty() ? "" : cat("$'", prefix, "'.");
    return first == last && first.row ? cat(prefix, corner_name(first))
                                      : cat(prefix, corner_name(first), ":", corner_name(last));
}

std::string with_references(std::string_view formula,
                            const std::function<std::string(CellReference)>& replacement) {
    std::string result;
    while (!formula.empty()) {
        if (std::optional<CellReference> reference = take_reference(formula)) {
            result += replacement(std::move(*reference));
        } else {
            result += take_token(formula);
        }
    }
    return result;
}

std::string copied_formula(std::string_view formula, int down, int across) {
    return with_references(formula, [&](CellReference reference) {
        for (Corner* corner : {&reference.first, &reference.last}) {
            corner->column += corner->column_fixed ? 0 : across;
            if (corner->row && !corner->row_fixed) {
                *corner->row += down;
            }
        }
        return reference.spelled();
    });
}

bool same_formula(std::string_view one, std::string_view other) {
    const auto plain = [](std::string_view formula) {
        return plainly_spelled(with_references(formula, [](CellReference reference) {
            constexpr int far_row = 9000;
            if (reference.last.row) {
                reference.last.row = std::min(*reference.last.row, far_row);
            }
            return reference.spelled();
        }));
    };
    return plain(one) == plain(other);
}

std::string shape_of(std::string_view formula) {
    std::string shape;
    while (!formula.empty()) {
        if (take_reference(formula) || take_broken_reference(formula)) {
            shape += "@";
            continue;
        }
        const std::string_view token = take_token(formula);
        shape += is_ascii_letter(token[0]) && !formula.starts_with('(') ? "@" : token;
    }
    return plainly_spelled(shape);
}

bool same_but_for_tabs(std::string_view one, std::string_view other) {
    const auto without_tabs = [](std::string_view formula) {
        return with_references(formula, [](CellReference reference) {
            reference.tab.clear();
            return reference.spelled();
        });
    };
    return same_formula(without_tabs(one), without_tabs(other));
}

std::string respelt(std::string_view formula) {
    std::string mended;
    while (!formula.empty()) {
        const std::string_view token = take_token(formula);
        const bool unknown_call = formula.starts_with('(') && token == lower_case(token);
        const sheet::Function* ours =
            unknown_call ? sheet::catalog().find(upper_case(token)) : nullptr;
        mended += ours != nullptr ? cat(sheet::service_name, ".", ours->name) : cat(token);
    }
    return mended;
}

} // namespace starwright::workbook
