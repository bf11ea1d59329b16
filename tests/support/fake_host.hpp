// A workbook in memory, for running a command as the office would.
#pragma once

#include "sheet/host.hpp"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::test {

class FakeHost : public sheet::Host {
public:
    using Place = std::array<int, 3>; // sheet, row and column

    /// Gives the refusal, after taking back what was written. Otherwise gives what it told, or "".
    std::string run(std::string_view command);

    /// Types "a|b\nc|d" from the area's corner.
    void put(sheet::Area area, std::string_view text);

    /// The area as "a|b\nc|d".
    std::string shown(sheet::Area area);

    std::map<std::string, sheet::Area, std::less<>> names;
    std::map<Place, sheet::Cell> filled;
    std::set<Place> formulas; // Writing to one is refused.
    sheet::Area selected;
    std::optional<std::string> clipboard;
    std::optional<sheet::Picture> copied_picture;
    std::optional<sheet::Picture> saved_picture;
    std::vector<sheet::Picture> printed;
    std::vector<std::string> opened; // templates, examples, and "manual"
    std::map<std::string, std::string, std::less<>> properties;
    std::optional<sheet::Choice> answer; // With none, it is a script that runs the commands.
    std::vector<sheet::Question> asked;
    sheet::Workshop* fake_workshop = nullptr;

    std::optional<sheet::Area> named(std::string_view name) override;
    sheet::Area selection() override { return selected; }
    int active_sheet() override { return selected.sheet; }
    void select(sheet::Area area) override { selected = area; }
    sheet::Table read(sheet::Area area) override;
    sheet::Table read_typed(sheet::Area area) override;
    void write(sheet::Area area, const sheet::Table& table) override;
    std::string property(std::string_view name) override { return properties[std::string(name)]; }
    void set_property(std::string_view name, std::string_view text) override {
        properties[std::string(name)] = text;
    }
    std::optional<std::string> clipboard_text() override { return clipboard; }
    void copy(std::string_view text) override { clipboard = text; }
    void copy(const sheet::Picture& picture) override { copied_picture = picture; }
    void save(const sheet::Picture& picture) override { saved_picture = picture; }
    void print(const std::vector<sheet::Picture>& pages) override { printed = pages; }
    void open_template(std::string_view name) override { opened.emplace_back(name); }
    void open_example(std::string_view name) override {
        opened.push_back("example " + std::string(name));
    }
    void open_manual() override { opened.emplace_back("manual"); }
    std::optional<sheet::Choice> ask(const sheet::Question& question) override;
    void tell(std::string_view message) override { told_ += message; }
    sheet::Workshop& workshop() override;

private:
    std::string told_;
};

} // namespace starwright::test
