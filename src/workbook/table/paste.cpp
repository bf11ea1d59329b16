// Paste Ship on the game table. No paste changes a ship's name, or which design a logged row hits.

#include "workbook/table/table.hpp"

#include "base/phrase.hpp"
#include "grid/battle/joining.hpp"
#include "input/ship_names.hpp"
#include "messages/battle.hpp"
#include "messages/table.hpp"
#include "report/turn.hpp"
#include "workbook/clipboard.hpp"
#include "workbook/commands/board.hpp"
#include "workbook/commands/ships.hpp"
#include "workbook/contract.hpp"
#include "workbook/example/example.hpp"

#include <algorithm>
#include <set>

namespace starwright::workbook {
namespace {

// The document's properties.
constexpr std::string_view seen_entries = "Entries seen";
constexpr std::string_view names_held = "Names held";

class TablePaste {
public:
    TablePaste(Host& host, const std::vector<grid::ThreadPost>& thread)
        : host_(&host), table_(host), posts_(table_.posts()), holders_(kept(names_held)) {
        const grid::Arrivals arrivals = grid::arrivals_at(battle(), thread, kept(seen_entries));
        tally_.passed_over = arrivals.passed_over;
        record_ = arrivals.record;
        holders_.note(battle());
        for (const grid::BattleShip& ship : battle().ships()) {
            grid::EntryLabels labels = ship.labels;
            if (arrivals.owners.contains(ship.place)) {
                labels.owner = arrivals.owners.at(ship.place);
            }
            names_.insert(input::ship_key(ship.post.name));
            if (labels != ship.labels ||
                (!arrivals.posts.empty() && ship.post.name != ship.posted_name)) {
                put(ship.place, ship.text, labels, ship.post.name, ship.posted_name);
            }
            labels_[ship.place] = labels;
        }
        // Every question comes before the first change.
        std::ranges::for_each(arrivals.posts, [this](const grid::Arrival& each) { take(each); });
    }

    std::string finish() {
        if (tally_.added + tally_.replaced == 0 && !left_.empty()) {
            throw Fault(left_note());
        }
        const std::unique_ptr<grid::Battle> after = table_.with(posts_, table_.log());
        const Area places = host_->named(names::posts).value();
        for (int place = 0; place < places.width; ++place) {
            if (posts_.at(0, place) != table_.posts().at(0, place)) {
                write_cell(*host_, places.part(0, place), posts_.at(0, place));
            }
        }
        keep_rows_with_their_ships(*after);
        holders_.note(*after);
        for (const auto& [name, text] :
             {std::pair(seen_entries, record_), {names_held, holders_.record()}}) {
            if (host_->property(name) != text) {
                host_->set_property(name, text);
            }
        }
        std::vector<std::string> told{left_note(), unasked_note()};
        std::vector<std::string> notes{tally_.receipt()};
        std::vector<std::string> moved;
        for (const grid::BattleShip& ship : after->ships()) {
            if (fresh_.contains(ship.place) && ship.can_play()) {
                notes.push_back(arrival_note(ship));
                told.push_back(replay_note(*after, ship));
                notes.push_back(false_claims_note(ship.post, after->rules()));
                if (ship.moved) {
                    moved.push_back(ship.post.name);
                }
            }
        }
        if (!moved.empty()) {
            notes.push_back(say(msg::table::centred.for_count(moved.size()), some_quoted(moved)));
        }
        host_->tell(paragraph(told));
        return paragraph(notes);
    }

private:
    [[nodiscard]] const grid::Battle& battle() const { return table_.battle(); }

    /// A table with nothing on it is a new game.
    [[nodiscard]] std::string kept(std::string_view property) const {
        return battle().ships().empty() && battle().strays().empty() ? ""
                                                                     : host_->property(property);
    }

    void put(int place, std::string_view post, grid::EntryLabels labels, const std::string& name,
             std::string_view posted_name) {
        labels.called = name == posted_name ? "" : name;
        posts_.set(0, place, grid::write_entry(labels, post));
    }

    void take(const grid::Arrival& arrival) {
        const auto held =
            std::ranges::find(battle().ships(), arrival.revises, &grid::BattleShip::place);
        std::optional<Choice> choice = Choice::keep_both;
        if (held != battle().ships().end()) {
            choice = is_logged(*held) ? ask_about(*held) : Choice::replace;
        }
        if (!choice) {
            unasked_.push_back(held->post.name);
            return;
        }
        if (choice == Choice::replace) {
            grid::EntryLabels labels = labels_.at(held->place);
            labels.side = labels.side.empty() ? arrival.labels.side : labels.side;
            put(held->place, arrival.post, labels, held->post.name, arrival.name);
            fresh_.insert(held->place);
            ++tally_.replaced;
        } else if (choice == Choice::skip) {
            ++tally_.passed_over;
        } else if (!add(arrival)) {
            left_.push_back(arrival.name.empty() ? say(msg::table::unnamed) : quote(arrival.name));
            return;
        }
        record_ += arrival.record;
    }

    [[nodiscard]] bool is_logged(const grid::BattleShip& ship) const {
        return !ship.rows.empty() || battle().has_stray_for(input::shorthand_key(ship.post.name));
    }

    std::optional<Choice> ask_about(const grid::BattleShip& ship) {
        return host_->ask({say(msg::table::revised, labels_.at(ship.place).owner, ship.post.name),
                           {Choice::replace, Choice::keep_both, Choice::skip},
                           Choice::skip});
    }

    bool add(const grid::Arrival& arrival) {
        const auto numbered = [](int place) { return say(msg::battle::numbered_ship, place + 1); };
        const auto is_kept = [&](std::string_view name) {
            return holders_.is_kept(battle(), name, arrival.design);
        };
        int place = 0;
        while (place < posts_.columns() && (!is_blank(posts_.at(0, place)) ||
                                            is_kept(numbered(place)) || is_kept(cat(place + 1)))) {
            ++place;
        }
        if (place == posts_.columns()) {
            return false;
        }
        std::string wanted = arrival.name.empty() ? numbered(place) : arrival.name;
        if (is_kept(wanted)) { // No number after its brackets would change its short form.
            std::erase_if(wanted, [](char each) {
                return std::string_view("()[]").find(each) != std::string_view::npos;
            });
        }
        const std::string name = input::free_name(wanted, [&](std::string_view each) {
            return names_.contains(input::ship_key(each)) || is_kept(each);
        });
        names_.insert(input::ship_key(name));
        put(place, arrival.post, arrival.labels, name, arrival.name);
        fresh_.insert(place);
        ++tally_.added;
        return true;
    }

    /// A row may call its ship by a short form that a new ship now fits too.
    void keep_rows_with_their_ships(const grid::Battle& after) {
        const int column = battle().log().columns.ship;
        for (const grid::BattleShip& ship : battle().ships()) {
            const auto now = std::ranges::find(after.ships(), ship.place, &grid::BattleShip::place);
            for (const grid::LogRow* row : ship.rows) {
                if (now->can_play() &&
                    std::ranges::count(now->rows, row->row, &grid::LogRow::row) == 0) {
                    write_cell(*host_, table_.log_area().part(row->row, column), ship.post.name);
                }
            }
        }
    }

    [[nodiscard]] std::string arrival_note(const grid::BattleShip& ship) const {
        if (labels_.contains(ship.place)) {
            return say(msg::table::was_revised, ship.post.name);
        }
        return ship.posted_name.empty() || ship.labels.called.empty()
                   ? ""
                   : say(msg::table::is_called, ship.posted_name, ship.post.name);
    }

    /// The rows of a ship that are skipped, or that call a square with no compartment.
    static std::int64_t idle_rows(const grid::Battle& battle, int place) {
        const auto ship = std::ranges::find(battle.ships(), place, &grid::BattleShip::place);
        if (ship == battle.ships().end() || !ship->can_play()) {
            return 0;
        }
        return std::ranges::count_if(
            battle.played(*ship, grid::Recording::all).outcomes,
            [](const grid::RowOutcome& each) { return each.is_skipped() || each.missed(); });
    }

    [[nodiscard]] std::string replay_note(const grid::Battle& after,
                                          const grid::BattleShip& ship) const {
        const std::int64_t more = idle_rows(after, ship.place) - idle_rows(battle(), ship.place);
        return more > 0 ? say(msg::table::rows_now_idle.for_count(more), ship.post.name, more) : "";
    }

    [[nodiscard]] std::string left_note() const {
        constexpr std::size_t most_named = 30;
        return left_.empty() ? ""
                             : say(msg::table::no_room.for_count(left_.size()),
                                   listed(left_, "and", most_named));
    }

    [[nodiscard]] std::string unasked_note() const {
        return unasked_.empty() ? "" : say(msg::table::nobody_to_ask, some_quoted(unasked_));
    }

    Host* host_;
    GameTable table_;
    Table posts_; // as they are to be
    grid::NameHolders holders_;
    std::string record_;
    std::map<int, grid::EntryLabels> labels_;
    std::set<std::string> names_;
    std::set<int> fresh_;
    std::vector<std::string> left_;
    std::vector<std::string> unasked_;
    Tally tally_;
};

} // namespace

std::string paste_on_table(Host& host) {
    const std::vector<grid::ThreadPost> thread = pasted_thread(host, house_rules_of(host));
    // The first real post takes the example's place.
    clear_example_if_it_fills(host, host.named(names::posts).value());
    return TablePaste(host, thread).finish();
}

} // namespace starwright::workbook
