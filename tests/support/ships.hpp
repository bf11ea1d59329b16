// Invented ships for the tests: a few by name, and any number at random.
#pragma once

#include "support/call.hpp"

#include <random>

namespace starwright::test {

inline constexpr const char* dart = ". WP^ . / RE BR BA / THv . THv";
inline constexpr const char* bastion = ". . WP^ AM< . . / . . AM^ AM^ . . / ~ AR AM^ BR AR ~ /"
                                       ". RE BA BA RE . / . THv HU HU THv . / . THv . . THv .";

/// Rows split by / and squares by spaces, with a blank for each dot.
Grid drawn(std::string_view rows);

/// The other way round.
std::string as_text(const Grid& grid, std::string_view between_rows = "\n");

std::string square_name(std::size_t row, std::size_t column);

/// The same draws on every platform, which the standard's distributions don't promise.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    std::size_t below(std::size_t bound) { return engine_() % bound; }
    bool one_in(std::size_t odds) { return below(odds) == 0; }

    template <typename Items>
    const auto& pick(const Items& items) {
        return items[below(std::size(items))];
    }

private:
    std::mt19937 engine_;
};

/// Anything at all, with wings and wrecks. It has at least one compartment.
Grid random_ship(Dice& dice);

/// Undamaged, symmetrical and in one piece, with one bridge and its thrusters at the stern.
Grid random_legal_ship(Dice& dice);

/// Settings that change stats or verdicts. They define the parts that `random_ship` uses.
std::string random_rules(Dice& dice);

} // namespace starwright::test
