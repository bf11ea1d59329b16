// The kinds of compartment: the built-in ones, and those that a group defines from them.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::grid {

enum class Kind { bridge, reactor, battery, thruster, weapon, ammo, shield, armor, hull };

struct BuiltIn {
    Kind kind;
    std::string_view code;
    std::string_view name;
    std::string_view noun;                     // in a sentence
    std::array<std::string_view, 2> spellings; // besides the code and the name
};

// clang-format off
inline constexpr std::array<BuiltIn, 9> built_ins{{
    {Kind::bridge,   "BR", "Bridge",   "bridge",   {}},
    {Kind::reactor,  "RE", "Reactor",  "reactor",  {"R"}},
    {Kind::battery,  "BA", "Battery",  "battery",  {"Batt"}},
    {Kind::thruster, "TH", "Thruster", "thruster", {"Engine", "T"}},
    {Kind::weapon,   "WP", "Weapon",   "weapon",   {"Gun", "W"}},
    {Kind::ammo,     "AM", "Ammo",     "ammo bay", {"Ammunition"}},
    {Kind::shield,   "SH", "Shield",   "shield",   {}},
    {Kind::armor,    "AR", "Armor",    "armor",    {"Armour"}},
    {Kind::hull,     "HU", "Hull",     "hull",     {}},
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

    static Part of(Kind kind) { return {kind, std::string(built_in(kind).code)}; }

    [[nodiscard]] bool is_built_in() const { return code == built_in(kind).code; }
    [[nodiscard]] bool needs_matching_twin() const { return symmetric || kind == Kind::thruster; }

    [[nodiscard]] bool needs_clear_line() const {
        return unobstructed || kind == Kind::weapon || kind == Kind::thruster;
    }

    [[nodiscard]] bool has_facing() const { return needs_clear_line() || kind == Kind::ammo; }

    /// "weapon", or "LZ weapon" for a group's own.
    [[nodiscard]] std::string noun() const;

    bool operator==(const Part&) const = default;
};

std::optional<Kind> find_built_in(std::string_view spelling);

/// The parts that a ship may use.
class Parts {
public:
    static constexpr std::size_t most_own_parts = 200;
    static constexpr std::size_t longest_code = 40;

    /// Adds a group's own part. Throws `InputError`, starting with `label`, if its code won't do.
    void define(Part part, std::string_view label);

    /// By any spelling, in upper case.
    [[nodiscard]] std::optional<Part> find(std::string_view spelling) const;

    /// The part with the spelling that is most like `typed`.
    [[nodiscard]] Part nearest(std::string_view typed) const;

    /// The built-in parts, then the group's own as they were defined.
    [[nodiscard]] std::vector<Part> all() const;

private:
    std::vector<Part> own_;
    std::map<std::string, std::size_t, std::less<>> own_by_code_;
};

} // namespace starwright::grid
