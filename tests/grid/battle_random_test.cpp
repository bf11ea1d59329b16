// Random logs, against a second reading of the rulings that is as plain as it can be: it goes turn
// by turn and shot by shot, and shares no code with the ledger.

#include "base/join.hpp"
#include "support/ships.hpp"

#include <algorithm>
#include <map>

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(random_battles)

namespace {

constexpr const char* group_rules =
    "hits AR = 2; hits BR = 3; part BIG = ammo ammo 6; hits BIG = 2;"
    "part CLK = hull regen -2 energy 3";
constexpr int field = 5;

struct Piece {
    std::string code;
    char facing = ' ';
    bool wrecked = false;
    int hits = 0;
    int shots = 0;

    [[nodiscard]] bool is_bay() const { return code == "AM" || code == "BIG"; }
    [[nodiscard]] int full() const { return code == "BIG" ? 6 : 4; }

    [[nodiscard]] int strength() const {
        const std::map<std::string, int> tough{{"AR", 2}, {"BR", 3}, {"BIG", 2}};
        return tough.contains(code) ? tough.at(code) : 1;
    }
};

using Place = std::pair<int, int>; // row, column

std::string name_of(Place place) {
    return square_name(static_cast<std::size_t>(place.first),
                       static_cast<std::size_t>(place.second));
}

struct Line {
    int turn;
    bool ours;
    std::string action;
    std::vector<Place> squares;
    int amount;
};

struct Model {
    std::map<Place, Piece> pieces;
    int energy = 0;

    [[nodiscard]] int intact(const std::string& code) const {
        return static_cast<int>(std::ranges::count_if(pieces, [&](const auto& one) {
            return one.second.code == code && !one.second.wrecked;
        }));
    }

    void change_energy(int by) {
        energy = std::clamp(energy + by, 0, 4 * intact("BA") + 3 * intact("CLK"));
    }

    /// How many steps this bay's shots take to the weapon, or 0 if they don't get there.
    [[nodiscard]] int steps(Place at, Place weapon, bool as_built) const {
        for (int taken = 0; taken <= field * field; ++taken) {
            if (!pieces.contains(at) || (pieces.at(at).wrecked && !as_built)) {
                return 0;
            }
            if (at == weapon || !pieces.at(at).is_bay()) {
                return at == weapon ? taken : 0;
            }
            const std::map<char, Place> suggestions{
                {'^', {-1, 0}}, {'v', {1, 0}}, {'<', {0, -1}}, {'>', {0, 1}}};
            const Place way = suggestions.at(pieces.at(at).facing);
            at = {at.first + way.first, at.second + way.second};
        }
        return 0;
    }

    [[nodiscard]] int shots(Place weapon) const {
        int total = 0;
        for (const auto& [place, piece] : pieces) {
            total += steps(place, weapon, false) > 0 ? piece.shots : 0;
        }
        return total;
    }

    bool fire_once(Place weapon) {
        Piece* farthest = nullptr;
        int most = 0;
        bool built_with_a_bay = false;
        for (auto& [place, piece] : pieces) {
            built_with_a_bay = built_with_a_bay || steps(place, weapon, true) > 0;
            if (piece.shots > 0 && steps(place, weapon, false) > most) {
                most = steps(place, weapon, false);
                farthest = &piece;
            }
        }
        if (farthest != nullptr) {
            --farthest->shots;
        }
        return farthest != nullptr || !built_with_a_bay;
    }

    bool once(const std::string& action, Place place) {
        if (!pieces.contains(place)) {
            return action == "hit";
        }
        Piece& piece = pieces.at(place);
        if (action == "hit") {
            piece.wrecked = piece.wrecked || ++piece.hits == piece.strength();
            piece.shots = piece.wrecked ? 0 : piece.shots;
            change_energy(0);
            return true;
        }
        if (action == "repair") {
            piece.wrecked = false;
            piece.hits = 0;
            return true;
        }
        if (action == "reload") {
            piece.shots = piece.full();
            return piece.is_bay() && !piece.wrecked;
        }
        return piece.code == "WP" && !piece.wrecked && fire_once(place);
    }

    /// If it fails, the model is left half changed, and must be thrown away.
    bool attempt(const Line& line) {
        if (line.action != "hit" && intact("BR") == 0) {
            return false;
        }
        if (line.action == "spend" || line.action == "gain") {
            const bool affordable = line.action == "gain" || line.amount <= energy;
            change_energy(line.action == "gain" ? line.amount : -line.amount);
            return affordable;
        }
        bool done = true;
        for (const Place& place : line.squares) {
            for (int time = 0; time < line.amount; ++time) {
                done = done && once(line.action, place);
            }
        }
        return done;
    }

    [[nodiscard]] Grid drawing() const {
        Grid grid(field, std::vector<std::string>(field));
        for (const auto& [place, piece] : pieces) {
            grid[static_cast<std::size_t>(place.first)][static_cast<std::size_t>(place.second)] =
                piece.code + (piece.facing == ' ' ? "" : std::string(1, piece.facing)) +
                (piece.wrecked ? "*" : "");
        }
        return grid;
    }
};

int roll(Dice& dice, int sides) {
    return static_cast<int>(dice.below(static_cast<std::size_t>(sides)));
}

Model random_model(Dice& dice) {
    const std::vector<std::string> codes{"AM", "AM", "AM", "AM", "AM", "BIG", "BIG", "WP", "WP",
                                         "RE", "RE", "BA", "BA", "AR", "TH",  "CLK", ""};
    Model model;
    for (int square = 0; square < field * field; ++square) {
        Piece piece{dice.pick(codes)};
        piece.facing =
            piece.is_bay() || piece.code == "WP" ? dice.pick(std::string("^^^<>v")) : ' ';
        piece.wrecked = dice.one_in(20);
        piece.shots = piece.is_bay() && !piece.wrecked ? piece.full() : 0;
        if (!piece.code.empty()) {
            model.pieces[{square / field, square % field}] = piece;
        }
    }
    model.pieces[{field - 1, 0}] = {"BR"};
    model.change_energy(1000);
    return model;
}

Line random_line(Dice& dice, const Model& model) {
    const std::vector<std::string> actions{"hit",  "hit",    "repair", "repair", "fire",
                                           "fire", "reload", "spend",  "spend",  "gain"};
    Line line{1 + roll(dice, 8), !dice.one_in(6), dice.pick(actions), {}, 1 + roll(dice, 3)};
    const std::string wanted = line.action == "fire" ? "WP" : "AM";
    const bool aimed = (line.action == "fire" || line.action == "reload") && !dice.one_in(8);
    for (int left = line.action == "spend" || line.action == "gain" ? 0 : 1 + roll(dice, 2),
             tries = 0;
         left > 0; ++tries) {
        const Place place{roll(dice, field), roll(dice, field)};
        if (!aimed || tries > 50 ||
            (model.pieces.contains(place) && model.pieces.at(place).code == wanted)) {
            line.squares.push_back(place);
            --left;
        }
    }
    return line;
}

/// It leaves out a turn, a ship or an amount of 1 where it may, as people do.
Table typed_log(Dice& dice, const std::vector<Line>& lines) {
    Grid rows;
    const Line* above = nullptr;
    for (const Line& line : lines) {
        std::string squares;
        for (const Place& place : line.squares) {
            squares += name_of(place) + (dice.one_in(2) ? ", " : " ");
        }
        const bool lazy = above != nullptr && dice.one_in(2);
        const std::string ship = line.ours ? "Ours" : "Theirs";
        rows.push_back({lazy && above->turn == line.turn ? "" : cat(line.turn),
                        lazy && above->ours == line.ours ? "" : ship, line.action, squares,
                        lazy && line.amount == 1 && !squares.empty() ? "" : cat(line.amount)});
        above = &line;
    }
    return cells(rows);
}

void play_turn(Model& model, const std::vector<Line>& lines, int turn, std::vector<int>& skipped) {
    model.change_energy(turn > 1 ? model.intact("RE") - 2 * model.intact("CLK") : 0);
    int row = 0;
    for (const Line& line : lines) {
        ++row;
        if (line.ours && line.turn == turn) {
            Model changed = model;
            if (changed.attempt(line)) {
                model = changed;
            } else {
                skipped.push_back(row);
            }
        }
    }
    std::ranges::sort(skipped);
}

std::vector<int> rows_in(const std::string& faults) {
    std::vector<int> rows;
    for (std::size_t at = faults.find("Row "); at != std::string::npos;
         at = faults.find("Row ", at + 1)) {
        rows.push_back(std::stoi(faults.substr(at + 4)));
    }
    return rows;
}

} // namespace

BOOST_AUTO_TEST_CASE(the_ledger_agrees_with_a_plain_reading) {
    int weapons_with_shots = 0;
    for (unsigned seed = 1; seed <= 120; ++seed) {
        Dice dice(seed);
        Model model = random_model(dice);
        const Table ship = cells(model.drawing());
        std::vector<Line> lines(40);
        std::ranges::generate(lines, [&] { return random_line(dice, model); });
        const Table log = typed_log(dice, lines);
        std::vector<int> skipped;
        for (int turn = 1; turn <= 10; ++turn) {
            BOOST_TEST_INFO_SCOPE("seed " << seed << ", turn " << turn);
            play_turn(model, lines, turn, skipped);
            const auto ask = [&](const std::string& what) {
                return call("GRID_BATTLE", {what, ship, log, turn, "ours", group_rules});
            };
            BOOST_TEST_REQUIRE(ask("ship") ==
                               call("GRID_DAMAGE", {cells(model.drawing()), "", group_rules}));
            BOOST_TEST_REQUIRE(ask("energy") == cat(model.energy));
            BOOST_TEST_REQUIRE(rows_in(ask("faults")) == skipped, boost::test_tools::per_element());
            for (const auto& [place, piece] : model.pieces) {
                if (piece.code == "WP") {
                    BOOST_TEST_REQUIRE(ask("shots " + name_of(place)) == cat(model.shots(place)));
                    weapons_with_shots += model.shots(place) > 0 ? 1 : 0;
                }
            }
        }
    }
    BOOST_TEST(weapons_with_shots > 300);
}

BOOST_AUTO_TEST_SUITE_END()
