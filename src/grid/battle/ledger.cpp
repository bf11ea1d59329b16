#include "grid/battle/ledger.hpp"

#include "grid/model/chains.hpp"
#include "grid/model/stats.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace starwright::grid {
namespace {

std::vector<Square> intact_squares(const Ship& ship, Kind kind) {
    std::vector<Square> squares;
    for (const Compartment& compartment : ship.compartments()) {
        if (compartment.is(kind) && !compartment.destroyed) {
            squares.push_back(compartment.square);
        }
    }
    return squares;
}

} // namespace

Ledger::Ledger(Ship ship, const Rules& rules)
    : ship_(std::move(ship)), rules_(&rules), accounts_(ship_.compartments().size()) {
    for (const Compartment& compartment : ship_.compartments()) {
        account(compartment).shots = compartment.destroyed ? 0 : compartment.part.figures.shots;
    }
    find_bays();
    take_stock();
    gauges_.energy = gauges_.capacity;
}

Ledger::Account& Ledger::account(const Compartment& compartment) {
    return accounts_[ship_.index_of(compartment)];
}

const Ledger::Account& Ledger::account(const Compartment& compartment) const {
    return accounts_[ship_.index_of(compartment)];
}

void Ledger::find_bays() {
    const Ship built = ship_.as_built();
    std::vector<int> distance(accounts_.size());
    for (const Compartment& weapon : built.compartments()) {
        if (!weapon.is(Kind::weapon)) {
            continue;
        }
        Account& own = accounts_[built.index_of(weapon)];
        for (const Compartment* bay : bays_feeding(built, weapon)) { // The nearest come first.
            const std::size_t index = built.index_of(*bay);
            distance[index] = distance[built.index_of(*built.at(bay->output().value()))] + 1;
            accounts_[index].weapon = own.weapon = weapon.square;
            own.bays.push_back(index);
        }
        std::ranges::sort(own.bays, {},
                          [&](std::size_t bay) { return std::pair(-distance[bay], bay); });
    }
}

void Ledger::take_stock() {
    const Stats stats = stats_of(ship_, *rules_);
    gauges_ = {stats.movement, stats.regen, std::max<std::int64_t>(stats.energy, 0), gauges_.energy,
               stats.out_of_action};
    add_energy(0);

    for (const Compartment& link : ship_.compartments()) {
        const bool feeds = link.is(Kind::ammo) && account(link).weapon;
        account(link).cut_off = !link.destroyed && (feeds || link.is(Kind::thruster));
    }
    for (const Compartment* thruster : working_thrusters(ship_)) {
        account(*thruster).cut_off = false;
    }
    for (const Compartment& weapon : ship_.compartments()) {
        if (needs_ammo(weapon)) {
            for (const Compartment* bay : bays_feeding(ship_, weapon)) {
                account(*bay).cut_off = false;
            }
        }
    }
}

void Ledger::add_energy(std::int64_t amount) {
    gauges_.energy = std::clamp<std::int64_t>(gauges_.energy + amount, 0, gauges_.capacity);
}

void Ledger::begin_turn(std::int64_t turn) {
    if (turn <= turn_) {
        return;
    }
    // Regen is the same in each turn that has no rows, so they can be taken in one step.
    add_energy(gauges_.regen * (turn - 1 - turn_));
    const std::int64_t before = gauges_.energy;
    add_energy(gauges_.regen);
    regained_ = gauges_.energy - before;
    turn_ = turn;
}

std::int64_t Ledger::shots(const Compartment& weapon) const {
    std::int64_t reaching = 0;
    for (const std::size_t bay : account(weapon).bays) {
        reaching += accounts_[bay].cut_off ? 0 : accounts_[bay].shots;
    }
    return reaching;
}

bool Ledger::needs_ammo(const Compartment& weapon) const {
    return !account(weapon).bays.empty();
}

std::int64_t Ledger::hits_taken(const Compartment& compartment) const {
    return account(compartment).hits;
}

bool Ledger::is_cut_off(const Compartment& compartment) const {
    return account(compartment).cut_off;
}

std::optional<Obstacle> Ledger::obstacle_on(Square square, Action action,
                                            std::int64_t amount) const {
    using Cause = Obstacle::Cause;
    const Compartment* target = ship_.at(square);
    if (action == Action::repair) {
        return target == nullptr ? std::optional(Obstacle{Cause::nothing_to_repair, square})
                                 : std::nullopt;
    }
    const Kind wanted = action == Action::fire ? Kind::weapon : Kind::ammo;
    if (target == nullptr || !target->is(wanted)) {
        return Obstacle{.cause = action == Action::fire ? Cause::not_a_weapon : Cause::not_a_bay,
                        .square = square,
                        .part = target != nullptr ? std::optional(target->part) : std::nullopt,
                        .instead = intact_squares(ship_, wanted)};
    }
    if (target->destroyed) {
        return Obstacle{Cause::wrecked, square, target->part};
    }
    if (needs_ammo(*target) && shots(*target) < amount) {
        return Obstacle{Cause::too_few_shots, square, target->part, amount, shots(*target)};
    }
    return std::nullopt;
}

std::optional<Obstacle> Ledger::obstacle_to(const Order& order) const {
    using Cause = Obstacle::Cause;
    if (order.action == Action::hit) {
        return std::nullopt;
    }
    if (gauges_.out_of_action) {
        return Obstacle{Cause::out_of_action};
    }
    if (order.action == Action::spend && order.amount > gauges_.energy) {
        return Obstacle{
            .cause = Cause::too_little_energy, .asked = order.amount, .held = gauges_.energy};
    }
    // No bay feeds two weapons, so what one square may do does not depend on another.
    std::map<Square, std::int64_t> amounts;
    for (const Square square : order.squares) {
        amounts[square] += order.amount;
    }
    for (const auto& [square, amount] : amounts) {
        if (std::optional<Obstacle> obstacle = obstacle_on(square, order.action, amount)) {
            return obstacle;
        }
    }
    return std::nullopt;
}

Entry Ledger::apply(const Order& order) {
    if (std::optional<Obstacle> obstacle = obstacle_to(order)) {
        return std::move(*obstacle);
    }
    if (order.action == Action::spend || order.action == Action::gain) {
        const Gauges before = gauges_;
        const std::int64_t asked = order.action == Action::spend ? -order.amount : order.amount;
        add_energy(asked);
        return Transfer{asked, before, gauges_};
    }
    std::vector<Effect> effects;
    for (const Square square : order.squares) {
        if (order.action == Action::hit) {
            effects.push_back(hit(square, order.amount));
        } else if (order.action == Action::fire) {
            effects.push_back(fire(square, order.amount));
        } else {
            effects.push_back(order.action == Action::repair ? repair(square) : reload(square));
        }
    }
    return effects;
}

Effect Ledger::opened(Square square, Effect::Outcome outcome) const {
    Effect effect{.square = square, .outcome = outcome, .before = gauges_};
    if (const Compartment* target = ship_.at(square)) {
        effect.part = target->part;
        if (const std::optional<Square> weapon = account(*target).weapon) {
            effect.supply = Supply{*weapon, shots(*ship_.at(*weapon))};
        }
    }
    return effect;
}

Effect Ledger::closed(Effect effect) const {
    effect.after = gauges_;
    if (effect.supply) {
        effect.supply->after = shots(*ship_.at(effect.supply->weapon));
    }
    return effect;
}

void Ledger::set_destroyed(const Compartment& target, bool destroyed, Effect& effect) {
    std::vector<bool> was_cut_off;
    was_cut_off.reserve(accounts_.size());
    for (const Account& one : accounts_) {
        was_cut_off.push_back(one.cut_off);
    }
    effect.count = std::exchange(account(target).shots, 0);
    account(target).hits = 0;
    ship_.set_destroyed(target.square, destroyed);
    take_stock();
    for (const Compartment& link : ship_.compartments()) {
        if (&link != &target && is_cut_off(link) != was_cut_off[ship_.index_of(link)]) {
            (link.is(Kind::thruster) ? effect.thrusters : effect.bays).push_back(link.square);
        }
    }
}

Effect Ledger::hit(Square square, std::int64_t hits) {
    using Outcome = Effect::Outcome;
    const Compartment* target = ship_.at(square);
    if (target == nullptr) {
        return closed(opened(square, ship_.has_wing(square) ? Outcome::wing : Outcome::miss));
    }
    if (target->destroyed) {
        return closed(opened(square, Outcome::repeat));
    }
    const std::int64_t taken = account(*target).hits += hits;
    const bool holds = taken < target->part.figures.hits;
    Effect effect = opened(square, holds ? Outcome::dented : Outcome::destroyed);
    if (holds) {
        effect.count = taken;
    } else {
        set_destroyed(*target, true, effect);
    }
    return closed(std::move(effect));
}

Effect Ledger::repair(Square square) {
    using Outcome = Effect::Outcome;
    const Compartment& target = *ship_.at(square);
    const bool is_whole = !target.destroyed && account(target).hits == 0;
    Effect effect = opened(square, is_whole ? Outcome::whole : Outcome::repaired);
    if (target.destroyed) {
        set_destroyed(target, false, effect);
    } else {
        account(target).hits = 0;
        effect.count = account(target).shots;
    }
    return closed(std::move(effect));
}

Effect Ledger::fire(Square square, std::int64_t shots) {
    Effect effect = opened(square, Effect::Outcome::fired);
    effect.count = shots;
    for (const std::size_t index : account(*ship_.at(square)).bays) {
        Account& bay = accounts_[index];
        const std::int64_t taken = bay.cut_off ? 0 : std::min(bay.shots, shots);
        bay.shots -= taken;
        shots -= taken;
    }
    return closed(std::move(effect));
}

Effect Ledger::reload(Square square) {
    const Compartment& bay = *ship_.at(square);
    Effect effect = opened(square, Effect::Outcome::reloaded);
    effect.count = account(bay).shots = bay.part.figures.shots;
    return closed(std::move(effect));
}

} // namespace starwright::grid
