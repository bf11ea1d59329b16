#include "words/parts.hpp"

#include "words/phrase.hpp"
#include "words/sentence.hpp"

#include <array>

namespace starwright::words {
namespace {

using grid::Kind;

std::string needs_line_of_fire() {
    return say("Needs a facing, and a clear line that way.");
}

std::string purpose_of(const grid::Part& part) {
    switch (part.kind) {
    case Kind::bridge:
        return say("A ship has exactly one, and is out of action when it is destroyed.");
    case Kind::thruster:
        return say("Gives {thrust} Thrust. Faces south, into a clear line or another thruster, and "
                   "its twin must be the same part.",
                   part.figures.thrust);
    case Kind::weapon:
        return needs_line_of_fire();
    case Kind::ammo:
        return say_for(part.figures.shots,
                       "Holds {count} shot. Needs a facing, toward a weapon or another bay.",
                       "Holds {count} shots. Needs a facing, toward a weapon or another bay.",
                       part.figures.shots);
    case Kind::reactor:
    case Kind::battery:
        return {};
    case Kind::shield:
    case Kind::armor:
    case Kind::hull:
        break;
    }
    return say("Counts as a compartment.");
}

std::string regen_of(const grid::Part& part) {
    const std::int64_t regen = part.figures.regen;
    if (regen < 0) {
        return say("Takes {regen} Regen.", -regen);
    }
    return regen > 0 || part.kind == Kind::reactor ? say("Gives {regen} Regen.", regen) : "";
}

} // namespace

std::string noun(const grid::Part& part) {
    constexpr std::array<std::string_view, grid::built_ins.size()> nouns{
        "bridge",   "reactor", "battery", "thruster", "weapon",
        "ammo bay", "shield",  "armor",   "hull"};
    const std::string_view kind = nouns.at(static_cast<std::size_t>(part.kind));
    if (part.is_built_in()) {
        return std::string(kind);
    }
    return part.name.empty() ? say("{code} {kind}", part.code, kind) : part.name;
}

std::string title(const grid::Part& part) {
    return part.is_built_in() ? std::string(grid::built_in(part.kind).name) : noun(part);
}

std::string mention(const grid::Compartment& compartment) {
    return say("the {part} on {square}", noun(compartment.part), compartment.square.name());
}

std::string facing_part(const grid::Part& part, grid::Facing facing) {
    return say("{part}, facing {direction}", noun(part), grid::facing_name(facing));
}

std::string shield_wing() {
    return say("shield wing");
}

std::string explain_part(const grid::Part& part) {
    const grid::Part base = grid::Part::of(part.kind);
    const grid::Figures& figures = part.figures;
    return paragraph({
        purpose_of(part),
        regen_of(part),
        figures.energy > 0 || part.kind == Kind::battery
            ? say("Holds {energy} Energy.", figures.energy)
            : "",
        part.needs_clear_line() && !base.needs_clear_line() ? needs_line_of_fire() : "",
        part.needs_matching_twin() && !base.needs_matching_twin()
            ? say("Its twin must be the same part.")
            : "",
        figures.hits > 1 ? say("In a battle log, it takes {count} hits to destroy.", figures.hits)
                         : "",
    });
}

std::string not_a_part(std::string_view typed, const grid::Part& nearest) {
    return say("The part argument is {typed}, which is not a part. Give a code with no facing, "
               "such as {code}. GRID_PARTS lists them.",
               quote(typed), nearest.code);
}

std::string not_a_square(std::string_view typed) {
    return say("The square argument is {typed}, which is not the name of a square. Give its name "
               "as text, such as \"C1\".",
               quote(typed));
}

std::string not_a_weapon(std::string_view typed, const grid::Compartment* found) {
    return paragraph({found == nullptr
                          ? say("The square argument is {typed}, which is empty.", quote(typed))
                          : say("The square argument is {typed}, which holds the {part}.",
                                quote(typed), noun(found->part)),
                      say("Give a weapon's square. GRID_WEAPONS lists them.")});
}

std::string will_not_fit(grid::Box drawing, std::int64_t columns, std::int64_t rows) {
    return say("The drawing is {width} wide and {length} long, and won't fit in {columns} and "
               "{rows}. Ask for a larger grid.",
               drawing.width, drawing.height, counted(columns, "column"), counted(rows, "row"));
}

std::string wording(const grid::ShipFault& fault) {
    if (const auto* many = std::get_if<grid::TooManyCompartments>(&fault)) {
        return say("The ship has more than {most} compartments, which is the limit: the first one "
                   "too many is on {square}. Make it smaller.",
                   with_commas(grid::most_compartments), many->first_extra.name());
    }
    const grid::Box box = std::get<grid::DrawingTooLarge>(fault).drawing;
    return say("The drawing runs from {first} to {last}, {width} wide and {length} long, and the "
               "limit is {most} squares either way. Clear any stray square, or make it smaller.",
               grid::Square{box.top, box.left}.name(),
               grid::Square{box.bottom(), box.right()}.name(), box.width, box.height,
               grid::most_squares_across);
}

} // namespace starwright::words
