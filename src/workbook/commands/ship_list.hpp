// What duplicate-ship, rename-ship and delete-ship need of any list of ships.
#pragma once

#include "workbook/command.hpp"

namespace starwright::workbook {

/// A ship is its place in the list, as in `Place::ships`.
class ShipList {
public:
    virtual ~ShipList() = default;

    /// Refuses a selection with no ship, and one of whole lines that would take in every ship.
    [[nodiscard]] virtual std::vector<std::size_t> selected(Host& host, const Place& place) const;

    [[nodiscard]] virtual std::string name_of(std::size_t ship) const = 0;
    [[nodiscard]] virtual Area name_cell(std::size_t ship) const = 0;
    [[nodiscard]] virtual std::vector<std::size_t> rows_named(std::string_view name) const = 0;

    /// Gives the copy's place. Refuses if the list is full.
    virtual std::size_t duplicate(std::size_t ship, std::string_view name) = 0;

    /// Whatever refers to the ship follows it.
    virtual void rename(std::size_t ship, std::string_view name) = 0;
    virtual void remove(std::size_t ship) = 0;

    /// For the receipt: what else the changes so far have touched.
    [[nodiscard]] virtual std::string side_effects() const { return {}; }
};

/// The argument, or else what the player answers. Refuses a blank, and another ship's name.
std::string name_for(const Invocation& call, const ShipList& list, std::string_view usual,
                     std::optional<std::size_t> own);

/// Each refuses a selection with no ship, and `selected_row` one with several.
std::vector<std::size_t> selected_rows(const Place& place);
std::size_t selected_row(const Place& place);

} // namespace starwright::workbook
