#include "workbook/yard/tidy.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"
#include "input/ship_names.hpp"
#include "messages/command.hpp"
#include "messages/yard_command.hpp"
#include "workbook/commands/ships.hpp"
#include "workbook/mend/tab.hpp"
#include "workbook/sheet_editor.hpp"
#include "workbook/yard/fold.hpp"

#include <set>

namespace starwright::workbook {
namespace {

using yard::Field;

class YardList final : public ShipList {
public:
    explicit YardList(Host& host) : host_(&host), cells_(host) {}

    [[nodiscard]] std::vector<std::size_t> selected(Host& host, const Place& place) const override {
        std::set<std::size_t> columns;
        if (place.list == names::shipyard) {
            if (std::ranges::any_of(host.visible_selection(), [](Area block) {
                    return block.width >= columns_in_any_calc;
                })) {
                throw Fault(msg::yard_command::whole_rows);
            }
            columns.insert(place.ships.begin(), place.ships.end());
        } else if (!place.ships.empty()) {
            const Area list = host.named(place.list).value();
            for (const std::size_t at : ShipList::selected(host, place)) {
                const int step = static_cast<int>(at);
                const Area cell =
                    place.list == names::compared ? list.part(0, step) : list.part(step, 0);
                columns.insert(only_one_named(host.read(cell).text_at(0, 0)));
            }
        }
        if (columns.empty()) {
            throw Fault(msg::yard_command::no_ship_selected);
        }
        return {columns.begin(), columns.end()};
    }

    [[nodiscard]] std::string name_of(std::size_t ship) const override {
        return cells_.field(Field::ship, static_cast<int>(ship));
    }

    [[nodiscard]] Area name_cell(std::size_t ship) const override {
        return cells_.area().part(0, static_cast<int>(ship));
    }

    [[nodiscard]] std::vector<std::size_t> rows_named(std::string_view name) const override {
        std::vector<std::size_t> found;
        for (std::size_t ship = 1; ship < static_cast<std::size_t>(cells_.area().width); ++ship) {
            if (!name.empty() && input::ship_key(name_of(ship)) == input::ship_key(name)) {
                found.push_back(ship);
            }
        }
        return found;
    }

    std::size_t duplicate(std::size_t ship, std::string_view name) override {
        const int copy = cells_.free_column_after(static_cast<int>(ship));
        for (int row = 0; row < cells_.area().height; ++row) {
            cells_.at(row, copy) = cells_.at(row, static_cast<int>(ship));
        }
        set(Field::ship, copy, name);
        cells_.write();
        return static_cast<std::size_t>(copy);
    }

    std::size_t add_variant(std::size_t base, std::string_view name) {
        const int column = cells_.free_column_after(static_cast<int>(base));
        set(Field::ship, column, name);
        set(Field::based_on, column, name_of(base));
        cells_.write();
        return static_cast<std::size_t>(column);
    }

    void rename(std::size_t ship, std::string_view name) override {
        const std::string old = name_of(ship);
        if (rows_named(old).size() == 1) {
            for (int column = 1; column < cells_.area().width; ++column) {
                if (input::ship_key(cells_.field(Field::based_on, column)) ==
                    input::ship_key(old)) {
                    set(Field::based_on, column, name);
                }
            }
            follow(old, name);
        }
        set(Field::ship, static_cast<int>(ship), name);
        cells_.write();
    }

    void remove(std::size_t ship) override {
        const std::string name = name_of(ship);
        std::erase(folded_, name);
        left_lists_ = (rows_named(name).size() == 1 && follow(name, "")) || left_lists_;
        for (const std::string& variant : fold_away(cells_, static_cast<int>(ship))) {
            std::erase(folded_, variant);
            folded_.push_back(variant);
        }
        cells_.write();
    }

    [[nodiscard]] std::string side_effects() const override {
        return paragraph({folded_.empty() ? ""
                                          : say(msg::yard_command::folded.for_count(folded_.size()),
                                                some_quoted(folded_)),
                          left_lists_ ? say(msg::yard_command::left_lists) : ""});
    }

    /// Refuses a name that no ship has, or that two have.
    [[nodiscard]] std::size_t only_one_named(std::string_view name) const {
        const std::vector<std::size_t> found = rows_named(name);
        if (found.size() != 1) {
            throw Fault(msg::yard_command::not_one_ship, found.size(), name);
        }
        return found.front();
    }

private:
    void set(Field field, int column, std::string_view text) {
        cells_.at(cells_.row_of(field), column) = std::string(text);
    }

    /// A copy of the Ships tab is not the one that Fleet and Compare read.
    [[nodiscard]] bool is_read_by(Area list) const {
        return !holds_a_plan(*host_, list.sheet) || host_->editor()
                                                            .named_on(list.sheet, names::shipyard)
                                                            .value_or(cells_.area())
                                                            .sheet == cells_.area().sheet;
    }

    /// Writes the new name wherever a list has the old. With none, it clears a fleet's whole line.
    bool follow(std::string_view old, std::string_view name) {
        bool is_listed = false;
        for (const std::string_view each : {names::fleet, names::compared}) {
            const std::optional<Area> list = host_->named(each);
            const Table cells = list && is_read_by(*list) ? host_->read_typed(*list) : Table(1, 1);
            for (const auto& [row, column, cell] : cells.entries()) {
                if ((each == names::compared || column == 0) &&
                    input::ship_key(cell_text(cell)) == input::ship_key(old)) {
                    const int width = name.empty() && each == names::fleet ? list->width : 1;
                    Table line(1, width);
                    line.set(0, 0, std::string(name));
                    host_->write(list->part(row, column, 1, width), line);
                    is_listed = true;
                }
            }
        }
        return is_listed;
    }

    Host* host_;
    YardCells cells_;
    std::vector<std::string> folded_;
    bool left_lists_ = false;
};

void require_ships_tab(const Invocation& call) {
    if (call.place.list != names::shipyard) {
        throw Fault(msg::yard_command::only_on_ships);
    }
}

} // namespace

std::unique_ptr<ShipList> yard_list(Host& host) {
    return std::make_unique<YardList>(host);
}

std::string new_variant(const Invocation& call) {
    YardList list(call.host);
    const std::vector<std::size_t> ships = list.selected(call.host, call.place);
    if (ships.size() > 1) {
        throw Fault(msg::command::choose_one_ship);
    }
    const std::string base = list.name_of(ships.front());
    const std::size_t column = list.only_one_named(base);
    const std::string usual =
        input::free_name(say(msg::yard_command::usual_variant, base),
                         [&list](std::string_view name) { return !list.rows_named(name).empty(); });
    const std::string name = name_for(call, list, usual, std::nullopt);
    call.host.select(list.name_cell(list.add_variant(column, name)));
    return say(msg::yard_command::variant_added, name, base);
}

std::string move_ships(const Invocation& call, bool to_the_east) {
    require_ships_tab(call);
    const Area selection = call.host.selection();
    const YardList list(call.host);
    const std::vector<std::size_t> ships = list.selected(call.host, call.place);
    YardCells cells(call.host);
    const auto first = static_cast<int>(ships.front());
    const auto last = static_cast<int>(ships.back());
    const int step = to_the_east ? 1 : -1;
    if (first + step < 1 || last + step >= cells.area().width) {
        throw Fault(msg::yard_command::at_the_end);
    }
    for (int column = to_the_east ? last : first; column >= first && column <= last;
         column -= step) {
        cells.swap_columns(column, column + step);
    }
    cells.write();
    call.host.select({selection.sheet, selection.top, cells.area().left + first + step,
                      selection.height, last - first + 1});
    return say(to_the_east ? msg::yard_command::moved_right : msg::yard_command::moved_left,
               ships.size() == 1 ? ships_called({list.name_of(ships.front())})
                                 : ships_called(std::vector<std::string>(ships.size())));
}

std::string insert_system(const Invocation& call) {
    require_ships_tab(call);
    YardCells cells(call.host);
    const int selected = call.host.selection().top - cells.area().top;
    const std::string name(call.argument);
    if (name.empty() && (selected < cells.first_system_row() || selected >= cells.area().height)) {
        throw Fault(msg::yard_command::select_a_system);
    }
    if (!name.empty() && (yard::field_named(name) || !cells.rows_of(name).empty())) {
        throw Fault(msg::yard_command::system_is_there, name);
    }
    const std::optional<int> row =
        name.empty() ? cells.open_row(selected) : cells.file_system(name);
    if (!row) {
        throw Fault(msg::yard_command::no_spare_row);
    }
    cells.write();
    call.host.select(cells.area().part(*row, 0));
    return name.empty() ? say(msg::yard_command::row_opened)
                        : say(msg::yard_command::system_added, name);
}

} // namespace starwright::workbook
