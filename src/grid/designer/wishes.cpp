#include "grid/designer/designer.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/text/notation.hpp"
#include "input/count.hpp"
#include "input/number.hpp"
#include "input/pairs.hpp"
#include "messages/setting.hpp"
#include "messages/wish.hpp"

#include <map>

namespace starwright::grid {
namespace {

std::string the_wish(std::string_view name, std::optional<int> row) {
    return row ? say(msg::wish::wish_on_row, name, *row) : say(msg::wish::the_wish, name);
}

constexpr std::string_view wish_words =
    " movement cover chain thruster spare most variant line grow ";
constexpr std::string_view wish_letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::size_t longest_wish_name = 200; // in bytes: a code, and a compass point

/// Any spelling of the notation, or its plural.
std::optional<Compartment> wished_part(std::string_view typed, const Parts& parts) {
    if (typed.size() > longest_wish_name) {
        return std::nullopt;
    }
    if (std::optional<Compartment> found = read_compartment(typed, parts)) {
        return found;
    }
    std::string one = lower_case(typed);
    const std::size_t end = std::min(one.find_first_not_of(wish_letters), one.size());
    if (one.starts_with("batteries")) {
        one.replace(0, end, "battery");
    } else if (end > 2 && one[end - 1] == 's') {
        one.erase(end - 1, 1);
    }
    return read_compartment(one, parts);
}

/// A count that comes first, as in "3 WP^", is taken for the name.
std::size_t wish_name_length(std::string_view text, const Parts& parts) {
    const std::string_view head = trim(first_characters(text, longest_wish_name));
    const std::string_view name = trim(head.substr(0, head.find_first_of(":=")));
    const std::string_view first = name.substr(0, name.find_first_of(white_space));
    if (first.size() < name.size() && input::plain_whole(input::without_times(first))) {
        return first.size();
    }
    std::size_t length = is_in(wish_words, lower_case(first)) ? first.size() : 0;
    std::size_t end = 0;
    for (int words = 0; words < 3 && end < name.size(); ++words) {
        end = std::min(name.find_first_of(white_space, end + 1), name.size());
        length = wished_part(name.substr(0, end), parts) ? end : length;
    }
    return length;
}

class WishReader {
public:
    explicit WishReader(const Parts& parts) : parts_(&parts) {}

    void take(const input::Pair& pair, std::optional<int> row) {
        switch (pair.form) {
        case input::Pair::Form::whole:
            read_pair(pair, row);
            return;
        case input::Pair::Form::far_value:
            if (scan_number(pair.value) || wished_part(pair.value, *parts_)) {
                throw Fault(msg::setting::value_out_of_place, the_wish(pair.name, row), pair.value);
            }
            return;
        case input::Pair::Form::lone_cell:
            if (!has_digit(pair.name)) { // It is a title.
                return;
            }
            break;
        case input::Pair::Form::lone_text:
        case input::Pair::Form::no_name:
            break;
        }
        throw Fault(msg::wish::not_a_wish, the_wish(pair.name, row));
    }

    std::optional<Wishes> wishes() && {
        if (wishes_.most && !wishes_.movement) {
            throw Fault(msg::wish::most_needs_movement);
        }
        return given_.empty() ? std::nullopt : std::optional(std::move(wishes_));
    }

private:
    void read_pair(const input::Pair& pair, std::optional<int> row) {
        const bool count_first =
            scan_number(input::without_times(pair.name)) && !wished_part(pair.name, *parts_);
        std::string_view name = count_first ? pair.value : pair.name;
        name = count_first && !wished_part(name, *parts_) ? input::without_times(name) : name;
        value_ = count_first ? pair.name : pair.value;
        label_ = the_wish(name.empty() ? value_ : name, row);
        const std::string word = lower_case(name);
        // "thruster = 4" is a count, as "reactor = 4" is.
        const bool is_count = word == "thruster" && !wished_part(value_, *parts_) &&
                              scan_number(input::without_times(value_));
        if (is_in(wish_words, word) && !has_any(word, white_space) && !is_count) {
            if (!value_.empty()) {
                read_word(word);
            }
            return;
        }
        Wish wish = part_of(name);
        if (!value_.empty()) {
            wish.count = input::read_whole(input::without_times(value_), label_);
            if (is_new(spell({{}, wish.part, wish.facing}), cat(wish.count))) {
                wishes_.parts.push_back(std::move(wish));
            }
        }
    }

    void read_part_word(const std::string& word) {
        const Wish wish = part_of(value_, true);
        is_new(word, spell({{}, wish.part, wish.facing}));
        const Kind kind = wish.part.kind;
        if (word == "thruster") {
            if (kind != Kind::thruster) {
                throw Fault(msg::wish::not_a_thruster, label_, value_);
            }
            wishes_.thruster = wish.part;
        } else if (kind == Kind::bridge || kind == Kind::thruster) {
            throw Fault(msg::wish::not_a_spare, label_, value_);
        } else {
            (word == "most" ? wishes_.most : wishes_.spare) = wish;
        }
    }

    /// "J", or two columns side by side with any mark between them.
    void read_line() {
        const std::size_t end = std::min(value_.find_first_not_of(wish_letters), value_.size());
        const std::size_t second = std::min(value_.find_first_of(wish_letters, end), value_.size());
        const std::optional<int> west = read_column_name(value_.substr(0, end));
        const std::optional<int> east =
            end == value_.size() ? west : read_column_name(value_.substr(second));
        if (!west || !east || std::abs(*east - *west) > 1 || has_digit(value_)) {
            throw Fault(msg::wish::not_a_line, label_, value_);
        }
        wishes_.line = Axis{*west + *east};
        is_new("line", line_name(*wishes_.line));
    }

    void read_grow() {
        const std::optional<bool> answer = input::yes_or_no(value_);
        if (!answer) {
            throw Fault(msg::wish::not_yes_or_no, label_, value_);
        }
        wishes_.grows = *answer;
        is_new("grow", wishes_.grows ? "yes" : "no");
    }

    void read_word(const std::string& word) {
        if (word == "thruster" || word == "spare" || word == "most") {
            return read_part_word(word);
        }
        if (word == "line" || word == "grow") {
            return word == "line" ? read_line() : read_grow();
        }
        const std::int64_t figure = input::read_whole(value_, label_, word == "chain" ? 1 : 0);
        is_new(word, cat(figure));
        if (word == "movement") {
            wishes_.movement = figure;
        } else if (word == "chain") {
            wishes_.chain = figure;
        } else {
            (word == "cover" ? wishes_.cover : wishes_.variant) = figure;
        }
    }

    [[nodiscard]] Wish part_of(std::string_view typed, bool is_value = false) const {
        const std::optional<Compartment> found = wished_part(typed, *parts_);
        if (!found) {
            const Part nearest = parts_->nearest(typed);
            throw is_value ? Fault(msg::wish::wish_for_no_part, label_, typed, nearest.code)
                           : Fault(msg::wish::unknown_wish, label_, nearest.code);
        }
        if (found->destroyed) {
            throw Fault(msg::wish::wish_for_wreck, label_);
        }
        if (found->is(Kind::thruster)) {
            if (found->marked != Facing::south) {
                throw Fault(msg::wish::wish_for_turned_thruster, label_);
            }
            return {found->part, std::nullopt};
        }
        if (found->marked && !found->part.needs_clear_line()) {
            throw Fault(msg::wish::wish_for_turned_bay, label_);
        }
        return {found->part, found->marked};
    }

    /// Refuses one wish with two meanings.
    bool is_new(const std::string& wish, const std::string& meaning) {
        const auto [first, added] = given_.try_emplace(wish, meaning);
        if (first->second != meaning) {
            throw Fault(msg::setting::setting_given_twice, label_, value_, first->second);
        }
        return added;
    }

    const Parts* parts_;
    Wishes wishes_;
    std::map<std::string, std::string> given_;

    // The pair that is being read.
    std::string label_;
    std::string_view value_;
};

} // namespace

std::optional<Wishes> read_wishes(const Table& table, const Parts& parts) {
    WishReader reader(parts);
    const input::Names names{[&](std::string_view text) { return wish_name_length(text, parts); }};
    for (const input::Pair& pair : input::read_pairs(table, names)) {
        reader.take(pair, table.rows() > 1 ? std::optional(pair.row + 1) : std::nullopt);
    }
    return std::move(reader).wishes();
}

} // namespace starwright::grid
