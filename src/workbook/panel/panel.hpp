// What the sidebar shows, as data. It knows nothing of windows: uno/panel_view.cpp draws it.
#pragma once

#include "grid/rules/submission.hpp"
#include "picture/svg.hpp"
#include "workbook/host.hpp"
#include "workbook/place.hpp"

namespace starwright::workbook {

struct Button {
    std::string label;   // It may be blank if there is an icon.
    std::string command; // NAME or NAME=ARGUMENT, of the catalog
    std::string help{};
    std::string icon{};          // SVG elements on 24 by 24 units
    std::optional<bool> is_on{}; // makes it a check box

    bool operator==(const Button&) const = default;
};

enum class TextStyle { plain, heading, note, code, good, warning, error };

/// A paragraph. Its buttons stand at its right.
struct TextRow {
    std::string text;
    TextStyle style = TextStyle::plain;
    std::vector<Button> buttons{};

    bool operator==(const TextRow&) const = default;
};

/// Buttons of one size, `across` to a line.
struct ButtonRow {
    std::vector<Button> buttons;
    int across;

    bool operator==(const ButtonRow&) const = default;
};

struct HotSpot {
    picture::Rect place; // in the picture's own units
    std::string command;

    bool operator==(const HotSpot&) const = default;
};

struct PictureRow {
    std::string shapes; // SVG elements
    int width;
    int height;
    std::string description; // for a screen reader
    std::vector<HotSpot> hot_spots{};

    bool operator==(const PictureRow&) const = default;
};

using PanelRow = std::variant<TextRow, ButtonRow, PictureRow>;

struct Panel {
    std::string title; // It stands at the top until a receipt takes its place.
    std::vector<PanelRow> rows{};
    bool is_about_the_selection = true;
    bool stands_still = false; // A receipt goes last, so that nothing moves between two clicks.

    void add_text(std::string text, TextStyle style = TextStyle::plain,
                  std::vector<Button> buttons = {});

    /// A button for each command, under its own title.
    void add_commands(std::initializer_list<std::string_view> commands, int across);
};

/// It only reads, and never refuses: a fault is shown as a line of the panel.
Panel panel_at(Host& host, const Place& place);

/// Its title and its paragraphs.
std::string text_of(const Panel& panel);

/// For a command of the catalog, with its title and its help.
Button button_for(std::string_view command);

/// The command that selects these cells.
std::string show_command(Host& host, Area cells);

// The panels, each in a file of its own.

/// None unless the selected cell has a formula of ours, or shows an error.
std::optional<Panel> formula_panel(Host& host, const Place& place);
Panel grid_panel(Host& host, const Place& place);
Panel rules_panel(Host& host);
Panel table_panel(Host& host);
Panel yard_panel(Host& host, const Place& place); // and the SSD sheet's

/// The selected Star Fleet Battles ship with its working, or why it can't be shown.
void add_yard_ship(Panel& panel, Host& host, const Place& place);

/// What the wishes would make of the drawing on the grid. Nothing if that is blank.
void add_finishing(Panel& panel, Host& host);

/// At the panel's top: the upgrade of an old workbook, or a newer edition of its rules.
void add_offers(Panel& panel, Host& host, const Place& place);

/// The ship's picture, stats and verdict. With `cells`, where its frame lies, a click on a square
/// selects it.
void add_grid_ship(Panel& panel, const grid::Submission& ship, const grid::Rules& rules,
                   std::optional<Area> cells = {});

} // namespace starwright::workbook
