#include "grid/battle/joining.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/text/writer.hpp"
#include "input/ship_names.hpp"
#include "messages/battle.hpp"

#include <boost/crc.hpp>

#include <algorithm>
#include <set>

namespace starwright::grid {
namespace {

std::string check_sum(std::string_view text) {
    boost::crc_32_type check;
    check.process_bytes(text.data(), text.size());
    return text.empty() ? "" : cat(check.checksum());
}

std::string name_sum(std::string_view name) {
    return cat(check_sum(input::ship_key(name)), "-");
}

/// What two copies of one entry have in common, whatever talk surrounds them.
struct Identity {
    std::string design; // with its name
    std::string owner;  // blank if it is not known
    bool is_matched = false;

    [[nodiscard]] std::string word() const { return cat(design, "-", owner); }
};

Identity identity_of(const BattleShip& ship) {
    std::string drawn = cat(trim(ship.text));
    if (ship.can_play()) {
        const Ship& posted = ship.post.ship;
        drawn = write_drawing(
            centred_ship(posted, posted.drawing().width, posted.drawing().height).value_or(posted));
    }
    return {name_sum(ship.posted_name) + check_sum(drawn),
            check_sum(input::ship_key(ship.labels.owner))};
}

struct Entrant {
    BattleShip ship;
    Identity identity;
    std::optional<std::size_t> held{}; // which of the table's ships it is
    bool is_seen = false;
};

/// Each of `known` answers for one entry: that of its own owner, or else one where either has none.
template <typename Found>
void match_each(std::vector<Entrant>& entrants, std::vector<Identity>& known, Found found) {
    std::map<std::string, std::size_t> matched; // by the word of an entry that has an owner
    std::set<const Entrant*> done;
    for (const bool exactly : {true, false}) {
        for (Entrant& entrant : entrants) {
            const Identity& own = entrant.identity;
            const auto repeated = matched.find(own.word());
            const auto fits = [&](const Identity& each) {
                return !each.is_matched && each.design == own.design &&
                       (exactly ? each.owner == own.owner
                                : each.owner.empty() || own.owner.empty());
            };
            const std::size_t index =
                repeated != matched.end()
                    ? repeated->second
                    : static_cast<std::size_t>(std::ranges::find_if(known, fits) - known.begin());
            if (index == known.size() || !done.insert(&entrant).second) {
                continue;
            }
            known[index].is_matched = true;
            if (!own.owner.empty()) {
                known[index].owner = own.owner;
                matched[own.word()] = index;
            }
            found(entrant, index);
        }
    }
}

/// The same for all the posts of one owner's ship. Blank if the owner or the name is not known.
std::string lineage_of(std::string_view name, const Identity& identity) {
    return trim(name).empty() || identity.owner.empty() ? "" : name_sum(name) + identity.owner;
}

class Sorter {
public:
    Sorter(const Battle& table, std::span<const ThreadPost> thread, std::string_view record)
        : table_(&table), is_alone_(thread.size() == 1) {
        // Reports alone, on an empty table, start a new game where the last one stands.
        const bool takes_reports =
            table.ships().empty() && std::ranges::all_of(thread, &ThreadPost::is_report);
        for (const ThreadPost& post : thread) {
            if (!post.is_report || takes_reports) {
                BattleShip ship = read_battle_ship(post.text, table.rules());
                ship.labels.owner = ship.labels.owner.empty() ? post.poster : ship.labels.owner;
                Identity identity = identity_of(ship);
                entrants_.push_back({std::move(ship), std::move(identity)});
            }
        }
        std::ranges::transform(table.ships(), std::back_inserter(held_), identity_of);
        match_each(entrants_, held_, [this](Entrant& entrant, std::size_t index) {
            entrant.held = index;
            const BattleShip& ship = table_->ships()[index];
            if (ship.labels.owner.empty() && !entrant.ship.labels.owner.empty()) {
                arrivals_.owners.emplace(ship.place, entrant.ship.labels.owner);
            }
        });
        read_record(record);
        match_each(entrants_, seen_,
                   [](Entrant& entrant, std::size_t /*index*/) { entrant.is_seen = true; });
    }

    Arrivals finish(std::size_t posts) {
        std::map<std::string, std::vector<const Entrant*>> lineages;
        for (const Entrant& each : entrants_) {
            lineages[lineage_of(each.ship.posted_name, each.identity)].push_back(&each);
        }
        for (const Entrant& each : entrants_) {
            const std::string lineage = lineage_of(each.ship.posted_name, each.identity);
            if (lineage.empty()) {
                consider(each, {}, lineage);
            } else if (const auto& all = lineages.at(lineage); all.back() == &each) {
                consider(each, std::span(all).first(all.size() - 1), lineage);
            } else if (!each.is_seen) {
                remember(each.identity);
            }
        }
        for (const Identity& identity : seen_) {
            arrivals_.record += cat(identity.word(), " ");
        }
        arrivals_.passed_over = posts - arrivals_.posts.size();
        return std::move(arrivals_);
    }

private:
    /// A ship that was put on the table by hand has been seen too.
    void read_record(std::string_view record) {
        for (const std::string_view word : split_words(record)) {
            if (const std::size_t last = word.rfind('-'); last != std::string_view::npos) {
                seen_.push_back({cat(word.substr(0, last)), cat(word.substr(last + 1))});
            }
        }
        for (const Identity& ship : held_) {
            if (std::ranges::count(seen_, ship.design, &Identity::design) <
                std::ranges::count(held_, ship.design, &Identity::design)) {
                seen_.push_back({ship.design, ship.owner});
            }
        }
    }

    [[nodiscard]] bool knows(const Identity& identity) const {
        return std::ranges::count(seen_, identity.word(), &Identity::word) > 0;
    }

    void remember(const Identity& identity) {
        if (!knows(identity)) {
            seen_.push_back(identity);
        }
    }

    void consider(const Entrant& last, std::span<const Entrant* const> earlier,
                  const std::string& lineage) {
        // An owner may go back to an earlier design. That post is known by its place in the line.
        const Identity in_line{cat(last.identity.design, "n", earlier.size()), last.identity.owner};
        const bool goes_back =
            !knows(in_line) && std::ranges::any_of(earlier, [](const Entrant* each) {
                return each->held.has_value();
            });
        if (last.held || (last.is_seen && !is_alone_ && !goes_back)) {
            if (!earlier.empty()) {
                remember(in_line);
            }
            return;
        }
        Arrival arrival{last.ship.text, last.ship.posted_name, last.ship.labels};
        for (std::size_t index = 0; index < held_.size() && !lineage.empty(); ++index) {
            const BattleShip& ship = table_->ships()[index];
            if (lineage_of(ship.posted_name, held_[index]) == lineage) {
                arrival.revises = ship.place;
            }
        }
        arrival.design = last.is_seen ? last.identity.design : "";
        arrival.record = cat(last.is_seen ? "" : last.identity.word() + " ",
                             earlier.empty() ? "" : in_line.word() + " ");
        arrivals_.posts.push_back(std::move(arrival));
    }

    const Battle* table_;
    bool is_alone_;
    std::vector<Entrant> entrants_;
    std::vector<Identity> held_; // for each of the table's ships
    std::vector<Identity> seen_;
    Arrivals arrivals_;
};

} // namespace

Arrivals arrivals_at(const Battle& table, std::span<const ThreadPost> thread,
                     std::string_view record) {
    return Sorter(table, thread, record).finish(thread.size());
}

NameHolders::NameHolders(std::string_view record) {
    for (const std::string_view word : split_words(record)) {
        const std::size_t mark = std::min(word.find(':'), word.size() - 1);
        designs_[cat(word.substr(0, mark))] = word.substr(mark + 1);
    }
}

void NameHolders::note(const Battle& table) {
    for (const BattleShip& ship : table.ships()) {
        const std::string design = identity_of(ship).design;
        for (const std::string& name : {ship.post.name, cat(ship.place + 1),
                                        say(msg::battle::numbered_ship, ship.place + 1)}) {
            for (const std::string& form : short_forms(name)) {
                designs_[check_sum(form)] = design;
            }
        }
    }
}

std::string NameHolders::record() const {
    std::string words;
    for (const auto& [form, design] : designs_) {
        words += cat(form, ":", design, " ");
    }
    return words;
}

bool NameHolders::is_kept(const Battle& table, std::string_view name,
                          std::string_view design) const {
    return std::ranges::any_of(short_forms(name), [&](const std::string& form) {
        const auto holder = designs_.find(check_sum(form));
        return !form.empty() && holder != designs_.end() && holder->second != design &&
               table.has_stray_for(form);
    });
}

} // namespace starwright::grid
