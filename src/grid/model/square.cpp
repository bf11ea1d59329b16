#include "grid/model/square.hpp"

#include "base/join.hpp"
#include "base/number.hpp"
#include "base/text.hpp"

namespace starwright::grid {

std::string_view facing_name(Facing facing) {
    constexpr std::array<std::string_view, 4> names{"north", "east", "south", "west"};
    return names.at(static_cast<std::size_t>(facing));
}

std::string Square::name() const {
    return cat(column_name(column), row);
}

std::vector<std::string> square_names(std::span<const Square> squares) {
    std::vector<std::string> names;
    names.reserve(squares.size());
    for (const Square square : squares) {
        names.push_back(square.name());
    }
    return names;
}

std::string column_name(int column) {
    std::string name;
    for (; column > 0; column = (column - 1) / 26) {
        name.insert(name.begin(), static_cast<char>('A' + (column - 1) % 26));
    }
    return name;
}

std::optional<int> read_column_name(std::string_view letters) {
    if (letters.empty() || letters.size() > 3 || !std::ranges::all_of(letters, is_ascii_letter)) {
        return std::nullopt;
    }
    int column = 0;
    for (const char letter : upper_case(letters)) {
        column = column * 26 + (letter - 'A' + 1);
    }
    return column;
}

std::optional<int> read_row_number(std::string_view digits) {
    const std::int64_t row = digits.size() <= 7 ? scan_digits(digits).value_or(0) : 0;
    return row > 0 ? std::optional(static_cast<int>(row)) : std::nullopt;
}

std::optional<Square> read_square_name(std::string_view typed) {
    typed = trim(typed);
    const std::size_t digits = std::min(typed.find_first_of("0123456789"), typed.size());
    const std::optional<int> column = read_column_name(trim(typed.substr(0, digits), "$"));
    const std::optional<int> row = read_row_number(typed.substr(digits));
    return column && row ? std::optional(Square{*row, *column}) : std::nullopt;
}

} // namespace starwright::grid
