#include "picture/turn_scene.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "grid/battle/status.hpp"
#include "grid/model/part_names.hpp"
#include "messages/battle.hpp"
#include "messages/card.hpp"
#include "picture/card_scene.hpp"
#include "report/battle.hpp"
#include "report/turn.hpp"

#include <algorithm>

namespace starwright::picture {
namespace {

std::set<grid::Square> squares_hit(const grid::PlayedShip& played) {
    std::set<grid::Square> hit;
    for (const grid::RowOutcome& outcome : played.outcomes) {
        if (!outcome.is_skipped() && outcome.row->order.value().action == grid::Action::hit) {
            hit.insert(outcome.row->order->squares.begin(), outcome.row->order->squares.end());
        }
    }
    return hit;
}

bool is_struck(const Tile& tile) {
    return tile.ring.has_value();
}

/// Each kind of part once, without its count, and then the marks that any ship shows.
std::vector<Key> turn_legend(const std::vector<Card>& cards, const grid::Parts& parts) {
    std::vector<Tile> tiles;
    bool has_wings = false;
    for (const Card& card : cards) {
        tiles.insert(tiles.end(), card.plan.tiles.begin(), card.plan.tiles.end());
        has_wings = has_wings || !card.plan.wings.empty();
    }
    std::vector<Key> keys;
    for (const grid::Part& part : parts.all()) {
        Tile key{{}, part.kind, part.is_built_in() ? "" : part.code};
        key.facing = part.kind == grid::Kind::thruster ? grid::Facing::south : grid::Facing::north;
        if (std::ranges::any_of(tiles, [&key](const Tile& tile) {
                return tile.kind == key.kind && tile.code == key.code;
            })) {
            keys.push_back({key, grid::title(part)});
        }
    }
    if (has_wings) {
        keys.push_back({std::nullopt, say(msg::card::wing)});
    }
    for (const auto& [condition, name] : {std::pair(Condition::wreck, msg::card::wrecked),
                                          std::pair(Condition::cut_off, msg::card::cut_off)}) {
        if (auto found = std::ranges::find(tiles, condition, &Tile::condition);
            found != tiles.end()) {
            keys.push_back({*found, say(name)});
            keys.back().tile->ring.reset();
        }
    }
    if (const auto found = std::ranges::find_if(tiles, is_struck); found != tiles.end()) {
        keys.push_back({*found, say(msg::card::hit_this_turn)});
    }
    return keys;
}

} // namespace

Card card_in_battle(const grid::Battle& battle, const grid::BattleShip& ship,
                    const grid::PlayedShip& played) {
    const grid::Ledger& ledger = played.ledger;
    InPlay in_play{.energy_left = ledger.gauges().energy};
    for (const grid::Compartment& weapon : ledger.ship().compartments()) {
        if (ledger.needs_ammo(weapon)) {
            in_play.shots_left[weapon.square] = ledger.shots(weapon);
        }
    }
    // The post's claims were about the ship as it came, and would all be false of a damaged one.
    Card card = card_of({ledger.ship(), {}, ship.post.name}, battle.rules(), in_play);
    if (card.tone != Tone::error && grid::status_of(ledger) == grid::Status::damaged) {
        card.verdict = capitalised(code_of(grid::status_codes, grid::Status::damaged));
        card.tone = Tone::warning;
    }
    if (const report::Note dents = report::dents_note(ledger); !dents.text.empty()) {
        card.sections.push_back({dents.label, {{"", dents.text}}});
    }
    const std::set<grid::Square> hit = squares_hit(played);
    for (Tile& tile : card.plan.tiles) {
        if (hit.contains(tile.square)) {
            tile.ring = colours::struck;
        }
    }
    if (const auto found = std::ranges::find_if(card.plan.tiles, is_struck);
        found != card.plan.tiles.end()) {
        card.legend.push_back({*found, say(msg::card::hit_this_turn)});
    }
    return card;
}

Picture turn_picture(const grid::Battle& battle, std::span<const grid::BattleShip* const> ships) {
    Turn turn{report::turn_title(battle)};
    for (const grid::BattleShip* ship : ships) {
        Card card{ship->post.name, {}};
        if (ship->can_play()) {
            const grid::PlayedShip played = battle.played(*ship, grid::Recording::last_turn);
            card = card_in_battle(battle, *ship, played);
            const bool is_illegal =
                card.tone == Tone::error && !played.ledger.gauges().out_of_action;
            card.verdict = paragraph(
                {report::state_line(played.ledger), is_illegal ? say(msg::battle::not_legal) : ""});
        } else {
            card.verdict = say(msg::battle::post_unreadable);
            card.tone = Tone::error;
        }
        card.footer = report::owner_and_side(*ship);
        turn.ships.push_back(std::move(card));
    }
    turn.notes = report::turn_remarks(battle, ships);
    turn.legend = turn_legend(turn.ships, battle.rules().parts);
    turn.footer = say(msg::card::footer);
    return draw(turn);
}

} // namespace starwright::picture
