// What a ship card shows. Every word in it comes from the caller.
#pragma once

#include "grid/model/parts.hpp"
#include "grid/model/square.hpp"

#include <optional>
#include <string>
#include <vector>

namespace starwright::picture {

enum class Condition { working, cut_off, wreck };
enum class Tone { plain, good, warning, error };

/// One compartment.
struct Tile {
    grid::Square square;
    std::optional<grid::Kind> kind; // none for a square that can't be read
    std::string code{};             // shown only if given: for a group's own part
    std::optional<grid::Facing> facing{};
    bool feeds = false; // its output goes on into the next link of a chain, or into a weapon
    Condition condition = Condition::working;
    Tone fault = Tone::plain;
    std::string badge{}; // a weapon's shots
};

/// A line of fire or an exhaust, from a part outwards.
struct Beam {
    grid::Square from;
    grid::Facing facing;
    bool is_exhaust = false;
    std::optional<grid::Square> blocker{}; // without one, it runs to the edge of the grid
};

struct Plan {
    std::vector<Tile> tiles;
    std::vector<grid::Square> wings{};
    std::vector<Beam> beams{};
};

struct Figure {
    std::string label;
    std::string value;
};

struct Line {
    std::string label;
    std::string text;
    Tone tone = Tone::plain;
};

struct Section {
    std::string heading;
    std::vector<Line> lines;
};

/// An entry of the legend.
struct Key {
    std::optional<Tile> tile; // none for a shield wing
    std::string name;
    std::string note{};
};

struct Card {
    std::string name;
    Plan plan;
    std::vector<Figure> headline{}; // large
    std::vector<Figure> details{};
    std::string verdict{};
    Tone tone = Tone::plain;
    std::vector<Section> sections{};
    std::vector<Key> legend{};
    std::string footer{};
};

} // namespace starwright::picture
