// Starwright's deck in the sidebar. Nothing else needs it: where it can't be made, all else works.
#pragma once

#include "uno/office.hpp"

namespace starwright::uno {

inline constexpr std::string_view sidebar_service = "org.starwright.Sidebar";
inline constexpr std::string_view sidebar_settings =
    "/org.starwright.Settings/Sidebar"; // in Settings.xcs

Reference new_sidebar_factory(uno_Interface* context);

// These are for the main thread, and none throws.

/// False if the window can't show it.
bool show_sidebar(const Office& office, const Any& frame);

/// For a new workbook: shows it, unless the player has closed it.
void offer_sidebar(const Office& office, const Any& frame);

/// LibreOffice tells no one that a deck was folded away. So this looks, and notes it in the
/// profile.
void note_closed_sidebars();

/// After a command, which may have changed what no listener hears of.
void redraw_sidebars();

} // namespace starwright::uno
