#include "workbook/yard/placement.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "expstr/yard/pasted.hpp"
#include "input/ship_names.hpp"
#include "messages/clash.hpp"
#include "messages/yard_command.hpp"
#include "workbook/clash.hpp"

#include <algorithm>
#include <set>

namespace starwright::workbook {
namespace {

using SystemCounts = std::multiset<std::pair<std::string, std::string>>;

void count_system(SystemCounts& counts, std::string_view name, const Cell& count) {
    counts.emplace(name_key(name), trim(cell_text(count)));
}

/// A variant's column holds its changes, and its post the whole ship. Either is the same ship.
bool has_same_systems(const yard::PastedShip& pasted, const yard::Ship& held, const Table& table) {
    SystemCounts given;
    for (const auto& [name, count] : pasted.systems) {
        count_system(given, name, number_or_text(count));
    }
    SystemCounts typed;
    for (int row = 0; row < table.rows(); ++row) {
        const Cell& count = table.at(row, held.column);
        if (!is_blank(count) && !yard::field_named(cell_text(table.at(row, 0)))) {
            count_system(typed, cell_text(table.at(row, 0)), count);
        }
    }
    SystemCounts whole;
    for (const auto& [row, system, text] : held.systems) {
        count_system(whole, system.name, text.empty() ? cat(system.boxes) : text);
    }
    const bool is_variant = !pasted.fields[yard::Field::based_on].empty();
    return (given == typed && is_variant == !held.fields[yard::Field::based_on].empty()) ||
           (given == whole && !is_variant);
}

/// A table of totals has no real systems, and leaves those of a ship of its name alone.
bool gives_only_details(const yard::PastedShip& ship) {
    return (ship.systems.empty() && ship.fields[yard::Field::based_on].empty()) || ship.from_totals;
}

/// A ship that is only a name and details takes the first boxes that are pasted for it.
bool has_own_boxes(const yard::Ship& held) {
    return !held.systems.empty() || !held.faults.empty() ||
           !held.fields[yard::Field::based_on].empty();
}

/// What a pasted ship says that the ship in the yard does not.
struct Differences {
    yard::PastedShip details;
    bool clashes = false; // with what the ship in the yard has
    bool differs = false;
    bool is_another_design = false;
};

Differences differences_from(const yard::Ship& held, const yard::PastedShip& pasted,
                             const Table& table) {
    Differences differences{{.stated_strength = pasted.stated_strength}};
    for (const yard::Field field : yard::all_fields()) {
        const std::string given =
            input::ship_key(cell_text(yard::cell_for(field, pasted.fields[field])));
        const std::string& own = held.fields[field];
        const bool is_usual_tech = field == yard::Field::tech && held.figures &&
                                   given == input::ship_key(held.figures->tech.name);
        const bool is_as_it_plays =
            (field == yard::Field::bpv && given == input::ship_key(held.own_bpv)) ||
            std::ranges::any_of(expstr::all_stats, [&](expstr::Stat stat) {
                return field == yard::field_of(yard::Field::overridden, stat) &&
                       given == input::ship_key(expstr::stat_text(held.kept, stat));
            });
        if (field != yard::Field::ship && !given.empty() && given != input::ship_key(own) &&
            !is_usual_tech && !is_as_it_plays) {
            differences.details.fields[field] = pasted.fields[field];
            differences.differs = true;
            const bool changes_its_tech = field == yard::Field::tech && !gives_only_details(pasted);
            differences.clashes = differences.clashes || !own.empty() || changes_its_tech;
        }
    }
    if (!has_own_boxes(held) && pasted.fields[yard::Field::based_on].empty()) {
        differences.details.systems = pasted.systems;
        differences.details.from_totals = pasted.from_totals;
        differences.differs = differences.differs || !pasted.systems.empty();
        return differences;
    }
    // On another base, the same counts would mean another ship.
    const bool has_new_base = !differences.details.fields[yard::Field::based_on].empty();
    if (has_new_base || (!pasted.systems.empty() && !pasted.from_totals &&
                         !has_same_systems(pasted, held, table))) {
        differences.clashes = differences.differs = differences.is_another_design = true;
    }
    return differences;
}

/// Describes the first detail that the paste would replace, or gives "".
std::string detail_in_words(const yard::Ship& held, const Differences& differences) {
    for (const yard::Field field : yard::all_fields()) {
        if (!held.fields[field].empty() && !differences.details.fields[field].empty()) {
            return say(msg::clash::detail_differs, yard::label_of(field), held.name(),
                       held.fields[field], differences.details.fields[field]);
        }
    }
    return "";
}

bool can_stand_alone(const yard::PastedShip& ship) {
    return !ship.systems.empty() || !ship.fields[yard::Field::based_on].empty();
}

class PlacementFinder {
public:
    PlacementFinder(const Table& table, const yard::Yard& yard) : table_(&table), yard_(&yard) {
        for (int column = 1; column < table.columns(); ++column) {
            if (!std::ranges::binary_search(yard.ships, column, {}, &yard::Ship::column)) {
                free_.push_back(column);
            }
        }
    }

    std::vector<Placement> find(Host& host, const std::vector<yard::PastedShip>& ships) && {
        check_names(ships);
        std::vector<const yard::PastedShip*> clashing;
        for (const yard::PastedShip& ship : ships) {
            if (!place(with_its_base(ship))) {
                clashing.push_back(&ship);
            }
        }
        if (std::ranges::none_of(ships, gives_only_details) && unchanged_.size() == ships.size()) {
            throw Fault(msg::yard_command::already_in_yard.for_count(unchanged_.size()),
                        some_quoted(unchanged_));
        }
        if (!clashing.empty()) {
            const Choice choice = settle(host, clash_of(clashing));
            for (const yard::PastedShip* ship : clashing) {
                place_clashing(*ship, choice);
            }
            if (choice == Choice::skip) {
                skip_variants(host, clashing);
            }
        }
        if (needed_ > free_.size()) {
            throw Fault(msg::yard_command::yard_lacks_columns.for_count(needed_), needed_,
                        free_.size());
        }
        for (Placement& placement : placements_) {
            placement.ship = with_its_base(placement.ship);
        }
        return std::move(placements_);
    }

private:
    static const std::string& name_of(const yard::PastedShip& ship) {
        return ship.fields[yard::Field::ship];
    }

    [[nodiscard]] std::size_t ships_named(std::string_view name) const {
        return yard_->by_key.count(input::ship_key(name));
    }

    [[nodiscard]] const yard::Ship& held_as(const yard::PastedShip& ship) const {
        return yard_->ships[yard_->by_key.find(input::ship_key(name_of(ship)))->second];
    }

    /// A pasted variant keeps to the base that came with it, if that is given another name.
    [[nodiscard]] yard::PastedShip with_its_base(yard::PastedShip ship) const {
        std::string& base = ship.fields[yard::Field::based_on];
        if (const auto found = renamed_.find(input::ship_key(base)); found != renamed_.end()) {
            base = found->second;
        }
        return ship;
    }

    void check_names(const std::vector<yard::PastedShip>& ships) {
        for (const yard::PastedShip& ship : ships) {
            if (!pasted_keys_.insert(input::ship_key(name_of(ship))).second) {
                throw Fault(msg::yard_command::pasted_twice, name_of(ship));
            }
        }
    }

    void add_new(yard::PastedShip ship) {
        if (needed_++ < free_.size()) {
            placements_.push_back({std::move(ship), free_[needed_ - 1], true});
        }
    }

    /// False if it clashes with a ship of its name.
    bool place(const yard::PastedShip& ship) {
        const std::string& name = name_of(ship);
        if (ships_named(name) == 0) {
            add_new(ship);
            return true;
        }
        if (Differences differences = differences_from(held_as(ship), ship, *table_);
            !differences.clashes && ships_named(name) == 1) {
            if (!differences.differs) {
                unchanged_.push_back(name);
            }
            placements_.push_back({std::move(differences.details), held_as(ship).column, false});
            return true;
        }
        return was_kept_before(ship);
    }

    /// A paste is often made twice, and the first may have kept this ship under a numbered name.
    bool was_kept_before(const yard::PastedShip& ship) {
        const auto kept = std::ranges::find_if(yard_->ships, [&](const yard::Ship& held) {
            return input::is_namesake(held.name(), name_of(ship)) && !ship.systems.empty() &&
                   has_same_systems(ship, held, *table_) &&
                   !differences_from(held, ship, *table_).differs;
        });
        if (kept == yard_->ships.end()) {
            return false;
        }
        renamed_[input::ship_key(name_of(ship))] = kept->name();
        unchanged_.push_back(kept->name());
        return true;
    }

    [[nodiscard]] Clash clash_of(const std::vector<const yard::PastedShip*>& ships) const {
        Clash clash;
        std::vector<std::string> names;
        bool has_another_design = false;
        std::string first_detail;
        for (const yard::PastedShip* ship : ships) {
            const yard::Ship& held = held_as(*ship);
            const Differences differences = differences_from(held, *ship, *table_);
            has_another_design = has_another_design || differences.is_another_design;
            first_detail = first_detail.empty() ? detail_in_words(held, differences) : first_detail;
            names.push_back(name_of(*ship));
            clash.can_replace = clash.can_replace && ships_named(names.back()) == 1;
            clash.can_keep_both = clash.can_keep_both && can_stand_alone(*ship);
        }
        clash.what = say(msg::clash::yard_has_others.for_count(names.size()), some_quoted(names));
        if (!has_another_design && !first_detail.empty()) {
            clash.what =
                paragraph({clash.what, first_detail, say(msg::clash::only_details_change)});
        }
        return clash;
    }

    /// A variant of a design that was skipped would be built on the wrong ship.
    void skip_variants(Host& host, const std::vector<const yard::PastedShip*>& skipped) {
        std::set<std::string> lost;
        for (const yard::PastedShip* ship : skipped) {
            if (differences_from(held_as(*ship), *ship, *table_).is_another_design) {
                lost.insert(input::ship_key(name_of(*ship)));
            }
        }
        std::vector<std::string> names;
        const auto goes_too = [&](const Placement& placement) {
            const bool goes =
                lost.contains(input::ship_key(placement.ship.fields[yard::Field::based_on]));
            if (goes) {
                lost.insert(input::ship_key(names.emplace_back(name_of(placement.ship))));
            }
            return goes;
        };
        while (std::erase_if(placements_, goes_too) > 0) {
        }
        if (!names.empty()) {
            host.tell(
                say(msg::clash::variants_skipped.for_count(names.size()), some_quoted(names)));
        }
    }

    void place_clashing(const yard::PastedShip& ship, Choice choice) {
        const yard::Ship& held = held_as(ship);
        if (choice == Choice::replace) {
            const Differences differences = differences_from(held, ship, *table_);
            placements_.push_back({differences.is_another_design ? ship : differences.details,
                                   held.column, differences.is_another_design});
        } else if (choice == Choice::keep_both) {
            yard::PastedShip second = ship;
            second.fields[yard::Field::ship] =
                input::free_name(name_of(ship), [this](std::string_view name) {
                    return ships_named(name) > 0 ||
                           !pasted_keys_.insert(input::ship_key(name)).second;
                });
            renamed_[input::ship_key(name_of(ship))] = name_of(second);
            add_new(std::move(second));
        }
    }

    const Table* table_;
    const yard::Yard* yard_;
    std::vector<int> free_;
    std::size_t needed_ = 0;
    std::set<std::string> pasted_keys_;
    std::map<std::string, std::string> renamed_; // by the key of the name as it was pasted
    std::vector<std::string> unchanged_;
    std::vector<Placement> placements_;
};

} // namespace

std::vector<Placement> find_placements(Host& host, const std::vector<yard::PastedShip>& ships,
                                       const Table& table, const yard::Yard& yard) {
    return PlacementFinder(table, yard).find(host, ships);
}

} // namespace starwright::workbook
