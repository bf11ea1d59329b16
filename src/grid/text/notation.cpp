#include "grid/text/notation.hpp"

#include "base/join.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace starwright::grid {
namespace {

struct Arrow {
    std::string_view text;
    Facing facing;
};

// The first four are the ones that we write, in the order of `Facing`.
constexpr std::array<Arrow, 9> arrows{{{"^", Facing::north},
                                       {">", Facing::east},
                                       {"v", Facing::south},
                                       {"<", Facing::west},
                                       {"V", Facing::south},
                                       {"↑", Facing::north},
                                       {"→", Facing::east},
                                       {"↓", Facing::south},
                                       {"←", Facing::west}}};

struct Faced {
    std::string_view rest;
    std::optional<Facing> facing;
};

/// Takes one * off either end.
std::string_view without_star(std::string_view text, bool& destroyed) {
    text = trim(text, " ");
    if (!destroyed && (text.starts_with('*') || text.ends_with('*'))) {
        destroyed = true;
        return trim(text.substr(text.starts_with('*') ? 1 : 0, text.size() - 1), " ");
    }
    return text;
}

std::optional<Faced> without_compass_point(std::string_view text) {
    const std::size_t gap = text.find_last_of(" -");
    if (gap == std::string_view::npos) {
        return std::nullopt;
    }
    const std::string point = lower_case(text.substr(gap + 1));
    std::string_view rest = trim(text.substr(0, gap + 1), " ");
    rest.remove_suffix(rest.ends_with('-') ? 1 : 0);
    for (const Facing facing : facings) {
        if (point == facing_name(facing) || point == facing_name(facing).substr(0, 1)) {
            return Faced{rest, facing};
        }
    }
    return std::nullopt;
}

std::optional<Compartment> read_code(Faced faced, bool destroyed, const Parts& parts) {
    std::optional<Part> part = parts.find(without_star(faced.rest, destroyed));
    if (!part) {
        return std::nullopt;
    }
    if (!part->has_facing()) {
        faced.facing.reset();
    } else if (part->kind == Kind::thruster && !faced.facing) {
        faced.facing = Facing::south;
    }
    return Compartment{{}, std::move(*part), faced.facing, destroyed};
}

} // namespace

bool is_empty_mark(std::string_view typed) {
    typed = trim(typed);
    return typed.empty() || typed == "." || typed == "0";
}

bool is_faint_mark(std::string_view word) {
    constexpr std::array<std::string_view, 17> marks{"-",  "--",  "---", "_", "__", "___",
                                                     "..", "...", "…",   "·", "··", "•",
                                                     "∙",  "⋅",   "–",   "—", "□"};
    return !word.empty() && !is_ascii_letter(word.front()) &&
           std::ranges::find(marks, word) != marks.end();
}

bool is_empty_in_text(std::string_view word) {
    return is_empty_mark(word) || is_faint_mark(word);
}

std::optional<Compartment> read_compartment(std::string_view typed, const Parts& parts) {
    const std::string upper = upper_case(trim(typed));
    bool destroyed = false;
    const std::string_view text = without_star(upper, destroyed);
    // An arrow after the code is tried first: that is how we write it.
    for (const Arrow& arrow : arrows) {
        const std::size_t rest = text.size() - std::min(arrow.text.size(), text.size());
        if (same_short_text(text.substr(rest), arrow.text)) {
            if (auto found = read_code({text.substr(0, rest), arrow.facing}, destroyed, parts)) {
                return found;
            }
        }
    }
    if (auto found = read_code({text, std::nullopt}, destroyed, parts)) {
        return found;
    }
    for (const Arrow& arrow : arrows) {
        if (text.starts_with(arrow.text)) {
            const Faced faced{text.substr(arrow.text.size()), arrow.facing};
            if (auto found = read_code(faced, destroyed, parts)) {
                return found;
            }
        }
    }
    const std::optional<Faced> faced = without_compass_point(text);
    return faced ? read_code(*faced, destroyed, parts) : std::nullopt;
}

bool reads_as_square(std::string_view typed, const Parts& parts) {
    return is_empty_mark(typed) || trim(typed) == wing_mark ||
           read_compartment(typed, parts).has_value();
}

bool is_arrow(std::string_view word) {
    return std::ranges::find(arrows, word, &Arrow::text) != arrows.end();
}

bool holds_arrow(std::string_view word) {
    return is_arrow(word) || std::ranges::any_of(arrows, [word](const Arrow& arrow) {
               return !is_ascii_letter(arrow.text.front()) &&
                      word.find(arrow.text) != std::string_view::npos;
           });
}

std::string spell(const Compartment& compartment) {
    const std::optional<Facing> marked = compartment.marked;
    return cat(compartment.part.code,
               marked ? arrows.at(static_cast<std::size_t>(*marked)).text : "",
               compartment.destroyed ? "*" : "");
}

} // namespace starwright::grid
