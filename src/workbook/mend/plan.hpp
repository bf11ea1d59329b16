// What was laid out on a tab. The tab holds this as text: docs/plan-format.md describes it, and
// samples/source/plan.py writes it.
#pragma once

#include "workbook/sheet_editor.hpp"

#include <array>

namespace starwright::workbook {

inline constexpr std::string_view plan_mark = "Starwright plan";
inline constexpr std::string_view plan_entry_mark = "¶";
inline constexpr std::string_view plan_field_mark = "¦";

// clang-format off
enum class PlanKind {
    name, text, number, formula, array, style, choices, tip, merge, printed, colour,
    example, given, needs, list, ruler, width, end};
inline constexpr auto plan_kind_codes = std::to_array<std::string_view>({
    "name", "text", "number", "formula", "array", "style", "choices", "tip", "merge", "printed", "colour",
    "example", "given", "needs", "list", "ruler", "width", "end"});
// clang-format on

/// Every area in it is as it was laid out, on sheet 0.
struct TabPlan {
    struct Text {
        Area area;
        std::string text;
    };

    struct Cells {
        Area area;
        std::vector<std::string> values; // in reading order
    };

    struct Formats {
        Area area;
        std::vector<SheetEditor::Condition> conditions;
    };

    Area place; // of the text's first cell
    std::string workbook;
    std::string tab; // the name that it was given
    std::int64_t layout = 0;
    std::vector<std::string> needed_tabs;

    std::vector<Text> names;
    std::vector<Text> labels;
    std::vector<Text> numbers;
    std::vector<Text> formulas; // as in the first cell, to be filled over the area
    std::vector<Text> arrays;

    std::vector<Text> styles;
    std::vector<Text> validations;
    std::vector<Text> input_helps;
    std::vector<Formats> conditional_formats;
    std::vector<Area> merges;
    std::optional<Area> print_area;

    std::vector<Cells> examples;
    std::vector<Cells> given_labels; // typed cells that the template starts with too

    // Only a tab that is a list has these.
    std::optional<Text> database_range; // with its headings
    std::optional<Area> ruler;          // a cell that says where each column is now
    std::vector<int> column_widths;

    [[nodiscard]] std::optional<Area> named(std::string_view name) const;
};

/// None if the text is cut short or garbled. An entry of a kind that it does not know is passed
/// over.
std::optional<TabPlan> read_plan(std::string_view text);

} // namespace starwright::workbook
