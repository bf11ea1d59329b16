// Ships too large for an exhaustive search, of any shape and crammed with guns. Each is a witness
// that the designer can do at least as well with its parts.

#include "base/join.hpp"
#include "grid/advice/measures.hpp"
#include "grid/designer/designer.hpp"
#include "grid/rules/legality.hpp"
#include "grid/text/notation.hpp"
#include "grid/text/writer.hpp"
#include "support/designs.hpp"

#include <map>

namespace starwright::test {

BOOST_AUTO_TEST_SUITE(designer_witness)

namespace {

class Witness {
public:
    Witness(Dice& dice, const grid::Rules& rules) : rules_(&rules) {
        grow(dice);
        for (const grid::Square square : shuffled(dice)) {
            const grid::Ship tried = with({square}, "BR");
            if (grid::bridge_cover(tried) > cover_) {
                cover_ = grid::bridge_cover(tried).value();
                bridge_ = square;
            }
        }
        parts_[bridge_] = grid::read_compartment("BR", rules.parts).value();
        for (auto square = parts_.rbegin(); square != parts_.rend(); ++square) {
            if (!dice.one_in(4)) {
                try_part({square->first, twin(square->first)}, "TH");
            }
        }
        for (const grid::Square square : shuffled(dice)) {
            constexpr std::array twinned{"LZ^", "LZv", "SG"};
            constexpr std::array single{"WP^", "WP>", "WPv", "WP<", "DK>", "AM^", "AMv", "AM<"};
            if (dice.one_in(12)) {
                try_part({square, twin(square)}, dice.pick(twinned));
            }
            for (int tries = 0; tries < 6; ++tries) {
                try_part({square}, dice.pick(single));
            }
        }
    }

    [[nodiscard]] grid::Ship ship() const { return with({}, "HU"); }

    [[nodiscard]] std::string wishes(Dice& dice) const {
        std::map<std::string, int> counts;
        std::map<int, int> chains;
        int longest = 1;
        for (const auto& [square, one] : parts_) {
            if (one.is(grid::Kind::thruster)) {
                longest = std::max(longest, ++chains[square.column]);
            } else if (!one.is(grid::Kind::bridge) && one.part.code != "HU") {
                ++counts[one.is(grid::Kind::ammo) || dice.one_in(10) ? one.part.code : spell(one)];
            }
        }
        std::string text = cat("cover = ", cover_, "; chain = ", longest);
        for (const auto& [part, count] : counts) {
            text += cat("; ", part, " = ", count);
        }
        return text;
    }

private:
    [[nodiscard]] grid::Square twin(grid::Square square) const {
        return {square.row, column_sum_ - square.column};
    }

    [[nodiscard]] std::vector<grid::Square> shuffled(Dice& dice) const {
        std::vector<grid::Square> squares;
        for (const auto& [square, one] : parts_) {
            squares.push_back(square);
            std::swap(squares.back(), squares[dice.below(squares.size())]);
        }
        return squares;
    }

    void grow(Dice& dice) {
        column_sum_ = dice.one_in(3) ? 21 : 20;
        const std::size_t size = 8 + dice.below(22);
        for (grid::Square square{10, 10}; parts_.size() < size;
             square = shuffled(dice).front().next(dice.pick(grid::facings))) {
            if (square.column > 6 && square.column < 14 && square.row > 1 && square.row < 20) {
                parts_[square] =
                    parts_[twin(square)] = {{}, rules_->parts.of(grid::Kind::hull), {}};
            }
        }
    }

    [[nodiscard]] grid::Ship with(const std::vector<grid::Square>& squares,
                                  const char* code) const {
        std::vector<grid::Compartment> all;
        for (const auto& [square, one] : parts_) {
            const bool changes = std::ranges::count(squares, square) > 0;
            all.push_back(changes ? grid::read_compartment(code, rules_->parts).value() : one);
            all.back().square = square;
        }
        return {{1, 1, 20, 20}, std::move(all)};
    }

    /// In place of hull, if the real rules allow it.
    void try_part(const std::vector<grid::Square>& squares, const char* code) {
        if (std::ranges::any_of(squares, [&](auto s) { return parts_.at(s).part.code != "HU"; })) {
            return;
        }
        const grid::Ship tried = with(squares, code);
        if (std::ranges::all_of(grid::inspect_design(tried, *rules_), [](const grid::Finding& f) {
                return f.code == grid::Code::immobile || f.code == grid::Code::width_reading;
            })) {
            for (const grid::Square square : squares) {
                parts_[square] = *tried.at(square);
            }
        }
    }

    const grid::Rules* rules_;
    std::map<grid::Square, grid::Compartment> parts_;
    int column_sum_ = 0;
    grid::Square bridge_;
    std::int64_t cover_ = -1;
};

} // namespace

BOOST_AUTO_TEST_CASE(no_ship_beats_one_that_is_proved_best) {
    const std::string own =
        "part LZ = weapon symmetric; part SG = shield symmetric; part DK = hull unobstructed";
    const grid::Rules rules = WishList("RE = 1", own).rules;
    Dice dice(17);
    int proved = 0;
    constexpr int rounds = 400;
    for (int round = 0; round < rounds; ++round) {
        const Witness witness(dice, rules);
        const grid::Ship ship = witness.ship();
        // Only the witness's own width is any good, so the designer can't dodge to an easier one.
        const char* reading = round % 4 == 0 ? "; width = count" : "";
        const WishList plain("RE = 1", cat(own, reading));
        const std::string penalty =
            cat("; penalty ", grid::stats_of(ship, plain.rules).counts.width, " = 0");
        std::string others;
        for (int width = 1; width <= 9; ++width) {
            const std::string name = cat("; penalty ", width, " =");
            others += penalty.starts_with(name) ? penalty : cat(name, " 500");
        }
        const WishList list(witness.wishes(dice),
                            cat(own, reading, others, "; cap = 50; max = ", ship.size()));
        BOOST_TEST_INFO_SCOPE(list.shown() << "\n" << grid::write_drawing(ship));
        BOOST_REQUIRE(list.fault_in(ship).empty());
        const auto answer = grid::design(list.wishes, list.rules);
        if (std::visit([](const auto& either) { return either.proved; }, answer)) {
            BOOST_REQUIRE(answer.index() == 0);
            BOOST_TEST(list.merit(std::get<0>(answer).ship) >= list.merit(ship));
            ++proved;
        }
    }
    BOOST_TEST(proved > rounds * 9 / 10);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
