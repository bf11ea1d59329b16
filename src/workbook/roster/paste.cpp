// Paste Ship in a roster: each ship goes to its own game's tab.

#include "workbook/roster/roster.hpp"

#include "base/number.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "grid/text/reader.hpp"
#include "grid/text/ship_spans.hpp"
#include "grid/text/thread.hpp"
#include "input/ship_names.hpp"
#include "messages/roster.hpp"
#include "workbook/clash.hpp"
#include "workbook/clipboard.hpp"
#include "workbook/commands/bin_list.hpp"
#include "workbook/mend/mend.hpp"

#include <cmath>
#include <deque>

namespace starwright::workbook {
namespace {

constexpr std::int64_t most_pasted_rows = 2'000;
constexpr std::int64_t most_new_columns = 20;

/// 007 and 1.50 stay text.
Cell as_figure(const std::string& text) {
    const bool is_negative = text.starts_with('-');
    const std::vector<std::string_view> halves =
        split(std::string_view(text).substr(is_negative ? 1 : 0), ".");
    const std::optional<std::int64_t> digits =
        scan_digits(cat(halves.front(), halves.size() == 2 ? halves[1] : ""));
    const double figure = number(digits.value_or(0)) /
                          std::pow(10.0, halves.size() == 2 ? number(std::ssize(halves[1])) : 0) *
                          (is_negative ? -1 : 1);
    return cell_text(figure) == text ? Cell(figure) : Cell(text);
}

bool reads_alike(std::string_view one, std::string_view other) {
    return split_words(one) == split_words(other);
}

/// Puts pasted rows in a list. A ship that is there already answers for one of them.
class RosterPaste {
public:
    RosterPaste(Host& host, int sheet, const RosterRows& ships)
        : host_(&host), list_(host, sheet), ships_(&ships), cells_(1, 1) {
        find_columns();
        const Area rows = list_.rows();
        area_ = {sheet, rows.top, 0, rows.height + static_cast<int>(ships.rows.size()),
                 rows.right() + 1};
        cells_ = host.read(area_);
        for (const std::size_t row : rows_with_nothing_typed(host, area_)) {
            if (cells_.text_at(static_cast<int>(row), columns_.front().place).empty()) {
                empty_.push_back(static_cast<int>(row));
            }
        }
    }

    std::string run(Tally& tally) && {
        const std::vector<Match> matches = find_matches();
        const Choice choice = settle_clashes(matches);
        std::vector<std::pair<std::size_t, int>> placed;
        for (std::size_t ship = 0; ship < matches.size(); ++ship) {
            if (const std::optional<int> row = place(ship, matches[ship], choice, tally)) {
                placed.emplace_back(ship, *row);
            }
        }
        host_->write(area_, cells_);
        if (std::ranges::any_of(
                placed, [this](const auto& each) { return each.second >= list_.rows().height; })) {
            mend_tabs(*host_, find_planned_tabs(*host_));
        }
        const bool is_hidden =
            !placed.empty() &&
            host_->visible_parts(area_.part(placed.front().second, 0, 1, area_.width)).empty();
        if (!placed.empty() && !is_hidden) {
            host_->select(area_.part(placed.front().second, columns_.front().place));
        }
        return paragraph({new_headings_.empty()
                              ? ""
                              : say(msg::roster::new_columns.for_count(new_headings_.size()),
                                    some_quoted(new_headings_)),
                          differences(placed), is_hidden ? say(msg::roster::filter_hides) : ""});
    }

private:
    enum class Likeness { none, differs, fills_in, same };

    struct Match {
        Likeness likeness = Likeness::none;
        int row = 0;
        int namesakes = 0;
    };

    void find_columns() {
        const auto is_new = [this](const std::string& heading) {
            return list_.column_headed(heading) == nullptr;
        };
        if (std::ranges::count_if(ships_->headings, is_new) > most_new_columns) {
            throw Fault(msg::roster::too_many_columns, most_new_columns);
        }
        for (const std::string& heading : ships_->headings) {
            if (is_new(heading)) {
                list_.add_own_column(new_headings_.emplace_back(heading));
            }
            const ListColumn& column = *list_.column_headed(heading);
            if (std::ranges::count(columns_, column.place, &ListColumn::place) > 0) {
                throw Fault(msg::roster::heading_twice, heading);
            }
            columns_.push_back(column);
            list_.reserve(column.place);
        }
    }

    [[nodiscard]] std::string given(std::size_t ship, std::size_t column) const {
        const std::vector<std::string>& row = ships_->rows[ship];
        return column < row.size() ? row[column] : "";
    }

    /// Such a ship's blank figure is a figure too.
    [[nodiscard]] bool is_whole(std::size_t ship) const {
        for (std::size_t at = 0; at < columns_.size(); ++at) {
            if (is_in(" Internals Compartments Design ", columns_[at].heading) &&
                !given(ship, at).empty()) {
                return true;
            }
        }
        return false;
    }

    static bool holds_a_figure(const ListColumn& column) {
        return column.kind == ListColumn::Kind::typed && !is_in(" Ship Owner BPV ", column.heading);
    }

    [[nodiscard]] Likeness likeness(std::size_t ship, int row) const {
        Likeness found = Likeness::same;
        for (std::size_t at = 1; at < columns_.size(); ++at) {
            const std::string theirs = given(ship, at);
            const std::string ours = cells_.text_at(row, columns_[at].place);
            const bool counts = theirs.empty() ? holds_a_figure(columns_[at]) && is_whole(ship)
                                               : columns_[at].kind != ListColumn::Kind::worked_out;
            if (counts && !reads_alike(ours, theirs) &&
                host_->text_shown(area_.part(row, columns_[at].place)) != theirs) {
                found = std::min(found, ours.empty() ? Likeness::fills_in : Likeness::differs);
            }
        }
        return found;
    }

    [[nodiscard]] std::vector<Match> find_matches() const {
        std::map<std::string, std::vector<int>> held;
        for (int row = 0; row < list_.rows().height; ++row) {
            if (!std::ranges::binary_search(empty_, row)) {
                held[input::ship_key(cells_.text_at(row, columns_.front().place))].push_back(row);
            }
        }
        std::vector<Match> matches(ships_->rows.size());
        for (const Likeness least : {Likeness::same, Likeness::fills_in, Likeness::differs}) {
            for (std::size_t ship = 0; ship < matches.size(); ++ship) {
                const std::string key = input::ship_key(given(ship, 0));
                std::vector<int>& rows = held[key];
                const bool may_match = matches[ship].likeness == Likeness::none &&
                                       (!key.empty() || least == Likeness::same);
                const auto row =
                    may_match ? std::ranges::find_if(
                                    rows, [&](int each) { return likeness(ship, each) >= least; })
                              : rows.end();
                if (row != rows.end()) {
                    matches[ship] = {least, *row, static_cast<int>(rows.size())};
                    rows.erase(row);
                }
            }
        }
        return matches;
    }

    [[nodiscard]] Choice settle_clashes(const std::vector<Match>& matches) const {
        std::vector<std::string> names;
        bool can_replace = true;
        for (std::size_t ship = 0; ship < matches.size(); ++ship) {
            if (matches[ship].likeness == Likeness::differs) {
                names.push_back(given(ship, 0));
                can_replace = can_replace && matches[ship].namesakes == 1;
            }
        }
        return names.empty() ? Choice::keep_both
                             : settle(*host_, {say(msg::roster::has_others.for_count(names.size()),
                                                   some_quoted(names)),
                                               can_replace});
    }

    [[nodiscard]] bool is_taken(std::string_view name) const {
        const auto is_its = [key = input::ship_key(name)](const std::string& other) {
            return input::ship_key(other) == key;
        };
        return std::ranges::any_of(
                   cells_.filled_rows(),
                   [&](int row) { return is_its(cells_.text_at(row, columns_.front().place)); }) ||
               std::ranges::any_of(ships_->rows, [&](const auto& row) {
                   return !row.empty() && is_its(row.front());
               });
    }

    void clear_figures(int row) {
        for (const ListColumn& column : list_.columns()) {
            if (holds_a_figure(column)) {
                cells_.set(row, column.place, "");
            }
        }
    }

    std::optional<int> place(std::size_t ship, const Match& match, Choice choice, Tally& tally) {
        const bool clashes = match.likeness == Likeness::differs;
        if (match.likeness == Likeness::same || (clashes && choice == Choice::skip)) {
            ++tally.passed_over;
            return std::nullopt;
        }
        const bool is_new =
            match.likeness == Likeness::none || (clashes && choice == Choice::keep_both);
        ++(is_new ? tally.added : (clashes ? tally.replaced : tally.updated));
        if (is_new && empty_.empty()) {
            throw Fault(msg::roster::is_full);
        }
        const int row = is_new ? empty_.front() : match.row;
        if (is_new) {
            empty_.pop_front();
        } else if (clashes && is_whole(ship)) {
            clear_figures(row);
        }
        const std::string name = given(ship, 0);
        cells_.set(
            row, columns_.front().place,
            is_new && clashes
                ? input::free_name(name, [this](std::string_view other) { return is_taken(other); })
                : name);
        for (std::size_t at = 1; at < columns_.size(); ++at) {
            const bool is_kept =
                !is_new && !clashes && !cells_.text_at(row, columns_[at].place).empty();
            if (columns_[at].kind != ListColumn::Kind::worked_out && !given(ship, at).empty() &&
                !is_kept) {
                cells_.set(row, columns_[at].place, as_figure(given(ship, at)));
            }
        }
        return row;
    }

    /// Where the table gives a figure that the roster works out for itself.
    [[nodiscard]] std::string
    differences(const std::vector<std::pair<std::size_t, int>>& placed) const {
        std::vector<std::string> found;
        for (std::size_t at = 0; at < columns_.size(); ++at) {
            for (const auto& [ship, row] : columns_[at].kind == ListColumn::Kind::worked_out
                                               ? std::span(placed)
                                               : std::span(placed).first(0)) {
                const Area cell = area_.part(row, columns_[at].place);
                const std::string theirs = given(ship, at);
                if (const std::string ours = figure_shown(*host_, cell);
                    !theirs.empty() && !reads_alike(ours, theirs) &&
                    host_->read(cell).text_at(0, 0) != theirs) {
                    found.push_back(say(msg::roster::differs, ships_called({given(ship, 0)}),
                                        columns_[at].heading, theirs, trim(ours)));
                }
            }
        }
        return found.empty()
                   ? ""
                   : paragraph({found.front(), found.size() > 1 ? counted(found.size() - 1,
                                                                          msg::roster::more_differ)
                                                                : ""});
    }

    Host* host_;
    ListTab list_;
    const RosterRows* ships_;
    std::vector<ListColumn> columns_; // for each heading
    std::vector<std::string> new_headings_;
    Area area_; // with room under the list for every ship
    Table cells_;
    std::deque<int> empty_;
};

/// Beside grid ships, a post of the other game has a name of its own and several systems.
yard::Pasted yard_ships_beside(std::string_view text, const std::vector<std::string>& posts,
                               const grid::Rules& rules) {
    try {
        yard::Pasted pasted = yard::read_pasted(text);
        std::vector<std::string> keys;
        keys.reserve(posts.size());
        for (const std::string& post : posts) {
            keys.push_back(input::ship_key(grid::read_text(post, rules).name));
        }
        std::erase_if(pasted.ships, [&keys](const yard::PastedShip& ship) {
            return ship.systems.size() < 2 ||
                   std::ranges::count(keys, input::ship_key(ship.fields[yard::Field::ship])) > 0;
        });
        return {std::move(pasted.ships)};
    } catch (const Fault&) {
        return {};
    }
}

int sheet_of(Host& host, std::string_view name) {
    const std::optional<Area> list = host.named(name);
    if (!list) {
        throw Fault(msg::roster::tab_is_gone);
    }
    return list->sheet;
}

std::string paste_tables(Host& host, const std::vector<RosterTable>& tables, Tally& tally) {
    std::vector<std::string> notes;
    for (const auto& [ships, list, skipped] : tables) {
        // A table of only names and notes is for the list in front.
        notes.push_back(add_to_roster(
            host, list.empty() ? host.active_sheet() : sheet_of(host, list), ships, tally));
        notes.push_back(skipped.empty() ? "" : say(msg::roster::left_out, some_quoted(skipped)));
    }
    return paragraph(notes);
}

std::string paste_posts(Host& host, const std::string& text, Tally& tally) {
    const grid::Rules rules = house_rules_of(host);
    const std::vector<std::string> posts = grid::holds_drawing(text, rules.parts)
                                               ? grid::split_thread(text, rules)
                                               : std::vector<std::string>();
    if (posts.empty()) {
        refuse_house_rules(text);
    }
    const yard::Pasted pasted =
        posts.empty() ? yard::read_pasted(text) : yard_ships_beside(text, posts, rules);
    if (posts.empty() && pasted.ships.empty()) {
        throw Fault(msg::roster::no_ship, text);
    }
    std::vector<std::string> notes;
    if (!posts.empty()) {
        notes.push_back(paste_in_bin(host, posts, tally));
        if (const Area list = host.named(names::bin_names).value();
            list.sheet != host.active_sheet()) {
            host.select(list.part(0, 0));
        }
    }
    if (!pasted.ships.empty()) {
        notes.push_back(add_to_roster(host, sheet_of(host, names::roster_rows),
                                      totals_of(host, pasted), tally));
    }
    return paragraph(notes);
}

} // namespace

std::string add_to_roster(Host& host, int sheet, const RosterRows& ships, Tally& tally) {
    if (std::ssize(ships.rows) > most_pasted_rows) {
        throw Fault(msg::roster::too_many, ships.rows.size(), most_pasted_rows);
    }
    return RosterPaste(host, sheet, ships).run(tally);
}

std::string paste_in_roster(Host& host) {
    const std::string text = text_to_paste(host);
    Tally tally;
    const std::vector<RosterTable> tables = read_roster_tables(text);
    const std::string notes =
        tables.empty() ? paste_posts(host, text, tally) : paste_tables(host, tables, tally);
    return paragraph({tally.receipt(), notes});
}

} // namespace starwright::workbook
