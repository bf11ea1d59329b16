#include "support/ships.hpp"
#include "base/join.hpp"
#include "base/text.hpp"

#include <array>

namespace starwright::test {

Grid drawn(std::string_view rows) {
    Grid grid;
    for (const std::string_view row : split_words(rows, "/\n")) {
        grid.emplace_back();
        for (const std::string_view square : split_words(row)) {
            grid.back().emplace_back(square == "." ? "" : square);
        }
    }
    return grid;
}

std::string as_text(const Grid& grid, std::string_view between_rows) {
    std::vector<std::string> lines;
    for (std::vector<std::string> row : grid) {
        for (std::string& square : row) {
            square = square.empty() ? "." : square;
        }
        lines.push_back(join(row, "  "));
    }
    return join(lines, between_rows);
}

std::string square_name(std::size_t row, std::size_t column) {
    const std::string letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    return cat(column < 26 ? "" : letters.substr(column / 26 - 1, 1),
               letters.substr(column % 26, 1), row + 1);
}

Grid random_ship(Dice& dice) {
    const std::array<std::string, 26> squares{
        "",    "",    "",    "",    "~",   "BR",  "RE",  "BA",  "HU",  "AR", "THv", "THv", "THv",
        "TH^", "WP^", "WP<", "WP>", "WPv", "AM^", "AM<", "AM>", "AMv", "WP", "LZ^", "SE>", "BTv"};
    const std::size_t width = 1 + dice.below(8);
    Grid grid(1 + dice.below(7));
    for (std::vector<std::string>& row : grid) {
        while (row.size() < width) {
            row.push_back(dice.pick(squares));
            row.back() += row.back().size() > 1 && dice.one_in(12) ? "*" : "";
        }
    }
    const std::size_t row = dice.below(grid.size());
    grid[row][dice.below(width)] = "HU";
    return grid;
}

Grid random_legal_ship(Dice& dice) {
    const std::array<std::string, 5> parts{"RE", "BA", "HU", "AR", "SH"};
    const std::size_t width = 1 + dice.below(10);
    const std::size_t length = 1 + dice.below(8);
    Grid grid(length + 2, std::vector<std::string>(width));
    for (std::size_t west = 0; west < (width + 1) / 2; ++west) {
        const std::size_t east = width - 1 - west;
        for (std::size_t row = dice.below(length); row < length; ++row) {
            grid[row][west] = dice.pick(parts);
            grid[row][east] = dice.pick(parts);
        }
        for (std::size_t links = dice.below(3), row = length; links > 0; --links, ++row) {
            grid[row][west] = grid[row][east] = "THv";
        }
    }
    grid[length - 1][width / 2] = "BR";
    return grid;
}

std::string random_rules(Dice& dice) {
    std::string rules = dice.one_in(2)
                            ? "part LZ = weapon symmetric; part SE = hull unobstructed; "
                              "part BT = thruster"
                            : "part LZ = weapon symmetric regen -1; part SE = hull unobstructed "
                              "energy 3; part BT = thruster thrust 80";
    for (const char* setting : {"width=count", "wrecks=gone", "max=30", "min=8", "thrust=35",
                                "cap=9", "penalty 4 = 1", "penalty 7 = 45"}) {
        rules += dice.one_in(4) ? cat("; ", setting) : "";
    }
    return rules;
}

} // namespace starwright::test
