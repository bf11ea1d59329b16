// The Fleet tab as a list of ships.

#include "workbook/roster/roster.hpp"

#include "input/ship_names.hpp"
#include "messages/roster.hpp"

namespace starwright::workbook {
namespace {

class Fleet : public ShipList {
public:
    explicit Fleet(Host& host) : host_(&host), names_(host.named(names::roster_rows).value()) {
        names_.width = 1;
    }

    [[nodiscard]] std::string name_of(std::size_t ship) const override {
        return host_->read(name_cell(ship)).text_at(0, 0);
    }

    [[nodiscard]] Area name_cell(std::size_t ship) const override {
        return names_.part(static_cast<int>(ship), 0);
    }

    [[nodiscard]] std::vector<std::size_t> rows_named(std::string_view name) const override {
        std::vector<std::size_t> rows;
        const Table names = host_->read(names_);
        for (const Table::Entry& entry : names.entries()) {
            if (input::ship_key(cell_text(entry.cell)) == input::ship_key(name)) {
                rows.push_back(static_cast<std::size_t>(entry.row));
            }
        }
        return rows;
    }

    /// A formula in a typed cell is copied as its value.
    std::size_t duplicate(std::size_t ship, std::string_view name) override {
        const std::vector<std::size_t> empty = rows_with_nothing_typed(*host_, names_);
        if (empty.empty()) {
            throw Fault(msg::roster::is_full);
        }
        const Area inputs = host_->named(names::roster_rows).value();
        const auto typed_cells = [&](std::size_t row) {
            return inputs.part(static_cast<int>(row), 0, 1, inputs.width);
        };
        put_typed(*host_, whole_row(empty.front()), host_->read_typed(whole_row(ship)));
        host_->write(typed_cells(empty.front()), host_->read(typed_cells(ship)));
        rename(empty.front(), name);
        return empty.front();
    }

    void rename(std::size_t ship, std::string_view name) override {
        write_cell(*host_, name_cell(ship), std::string(name));
    }

    void remove(std::size_t ship) override {
        const Area inputs = host_->named(names::roster_rows).value();
        // This refuses a formula, which would keep the row in use.
        host_->write(inputs.part(static_cast<int>(ship), 0, 1, inputs.width),
                     Table(1, inputs.width));
        put_typed(*host_, whole_row(ship), Table(1, 1));
    }

private:
    [[nodiscard]] Area whole_row(std::size_t ship) const {
        return {names_.sheet, name_cell(ship).top, 0, 1, columns_in_any_calc};
    }

    Host* host_;
    Area names_;
};

} // namespace

bool is_in_roster(Host& host, const Place& place) {
    return place.tab == Tab::roster ||
           (place.tab == Tab::bin && is_in_front(host, names::roster_counts));
}

std::unique_ptr<ShipList> fleet_list(Host& host) {
    return std::make_unique<Fleet>(host);
}

} // namespace starwright::workbook
