#include "grid/designer/ammo_router.hpp"

#include <tuple>

namespace starwright::grid {
namespace {

constexpr Facing opposite(Facing facing) {
    return static_cast<Facing>((static_cast<int>(facing) + 2) % 4);
}

} // namespace

bool AmmoRouter::can_take(const Deck& deck, Spot spot, Facing way) const {
    return depth_[spot] < 0 ? !deck.is_fixed(spot) || deck.facing(spot) == opposite(way)
                            : more_ > 0 && deck.holds(spot) == Deck::vacant;
}

/// Low for a square that no other weapon touches, that is sheltered, and that is straight behind.
int AmmoRouter::rivalry(const Deck& deck, Spot spot, Facing way) const {
    int weapons = 0;
    for (const Facing side : facings) {
        weapons += depth_[spot + Deck::step(side)] == 1 ? 1 : 0;
    }
    const bool is_ahead = way == Facing::north;
    return 8 * weapons + (deck.least_cover(spot) == 0 ? 2 : 0) + (is_ahead ? 1 : 0) +
           (deck.twin(spot) == spot && way != Facing::south ? 4 : 0);
}

bool AmmoRouter::grow(Deck& deck, Magazine& magazine) {
    for (Spot from = magazine.growing; from != 0; from = magazine.growing = next_[from]) {
        // Inward before outward, so that twin weapons get mirrored bays.
        const Facing inward = deck.twin(from) > from ? Facing::east : Facing::west;
        std::optional<std::pair<int, Facing>> best;
        for (const Facing way : {Facing::south, inward, opposite(inward), Facing::north}) {
            const Spot spot = from + Deck::step(way);
            if (can_take(deck, spot, way)) {
                const int rivals = rivalry(deck, spot, way);
                best = best && best->first <= rivals ? best : std::pair(rivals, way);
            }
        }
        if (best) {
            const Spot spot = from + Deck::step(best->second);
            const bool is_new = deck.holds(spot) == Deck::vacant;
            deck.put(spot, is_new ? Deck::bay : deck.holds(spot), opposite(best->second));
            --(is_new ? more_ : unfed_);
            depth_[spot] = static_cast<std::int16_t>(depth_[from] + 1);
            next_[magazine.newest] = static_cast<std::int16_t>(spot);
            next_[spot] = 0;
            magazine.newest = spot;
            ++magazine.bays;
            magazine.links += depth_[from];
            return true;
        }
    }
    return false;
}

bool AmmoRouter::feed(Deck& deck, const Needs& needs, int more) {
    std::fill_n(depth_.begin(), (deck.outline().rows + 2) * Deck::stride, 0);
    magazines_.clear();
    more_ = more;
    unfed_ = 0;
    for (const Spot spot : deck.body()) {
        const int wish = deck.holds(spot);
        const Kind kind =
            wish < 0 ? Kind::hull : needs.body_parts[static_cast<std::size_t>(wish)].part.kind;
        if (kind == Kind::weapon) {
            magazines_.push_back({.weapon = spot, .growing = spot, .newest = spot});
            depth_[spot] = 1;
            next_[spot] = 0;
        } else if (kind == Kind::ammo) {
            depth_[spot] = -1;
            ++unfed_;
        }
    }
    // Twins take their turns together, and a weapon on the centre line last.
    std::ranges::sort(magazines_, {}, [&](const Magazine& magazine) {
        const Spot twin = deck.twin(magazine.weapon);
        const int alone = twin == magazine.weapon || depth_[twin] != 1 ? 1 : 0;
        return std::tuple(alone, std::min(twin, magazine.weapon), magazine.weapon);
    });
    for (bool grew = true; grew && more_ + unfed_ > 0;) {
        grew = false;
        for (Magazine& magazine : magazines_) {
            grew = (more_ + unfed_ > 0 && grow(deck, magazine)) || grew;
        }
    }
    if (more_ + unfed_ == 0) {
        return true;
    }
    for (const Spot spot : deck.body()) {
        if (deck.holds(spot) == Deck::bay) {
            deck.put(spot, Deck::vacant);
        }
    }
    return false;
}

} // namespace starwright::grid
