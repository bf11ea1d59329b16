// Each part has a shape of its own, and each state a mark, so that a card needs no colour.

#include "picture/icons.hpp"

#include <algorithm>

namespace starwright::picture {
namespace {

constexpr Rect tile_edge{-47, -47, 94, 94};
constexpr double tile_corner = 11;

struct Inks {
    Colour dark;
    Colour light;
    Colour ground;

    [[nodiscard]] Paint solid() const { return {dark}; }
    [[nodiscard]] Paint outlined(double width = 5) const { return {light, Stroke{dark, width}}; }
    [[nodiscard]] Paint lines(double width = 5) const { return {.stroke = Stroke{dark, width}}; }
};

void bridge_icon(Drawing& icon, const Inks& ink) {
    icon.circle({}, 35, ink.solid());
    icon.path("M0-27L7-9L26-8L11 4L16 22L0 12L-16 22L-11 4L-26-8L-7-9Z", {ink.light});
}

void reactor_icon(Drawing& icon, const Inks& ink) {
    Drawing orbit;
    orbit.path("M0-35C18-35 18 35 0 35C-18 35-18-35 0-35Z", ink.lines(4.5));
    for (const int degrees : {0, 60, 120}) {
        icon.place(orbit, {}, 1, degrees);
    }
    icon.circle({}, 7, ink.solid());
}

void battery_icon(Drawing& icon, const Inks& ink) {
    icon.rect({-9, -36, 18, 10}, ink.solid(), 2);
    icon.rect({-22, -28, 44, 63}, ink.solid(), 6);
    icon.path("M6-21L-13 8L-2 8L-6 28L13-2L2-2Z", {ink.light});
}

void thruster_icon(Drawing& icon, const Inks& ink) {
    icon.path("M-10 8C-22 0-29-16-31-34L31-34C29-16 22 0 10 8Z", ink.outlined());
    icon.path("M-5 6L-11-34M5 6L11-34", ink.lines(3));
    icon.rect({-18, 8, 36, 27}, ink.solid(), 7);
}

void weapon_icon(Drawing& icon, const Inks& ink) {
    Drawing barrel;
    barrel.path("M-4 0L-4-31L-6.5-31L-6.5-42L6.5-42L6.5-31L4-31L4-14L6.5-14L6.5 0L-6.5 0L-6.5-14"
                "L-4-14Z",
                ink.solid());
    icon.place(barrel, {-11, 0});
    icon.place(barrel, {11, 0});
    icon.path("M-21-4L21-4L31 9L31 25L23 33L-23 33L-31 25L-31 9Z", ink.solid());
    icon.path("M0 4L15 17L15 26L0 14L-15 26L-15 17Z", {ink.light});
}

void ammo_icon(Drawing& icon, const Inks& ink) {
    Drawing shell;
    shell.path("M-7-6C-7-18-4-25 0-30C4-25 7-18 7-6Z", {ink.dark, Stroke{ink.dark, 4}});
    shell.rect({-7, -6, 14, 35}, ink.outlined(4));
    for (const double x : {-23.0, 0.0, 23.0}) {
        icon.place(shell, {x, 0});
    }
}

void shield_icon(Drawing& icon, const Inks& ink) {
    icon.path("M0-33C8-27 18-25 28-25C29 6 22 24 0 35C-22 24-29 6-28-25C-18-25-8-27 0-33Z",
              ink.outlined());
    icon.path("M0-33C8-27 18-25 28-25C29 6 22 24 0 35Z", ink.solid());
}

void armor_icon(Drawing& icon, const Inks& ink) {
    icon.rect({-33, -31, 66, 62}, ink.solid(), 4);
    icon.path("M-34-10L34-10M-34 11L34 11M0-32L0-10M-16-10L-16 11M16-10L16 11M0 11L0 32",
              {.stroke = Stroke{ink.ground, 4}});
}

void hull_icon(Drawing& icon, const Inks& ink) {
    icon.path("M-26-26L26-26L26 26L-26 26ZM0-26L26 0L0 26L-26 0Z", ink.lines(3.5));
}

Drawing icon_of(std::optional<grid::Kind> kind, const Inks& ink) {
    // In the order of `grid::Kind`. Those with a facing point north.
    constexpr std::array icons{bridge_icon, reactor_icon, battery_icon, thruster_icon, weapon_icon,
                               ammo_icon,   shield_icon,  armor_icon,   hull_icon};
    static_assert(icons.size() == grid::built_ins.size());
    Drawing icon;
    if (kind) {
        icons.at(static_cast<std::size_t>(*kind))(icon, ink);
    } else {
        icon.text({0, 25}, "?", {70, ink.dark, Weight::bold, Align::centre}, icon_size);
    }
    return icon;
}

Inks inks_of(const Tile& tile) {
    if (tile.condition == Condition::wreck) {
        return {colours::faint, colours::wreck, colours::wreck};
    }
    if (tile.condition == Condition::cut_off) {
        return {colours::faint, colours::space, colours::space};
    }
    return {colours::navy, colours::white, tile.kind ? fill_of(*tile.kind) : colours::white};
}

bool points(const Tile& tile) {
    return tile.kind == grid::Kind::weapon || tile.kind == grid::Kind::thruster ||
           tile.kind == grid::Kind::ammo;
}

void add_output(Drawing& marks, const Tile& tile) {
    // A barrel or a nozzle that opens on space shows its own way.
    const bool shows_itself = points(tile) && tile.kind != grid::Kind::ammo && !tile.feeds;
    if (!tile.facing || shows_itself || tile.condition == Condition::wreck) {
        return;
    }
    const Inks ink = inks_of(tile);
    Drawing arrow;
    constexpr std::string_view outline = "M-17-40L0-63L17-40Z";
    arrow.path(outline, {.stroke = Stroke{colours::white, 7}});
    arrow.path(outline, tile.feeds ? ink.solid() : ink.outlined(3.5));
    marks.place(arrow, {}, 1, degrees_of(*tile.facing));
}

void add_fault(Drawing& marks, Tone fault) {
    Drawing sign;
    if (fault == Tone::error) {
        marks.rect(tile_edge, {.stroke = Stroke{colours::alarm, 10}}, tile_corner);
        sign.circle({}, 18, {colours::red, Stroke{colours::white, 3}});
        sign.path("M-8-8L8 8M8-8L-8 8", {.stroke = Stroke{colours::white, 5}});
    } else {
        marks.rect(tile_edge, {.stroke = Stroke{colours::amber, 9}}, tile_corner);
        marks.rect(tile_edge, {.stroke = Stroke{colours::black, 3, 9}}, tile_corner);
        sign.path("M0-18L20 16L-20 16Z", {colours::amber, Stroke{colours::black, 3}});
        sign.path("M0-7L0 5M0 8L0 12.5", {.stroke = Stroke{colours::black, 4.5}});
    }
    marks.place(sign, {-36, -36});
}

} // namespace

Drawing body_of(const Tile& tile) {
    const Inks ink = inks_of(tile);
    const bool cut_off = tile.condition == Condition::cut_off;
    Drawing body;
    body.rect(tile_edge,
              {ink.ground, cut_off ? Stroke{colours::rule, 3, 7} : Stroke{colours::space, 1}},
              tile_corner);
    const bool coded = !tile.code.empty();
    // A weapon or a bay with no facing lies askew, so that it can't be taken to face north.
    const int turn = tile.facing ? degrees_of(*tile.facing) : 45;
    body.place(icon_of(tile.kind, ink), {0, coded ? -14.0 : 0.0}, coded ? 0.68 : 1,
               points(tile) ? turn : 0);
    if (tile.condition == Condition::wreck) {
        body.path("M-33-33L33 33M33-33L-33 33", {.stroke = Stroke{colours::white, 7}});
    }
    if (coded) {
        const Colour colour = tile.condition == Condition::working ? ink.dark : colours::white;
        body.text({0, 37}, tile.code, {28, colour, Weight::bold, Align::centre}, 84);
    }
    return body;
}

Drawing marks_of(const Tile& tile) {
    Drawing marks;
    if (tile.fault == Tone::error || tile.fault == Tone::warning) {
        add_fault(marks, tile.fault);
    }
    add_output(marks, tile);
    if (!tile.badge.empty()) {
        const Font font{25, colours::navy, Weight::bold, Align::centre};
        const double width = std::clamp(width_of(tile.badge, font) + 10, 32.0, 70.0);
        const Rect pill{52 - width, -52, width, 32};
        marks.rect(pill, {colours::white, Stroke{colours::navy, 2.5}}, 16);
        marks.text({pill.centre().x, -27}, tile.badge, font, width - 6);
    }
    return marks;
}

Drawing ring_of(const Tile& tile) {
    constexpr double side = icon_size * 0.92;
    Drawing ring;
    if (tile.ring) {
        ring.rect({-side / 2, -side / 2, side, side}, {.stroke = Stroke{*tile.ring, side / 8}},
                  side / 8);
    }
    return ring;
}

Drawing shield_wing() {
    Drawing wing;
    const Colour glow = fill_of(grid::Kind::shield);
    wing.rect(tile_edge.inset(2), {colours::wing_glow, Stroke{glow, 2.5}}, 24);
    Drawing wave;
    wave.path("M-28 0C-19-13-9-13 0 0C9 13 19 13 28 0", {.stroke = Stroke{glow, 4}});
    for (const double y : {-18.0, 0.0, 18.0}) {
        wing.place(wave, {0, y});
    }
    return wing;
}

Drawing flame() {
    Drawing plume;
    plume.path("M-27-50C-32-80-12-105 0-135C12-105 32-80 27-50Z", {colours::exhaust});
    plume.path("M-13-50C-16-68-6-82 0-100C6-82 16-68 13-50Z", {colours::exhaust_core});
    return plume;
}

} // namespace starwright::picture
