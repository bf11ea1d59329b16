// The formulas, comments and formats of a `FakeHost`'s tabs. It works no formula out.
#pragma once

#include "support/fake_host.hpp"

namespace starwright::test {

class FakeEditor : public workbook::SheetEditor {
public:
    using Area = workbook::Area;

    explicit FakeEditor(FakeHost& host) : host_(&host) { host.fake_editor = this; }

    std::map<FakeHost::Place, std::string> formulas;
    std::map<FakeHost::Place, std::string> comments;
    std::map<std::string, Area, std::less<>> database_ranges;
    std::set<int> protected_tabs;
    std::set<int> with_password;
    std::vector<std::string> formats; // in the order given: "style B6:B8 Sw Entry"

    Area used_area(int sheet) override;
    bool is_protected(int sheet) override { return protected_tabs.contains(sheet); }
    void set_protection(int sheet, bool on) override;
    std::vector<std::string> contents(Area area) override;
    void set_formula(Area cell, std::string_view formula) override;
    void set_array(Area area, std::string_view formula) override;
    void set_value(Area cell, std::string_view text) override;
    void add_comment(Area cell, std::string_view text) override {
        comments[{cell.sheet, cell.top, cell.left}] += text;
    }
    std::optional<Area> named_on(int /*sheet*/, std::string_view name) override {
        return host_->named(name);
    }
    void set_name(std::string_view name, Area area, bool /*own*/) override {
        host_->names[std::string(name)] = area;
    }
    void restyle(Area area, std::string_view style) override { note("style", area, style); }
    void merge(Area area) override { note("merge", area); }
    void clear_conditional_formats(Area area) override { note("no conditions", area); }
    void add_conditional_formats(Area area, std::span<const Condition> conditions) override;
    void set_validation(Area area, std::string_view formula) override {
        note("validation", area, formula);
    }
    void set_input_help(Area area, std::string_view text) override { note("help", area, text); }
    void insert_column(int sheet, int column, int width) override;
    void set_database_range(std::string_view name, Area area) override {
        database_ranges[std::string(name)] = area;
    }
    void set_print_area(Area area) override { note("print", area); }
    void sort_by_first_column(Area with_headings) override { note("sort", with_headings); }
    int respell_functions() override { return 0; }
    void recalculate() override {}

private:
    void note(std::string_view what, Area area, std::string_view detail = "");

    FakeHost* host_;
};

} // namespace starwright::test
