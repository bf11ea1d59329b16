#include "sheet/wishes.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/text/notation.hpp"
#include "sheet/number.hpp"
#include "sheet/pairs.hpp"
#include "words/settings.hpp"
#include "words/wishes.hpp"

#include <map>

namespace starwright::sheet {
namespace {

constexpr std::string_view wish_words = " movement cover chain thruster spare variant ";
constexpr std::size_t longest_wish_name = 200; // in bytes: a code, and a compass point

/// Any spelling of the notation, or its plural.
std::optional<grid::Compartment> wished_part(std::string_view typed, const grid::Parts& parts) {
    if (typed.size() > longest_wish_name) {
        return std::nullopt;
    }
    if (std::optional<grid::Compartment> found = grid::read_compartment(typed, parts)) {
        return found;
    }
    std::string one = lower_case(typed);
    const std::size_t end =
        std::min(one.find_first_not_of("abcdefghijklmnopqrstuvwxyz"), one.size());
    if (one.starts_with("batteries")) {
        one.replace(0, end, "battery");
    } else if (end > 2 && one[end - 1] == 's') {
        one.erase(end - 1, 1);
    }
    return grid::read_compartment(one, parts);
}

/// "3x" and "x3" as "3", and "x WP^" as "WP^".
std::string_view without_times(std::string_view text) {
    for (const std::string_view times : {"x", "X", "×"}) {
        if (text.size() <= times.size()) {
            continue;
        }
        const char next = text[times.size()];
        if (text.starts_with(times) && (next == ' ' || is_digit(next))) {
            return trim(text.substr(times.size()));
        }
        if (text.ends_with(times) && is_digit(text.front())) {
            return trim(text.substr(0, text.size() - times.size()));
        }
    }
    return text;
}

/// A count that comes first, as in "3 WP^", is taken for the name.
std::size_t wish_name_length(std::string_view text, const grid::Parts& parts) {
    const std::string_view head = trim(text.substr(0, longest_wish_name));
    const std::string_view name = trim(head.substr(0, head.find_first_of(":=")));
    const std::string_view first = name.substr(0, name.find_first_of(white_space));
    if (first.size() < name.size() && plain_whole(without_times(first))) {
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
    explicit WishReader(const grid::Parts& parts) : parts_(&parts) {}

    void take(const Pair& pair, std::optional<int> row) {
        switch (pair.form) {
        case Pair::Form::whole:
            read_pair(pair, row);
            return;
        case Pair::Form::far_value:
            if (scan_number(pair.value) || wished_part(pair.value, *parts_)) {
                throw InputError(
                    words::value_out_of_place(words::the_wish(pair.name, row), pair.value));
            }
            return;
        case Pair::Form::lone_cell:
            if (!has_digit(pair.name)) { // It is a title.
                return;
            }
            break;
        case Pair::Form::lone_text:
        case Pair::Form::no_name:
            break;
        }
        throw InputError(words::not_a_wish(pair.name, row));
    }

    std::optional<grid::Wishes> wishes() && {
        return given_.empty() ? std::nullopt : std::optional(std::move(wishes_));
    }

private:
    void read_pair(const Pair& pair, std::optional<int> row) {
        const bool count_first =
            scan_number(without_times(pair.name)) && !wished_part(pair.name, *parts_);
        std::string_view name = count_first ? pair.value : pair.name;
        name = count_first && !wished_part(name, *parts_) ? without_times(name) : name;
        value_ = count_first ? pair.name : pair.value;
        label_ = words::the_wish(name.empty() ? value_ : name, row);
        const std::string word = lower_case(name);
        // "thruster = 4" is a count, as "reactor = 4" is.
        const bool is_count = word == "thruster" && !wished_part(value_, *parts_) &&
                              scan_number(without_times(value_));
        if (is_in(wish_words, word) && !has_any(word, white_space) && !is_count) {
            if (!value_.empty()) {
                read_word(word);
            }
            return;
        }
        grid::Wish wish = part_of(name);
        if (!value_.empty()) {
            wish.count = read_whole(without_times(value_), label_);
            if (is_new(grid::spell({{}, wish.part, wish.facing}), cat(wish.count))) {
                wishes_.parts.push_back(std::move(wish));
            }
        }
    }

    void read_word(const std::string& word) {
        if (word == "thruster" || word == "spare") {
            const grid::Wish wish = part_of(value_, true);
            is_new(word, grid::spell({{}, wish.part, wish.facing}));
            const grid::Kind kind = wish.part.kind;
            if (word == "thruster") {
                if (kind != grid::Kind::thruster) {
                    throw InputError(words::not_a_thruster(label_, value_));
                }
                wishes_.thruster = wish.part;
            } else if (kind == grid::Kind::bridge || kind == grid::Kind::thruster) {
                throw InputError(words::not_a_spare(label_, value_));
            } else {
                wishes_.spare = wish;
            }
            return;
        }
        const std::int64_t figure = read_whole(value_, label_, word == "chain" ? 1 : 0);
        is_new(word, cat(figure));
        if (word == "movement") {
            wishes_.movement = figure;
        } else if (word == "chain") {
            wishes_.chain = figure;
        } else {
            (word == "cover" ? wishes_.cover : wishes_.variant) = figure;
        }
    }

    [[nodiscard]] grid::Wish part_of(std::string_view typed, bool is_value = false) const {
        const std::optional<grid::Compartment> found = wished_part(typed, *parts_);
        if (!found) {
            const grid::Part nearest = parts_->nearest(typed);
            throw InputError(is_value ? words::wish_for_no_part(label_, typed, nearest)
                                      : words::unknown_wish(label_, nearest));
        }
        if (found->destroyed) {
            throw InputError(words::wish_for_wreck(label_));
        }
        if (found->is(grid::Kind::thruster)) {
            if (found->marked != grid::Facing::south) {
                throw InputError(words::wish_for_turned_thruster(label_));
            }
            return {found->part, std::nullopt};
        }
        if (found->marked && !found->part.needs_clear_line()) {
            throw InputError(words::wish_for_turned_bay(label_));
        }
        return {found->part, found->marked};
    }

    /// Refuses one wish with two meanings.
    bool is_new(const std::string& wish, const std::string& meaning) {
        const auto [first, added] = given_.try_emplace(wish, meaning);
        if (first->second != meaning) {
            throw InputError(words::setting_given_twice(label_, value_, first->second));
        }
        return added;
    }

    const grid::Parts* parts_;
    grid::Wishes wishes_;
    std::map<std::string, std::string> given_;

    // The pair that is being read.
    std::string label_;
    std::string_view value_;
};

} // namespace

std::optional<grid::Wishes> read_wishes(const Table& table, const grid::Parts& parts) {
    WishReader reader(parts);
    const Names names{[&](std::string_view text) { return wish_name_length(text, parts); }};
    for (const Pair& pair : read_pairs(table, names)) {
        reader.take(pair, table.rows() > 1 ? std::optional(pair.row + 1) : std::nullopt);
    }
    return std::move(reader).wishes();
}

} // namespace starwright::sheet
