#include "limits/loads.hpp"
#include "base/join.hpp"
#include "support/ships.hpp"

namespace starwright::test {
namespace {

constexpr std::string_view too_long = "1,000,000 characters";
constexpr std::string_view too_many = "2,000 compartments";

/// Legal, and 10 wide: a bridge, hulls, and thrusters in the last fifth of the rows.
Grid hull(int compartments) {
    const auto length = static_cast<std::size_t>(compartments / 10);
    Grid grid(length - length / 5, std::vector<std::string>(10, "HU"));
    grid.resize(length, std::vector<std::string>(10, "THv"));
    grid[0][0] = "BR";
    return grid;
}

/// One weapon, fed by a chain that snakes through all the rest.
Grid ammo_chain(int compartments) {
    Grid grid;
    for (int row = 0; row < compartments / 10; ++row) {
        grid.emplace_back(10, row % 2 == 0 ? "AM<" : "AM>");
        grid.back()[row % 2 == 0 ? 0 : 9] = "AM^";
    }
    grid[0][0] = "WP^";
    return grid;
}

/// `pattern` once for each number under `count`, with that number in place of its #.
std::string numbered(std::string_view pattern, int count) {
    const std::size_t mark = pattern.find('#');
    std::string text;
    for (int i = 0; i < count; ++i) {
        text += cat(pattern.substr(0, mark), i, pattern.substr(mark + 1));
    }
    return text;
}

Arguments drawn_hull(int size) {
    return {cells(hull(size))};
}

Arguments dart_after(const std::string& text) {
    return {cat(text, "\n", dart)};
}

std::vector<Load> ships() {
    return {
        {"compartments", "GRID_CHECK", 60, 2'000, drawn_hull, "Legal", too_many},
        {"compartments", "GRID_ADVICE", 60, 2'000, drawn_hull, "Movement 9", too_many},
        {"compartments", "GRID_POST", 60, 2'000, drawn_hull, "Drag 2050", too_many},
        {"compartments", "GRID_WEAKSPOTS", 60, 2'000, drawn_hull, "9", too_many},
        {"compartments, as text", "GRID_MOVEMENT", 60, 2'000,
         [](int n) -> Arguments { return {as_text(hull(n))}; }, "9", too_many},
        {"ammo bays in one chain", "GRID_AMMO", 60, 2'000,
         [](int n) -> Arguments {
             return {cells(ammo_chain(n)), "A1"};
         },
         "7996", too_many},
        {"blocked weapons", "GRID_PROBLEMS", 60, 2'000,
         [](int n) -> Arguments { return {repeated(repeated("WP^ ", 10) + "/", n / 10)}; },
         "NO_BRIDGE", too_many},
        {"misspelt squares", "GRID_PROBLEMS", 60, 2'000,
         [](int n) -> Arguments { return {cells(repeated("Wepon|Amo\n", n / 2))}; }, "code is WP",
         "2,000 squares"},
        {"squares across", "GRID_WIDTH", 20, 200,
         [](int n) -> Arguments { return {"BR" + repeated(" .", n - 2) + " HU"}; }, "200",
         "limit is 200"},
        {"rows down to the origin", "GRID_DRAW", 20, 9'999'990,
         [](int n) -> Arguments {
             return {dart, cat("origin=A", n)};
         },
         "9999992", "origin"},
    };
}

std::vector<Load> posts() {
    return {
        {"lines of prose", "GRID_CHECK", 20, 40'000,
         [](int n) { return dart_after(repeated("I like this one a lot\n", n)); }, "Legal",
         too_long},
        {"lines of column letters", "GRID_CHECK", 20, 70'000,
         [](int n) { return dart_after(repeated("C D E\n1 x y z\n", n)); }, "Legal", too_long},
        {"nested quotations", "GRID_CHECK", 5, 40'000,
         [](int n) { return dart_after(repeated("[quote]BR TH\n", n) + repeated("[/quote]", n)); },
         "Legal", too_long},
        {"sentences with figures", "GRID_CHECK", 5, 20'000,
         [](int n) {
             return dart_after(repeated("so it has Movement 100/9 = 12 and 4 energy\n", n));
         },
         "sentence", too_long},
        {"forum tags on one line", "GRID_CHECK", 20, 140'000,
         [](int n) { return dart_after(repeated("[b][/b]", n)); }, "Legal", too_long},
        {"open brackets", "GRID_CHECK", 20, 990'000,
         [](int n) { return dart_after(repeated("[", n)); }, "Legal", too_long},
        {"claimed stats", "GRID_CHECK", 5, 70'000,
         [](int n) { return dart_after("Stats: " + repeated("Movement 12, ", n)); }, "CLAIM",
         too_long},
        {"empty rows", "GRID_CHECK", 20, 160'000,
         [](int n) { return dart_after(repeated(". . ./", n)); }, "Legal", too_long},
        {"arrows after one code", "GRID_CHECK", 20, 490'000,
         [](int n) -> Arguments { return {"BR WP" + repeated(" ↑", n)}; }, "UNREADABLE", too_long},
        {"tags in a name", "GRID_POST", 5, 200'000,
         [](int n) -> Arguments {
             return {dart, repeated("[b]", n)};
         },
         "Drag 9", too_long},
    };
}

std::vector<Load> others() {
    return {
        {"hits", "GRID_DAMAGE", 10, 240'000,
         [](int n) -> Arguments {
             return {dart, repeated("A3, ", n)};
         },
         "THv*", too_long},
        {"SSD rows", "EXPSTR_SSDEXPLAIN", 30, 80'000,
         [](int n) -> Arguments { return {cells(numbered("Gizmo #|1\n", n))}; }, "80003", too_long},
        {"settings", "EXPSTR_ROW", 10, 40'000,
         [](int n) -> Arguments {
             return {108, {}, numbered("system S#=ignored;", n)};
         },
         "100-129", too_long},
        {"parts of one's own", "GRID_MOVEMENT", 10, 200,
         [](int n) -> Arguments {
             return {dart, numbered("part P#=hull;", n)};
         },
         "11", "limit is 200"},
        {"letters in a code", "GRID_MOVEMENT", 4, 40,
         [](int n) -> Arguments {
             return {dart, cat("part ", repeated("x", n), "=hull")};
         },
         "11", "up to 40"},
        {"decimals", "EXPSTR_ROW", 10, 990'000,
         [](int n) -> Arguments {
             return {"99." + repeated("９", n), "0Xe"};
         },
         "100-129", too_long},
        {"boxes", "EXPSTR_HEADROOM", 100, 1'000'000, [](int n) -> Arguments { return {n}; }, "49",
         "too large"},
        {"rows of a list", "GRID_WEAPONS", 20, 65'536,
         [](int n) -> Arguments {
             return {dart, {}, n};
         },
         "B1", "the limit is"},
        {"cells of a range", "GRID_MARKS", 400, 1'000'000,
         [](int n) -> Arguments { return {Table(n / 20, 20)}; }, "0", "1,000,000 cells"},
    };
}

std::vector<Load>& all_loads() {
    static std::vector<Load> all;
    return all;
}

const Loads ship_loads(ships());
const Loads post_loads(posts());
const Loads other_loads(others());

} // namespace

Loads::Loads(const std::vector<Load>& group) {
    all_loads().insert(all_loads().end(), group.begin(), group.end());
}

const std::vector<Load>& loads() {
    return all_loads();
}

} // namespace starwright::test
