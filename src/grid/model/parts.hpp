// The kinds of compartment: the built-in ones, and those that a group defines from them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

enum class Kind { bridge, reactor, battery, thruster, weapon, ammo, shield, armor, hull };

/// What one intact compartment gives its ship.
struct Figures {
    std::int64_t thrust = 0;
    std::int64_t regen = 0;
    std::int64_t energy = 0;
    std::int64_t shots = 0;
    std::int64_t hits = 1; // that it takes to destroy it

    bool operator==(const Figures&) const = default;
};

struct BuiltIn {
    Kind kind;
    std::string_view code;
    std::string_view name;                     // which the notation also reads
    std::array<std::string_view, 2> spellings; // besides the code and the name
    Figures figures;                           // Gravedust's
};

// clang-format off
inline constexpr std::array<BuiltIn, 9> built_ins{{
    {Kind::bridge,   "BR", "Bridge",   {},              {}},
    {Kind::reactor,  "RE", "Reactor",  {"R"},           {.regen = 1}},
    {Kind::battery,  "BA", "Battery",  {"Batt"},        {.energy = 4}},
    {Kind::thruster, "TH", "Thruster", {"Engine", "T"}, {.thrust = 50}},
    {Kind::weapon,   "WP", "Weapon",   {"Gun", "W"},    {}},
    {Kind::ammo,     "AM", "Ammo",     {"Ammunition"},  {.shots = 4}},
    {Kind::shield,   "SH", "Shield",   {},              {}},
    {Kind::armor,    "AR", "Armor",    {"Armour"},      {}},
    {Kind::hull,     "HU", "Hull",     {},              {}},
}};
// clang-format on

constexpr const BuiltIn& built_in(Kind kind) {
    return built_ins.at(static_cast<std::size_t>(kind));
}

struct Part {
    Kind kind;
    std::string code; // in upper case
    bool symmetric = false;
    bool unobstructed = false;
    Figures figures{};
    std::string name{}; // a group's own name for it, if it has one

    /// With no house rules. `Parts::of` follows them.
    static Part of(Kind kind) {
        return {kind, std::string(built_in(kind).code), false, false, built_in(kind).figures};
    }

    [[nodiscard]] bool is_built_in() const { return code == built_in(kind).code; }
    [[nodiscard]] bool needs_matching_twin() const { return symmetric || kind == Kind::thruster; }

    [[nodiscard]] bool needs_clear_line() const {
        return unobstructed || kind == Kind::weapon || kind == Kind::thruster;
    }

    [[nodiscard]] bool has_facing() const { return needs_clear_line() || kind == Kind::ammo; }

    bool operator==(const Part&) const = default;
};

std::optional<Kind> find_built_in(std::string_view spelling);

/// Why a group's own part can't have its code.
struct CodeFault {
    enum class Cause { malformed, taken, arrow, like_arrow, too_many };

    Cause cause;
    std::optional<Part> other{}; // that has the code, or could be taken for it
};

/// The parts that a ship may use.
class Parts {
public:
    static constexpr std::size_t most_own_parts = 200;
    static constexpr std::size_t longest_code = 40;

    Parts();

    /// A built-in part, with its figures under the house rules.
    [[nodiscard]] Part of(Kind kind) const;

    /// For a house rule to change. Parts that are defined afterwards start from them.
    Figures& figures_of(Kind kind) { return usual_.at(static_cast<std::size_t>(kind)); }

    /// Adds a group's own part, unless its code won't do.
    [[nodiscard]] std::optional<CodeFault> define(Part part);

    /// By any spelling, in upper case.
    [[nodiscard]] std::optional<Part> find(std::string_view spelling) const;

    /// The part with the spelling that is most like `typed`.
    [[nodiscard]] Part nearest(std::string_view typed) const;

    /// The built-in parts, then the group's own as they were defined.
    [[nodiscard]] std::vector<Part> all() const;

private:
    std::array<Figures, built_ins.size()> usual_;
    std::vector<Part> own_;
    std::map<std::string, std::size_t, std::less<>> own_by_code_;
};

} // namespace starwright::grid
