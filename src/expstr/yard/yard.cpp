#include "expstr/yard/yard.hpp"

#include "base/number.hpp"
#include "base/phrase.hpp"
#include "base/text.hpp"
#include "expstr/chart/chart.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "expstr/ssd/assess.hpp"
#include "expstr/yard/bpv.hpp"
#include "input/count.hpp"
#include "input/ship_names.hpp"
#include "messages/chart.hpp"
#include "messages/yard.hpp"

#include <algorithm>

namespace starwright::yard {
namespace {

constexpr std::size_t longest_yard_text = 200;
constexpr std::size_t longest_yard_notes = 2000;
constexpr std::int64_t most_boxes_in_a_row = 10'000;

struct YardRow {
    int row;
    std::string label;
    std::optional<Field> field;
    expstr::NameReading reading;
};

/// One system of one ship, before it is known how it counts.
struct Count {
    std::optional<std::int64_t> boxes{};
    std::string text{};
    bool unreadable = false;
};

Count changed(const Count& count, const std::string& typed, bool is_track) {
    if (const std::optional<std::int64_t> length =
            is_track ? input::track_length(typed) : std::nullopt) {
        return {length, typed};
    }
    const std::optional<std::int64_t> change = input::signed_count(typed);
    if (!change) {
        return {0, typed, true};
    }
    if (*change == 0 && is_ascii_letter(typed.front())) { // "none"
        return {0};
    }
    return *change == 0 && count.boxes ? count : Count{count.boxes.value_or(0) + *change};
}

class YardReader {
public:
    YardReader(const Table& table, const expstr::Rules& rules) : rules_(&rules), costs_(rules) {
        std::map<int, Column> by_place;
        for (const Table::Entry& entry : table.entries()) {
            if (entry.column == 0 ? !is_blank_or_zero(entry.cell) : !is_blank(entry.cell)) {
                read_cell(entry, by_place);
            }
        }
        if (!rows_.empty() && field_rows_[Field::ship] == std::nullopt) {
            throw Fault(msg::yard::yard_without_names, rows_.front().label);
        }
        for (auto& [place, column] : by_place) {
            if (!column.ship.name().empty()) {
                by_key_.emplace(input::ship_key(column.ship.name()), columns_.size());
            }
            column.ship.column = place;
            columns_.push_back(std::move(column));
        }
    }

    Yard read() && {
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            find_base(i);
        }
        for (std::size_t i = 0; i < columns_.size(); ++i) {
            build_with_bases(i);
        }
        Yard yard{{}, std::move(by_key_)};
        for (Column& column : columns_) {
            yard.ships.push_back(std::move(column.ship));
        }
        return yard;
    }

private:
    enum class Stage { waiting, begun, built, failed };

    struct Column {
        Ship ship;
        std::vector<std::pair<std::size_t, std::string>> typed; // by place in `rows_`
        std::vector<Count> counts;
        Stage stage = Stage::waiting;
    };

    void read_cell(const Table::Entry& entry, std::map<int, Column>& by_place) {
        const std::string whole = cell_text(entry.cell);
        if (rows_.empty() || rows_.back().row != entry.row) {
            add_row(entry.row, entry.column == 0 ? trim(whole) : "");
        }
        if (entry.column == 0) {
            return;
        }
        const std::optional<Field> field = rows_.back().field;
        std::string text(first_characters(trim(whole), field == Field::notes ? longest_yard_notes
                                                                             : longest_yard_text));
        Column& column = by_place[entry.column];
        if (std::ssize(by_place) > most_yard_ships) {
            throw Fault(msg::yard::yard_too_large, most_yard_ships, most_yard_rows);
        }
        if (!field) {
            column.typed.emplace_back(rows_.size() - 1, std::move(text));
        } else if (std::string& own = column.ship.fields[*field]; own.empty()) {
            own = std::move(text);
        } else if (own != text) {
            column.ship.faults.push_back(
                {entry.row,
                 {say(msg::yard::field_twice_brief, label_of(*field)),
                  say(msg::yard::field_twice, label_of(*field), own, text)}});
        }
    }

    void add_row(int row, std::string_view label) {
        if (std::ssize(rows_) == most_yard_rows) {
            throw Fault(msg::yard::yard_too_large, most_yard_ships, most_yard_rows);
        }
        label = first_characters(label, longest_yard_text);
        const std::optional<Field> field = field_named(label);
        rows_.push_back({row, std::string(label), field, expstr::read_name(field ? "" : label)});
        if (field && !field_rows_[*field]) {
            field_rows_[*field] = row;
        }
    }

    void mark(Column& column, Field field, Remark remark) const {
        column.ship.faults.push_back({field_rows_[field].value_or(-1), std::move(remark)});
    }

    void fail(Column& column, Field field, Remark remark) const {
        mark(column, field, std::move(remark));
        column.stage = Stage::failed;
    }

    void find_base(std::size_t index) {
        Column& column = columns_[index];
        const std::string& name = column.ship.name();
        if (name.empty()) {
            mark(column, Field::ship, {say(msg::yard::no_name_brief), say(msg::yard::no_name)});
        } else if (by_key_.count(input::ship_key(name)) > 1) {
            mark(column, Field::ship,
                 {say(msg::yard::name_twice_brief), say(msg::yard::name_twice, name)});
        }
        const std::string& base = column.ship.fields[Field::based_on];
        if (base.empty()) {
            return;
        }
        const std::string key = input::ship_key(base);
        const auto found = by_key_.find(key);
        if (found == by_key_.end()) {
            fail(column, Field::based_on,
                 {say(msg::yard::no_base_brief), say(msg::yard::no_base, base)});
        } else if (by_key_.count(key) > 1) {
            fail(column, Field::based_on,
                 {say(msg::yard::which_base_brief), say(msg::yard::which_base, base)});
        } else if (found->second == index) {
            fail(column, Field::based_on,
                 {say(msg::yard::own_base_brief), say(msg::yard::own_base)});
        } else {
            column.ship.base = found->second;
        }
    }

    void build_with_bases(std::size_t index) {
        std::vector<std::size_t> line;
        std::optional<std::size_t> next = index;
        for (; next && columns_[*next].stage == Stage::waiting; next = columns_[*next].ship.base) {
            columns_[*next].stage = Stage::begun;
            line.push_back(*next);
        }
        if (next && columns_[*next].stage == Stage::begun) {
            fail_ring({std::ranges::find(line, *next), line.end()});
        }
        std::ranges::reverse(line);
        for (const std::size_t each : line) {
            if (columns_[each].stage == Stage::begun) {
                build(columns_[each]);
            }
        }
    }

    void fail_ring(const std::vector<std::size_t>& ring) {
        std::vector<std::string> names;
        names.reserve(ring.size());
        for (const std::size_t each : ring) {
            names.push_back(columns_[each].ship.name());
        }
        const Remark remark = {say(msg::yard::ring_brief),
                               say(msg::yard::ring, some_quoted(names))};
        for (const std::size_t each : ring) {
            fail(columns_[each], Field::based_on, remark);
        }
    }

    /// A target and notes belong to one ship alone.
    static void inherit(Ship& ship, const Ship& base) {
        for (const Field field : {Field::empire, Field::ship_class, Field::year, Field::tech}) {
            if (ship.fields[field].empty()) {
                ship.fields[field] = base.fields[field];
            }
        }
        for (const expstr::Stat stat : expstr::all_stats) {
            std::string& own = ship.fields[field_of(Field::overridden, stat)];
            if (own.empty() && ship.fields[field_of(Field::printed, stat)].empty()) {
                own = expstr::stat_text(base.overridden, stat);
                ship.base_overrides = ship.base_overrides.over(base.overridden.only(stat));
            }
        }
    }

    static void keep_printed(Ship& ship, const Ship& base) {
        for (const expstr::Stat stat : expstr::all_stats) {
            if (ship.figures && base.figures &&
                ship.fields[field_of(Field::overridden, stat)].empty() && !ship.printed.has(stat) &&
                ship.figures->chart.only(stat) == base.figures->chart.only(stat)) {
                ship.kept = ship.kept.over(base.printed.over(base.kept).only(stat));
            }
        }
    }

    expstr::Stats read_stats(Column& column, Field first) const {
        expstr::Stats stats;
        for (const expstr::Stat stat : expstr::all_stats) {
            const Field field = field_of(first, stat);
            const std::string& typed = column.ship.fields[field];
            if (typed.empty() || (first == Field::overridden && lower_case(typed) == "chart")) {
                continue;
            }
            try {
                stats = stats.over(expstr::read_stat(stat, typed));
            } catch (const Fault& fault) {
                mark(column, field,
                     {say(msg::yard::bad_stat_brief, expstr::stat_name(stat)),
                      say(msg::yard::bad_stat, label_of(field), fault.reason())});
            }
        }
        return stats;
    }

    void build(Column& column) {
        Ship& ship = column.ship;
        ship.own_bpv = ship.fields[Field::bpv];
        column.stage = Stage::built;
        column.counts.resize(rows_.size());
        if (ship.base) {
            const Column& base = columns_[*ship.base];
            if (base.stage == Stage::failed) {
                fail(column, Field::based_on,
                     {say(msg::yard::bad_base_brief), say(msg::yard::bad_base, base.ship.name())});
                return;
            }
            inherit(ship, base.ship);
            column.counts = base.counts;
        }
        for (const auto& [place, typed] : column.typed) {
            const YardRow& row = rows_[place];
            const bool is_track = expstr::is_track(
                rules_->systems.empty() ? row.reading.role : expstr::role_of(row.label, *rules_));
            column.counts[place] = changed(column.counts[place], typed, is_track);
        }
        install_systems(column);
        ship.printed = read_stats(column, Field::printed);
        ship.overridden = read_stats(column, Field::overridden);
        ship.target = read_stats(column, Field::target);
        const std::string& typed = ship.fields[Field::tech];
        const expstr::Tech* tech =
            typed.empty() ? &rules_->usual_tech() : expstr::find_tech(typed, rules_->tech_levels());
        if (tech == nullptr) {
            fail(column, Field::tech,
                 {say(msg::yard::unknown_tech_brief),
                  say(msg::chart::bad_tech, typed, expstr::tech_names(rules_->tech_levels()))});
        } else if (column.stage == Stage::built) {
            ship.figures = figures_of(ship.ssd(), *tech);
        }
        if (ship.base) {
            keep_printed(ship, columns_[*ship.base].ship);
        }
        settle_points(ship, ship.base ? &columns_[*ship.base].ship : nullptr);
    }

    static std::optional<Remark> fault_of(const expstr::System& system, const Count& count,
                                          bool is_variant) {
        const std::int64_t boxes = count.boxes.value_or(0);
        if (system.name.empty()) {
            return boxes != 0 || count.unreadable
                       ? std::optional(
                             Remark{say(msg::yard::no_system_brief), say(msg::yard::no_system)})
                       : std::nullopt;
        }
        const bool is_shield =
            system.kind != nullptr && system.kind->group == expstr::Group::shield;
        if (system.role == expstr::Role::ignored && !is_shield) {
            return std::nullopt;
        }
        if (count.unreadable) {
            return Remark{say(msg::yard::bad_count_brief, system.name),
                          say(msg::yard::bad_count, system.name, count.text)};
        }
        if (boxes < 0) {
            return Remark{say(msg::yard::below_zero_brief, system.name),
                          is_variant ? say(msg::yard::change_below_zero, system.name, boxes)
                                     : say(msg::yard::count_below_zero, system.name, boxes)};
        }
        return boxes > most_boxes_in_a_row
                   ? std::optional(Remark{
                         say(msg::yard::bad_count_brief, system.name),
                         say(msg::yard::count_too_large, system.name, boxes, most_boxes_in_a_row)})
                   : std::nullopt;
    }

    void install_systems(Column& column) const {
        std::vector<expstr::Entered> entered;
        entered.reserve(rows_.size());
        for (std::size_t place = 0; place < rows_.size(); ++place) {
            const YardRow& row = rows_[place];
            if (!row.field) {
                entered.push_back({row.label, column.counts[place].boxes, &row.reading});
            }
        }
        expstr::Ssd ssd = expstr::assess(entered, *rules_);
        auto system = ssd.systems.begin();
        column.ship.systems.reserve(ssd.systems.size());
        for (std::size_t place = 0; place < rows_.size(); ++place) {
            const Count& count = column.counts[place];
            if (!count.boxes) {
                continue;
            }
            if (auto fault = fault_of(*system, count, column.ship.base.has_value())) {
                column.ship.faults.push_back({rows_[place].row, std::move(*fault)});
                column.stage = Stage::failed;
            } else if (count.boxes != 0 || !count.text.empty() || expstr::is_track(system->role)) {
                column.ship.systems.push_back({rows_[place].row, std::move(*system), count.text});
            }
            ++system;
        }
    }

    [[nodiscard]] std::optional<Figures> figures_of(const expstr::Ssd& ssd,
                                                    const expstr::Tech& tech) {
        if (ssd.internals() + ssd.boxes(expstr::Role::excdam) == 0) {
            return std::nullopt;
        }
        Figures figures{
            ssd.total(), ssd.boxes(expstr::Role::impulse), ssd.boxes(expstr::Role::hwarp), tech, {},
            {}};
        figures.power = expstr::power_of(ssd);
        if (expstr::is_non_x(tech)) {
            figures.estimate = costs_.estimate(ssd);
        }
        const expstr::Scale scale(Decimal(figures.strength), tech, *rules_);
        if (const std::optional<expstr::Row> row = scale.row()) {
            figures.chart = row->stats(expstr::turning_boxes(figures.impulse, figures.hwarp, tech));
            figures.headroom = scale.stretch_from(0).most;
        }
        return figures;
    }

    const expstr::Rules* rules_;
    expstr::Costs costs_;
    std::vector<YardRow> rows_; // those that hold anything
    ByField<std::optional<int>> field_rows_;
    std::vector<Column> columns_;
    std::multimap<std::string, std::size_t> by_key_;
};

} // namespace

expstr::Stats Ship::stats() const {
    return figures ? overridden.over(printed).over(kept).over(figures->chart) : expstr::Stats{};
}

expstr::Ssd Ship::ssd() const {
    expstr::Ssd whole;
    whole.systems.reserve(systems.size());
    for (const InstalledSystem& installed : systems) {
        whole.systems.push_back(installed.system);
    }
    return whole;
}

Source Ship::source_of(expstr::Stat stat) const {
    if (overridden.has(stat)) {
        return base_overrides.has(stat) ? Source::base : Source::overridden;
    }
    if (printed.has(stat)) {
        return Source::printed;
    }
    return kept.has(stat) ? Source::base : Source::chart;
}

std::optional<std::int64_t> Ship::top_speed() const {
    const std::optional<expstr::Fraction> cost = stats().move_cost;
    return cost && figures->tech.chart != expstr::Chart::tng
               ? std::optional(figures->power.top_speed(*cost))
               : std::nullopt;
}

const Ship& Yard::working_ship(std::string_view name) const {
    const auto found = by_key.find(input::ship_key(name));
    if (found == by_key.end()) {
        throw Fault(msg::yard::no_such_ship, name);
    }
    require_sound(ships[found->second]);
    return ships[found->second];
}

Yard read_yard(const Table& table, const expstr::Rules& rules) {
    Yard yard = YardReader(table, rules).read();
    for (Ship& ship : yard.ships) {
        ship.rules_title = rules.title;
    }
    return yard;
}

void require_sound(const Ship& ship) {
    if (!ship.faults.empty()) {
        throw ship.name().empty()
            ? Fault(msg::yard::unnamed_ship_at_fault, ship.faults.front().remark.sentence)
            : Fault(msg::yard::ship_at_fault, ship.name(), ship.faults.front().remark.sentence);
    }
    if (!ship.figures) {
        throw Fault(msg::yard::ship_without_boxes, ship.name());
    }
}

} // namespace starwright::yard
