#include "input/pairs.hpp"

#include "base/number.hpp"
#include "base/text.hpp"
#include "input/delimited.hpp"
#include "input/headings.hpp"

#include <algorithm>
#include <optional>

namespace starwright::input {
namespace {

constexpr std::string_view name_headings =
    " setting settings wish wishes rule rules houserule houserules option part name ";
constexpr std::string_view value_headings = " value values setto wanted howmany ";

struct FilledCell {
    int column;
    std::string text;
    bool is_zero; // which is also how Calc passes a formula that points to a blank
};

class PairReader {
public:
    PairReader(const Table& table, const Names& names) : table_(&table), names_(&names) {}

    std::vector<Pair> read() && {
        for (const Row row : table_->by_row()) {
            row_ = row.front().row;
            cells_.clear();
            for (const Table::Entry& entry : row) {
                if (std::string text(trim(cell_text(entry.cell))); !text.empty()) {
                    cells_.push_back({entry.column, with_straight_quotes(std::move(text)),
                                      entry.cell == Cell(0.0)});
                }
            }
            if (!cells_.empty() && !read_heading(row)) {
                read_row();
            }
        }
        return std::move(pairs_);
    }

private:
    void add(Pair::Form form, std::string_view name, std::string_view value = {}) {
        pairs_.push_back(
            {form, std::string(trim(name, " \t\n:=")), std::string(trim(value)), row_});
    }

    /// What follows the known name that starts `text`. None if no known name does.
    [[nodiscard]] std::optional<std::string_view> after_name(std::string_view text) const {
        const std::size_t length = names_->length(text);
        if (length == 0) {
            return std::nullopt;
        }
        const std::string_view rest = trim(text.substr(length));
        return trim(rest.substr(has_any(rest.substr(0, 1), ":=") ? 1 : 0));
    }

    [[nodiscard]] bool holds_pair(std::string_view text) const {
        return has_any(text, "=") || !after_name(text).value_or("").empty();
    }

    void read_item(std::string_view item) {
        if (const std::size_t equals = item.find('=');
            equals != std::string_view::npos &&
            // A part's own figures may have the first =.
            !(item.substr(0, equals).find(':') < equals && after_name(item))) {
            add(Pair::Form::whole, item.substr(0, equals), item.substr(equals + 1));
        } else if (const std::optional<std::string_view> value = after_name(item);
                   value && (!value->empty() || item.ends_with(':'))) {
            add(Pair::Form::whole, item.substr(0, names_->length(item)), *value);
        } else if (!item.empty()) {
            add(Pair::Form::lone_text, item);
        }
    }

    /// A comma may be part of a value or a name, so it splits only between two pairs.
    void read_clause(std::string_view clause) {
        std::string_view item;
        bool complete = false;
        for (const std::string_view piece : split_outside_quotes(clause, ',')) {
            const bool is_pair = holds_pair(trim(piece));
            if (item.empty() ||
                (complete && is_pair &&
                 !(names_->continues && names_->continues(trim(item), trim(piece))))) {
                read_item(trim(item));
                item = piece;
            } else {
                item = {item.data(), item.size() + 1 + piece.size()};
            }
            complete = complete || is_pair;
        }
        read_item(trim(item, " \t\n,"));
    }

    void read_list(std::string_view text) {
        for (const std::string_view line : split_words(text, "\n")) {
            for (const std::string_view clause : split_outside_quotes(line, ';')) {
                read_clause(clause);
            }
        }
    }

    bool read_heading(Row row) {
        if (cells_.size() < 2 || holds_pair(cells_.front().text) ||
            after_name(cells_.front().text)) {
            return false;
        }
        const std::optional<int> name = column_headed(row, name_headings);
        const std::optional<int> value = name ? column_headed(row, value_headings) : name;
        if (!value || *value < *name) {
            return false;
        }
        name_column_ = *name;
        value_offset_ = *value - *name;
        last_headed_column_ = cells_.back().column;
        return true;
    }

    /// The cell that holds the value for the name in cell `index`.
    [[nodiscard]] const FilledCell* value_for(std::size_t index) const {
        const int column = cells_[index].column + value_offset_;
        const auto found = std::ranges::lower_bound(cells_, column, {}, &FilledCell::column);
        return found != cells_.end() && found->column == column ? &*found : nullptr;
    }

    /// Reads the row's first pair, or its first list. Gives the last column that it used.
    int read_first(std::size_t index) {
        const FilledCell& cell = cells_[index];
        const FilledCell* value = value_for(index);
        const std::string_view name = trim(cell.text, " :=");
        if (has_any(name, "=") ||
            (holds_pair(name) && (value == nullptr || !scan_number(value->text)))) {
            read_list(cell.text);
        } else if (value != nullptr) {
            add(Pair::Form::whole, name, value->text);
            return value->column;
        } else if (!after_name(name)) {
            add(scan_number(name) ? Pair::Form::no_name : Pair::Form::lone_cell, name);
        } else if (index + 1 < cells_.size() && !cells_[index + 1].is_zero &&
                   cells_[index + 1].column > last_headed_column_ &&
                   !holds_pair(cells_[index + 1].text)) {
            add(Pair::Form::far_value, name, cells_[index + 1].text);
        }
        return cell.column;
    }

    /// Beside a pair, a cell is a note unless it is plainly another pair. A note often starts with
    /// the name of the setting that it explains, and that is never another.
    int read_further(std::size_t index, std::string_view first, bool first_is_list) {
        const FilledCell& cell = cells_[index];
        const std::string_view text = cell.text;
        const std::optional<std::string_view> rest = after_name(text);
        const std::string_view name = text.substr(0, rest ? names_->length(text) : text.find('='));
        const FilledCell* value = value_for(index);
        const auto is_one_word = [](std::string_view words) {
            return !has_any(trim(words), white_space);
        };
        if (!first_is_list && name_key(name) == name_key(first)) {
            return cell.column;
        }
        if (rest && rest->empty() && value != nullptr &&
            (is_one_word(value->text) || !is_one_word(name))) {
            add(Pair::Form::whole, name, value->text);
            return value->column;
        }
        const bool has_equals = has_any(text, "=");
        if (rest ? has_equals || (!rest->empty() && is_one_word(*rest) &&
                                  (has_digit(*rest) || has_any(text, ":")))
                 : has_equals && first_is_list && is_one_word(name) &&
                       !has_digit(name.substr(0, 1))) {
            read_list(text);
        }
        return cell.column;
    }

    void read_row() {
        std::size_t index = 0;
        while (index < cells_.size() &&
               (cells_[index].is_zero ||
                (cells_[index].column < name_column_ && cells_.back().column >= name_column_))) {
            ++index;
        }
        if (index == cells_.size()) {
            return;
        }
        if (table_->columns() == 1) {
            read_list(cells_.front().text);
            return;
        }
        const std::string first = cells_[index].text;
        const bool first_is_list = holds_pair(trim(first, " :="));
        for (int used = read_first(index); index < cells_.size(); ++index) {
            if (cells_[index].column > used) {
                used = read_further(index, first, first_is_list);
            }
        }
    }

    const Table* table_;
    const Names* names_;
    std::vector<Pair> pairs_;
    std::vector<FilledCell> cells_;
    int row_ = 0;
    int name_column_ = 0;
    int value_offset_ = 1;
    int last_headed_column_ = -1; // a heading says that the others up to here hold no values
};

} // namespace

std::vector<Pair> read_pairs(const Table& table, const Names& names) {
    return PairReader(table, names).read();
}

} // namespace starwright::input
