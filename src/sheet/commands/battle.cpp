// What paste-ship, copy-post, copy-picture and save-picture do on a game table.

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/battle/damage.hpp"
#include "grid/text/reader.hpp"
#include "grid/text/writer.hpp"
#include "picture/card.hpp"
#include "sheet/commands/board.hpp"
#include "sheet/commands/families.hpp"
#include "sheet/commands/share.hpp"
#include "sheet/example/example.hpp"
#include "sheet/fleet.hpp"
#include "sheet/number.hpp"
#include "sheet/ship_card.hpp"
#include "words/battle_report.hpp"
#include "words/hits.hpp"
#include "words/phrase.hpp"

#include <algorithm>

namespace starwright::sheet {
namespace {

/// The cells that the table's own formulas read, wherever inserted rows and columns have put them.
Table log_at(Host& host, Area place) {
    constexpr int rows_with_heading = 1'001;
    const Table cells = host.read(place);
    std::array<int, 4> at{}; // sheet, row and column from 1, and the width
    for (int column = 0; int& figure : at) {
        const std::optional<std::int64_t> read = plain_whole(cell_text(cells.at(0, column++)));
        if (read < 1) {
            throw InputError(words::log_is_lost());
        }
        figure = static_cast<int>(read.value());
    }
    return host.read({at[0] - 1, at[1] - 1, at[2] - 1, rows_with_heading, at[3]});
}

/// A game table's cells. One from 0.2.0 has a column for each post, and hits in place of a log.
class GameTable {
public:
    explicit GameTable(Host& host) : host_(&host), log_(host.named("Log_place")) {
        if (const std::optional<Area> posts = host.named("Posts"); posts && log_) {
            for (int column = 0; column < posts->width; ++column) {
                places_.push_back(posts->part(0, column));
            }
            return;
        }
        log_.reset();
        while (const std::optional<Area> post = host.named(cat("Post_", places_.size() + 1))) {
            places_.push_back(post->part(0, 0, post->height));
        }
    }

    /// The text in each place, which may be blank.
    [[nodiscard]] std::vector<std::string> posts() const {
        std::vector<std::string> texts;
        for (const Area& place : places_) {
            const Table cells = host_->read(place);
            std::vector<std::string> lines;
            for (const Table::Entry& entry : cells.entries()) {
                lines.push_back(cell_text(entry.cell));
            }
            texts.emplace_back(trim(join(lines, "\n"), "\n"));
        }
        return texts;
    }

    /// The first real post takes the example's place.
    void clear_the_example() {
        const auto says_invented = [](const std::string& post) {
            return post.find("(invented)") != std::string::npos;
        };
        // The first test is quick, and spares every later paste a reading of the whole workbook.
        if (log_ && std::ranges::any_of(posts(), says_invented)) {
            clear_example_if_it_fills(*host_, host_->named("Posts").value());
        }
    }

    /// A line in each cell. The last cell takes all that is left.
    void put(std::size_t index, std::string_view post) {
        const Area place = places_.at(index);
        Table cells(place.height, 1);
        for (int row = 0; !post.empty(); ++row) {
            const std::size_t end = row + 1 < place.height ? post.find('\n') : post.size();
            cells.set(row, 0, std::string(post.substr(0, end)));
            post.remove_prefix(end < post.size() ? end + 1 : post.size());
        }
        host_->write(place, cells);
    }

    /// Refuses a table with no ship.
    [[nodiscard]] Fleet fleet() const {
        const std::vector<std::string> texts = posts();
        if (std::ranges::all_of(texts, is_blank_text)) {
            throw InputError(words::no_ships_on_table());
        }
        Table row(1, static_cast<int>(texts.size()));
        row.set_row(0, {texts.begin(), texts.end()});
        const Input turn = read_named(*host_, "Turn");
        const Input labels = log_ ? read_named(*host_, "Labels") : Input("as posted");
        const Input rules = read_named(*host_, "House_rules");
        return {row, log_ ? log_at(*host_, log_->part(0, 0, 1, 4)) : hits(), Optional("turn", turn),
                Optional("labels", labels), Optional("rules", rules)};
    }

private:
    [[nodiscard]] Table hits() const {
        Table log(static_cast<int>(places_.size()), 4);
        for (int ship = 0; ship < log.rows(); ++ship) {
            const Input cells = read_named(*host_, cat("Hits_", ship + 1));
            const Table typed = Optional("hits", cells).table();
            std::string squares;
            for (const Table::Entry& entry : typed.entries()) {
                squares += cell_text(entry.cell) + "\n";
            }
            if (!is_blank_text(squares)) {
                log.set_row(ship, {1.0, number(ship + 1), "hit", squares});
            }
        }
        return log;
    }

    Host* host_;
    std::optional<Area> log_;
    std::vector<Area> places_;
};

bool is_game_table(Host& host) {
    const bool is_new = host.named("Posts") && host.named("Log_place");
    const bool is_old = host.named("Post_1") && host.named("Hits_1");
    return (is_new || is_old) &&
           std::ranges::any_of(
               std::array{"Posts", "Log", "Log_place", "Post_1", "Hits_1", "House_rules"},
               [&host](const char* name) { return is_in_front(host, name); });
}

/// What two copies of one entry have in common, whatever talk surrounds them.
std::string entry_key(const std::string& post, const grid::Rules& rules) {
    try {
        const grid::Submission ship = grid::read_text(post, rules);
        return ship.unreadable.empty() && !ship.is_blank()
                   ? cat(ship.name, "\n", grid::write_drawing(ship.ship))
                   : post;
    } catch (const InputError&) {
        return post;
    }
}

/// A post that can't be read is added too, so that the table can name its fault.
void paste_on_table(Host& host, std::string_view text) {
    const grid::Rules rules = house_rules_of(host);
    const std::vector<std::string> pasted = posts_in(text, rules);
    GameTable table(host);
    table.clear_the_example();
    std::vector<std::size_t> free;
    std::vector<std::string> keys;
    for (const std::string& post : table.posts()) {
        if (is_blank_text(post)) {
            free.push_back(keys.size());
        }
        keys.push_back(entry_key(post, rules));
    }
    // A thread is often pasted again once it has grown. Each ship on the table answers for one
    // post.
    std::vector<std::string> fresh;
    for (const std::string& whole : pasted) {
        const std::string post(trim(whole, "\n"));
        if (const auto held = std::ranges::find(keys, entry_key(post, rules)); held != keys.end()) {
            keys.erase(held);
        } else {
            fresh.push_back(post);
        }
    }
    if (fresh.empty()) {
        throw InputError(words::already_on_table(std::ssize(pasted)));
    }
    if (fresh.size() > free.size()) {
        throw InputError(words::table_is_full(std::ssize(fresh), std::ssize(free)));
    }
    for (std::size_t i = 0; i < fresh.size(); ++i) {
        table.put(free[i], fresh[i]);
    }
}

std::string report_of_table(Host& host) {
    return GameTable(host).fleet().report();
}

picture::Card card_in_battle(const Fleet& fleet, const Entrant& ship) {
    if (!ship.can_play()) {
        return card_of(ship.post, fleet.rules());
    }
    const grid::Ledger ledger = fleet.played(ship, Telling::none).ledger;
    InPlay in_play{.energy_left = ledger.gauges().energy};
    for (const grid::Compartment& weapon : ledger.ship().compartments()) {
        if (ledger.needs_ammo(weapon)) {
            in_play.shots_left[weapon.square] = ledger.shots(weapon);
        }
    }
    // The post's claims were about the ship as it came, and would all be false of a damaged one.
    picture::Card card = card_of({ledger.ship(), {}, ship.post.name}, fleet.rules(), in_play);
    if (card.tone != picture::Tone::error && grid::status_of(ledger) == grid::Status::damaged) {
        card.verdict = words::capitalised(words::status_name(grid::Status::damaged));
        card.tone = picture::Tone::warning;
    }
    if (const words::Note dents = words::dents_note(ledger); !dents.text.empty()) {
        card.sections.push_back({dents.label, {{"", dents.text}}});
    }
    return card;
}

Picture picture_of_table(Host& host) {
    const Fleet fleet = GameTable(host).fleet();
    std::vector<picture::Picture> cards;
    for (const Entrant& ship : fleet.ships()) {
        if (!ship.unreadable.empty()) {
            throw InputError(words::post_has_no_card(ship.post.name, ship.unreadable));
        }
        cards.push_back(picture::draw(card_in_battle(fleet, ship)));
    }
    const std::string title = words::turn_title(fleet.turn());
    return {title, picture::gallery(cards, title).svg()};
}

} // namespace

void add_battle_commands(Catalog& catalog) {
    catalog.add(Subject{.is_in_front = is_game_table,
                        .paste = paste_on_table,
                        .post = report_of_table,
                        .picture = picture_of_table});
}

} // namespace starwright::sheet
