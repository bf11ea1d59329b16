#include "grid/battle/battle.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "grid/model/placement.hpp"
#include "grid/text/post.hpp"
#include "grid/text/reader.hpp"
#include "input/ship_names.hpp"
#include "messages/battle.hpp"
#include "messages/log.hpp"

#include <algorithm>
#include <set>

namespace starwright::grid {
namespace {

std::string name_in(std::string_view unreadable_post) {
    try {
        return split_post(unreadable_post).name;
    } catch (const Fault&) {
        return "";
    }
}

/// Finds the ship that a row means: by its name, or else by a shorter form that fits only one ship.
class ShipIndex {
public:
    explicit ShipIndex(const std::vector<BattleShip>& ships) {
        for (std::size_t index = 0; index < ships.size(); ++index) {
            const std::string& name = names_.emplace_back(ships[index].post.name);
            const int number = ships[index].place + 1;
            const auto [whole, part] = short_forms(name);
            by_name_[input::ship_key(name)].push_back(index);
            by_shorthand_[whole].push_back(index);
            for (const std::string& key :
                 std::set{part, cat(number),
                          input::shorthand_key(say(msg::battle::numbered_ship, number))}) {
                by_part_[key].push_back(index);
            }
        }
    }

    /// Which of the ships it is, or why there is none.
    [[nodiscard]] std::variant<std::size_t, std::string> find(std::string_view typed) const {
        if (typed.empty()) {
            return say(msg::log::no_ship_named);
        }
        const std::vector<std::size_t> found = ships_meant(typed);
        if (found.empty()) {
            return names_.empty() ? say(msg::log::no_ships_yet, typed)
                                  : say(msg::log::no_such_ship, typed, either(quote_each(names_)));
        }
        if (found.size() > 1) {
            std::vector<std::string> names;
            names.reserve(found.size());
            for (const std::size_t index : found) {
                names.push_back(names_[index]);
            }
            return say(msg::log::which_ship, typed, either(quote_each(names)));
        }
        return found.front();
    }

private:
    using ByKey = std::map<std::string, std::vector<std::size_t>>;

    [[nodiscard]] std::vector<std::size_t> ships_meant(std::string_view typed) const {
        for (const ByKey* index : {&by_name_, &by_shorthand_, &by_part_}) {
            const auto found = index->find(index == &by_name_ ? input::ship_key(typed)
                                                              : input::shorthand_key(typed));
            if (found != index->end()) {
                return found->second;
            }
        }
        return {};
    }

    std::vector<std::string> names_;
    ByKey by_name_;
    ByKey by_shorthand_;
    ByKey by_part_; // the name without its brackets, or the ship's number
};

void place_on_the_grid(BattleShip& ship) {
    constexpr Box game_grid{1, 1, game_grid_side, game_grid_side};
    Ship& drawn = ship.post.ship;
    const std::optional<Shift> shift = shift_to_centre(drawn.extent(), drawn.drawing(), game_grid);
    ship.too_large = !shift;
    if (shift) {
        ship.moved = ship.post.labelled && is_off_centre(drawn) ? shift : std::nullopt;
        drawn = centred_ship(drawn, game_grid_side, game_grid_side).value();
    }
}

/// Where all ships share one grid, a call outside it is a slip of the hand, and no miss.
void keep_to_the_grid(LogRow& row) {
    constexpr Box game_grid{1, 1, game_grid_side, game_grid_side};
    const std::vector<Square>& squares = row.order.value().squares;
    const auto off =
        std::ranges::find_if(squares, [&](Square square) { return !game_grid.contains(square); });
    if (off != squares.end()) {
        row.fault =
            say(msg::log::off_the_grid, off->name(), Square{game_grid_side, game_grid_side}.name());
        row.order.reset();
    }
}

} // namespace

BattleShip read_battle_ship(std::string_view text, const Rules& rules) {
    constexpr std::size_t longest_name = 100;
    LabelledPost entry = read_entry(text);
    BattleShip ship{.labels = std::move(entry.labels), .text = std::move(entry.post)};
    try {
        ship.post = read_text(ship.text, rules);
    } catch (const Fault& error) {
        ship.unreadable = error.reason();
        ship.post.name = name_in(ship.text);
    }
    if (ship.unreadable.empty() && ship.post.is_blank()) {
        ship.unreadable = say(msg::battle::no_ship_in_post);
    }
    ship.posted_name = trim(first_characters(ship.post.name, longest_name));
    ship.post.name = ship.labels.called.empty() ? ship.posted_name : ship.labels.called;
    return ship;
}

std::array<std::string, 2> short_forms(std::string_view name) {
    return {input::shorthand_key(name),
            input::shorthand_key(name.substr(0, name.find_first_of("([")))};
}

Battle::Battle(Rules rules, BattleLog log, std::optional<std::int64_t> turn, bool centre,
               const Table& posts)
    : rules_(std::move(rules)), log_(std::move(log)), turn_(turn.value_or(log_.last_turn)),
      is_picked_(turn.has_value()) {
    read_posts(posts, centre);
    give_names();
    give_rows(centre);
}

void Battle::read_posts(const Table& posts, bool centre) {
    if (std::int64_t{posts.rows()} * posts.columns() > most_posts) {
        throw Fault(msg::battle::too_many_posts, most_posts);
    }
    for (const Table::Entry& entry : posts.entries()) {
        if (is_blank_or_zero(entry.cell)) {
            continue;
        }
        BattleShip ship = read_battle_ship(cell_text(entry.cell), rules_);
        ship.place = entry.row * posts.columns() + entry.column;
        if (centre && ship.can_play()) {
            place_on_the_grid(ship);
        }
        ships_.push_back(std::move(ship));
    }
}

void Battle::give_names() {
    std::set<std::string> taken;
    std::vector<BattleShip*> unnamed;
    for (BattleShip& ship : ships_) {
        const std::string& name = ship.post.name;
        if (name.empty() || !taken.insert(input::ship_key(name)).second) {
            unnamed.push_back(&ship);
        }
    }
    for (BattleShip* ship : unnamed) {
        std::string& name = ship->post.name;
        const std::string base =
            name.empty() ? say(msg::battle::numbered_ship, ship->place + 1) : name;
        name = input::free_name(base, [&taken](std::string_view each) {
            return !taken.insert(input::ship_key(each)).second;
        });
    }
}

void Battle::give_rows(bool centre) {
    const ShipIndex index(ships_);
    std::map<std::string, std::variant<std::size_t, std::string>> known; // by name as typed
    const auto find = [&](const std::string& typed) -> const auto& {
        const auto [place, is_new] = known.try_emplace(typed);
        return is_new ? place->second = index.find(typed) : place->second;
    };
    for (LogRow& row : log_.rows) {
        if (const auto* attacker = std::get_if<std::size_t>(&find(row.by))) {
            row.by = ships_[*attacker].post.name;
        }
        const auto& found = find(row.ship);
        if (row.is_note() && row.ship.empty()) {
            strays_.push_back({&row, Entry()});
            continue;
        }
        if (const auto* reason = std::get_if<std::string>(&found)) {
            strays_.push_back({&row, std::nullopt, row.turn == 0 ? row.fault : *reason});
            continue;
        }
        BattleShip& ship = ships_[std::get<std::size_t>(found)];
        if (!ship.can_play()) {
            strays_.push_back(
                {&row, std::nullopt,
                 row.turn == 0 ? row.fault : say(msg::log::ship_unreadable, ship.post.name)});
            continue;
        }
        if (centre && !ship.too_large && row.order) {
            keep_to_the_grid(row);
        }
        ship.rows.push_back(&row);
    }
}

std::vector<const BattleShip*> Battle::all_ships() const {
    std::vector<const BattleShip*> all;
    all.reserve(ships_.size());
    for (const BattleShip& ship : ships_) {
        all.push_back(&ship);
    }
    return all;
}

const BattleShip& Battle::ship_called(std::string_view typed) const {
    const std::variant<std::size_t, std::string> found = ShipIndex(ships_).find(typed);
    if (const auto* reason = std::get_if<std::string>(&found)) {
        throw Fault(*reason);
    }
    return ships_[std::get<std::size_t>(found)];
}

bool Battle::has_stray_for(std::string_view short_form) const {
    return std::ranges::any_of(strays_, [short_form](const RowOutcome& stray) {
        return input::shorthand_key(stray.row->ship) == short_form;
    });
}

PlayedShip Battle::played(const BattleShip& ship, Recording recording) const {
    return play(ship.post.ship, rules_, ship.rows, turn_, recording);
}

std::vector<RowOutcome> Battle::whole_log() const {
    std::vector<RowOutcome> all = strays_;
    for (const BattleShip& ship : ships_) {
        if (ship.can_play()) {
            PlayedShip whole = play(ship.post.ship, rules_, ship.rows, last_turn(), Recording::all);
            std::ranges::move(whole.outcomes, std::back_inserter(all));
        }
    }
    std::ranges::sort(all, {}, [](const RowOutcome& outcome) { return outcome.row->row; });
    return all;
}

} // namespace starwright::grid
