// What a ship card shows. Every word in it comes from the caller.
#pragma once

#include "grid/model/parts.hpp"
#include "grid/model/square.hpp"
#include "grid/rules/symmetry.hpp"
#include "picture/svg.hpp"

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
    std::string badge{};          // a weapon's shots
    std::optional<Colour> ring{}; // marks a part that is new, or has just been hit
};

/// A line of fire or an exhaust, from a part outwards.
struct Beam {
    grid::Square from;
    grid::Facing facing;
    bool is_exhaust = false;
    std::optional<grid::Square> blocker{}; // without one, it runs to the edge of the grid
};

struct DeckPlan {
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
    DeckPlan plan;
    std::vector<Figure> headline{}; // large
    std::vector<Figure> details{};
    std::string verdict{};
    Tone tone = Tone::plain;
    std::vector<Section> sections{};
    std::vector<Key> legend{};
    std::string footer{};
};

/// A battle's turn. Of each ship, it shows the name, the plan, the verdict and the footer.
struct Turn {
    std::string title;
    std::vector<Card> ships{};
    std::vector<std::string> notes{};
    std::vector<Key> legend{};
    std::string footer{};
};

/// 1,200 pixels wide, in type that can be read at 800.
Picture draw(const Turn& turn);

/// The ship card, at least 1,200 pixels wide.
Picture draw(const Card& card);

/// The ship on a labelled grid, with a square to spare all round it. It is drawn for a backdrop of
/// `colours::space`.
Picture draw(const DeckPlan& plan);

/// A deck plan of one size for any ship. One of more than `most_icons` parts is drawn in patches.
struct Thumbnail {
    Picture picture;
    grid::Box squares;
    Rect place; // of those squares in the picture

    [[nodiscard]] Rect place_of(grid::Square square) const;
};

Thumbnail thumbnail_of(const DeckPlan& plan, std::optional<grid::Axis> mirror_line,
                       std::array<int, 2> size = {520, 270}, std::size_t most_icons = 80);

} // namespace starwright::picture
