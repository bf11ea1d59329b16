#include "sheet/yard/berths.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "base/text.hpp"
#include "sheet/arguments.hpp"
#include "sheet/clash.hpp"
#include "words/clash.hpp"
#include "words/phrase.hpp"
#include "words/yard_commands.hpp"

#include <algorithm>
#include <set>

namespace starwright::sheet {
namespace {

using SystemCounts = std::multiset<std::pair<std::string, std::string>>;

void count_system(SystemCounts& counts, std::string_view name, const Cell& count) {
    counts.emplace(name_key(name), trim(cell_text(count)));
}

/// A variant's column holds its changes, and its post the whole ship. Either is the same ship.
bool has_same_systems(const PastedShip& pasted, const Vessel& held, const Table& table) {
    SystemCounts given;
    for (const auto& [name, count] : pasted.systems) {
        count_system(given, name, number_or_text(count));
    }
    SystemCounts typed;
    for (int row = 0; row < table.rows(); ++row) {
        const Cell& count = table.at(row, held.column);
        if (!is_blank(count) && !field_named(cell_text(table.at(row, 0)))) {
            count_system(typed, cell_text(table.at(row, 0)), count);
        }
    }
    SystemCounts whole;
    for (const auto& [row, system, text] : held.fittings) {
        count_system(whole, system.name, text.empty() ? cat(system.boxes) : text);
    }
    const bool is_variant = !pasted.fields[Field::based_on].empty();
    return (given == typed && is_variant == !held.fields[Field::based_on].empty()) ||
           (given == whole && !is_variant);
}

/// A table of totals has no real systems, and leaves those of a ship of its name alone.
bool gives_only_details(const PastedShip& ship) {
    return (ship.systems.empty() && ship.fields[Field::based_on].empty()) || ship.from_totals;
}

/// What a pasted ship says that the ship in the yard does not.
struct News {
    PastedShip details;
    bool clashes = false; // with what the ship in the yard has
    bool is_any = false;
    bool is_another_design = false;
};

News news_for(const Vessel& held, const PastedShip& pasted, const Table& table) {
    News news{{.stated_strength = pasted.stated_strength}};
    for (const Field field : all_fields()) {
        const std::string given = vessel_key(cell_text(cell_for(field, pasted.fields[field])));
        const std::string& own = held.fields[field];
        const bool is_usual_tech =
            field == Field::tech && held.figures && given == vessel_key(held.figures->tech.name);
        if (field != Field::ship && !given.empty() && given != vessel_key(own) && !is_usual_tech) {
            news.details.fields[field] = pasted.fields[field];
            news.is_any = true;
            const bool changes_its_tech = field == Field::tech && !gives_only_details(pasted);
            news.clashes = news.clashes || !own.empty() || changes_its_tech;
        }
    }
    // On another base, the same counts would mean another ship.
    const bool has_new_base = !news.details.fields[Field::based_on].empty();
    if (has_new_base || (!pasted.systems.empty() && !pasted.from_totals &&
                         !has_same_systems(pasted, held, table))) {
        news.clashes = news.is_any = news.is_another_design = true;
    }
    return news;
}

/// The first that would be written over, or "".
std::string detail_in_words(const Vessel& held, const News& news) {
    for (const Field field : all_fields()) {
        if (!held.fields[field].empty() && !news.details.fields[field].empty()) {
            return words::detail_differs(label_of(field), held.name(), held.fields[field],
                                         news.details.fields[field]);
        }
    }
    return "";
}

bool can_stand_alone(const PastedShip& ship) {
    return !ship.systems.empty() || !ship.fields[Field::based_on].empty();
}

class BerthFinder {
public:
    BerthFinder(const Table& table, const Yard& yard) : table_(&table), yard_(&yard) {
        for (int column = 1; column < table.columns(); ++column) {
            if (!std::ranges::binary_search(yard.ships, column, {}, &Vessel::column)) {
                free_.push_back(column);
            }
        }
    }

    std::vector<Berth> find(Host& host, const std::vector<PastedShip>& ships) && {
        check_names(ships);
        std::vector<const PastedShip*> clashing;
        for (const PastedShip& ship : ships) {
            if (!place(with_its_base(ship))) {
                clashing.push_back(&ship);
            }
        }
        if (std::ranges::none_of(ships, gives_only_details) && unchanged_.size() == ships.size()) {
            throw InputError(words::already_in_yard(unchanged_));
        }
        if (!clashing.empty()) {
            const Choice choice = settle(host, clash_of(clashing));
            for (const PastedShip* ship : clashing) {
                place_clashing(*ship, choice);
            }
            if (choice == Choice::skip) {
                skip_variants(host, clashing);
            }
        }
        if (needed_ > free_.size()) {
            throw InputError(words::yard_lacks_columns(needed_, free_.size()));
        }
        for (Berth& berth : berths_) {
            berth.ship = with_its_base(berth.ship);
        }
        return std::move(berths_);
    }

private:
    static const std::string& name_of(const PastedShip& ship) { return ship.fields[Field::ship]; }

    [[nodiscard]] std::size_t ships_named(std::string_view name) const {
        return yard_->by_key.count(vessel_key(name));
    }

    [[nodiscard]] const Vessel& held_as(const PastedShip& ship) const {
        return yard_->ships[yard_->by_key.find(vessel_key(name_of(ship)))->second];
    }

    /// A pasted variant keeps to the base that came with it, if that is given another name.
    [[nodiscard]] PastedShip with_its_base(PastedShip ship) const {
        std::string& base = ship.fields[Field::based_on];
        if (const auto found = renamed_.find(vessel_key(base)); found != renamed_.end()) {
            base = found->second;
        }
        return ship;
    }

    void check_names(const std::vector<PastedShip>& ships) {
        std::vector<std::string> unknown;
        for (const PastedShip& ship : ships) {
            if (!pasted_keys_.insert(vessel_key(name_of(ship))).second) {
                throw InputError(words::pasted_twice(name_of(ship)));
            }
            if (ships_named(name_of(ship)) == 0 && !can_stand_alone(ship)) {
                unknown.push_back(name_of(ship));
            }
        }
        if (!unknown.empty()) {
            throw InputError(words::stats_for_no_ship(unknown));
        }
    }

    void add_new(PastedShip ship) {
        if (needed_++ < free_.size()) {
            berths_.push_back({std::move(ship), free_[needed_ - 1], true});
        }
    }

    /// False if it clashes with a ship of its name.
    bool place(const PastedShip& ship) {
        const std::string& name = name_of(ship);
        if (ships_named(name) == 0) {
            add_new(ship);
            return true;
        }
        if (News news = news_for(held_as(ship), ship, *table_);
            !news.clashes && ships_named(name) == 1) {
            if (!news.is_any) {
                unchanged_.push_back(name);
            }
            berths_.push_back({std::move(news.details), held_as(ship).column, false});
            return true;
        }
        return was_kept_before(ship);
    }

    /// A paste is often made twice, and the first may have kept this ship under a numbered name.
    bool was_kept_before(const PastedShip& ship) {
        const auto kept = std::ranges::find_if(yard_->ships, [&](const Vessel& held) {
            return is_namesake(held.name(), name_of(ship)) && !ship.systems.empty() &&
                   has_same_systems(ship, held, *table_) && !news_for(held, ship, *table_).is_any;
        });
        if (kept == yard_->ships.end()) {
            return false;
        }
        renamed_[vessel_key(name_of(ship))] = kept->name();
        unchanged_.push_back(kept->name());
        return true;
    }

    [[nodiscard]] Clash clash_of(const std::vector<const PastedShip*>& ships) const {
        Clash clash;
        std::vector<std::string> names;
        bool has_another_design = false;
        std::string first_detail;
        for (const PastedShip* ship : ships) {
            const Vessel& held = held_as(*ship);
            const News news = news_for(held, *ship, *table_);
            has_another_design = has_another_design || news.is_another_design;
            first_detail = first_detail.empty() ? detail_in_words(held, news) : first_detail;
            names.push_back(name_of(*ship));
            clash.can_replace = clash.can_replace && ships_named(names.back()) == 1;
            clash.can_keep_both = clash.can_keep_both && can_stand_alone(*ship);
        }
        clash.what = words::yard_has_others(names);
        if (!has_another_design && !first_detail.empty()) {
            clash.what = words::paragraph({clash.what, first_detail, words::only_details_change()});
        }
        return clash;
    }

    /// A variant of a design that was skipped would be built on the wrong ship.
    void skip_variants(Host& host, const std::vector<const PastedShip*>& skipped) {
        std::set<std::string> lost;
        for (const PastedShip* ship : skipped) {
            if (news_for(held_as(*ship), *ship, *table_).is_another_design) {
                lost.insert(vessel_key(name_of(*ship)));
            }
        }
        std::vector<std::string> names;
        const auto goes_too = [&](const Berth& berth) {
            const bool goes = lost.contains(vessel_key(berth.ship.fields[Field::based_on]));
            if (goes) {
                lost.insert(vessel_key(names.emplace_back(name_of(berth.ship))));
            }
            return goes;
        };
        while (std::erase_if(berths_, goes_too) > 0) {
        }
        if (!names.empty()) {
            host.tell(words::variants_skipped(names));
        }
    }

    void place_clashing(const PastedShip& ship, Choice choice) {
        const Vessel& held = held_as(ship);
        if (choice == Choice::replace) {
            const News news = news_for(held, ship, *table_);
            berths_.push_back({news.is_another_design ? ship : news.details, held.column,
                               news.is_another_design});
        } else if (choice == Choice::keep_both) {
            PastedShip second = ship;
            second.fields[Field::ship] = free_name(name_of(ship), [this](std::string_view name) {
                return ships_named(name) > 0 || !pasted_keys_.insert(vessel_key(name)).second;
            });
            renamed_[vessel_key(name_of(ship))] = name_of(second);
            add_new(std::move(second));
        }
    }

    const Table* table_;
    const Yard* yard_;
    std::vector<int> free_;
    std::size_t needed_ = 0;
    std::set<std::string> pasted_keys_;
    std::map<std::string, std::string> renamed_; // by the key of the name as it was pasted
    std::vector<std::string> unchanged_;
    std::vector<Berth> berths_;
};

} // namespace

std::vector<Berth> find_berths(Host& host, const std::vector<PastedShip>& ships, const Table& table,
                               const Yard& yard) {
    return BerthFinder(table, yard).find(host, ships);
}

} // namespace starwright::sheet
