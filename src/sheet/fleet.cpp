#include "sheet/fleet.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/design/layout.hpp"
#include "grid/rules/legality.hpp"
#include "grid/text/post.hpp"
#include "grid/text/reader.hpp"
#include "sheet/clash.hpp"
#include "sheet/grid_rules.hpp"
#include "sheet/number.hpp"
#include "words/battle_log.hpp"
#include "words/reason.hpp"

#include <algorithm>
#include <set>

namespace starwright::sheet {
namespace {

bool wants_centring(const Optional& labels) {
    const std::optional<Text> given = labels.value();
    const std::string key = given ? name_key(given->text()) : "centred";
    if (is_in(" asposted posted own posts ", key)) {
        return false;
    }
    if (!is_in(" centred centered centre center ", key)) {
        throw InputError(words::not_a_labelling(given->text()));
    }
    return true;
}

std::string name_in(std::string_view unreadable_post) {
    try {
        return grid::split_post(unreadable_post).name;
    } catch (const InputError&) {
        return "";
    }
}

/// Finds the ship that a row means: by its name, by that without its brackets, or by its number.
class Roll {
public:
    explicit Roll(std::vector<Entrant>& ships) {
        for (Entrant& ship : ships) {
            names_.push_back(ship.post.name);
            by_key_[ship_key(ship.post.name)] = {&ship};
        }
        const auto exact = by_key_;
        for (Entrant& ship : ships) {
            const std::string_view name = ship.post.name;
            for (const std::string& key :
                 {ship_key(name.substr(0, name.find_first_of("(["))), cat(ship.place + 1)}) {
                if (!key.empty() && !exact.contains(key)) {
                    by_key_[key].push_back(&ship);
                }
            }
        }
    }

    /// The ship, or why there is none.
    [[nodiscard]] std::variant<Entrant*, std::string> find(std::string_view typed) const {
        if (typed.empty()) {
            return words::no_ship_named();
        }
        const auto found = by_key_.find(ship_key(typed));
        if (found == by_key_.end()) {
            return words::no_such_ship(typed, names_);
        }
        if (found->second.size() > 1) {
            std::vector<std::string> names;
            for (const Entrant* ship : found->second) {
                names.push_back(ship->post.name);
            }
            return words::which_ship(typed, names);
        }
        Entrant* ship = found->second.front();
        if (!ship->can_play()) {
            return words::ship_unreadable(ship->post.name);
        }
        return ship;
    }

private:
    std::vector<std::string> names_;
    std::map<std::string, std::vector<Entrant*>> by_key_;
};

/// Where all ships share one grid, a call outside it is a slip of the hand, and no miss.
void keep_to_the_grid(LogRow& row) {
    constexpr grid::Box game_grid{1, 1, game_grid_side, game_grid_side};
    const std::vector<grid::Square>& squares = row.order.value().squares;
    const auto off = std::ranges::find_if(
        squares, [&](grid::Square square) { return !game_grid.contains(square); });
    if (off != squares.end()) {
        row.fault = words::off_the_grid(*off, {game_grid_side, game_grid_side});
        row.order.reset();
    }
}

} // namespace

Fleet::Fleet(const Table& posts, const Table& log, const Optional& turn, const Optional& labels,
             const Optional& rules)
    : rules_(read_grid_rules(rules)), log_(read_log(log)), turn_(turn_asked(turn, log_)) {
    const bool centre = wants_centring(labels);
    muster(posts, centre);
    give_names();
    give_rows(centre);
}

void Fleet::muster(const Table& posts, bool centre) {
    if (std::int64_t{posts.rows()} * posts.columns() > most_posts) {
        throw InputError(words::too_many_posts(most_posts));
    }
    for (const Table::Entry& entry : posts.entries()) {
        if (is_blank_or_zero(entry.cell)) {
            continue;
        }
        Entrant ship{.place = entry.row * posts.columns() + entry.column};
        const std::string text = cell_text(entry.cell);
        try {
            ship.post = grid::read_text(text, rules_);
        } catch (const InputError& error) {
            ship.unreadable = words::reason(error);
            ship.post.name = name_in(text);
        }
        if (ship.unreadable.empty() && ship.post.is_blank()) {
            ship.unreadable = words::no_ship_in_post();
        }
        if (centre && ship.can_play()) {
            std::optional<grid::Ship> placed =
                grid::centred_ship(ship.post.ship, game_grid_side, game_grid_side);
            ship.too_large = !placed;
            if (placed) {
                ship.post.ship = std::move(*placed);
            }
        }
        ships_.push_back(std::move(ship));
    }
}

void Fleet::give_names() {
    constexpr std::size_t longest = 100;
    std::set<std::string> taken;
    std::vector<Entrant*> unnamed;
    for (Entrant& ship : ships_) {
        std::string& name = ship.post.name;
        name = std::string(trim(first_characters(name, longest)));
        if (name.empty() || !taken.insert(ship_key(name)).second) {
            unnamed.push_back(&ship);
        }
    }
    for (Entrant* ship : unnamed) {
        std::string& name = ship->post.name;
        const std::string base = name.empty() ? words::numbered_ship(ship->place + 1) : name;
        name = free_name(
            base, [&taken](std::string_view each) { return !taken.insert(ship_key(each)).second; });
    }
}

void Fleet::give_rows(bool centre) {
    const Roll roll(ships_);
    std::map<std::string_view, std::variant<Entrant*, std::string>> known; // by name as typed
    for (LogRow& row : log_.rows) {
        const auto [place, is_new] = known.try_emplace(row.ship);
        const auto& found = is_new ? place->second = roll.find(row.ship) : place->second;
        if (const auto* reason = std::get_if<std::string>(&found)) {
            strays_.push_back({&row, true, {row.turn == 0 ? row.fault : *reason}});
            continue;
        }
        Entrant& ship = *std::get<Entrant*>(found);
        if (centre && !ship.too_large && row.order) {
            keep_to_the_grid(row);
        }
        ship.rows.push_back(&row);
    }
}

Played Fleet::played(const Entrant& ship, Telling telling) const {
    return play(ship.post.ship, rules_, ship.rows, turn_, telling);
}

std::vector<Told> Fleet::whole_log() const {
    std::vector<Told> all = strays_;
    for (const Entrant& ship : ships_) {
        if (ship.can_play()) {
            Played whole = play(ship.post.ship, rules_, ship.rows, last_turn(), Telling::all);
            std::ranges::move(whole.told, std::back_inserter(all));
        }
    }
    std::ranges::sort(all, {}, [](const Told& told) { return told.row->row; });
    return all;
}

std::vector<words::Note> Fleet::notes(const Entrant& ship) const {
    if (!ship.unreadable.empty()) {
        return {words::unreadable_note(ship.unreadable)};
    }
    std::vector<words::Note> all;
    const auto add = [&all](const std::vector<words::Note>& more) {
        all.insert(all.end(), more.begin(), more.end());
    };
    if (ship.can_play()) {
        const Played now = played(ship, Telling::last_turn);
        add(words::state_notes(now.ledger));
        add(turn_notes(now));
    }
    add(words::finding_notes(grid::inspect(ship.post, rules_), ship.post, rules_));
    if (ship.too_large) {
        all.push_back(words::not_centred_note(game_grid_side));
    }
    return all;
}

std::string Fleet::report() const {
    std::vector<std::string> blocks{cat("[b]", words::turn_title(turn_), "[/b]")};
    for (const Entrant& ship : ships_) {
        if (ship.can_play()) {
            blocks.push_back(ship_report(ship.post, rules_, played(ship, Telling::last_turn)));
            continue;
        }
        std::vector<std::string> lines{grid::name_line(ship.post.name)};
        for (const words::Note& note : notes(ship)) {
            lines.push_back(words::note_line(note));
        }
        blocks.push_back(as_lines(lines));
    }
    std::vector<std::string> skipped;
    for (const Told& stray : strays_) {
        if (stray.row->turn == turn_ || stray.row->turn == 0) {
            skipped.push_back(words::note_line(words::skipped_note(stray.lines.front())));
        }
    }
    if (!skipped.empty()) {
        blocks.push_back(as_lines(skipped));
    }
    return ships_.empty() ? "" : join(blocks, "\n\n");
}

} // namespace starwright::sheet
