// The commands that take the designer's ship to the grid, and those that write its wishes.

#include "base/phrase.hpp"
#include "base/text.hpp"
#include "grid/designer/designer.hpp"
#include "grid/model/stats.hpp"
#include "grid/text/notation.hpp"
#include "input/number.hpp"
#include "messages/count.hpp"
#include "messages/drawing.hpp"
#include "messages/receipt.hpp"
#include "messages/wish.hpp"
#include "report/grid_ship.hpp"
#include "workbook/commands/families.hpp"
#include "workbook/commands/finishing.hpp"
#include "workbook/contract.hpp"

namespace starwright::workbook {
namespace {

/// The selection stands in for whichever of Wishes and Ship the workbook lacks.
std::string draw_design(const Invocation& call) {
    Host& host = call.host;
    const std::optional<Area> named = host.named(names::wishes);
    const bool has_grid = host.named(names::ship).has_value();
    if (!named && !has_grid) {
        throw Fault(msg::wish::no_wishes_in_reach);
    }
    const Board board = has_grid ? named_board(host) : board_to_change(host);
    const sheet::Input cells = host.read(named ? *named : host.selection());
    std::optional<grid::Wishes> wishes =
        read_wishes(sheet::Range("wishes", cells).table(), board.rules.parts);
    if (!wishes) {
        throw Fault(named ? msg::wish::no_wishes : msg::wish::no_wishes_in_reach);
    }
    wishes->grows = true; // That wish is for finishing.
    auto found = grid::design(*wishes, board.rules);
    if (const auto* infeasible = std::get_if<grid::Infeasible>(&found)) {
        throw Fault(report::no_design(*infeasible));
    }
    grid::Submission design;
    design.ship = std::move(std::get<grid::Blueprint>(found).ship);
    draw_on(host, board, design, false);
    return say(msg::receipt::designed, counted(design.ship.size(), msg::count::compartments));
}

std::string finish_ship(const Invocation& call) {
    const Finishing finishing = finishing_of(call.host);
    const std::string tie = call.host.property(bin_row_property); // It is still that ship.
    draw_on(call.host, finishing.board, finishing.ship, true);
    call.host.set_property(bin_row_property, tie);
    return paragraph(
        {finishing.summary(msg::drawing::finished),
         report::headline_stats(grid::stats_of(finishing.ship.ship, finishing.board.rules))});
}

/// The range named Wishes, as a column of names and one of values.
class WishTable {
public:
    explicit WishTable(Host& host) : host_(host), area_(area_in(host)), cells_(host.read(area_)) {}

    [[nodiscard]] int rows() const { return area_.height; }
    [[nodiscard]] std::string name_on(int row) const { return cells_.text_at(row, 0); }

    void set(int row, const Cell& value) {
        if (cell_text(cells_.at(row, 1)) != cell_text(value)) {
            write_cell(host_, area_.part(row, 1), value);
        }
    }

    void add(const std::string& name, const Cell& value) {
        for (int row = 0; row < rows(); ++row) {
            if (name_on(row).empty() && cells_.text_at(row, 1).empty()) {
                cells_.set(row, 0, name);
                write_cell(host_, area_.part(row, 0), name);
                return set(row, value);
            }
        }
        throw Fault(msg::drawing::no_row_for_wish, name);
    }

private:
    static Area area_in(Host& host) {
        const std::optional<Area> area = host.named(names::wishes);
        if (!area || area->width < 2) {
            throw Fault(msg::drawing::no_table_of_wishes);
        }
        return *area;
    }

    Host& host_;
    Area area_;
    Table cells_;
};

/// The wish that a part counts towards. Blank for those that the designer adds itself.
std::string wish_name(grid::Compartment part, const grid::Part& thruster) {
    const bool is_added =
        part.part.code == thruster.code ||
        (part.part.is_built_in() && (part.is(grid::Kind::hull) || part.is(grid::Kind::bridge)));
    part.destroyed = false;
    part.marked =
        part.is(grid::Kind::ammo) || part.is(grid::Kind::thruster) ? std::nullopt : part.marked;
    return is_added ? "" : grid::spell(part);
}

std::string take_wishes(const Invocation& call) {
    const Board board = named_board(call.host);
    const grid::Part thruster = wishes_of(call.host, board.rules)
                                    .thruster.value_or(board.rules.parts.of(grid::Kind::thruster));
    const grid::Submission drawn = ship_on(call.host, board);
    std::map<std::string, double> counts;
    for (const grid::Compartment& compartment : drawn.ship.compartments()) {
        ++counts[wish_name(compartment, thruster)];
    }
    counts.erase("");
    WishTable table(call.host);
    for (int row = 0; row < table.rows(); ++row) {
        const auto part = grid::read_compartment(table.name_on(row), board.rules.parts);
        const bool is_a_word = lower_case(table.name_on(row)) == "thruster";
        if (const std::string name = part && !is_a_word ? wish_name(*part, thruster) : "";
            !name.empty()) {
            const auto count = counts.extract(name);
            table.set(row, count ? Cell(count.mapped()) : Cell(""));
        }
    }
    for (const auto& [name, count] : counts) {
        table.add(name, count);
    }
    return say(msg::drawing::wishes_taken);
}

std::string set_variant(const Invocation& call) {
    const std::int64_t variant = call.argument.empty()
                                     ? wishes_of(call.host, house_rules_of(call.host)).variant + 1
                                     : input::read_whole(call.argument, "variant");
    const Cell value = variant == 0 ? Cell("") : Cell(static_cast<double>(variant));
    WishTable table(call.host);
    int row = 0;
    while (row < table.rows() && lower_case(table.name_on(row)) != "variant") {
        ++row;
    }
    row < table.rows() ? table.set(row, value) : table.add("variant", value);
    return say(msg::drawing::variant_set, variant);
}

} // namespace

void add_design_commands(CommandCatalog& catalog) {
    catalog.add(
        {.name = "design",
         .title = "~Design Ship",
         .help = "Draws the best ship for the wishes on the Design tab in the grid, in place of "
                 "the ship there.",
         .section = Section::improve,
         .works_on = {Tab::own, Tab::grid, Tab::design, Tab::ship_view, Tab::bin, Tab::other},
         .body = draw_design});
    catalog.add({.name = "finish",
                 .title = "Finis~h Ship",
                 .help =
                     "Makes the best legal ship that keeps the drawing on the grid and meets the "
                     "wishes on the Design tab. A drawn hull may become any part.",
                 .section = Section::improve,
                 .works_on = {Tab::grid, Tab::design},
                 .body = finish_ship});
    catalog.add(
        {.name = "take-wishes",
         .title = "Ta~ke Wishes from Build",
         .help = "Sets the wishes on the Design tab to the parts that are drawn on the grid.",
         .section = Section::improve,
         .works_on = {Tab::grid, Tab::design},
         .body = take_wishes});
    catalog.add({.name = "variant",
                 .title = "Another Layout",
                 .help = "Sets the wish variant to this number, or else to the next. It is the "
                         "sidebar's Next Layout, and is not in the menu.",
                 .section = Section::none,
                 .works_on = {Tab::grid, Tab::design},
                 .takes = "N",
                 .body = set_variant});
}

} // namespace starwright::workbook
