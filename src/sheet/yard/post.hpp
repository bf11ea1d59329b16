// A Star Fleet Battles ship as a forum post, and ships read from posts or from a table.
#pragma once

#include "sheet/yard/yard.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::sheet {

/// For a ship that has figures. A variant is written whole.
std::string post_of(const Vessel& ship);

struct PastedShip {
    ByField<std::string> fields{};
    std::vector<std::pair<std::string, std::string>> systems{}; // names and counts, as written
    std::optional<std::int64_t> stated_strength{};

    /// Its systems stand for a table's totals, and give way to the real ones of a ship of its name.
    bool from_totals = false;
};

struct Pasted {
    std::vector<PastedShip> ships;
    std::vector<std::string> skipped; // lines among a post's systems that have no count
};

/// Reads posts, a list of systems and counts, a table of empire, ship, system and boxes, or a table
/// with a row for each ship. `text` is normalised. Throws `InputError` if it holds no ship.
Pasted read_pasted(std::string_view text);

} // namespace starwright::sheet
