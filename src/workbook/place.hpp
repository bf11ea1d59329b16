// Where the player is. Every refusal of a command for its place, and the sidebar, follow from it.
#pragma once

#include "workbook/contract.hpp"
#include "workbook/host.hpp"

namespace starwright::workbook {

enum class Tab {
    own,       // a sheet of the player's own
    grid,      // holds the range Ship
    design,    // the designer's wishes and its ship
    ship_view, // shows a chosen grid ship: Weak spots, Compare and Record sheet
    bin,       // the Ship Bin, or a list like it
    game_table,
    ssd,
    roster,
    shipyard,
    other,    // a tab of ours that shows no ship, such as House rules
    outdated, // a tab of a workbook of 0.2.0, where commands offer the upgrade
};

/// Some kinds of tab.
class Tabs {
public:
    constexpr Tabs(std::initializer_list<Tab> tabs = {}) {
        for (const Tab tab : tabs) {
            bits_ |= 1U << static_cast<unsigned>(tab);
        }
    }

    [[nodiscard]] constexpr bool has(Tab tab) const { return (bits_ & Tabs({tab}).bits_) != 0; }
    [[nodiscard]] constexpr Tabs with(Tab tab) const {
        Tabs more{tab};
        more.bits_ |= bits_;
        return more;
    }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }

private:
    unsigned bits_ = 0;
};

inline constexpr Tabs every_tab{Tab::own,      Tab::grid,       Tab::design, Tab::ship_view,
                                Tab::bin,      Tab::game_table, Tab::ssd,    Tab::roster,
                                Tab::shipyard, Tab::other};
inline constexpr Tabs any_workbook = every_tab.with(Tab::outdated);

struct Place {
    Tab tab = Tab::own;
    std::optional<Area> selection{}; // none unless it is one block of cells

    /// In the Bin or a roster, the selected rows that hold anything. In a shipyard, the same of its
    /// ships' columns, or of the names on its other tabs. They count from the list's first.
    std::vector<int> ships{};

    /// The list that `ships` counts along.
    std::string_view list{};

    /// Of the selected cell, if it has one.
    std::string formula{};
};

/// Refuses if no spreadsheet is in front, or a cell is being edited.
Place locate(Host& host);

/// Whether the range of this name is on the active sheet.
bool is_in_front(Host& host, std::string_view name);

/// The cells in which a `ship_view` names its ship, one for each side of Compare.
inline constexpr std::array ship_choosers{names::weak_spots_of, names::record_of,
                                          names::compare_left, names::compare_right};

} // namespace starwright::workbook
