// A workbook in memory, for running a command as the office would.
#pragma once

#include "workbook/host.hpp"
#include "workbook/sheet_editor.hpp"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::test {

class FakeHost : public workbook::Host {
public:
    using Place = std::array<int, 3>; // sheet, row and column

    /// Gives the refusal, after taking back what was written. Otherwise gives what it told, or "".
    std::string run(std::string_view command);

    /// Types "a|b\nc|d" from the area's corner.
    void put(workbook::Area area, std::string_view text);

    /// The area as "a|b\nc|d".
    std::string shown(workbook::Area area);

    std::map<std::string, workbook::Area, std::less<>> names;
    std::map<Place, Cell> filled;
    std::set<Place> formulas; // Writing to one is refused.
    workbook::Area selected;
    std::optional<std::string> clipboard;
    std::optional<workbook::Picture> copied_picture;
    std::optional<workbook::Picture> saved_picture;
    std::vector<workbook::Picture> printed;
    std::vector<std::string> opened; // templates, examples, and "manual"
    std::map<std::string, std::string, std::less<>> properties;
    std::optional<workbook::Choice> answer; // With none, it is a script that runs the commands.
    std::vector<workbook::Question> asked;
    std::optional<std::string> typed_name; // the answer to `ask_name`
    std::string receipt;                   // of the last command
    std::vector<std::string> tab_names{"Sheet1", "Sheet2"};
    std::map<Place, std::string> formula_texts; // `filled` has what each shows
    std::set<Place> unstyled;
    std::vector<workbook::Area> also_selected;
    bool symmetry = false;
    std::map<std::string, std::string> profile;
    std::optional<std::string> package; // the rules that the installed one has
    std::string saved_package;
    std::chrono::system_clock::time_point clock =
        std::chrono::sys_days(std::chrono::year(2026) / 3 / 1);
    workbook::SheetEditor* fake_editor = nullptr;

    std::optional<workbook::Area> named(std::string_view name) override;
    workbook::Area selection() override;
    std::vector<workbook::Area> visible_selection() override;
    std::vector<std::string> tabs() override { return tab_names; }
    std::string formula(workbook::Area cell) override;
    bool is_locked(workbook::Area /*cell*/) override { return false; }
    std::string style_of(workbook::Area cell) override {
        return unstyled.contains({cell.sheet, cell.top, cell.left}) ? "Default" : "Sw Entry";
    }
    std::string text_shown(workbook::Area cell) override { return read(cell).text_at(0, 0); }
    std::vector<workbook::Area> visible_parts(workbook::Area area) override { return {area}; }
    std::string remembered(std::string_view name) override { return profile[std::string(name)]; }
    void remember(std::string_view name, std::string_view text) override {
        profile[std::string(name)] = text;
    }
    std::optional<std::string> packaged_rules() override { return package; }
    bool save_package(std::string_view /*name*/, std::string_view rules) override {
        saved_package = rules;
        return true;
    }
    bool save_values(std::string_view /*note*/) override { return true; }
    std::chrono::system_clock::time_point now() override { return clock; }
    void show_progress(std::string_view /*text*/, int /*percent*/) override {}
    workbook::Carrier& carrier() override {
        throw std::logic_error("an upgrade needs a real Calc");
    }

    /// It knows only SUM.
    std::optional<sheet::OneInput> calculate(std::string_view function,
                                             std::span<const sheet::OneInput> arguments) override;
    void show_sidebar() override { opened.emplace_back("sidebar"); }
    bool has_symmetry() override { return symmetry; }
    void set_symmetry(bool on) override { symmetry = on; }
    std::optional<std::string> ask_name(std::string_view /*prompt*/,
                                        std::string_view /*usual*/) override {
        return typed_name;
    }
    int active_sheet() override { return selected.sheet; }
    void select(workbook::Area area) override { selected = area; }
    Table read(workbook::Area area) override;
    Table read_typed(workbook::Area area) override;
    void write(workbook::Area area, const Table& table) override;
    std::string property(std::string_view name) override { return properties[std::string(name)]; }
    void set_property(std::string_view name, std::string_view text) override {
        properties[std::string(name)] = text;
    }
    std::optional<std::string> clipboard_text() override { return clipboard; }
    void copy(std::string_view text) override { clipboard = text; }
    void copy(const workbook::Picture& picture) override { copied_picture = picture; }
    bool save(const workbook::Picture& picture) override {
        saved_picture = picture;
        return true;
    }
    void print(const std::vector<workbook::Picture>& pages) override { printed = pages; }
    /// It stands in for the new workbook too.
    Host& open_template(std::string_view name) override {
        opened.emplace_back(name);
        return *this;
    }
    void open_example(std::string_view name) override {
        opened.push_back("example " + std::string(name));
    }
    void open_manual() override { opened.emplace_back("manual"); }
    std::optional<workbook::Choice> ask(const workbook::Question& question) override;
    void tell(std::string_view message) override { told_ += message; }
    workbook::SheetEditor& editor() override;

private:
    std::string told_;
};

} // namespace starwright::test
