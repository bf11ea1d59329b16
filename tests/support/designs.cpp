#include "support/designs.hpp"
#include "base/join.hpp"
#include "grid/model/stats.hpp"
#include "grid/rules/legality.hpp"
#include "grid/rules/pieces.hpp"
#include "grid/text/notation.hpp"
#include "sheet/game_arguments.hpp"

#include <algorithm>
#include <map>

namespace starwright::test {
namespace {

/// How many compartments lie that way, up to the first that fails `goes_on`.
template <typename Test>
int count_from(const grid::Ship& ship, grid::Square square, grid::Facing way, Test goes_on) {
    int count = 0;
    for (square = square.next(way); ship.extent().contains(square) && goes_on(square);
         square = square.next(way)) {
        count += ship.at(square) != nullptr ? 1 : 0;
    }
    return count;
}

bool has_wished_parts(const grid::Ship& ship, const grid::Wishes& wishes) {
    std::map<std::string, std::int64_t> surplus;
    for (const grid::Compartment& compartment : ship.compartments()) {
        ++surplus[compartment.part.code];
    }
    for (const std::string& added : {wishes.thruster ? wishes.thruster->code : "TH", {"HU"}}) {
        if (std::ranges::none_of(wishes.parts,
                                 [&](const grid::Wish& w) { return w.part.code == added; })) {
            surplus.erase(added);
        }
    }
    for (const grid::Wish& wish : wishes.parts) {
        surplus[wish.part.code] -= wish.count;
        const auto fits = [&](const grid::Compartment& c) {
            return c.part.code == wish.part.code && (!wish.facing || c.marked == wish.facing);
        };
        if (std::ranges::count_if(ship.compartments(), fits) < wish.count) {
            return false;
        }
    }
    return std::ranges::all_of(surplus, [&](const auto& entry) {
        const bool is_spare = wishes.spare && wishes.spare->part.code == entry.first;
        return entry.second == 0 || entry.first == "BR" || (is_spare && entry.second > 0);
    });
}

bool keeps_the_drawing(const grid::Ship& ship, const grid::Wishes& wishes) {
    const auto is_kept = [&](const grid::Compartment& drawn) {
        const grid::Compartment* now = ship.at(drawn.square);
        return now != nullptr && (drawn.part.code == "HU" || now->part == drawn.part) &&
               (!drawn.marked || now->marked == drawn.marked);
    };
    return std::ranges::all_of(wishes.drawing.compartments(), is_kept) &&
           (wishes.grows || ship.size() == wishes.drawing.size()) &&
           (!wishes.line || wishes.line->column_sum == ship.extent().left + ship.extent().right());
}

} // namespace

WishList::WishList(std::string wishes_as_text, std::string rules_as_text)
    : wishes_text(std::move(wishes_as_text)), rules_text(std::move(rules_as_text)),
      rules(sheet::read_grid_rules(sheet::Optional("rules", rules_text))),
      wishes(grid::read_wishes(column(wishes_text), rules.parts).value()) {}

std::string WishList::shown() const {
    std::string text =
        cat(wishes_text, wishes.line ? "; line = " + grid::line_name(*wishes.line) : "", " | ",
            rules_text, " |");
    for (const grid::Compartment& drawn : wishes.drawing.compartments()) {
        text += cat(" ", drawn.square.name(), "=", grid::spell(drawn));
    }
    return text;
}

int WishList::parts() const {
    std::int64_t count = 1;
    for (const grid::Wish& wish : wishes.parts) {
        count += wish.count;
    }
    return static_cast<int>(count);
}

std::string WishList::fault_in(const grid::Ship& ship) const {
    for (const grid::Finding& finding : grid::inspect_design(ship, rules)) {
        if (finding.severity == grid::Severity::error || finding.code == grid::Code::ammo_unused) {
            return std::string(grid::code_name(finding.code));
        }
    }
    for (const grid::Compartment& c : ship.compartments()) {
        const auto is_link = [&](grid::Square s) { return ship.has(grid::Kind::thruster, s); };
        if (c.is(grid::Kind::thruster) && wishes.chain &&
            count_from(ship, c.square, grid::Facing::south, is_link) >= *wishes.chain) {
            return "a chain is too long";
        }
        for (const grid::Facing way : grid::facings) {
            if (c.is(grid::Kind::bridge) &&
                count_from(ship, c.square, way, [](grid::Square) { return true; }) < wishes.cover) {
                return "the bridge lacks cover";
            }
        }
    }
    if (grid::pieces_of(ship).size() != 1) {
        return "it is in pieces";
    }
    const grid::Box extent = ship.extent();
    if (std::min(extent.top, extent.left) < 1 || std::max(extent.bottom(), extent.right()) > 20) {
        return "it is off the grid";
    }
    if (!keeps_the_drawing(ship, wishes)) {
        return "it does not keep the drawing";
    }
    return has_wished_parts(ship, wishes) ? "" : "it has other parts";
}

std::int64_t WishList::merit(std::int64_t movement, std::int64_t size) const {
    return 1'000 * (1 + std::min(movement, wishes.movement.value_or(movement))) - size;
}

std::int64_t WishList::merit(const grid::Ship& ship) const {
    return merit(grid::stats_of(ship, rules).movement.value(), ship.size());
}

WishList random_wishes(Dice& dice, std::size_t parts, int most) {
    constexpr std::array usual{"WP^", "WP^", "WP>", "WP<", "WPv", "WP", "AM", "AM", "RE"};
    constexpr std::array own{"LZ^", "LZ>", "LZ<", "LZ", "SG", "DK>", "DK", "SA", "MK", "SDv"};
    constexpr std::array bulk{"AM", "RE", "BA", "AR"};
    const bool has_own = dice.one_in(2);
    std::map<std::string, int> counts;
    for (std::size_t count = 0; count < parts; ++count) {
        const char* any = has_own && dice.one_in(3) ? dice.pick(own) : dice.pick(usual);
        ++counts[count < 10 || dice.one_in(8) ? any : dice.pick(bulk)];
    }
    std::string wishes = cat("cover = ", dice.below(parts < 10 ? 2 : 3));
    for (const auto& [part, count] : counts) {
        wishes += cat("; ", part, " = ", count);
    }
    wishes += dice.one_in(2) ? cat("; chain = ", 1 + dice.below(3)) : "";
    wishes += dice.one_in(3) ? cat("; movement = ", dice.below(14)) : "";
    wishes += dice.one_in(12) ? "; HU = 0" : "";
    std::string rules = cat("max = ", most, "; thrust = ", dice.pick(std::array{50, 20, 12}));
    rules += dice.one_in(4) ? "; width = count" : "";
    rules += dice.one_in(8) ? cat("; min = ", most - 1) : "";
    if (dice.one_in(
            5)) { // Each roll is a statement, as compilers differ in their order of arguments.
        const std::size_t penalty = dice.below(12);
        rules += cat("; penalty ", 1 + dice.below(6), " = ", penalty);
    }
    rules += "; part LZ = weapon symmetric; part SG = shield symmetric; part SA = ammo symmetric; "
             "part DK = hull unobstructed; part SD = armor symmetric unobstructed; "
             "part MK = thruster thrust 35";
    return {wishes, rules};
}

} // namespace starwright::test
