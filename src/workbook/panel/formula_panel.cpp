// The panel for a formula of ours: its working, or the reason for its error.

#include "workbook/panel/panel.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "grid/rules/legality.hpp"
#include "messages/count.hpp"
#include "messages/sidebar.hpp"
#include "messages/ssd.hpp"
#include "messages/why.hpp"
#include "report/grid_ship.hpp"
#include "report/ssd_ship.hpp"
#include "sheet/game_arguments.hpp"
#include "workbook/commands/board.hpp"
#include "workbook/formula/references.hpp"
#include "workbook/formula/trace.hpp"
#include "workbook/mend/tab.hpp"

namespace starwright::workbook {
namespace {

class FormulaExplainer {
public:
    FormulaExplainer(Host& host, Area cell) : host_(&host), cell_(cell) {}

    Panel explain(bool is_ours) && {
        const Trace trace = trace_formula(*host_, cell_);
        const bool is_error = shows_error(*host_, cell_);
        panel_.title = say(is_error ? msg::why::error_title : msg::why::title, name_of(cell_));
        if (trace.failure) {
            add_failure(*trace.failure, TextStyle::error);
        } else if (trace.other_error) {
            panel_.add_text(say(msg::why::other_error, name_of(*trace.other_error)),
                            TextStyle::error, {show(*trace.other_error)});
        } else if (!is_ours) {
            panel_.add_text(say(trace.is_whole ? msg::why::not_ours : msg::why::calls_none));
        } else if (!trace.is_whole || (trace.calls.empty() && !is_error)) {
            panel_.add_text(say(trace.is_whole ? msg::why::not_called : msg::why::cannot_follow));
        } else {
            panel_.add_text(is_error ? say(msg::why::error_is_elsewhere) : "", TextStyle::error);
            add_last_calls(trace.calls);
        }
        return std::move(panel_);
    }

private:
    void add_last_calls(std::span<const TracedCall> calls) {
        constexpr std::size_t most_shown = 3;
        for (std::size_t back = 1; back <= std::min(calls.size(), most_shown); ++back) {
            if (const TracedCall& call = calls[calls.size() - back]; call.reason.empty()) {
                add_working(call);
            } else {
                panel_.add_text(say(msg::why::hidden_error, call.function->name));
                add_failure(call, TextStyle::warning);
            }
        }
    }

    [[nodiscard]] std::string name_of(Area cells) const {
        const std::string address =
            CellReference{"", {cells.left, cells.top}, {cells.right(), cells.bottom()}}.spelled();
        return cells.sheet == cell_.sheet
                   ? address
                   : say(msg::why::on_tab, address,
                         host_->tabs().at(static_cast<std::size_t>(cells.sheet)));
    }

    [[nodiscard]] Button show(Area cells) const {
        return {say(msg::sidebar::show), show_command(*host_, cells),
                say(msg::why::show_help, name_of(cells))};
    }

    static const TracedArgument* argument_called(const TracedCall& call, std::string_view name) {
        const std::vector<sheet::Parameter>& all = call.function->parameters;
        const auto found = std::ranges::find(all, name, &sheet::Parameter::name);
        return found == all.end()
                   ? nullptr
                   : &call.arguments.at(static_cast<std::size_t>(found - all.begin()));
    }

    /// The call's ship, with its squares called by their cells. In a workbook of ours, and where an
    /// argument names squares, they keep the names that the player sees or typed. None if it has no
    /// ship, or that is blank or can't be read at all.
    [[nodiscard]] std::optional<sheet::ShipArgument> ship_of(const TracedCall& call) const {
        const TracedArgument* given = argument_called(call, "ship");
        const TracedArgument* rules = argument_called(call, "rules");
        if (given == nullptr || rules == nullptr || !std::holds_alternative<Table>(given->input)) {
            return std::nullopt;
        }
        try {
            sheet::ShipArgument ship = sheet::read_submission(
                sheet::Range("ship", given->input), sheet::Optional("rules", rules->input));
            const bool names_squares =
                std::ranges::any_of(std::array{"square", "hits", "log"}, [&](const char* name) {
                    return argument_called(call, name) != nullptr;
                });
            if (given->cells && (!names_squares || !ship.unreadable.empty()) &&
                !holds_a_plan(*host_, given->cells->sheet)) {
                ship = {
                    read_where_it_lies(std::get<Table>(given->input), *given->cells, ship.rules),
                    ship.rules};
            }
            return ship.is_blank() ? std::nullopt : std::optional(std::move(ship));
        } catch (const Fault&) {
            return std::nullopt;
        }
    }

    /// A reason's first quotations are of what it can't use. Any later ones are suggestions.
    [[nodiscard]] std::optional<Area> cell_at_fault(const TracedCall& call) const {
        const std::string& reason = call.reason;
        const std::size_t end = reason.find(". ", reason.find('"'));
        std::vector<std::tuple<std::size_t, bool, Area>>
            found; // where it is quoted, and if by its name
        for (std::size_t index = 0; const auto& [input, area] : call.arguments) {
            const bool is_named = reason.find(call.function->parameters.at(index++).name) < end;
            const Table cells = area ? host_->read(*area) : Table(1, 1);
            for (const auto& [row, column, cell] : cells.entries()) {
                if (const std::size_t at = reason.find(quote(trim(cell_text(cell))));
                    at < end && !is_blank(cell)) {
                    found.emplace_back(at, is_named, area.value().part(row, column));
                }
            }
        }
        // Of a name and its value, the value is quoted last, and is what is wrong.
        const auto best = std::ranges::max_element(found, {}, [](const auto& each) {
            return std::pair(std::get<0>(each), std::get<1>(each));
        });
        return best == found.end() ? std::nullopt : std::optional(std::get<Area>(*best));
    }

    void add_failure(const TracedCall& call, TextStyle style) {
        if (call.cell != cell_) {
            panel_.add_text(say(msg::why::passed_on, name_of(call.cell)), TextStyle::plain,
                            {show(call.cell)});
        }
        const std::optional<sheet::ShipArgument> ship = ship_of(call);
        const bool is_misspelt = ship && !ship->unreadable.empty();
        panel_.add_text(is_misspelt ? report::unreadable_squares(*ship, ship->rules) : call.reason,
                        style);
        if (const std::optional<Area> cell = cell_at_fault(call)) {
            panel_.add_text(say(msg::why::cell_at_fault, name_of(*cell)), TextStyle::plain,
                            {show(*cell)});
        }
        add_arguments(call);
    }

    void add_arguments(const TracedCall& call) {
        panel_.add_text(std::string(call.function->name), TextStyle::heading);
        std::vector<std::string> lines;
        for (std::size_t at = 0; const auto& [input, cells] : call.arguments) {
            const std::string_view name = call.function->parameters.at(at++).name;
            const std::string value = in_words(input);
            if (!value.empty()) {
                lines.push_back(cells ? say(msg::why::argument_from, name, value, name_of(*cells))
                                      : say(msg::why::argument, name, value));
            }
        }
        panel_.add_text(join(lines, "\n"));
    }

    /// Blank for an argument that was left out.
    static std::string in_words(const sheet::Input& input) {
        if (const auto* table = std::get_if<Table>(&input)) {
            return table->rows() == 1 && table->columns() == 1
                       ? quote(cell_text(table->at(0, 0)))
                       : say(msg::ssd::range_shape, counted(table->rows(), msg::count::rows),
                             counted(table->columns(), msg::count::columns));
        }
        if (const auto* text = std::get_if<std::string>(&input)) {
            return is_blank_text(*text) ? say(msg::why::blank)
                                        : (scan_number(*text) ? *text : quote(*text));
        }
        const auto* figure = std::get_if<double>(&input);
        return figure != nullptr ? cell_text(*figure) : "";
    }

    /// The text of one of the functions that explain, given the call's arguments of the same names.
    static std::string said_by(std::string_view name, const TracedCall& call) {
        const sheet::Function& function = *sheet::catalog().find(name);
        std::vector<sheet::Input> inputs;
        for (const sheet::Parameter& parameter : function.parameters) {
            const TracedArgument* same = argument_called(call, parameter.name);
            if (&function == call.function ||
                (same == nullptr && parameter.passing != sheet::Passing::optional)) {
                return "";
            }
            inputs.push_back(same != nullptr ? same->input : sheet::Input());
        }
        const sheet::Result result = function.call(function.as_passed(std::move(inputs)));
        return std::holds_alternative<std::string>(result) ? std::get<std::string>(result) : "";
    }

    /// Blank unless the call is for an estimate of BPV.
    static std::string estimate_working(const TracedCall& call) {
        if (call.function->name != "EXPSTR_BPV") {
            return "";
        }
        const expstr::SsdTable table =
            sheet::read_ssd_rows(sheet::Range("systems", call.arguments.at(0).input),
                                 sheet::Optional("boxes", call.arguments.at(1).input),
                                 sheet::Optional("rules", call.arguments.at(2).input));
        return report::explain_estimate(table.ssd, table.rules);
    }

    /// A drawing or a narrow table keeps its columns. Any other has a line for each row.
    void add_array(const Table& table) {
        constexpr int most_rows = 200;
        constexpr std::size_t widest_drawn_cell = 4;
        const bool keeps_columns =
            std::ranges::all_of(table.entries(),
                                [](const Table::Entry& entry) {
                                    return character_count(cell_text(entry.cell)) <=
                                           widest_drawn_cell;
                                }) &&
            table.columns() <= 7;
        std::vector<std::string> lines;
        for (int row = 0; row < std::min(table.rows(), most_rows); ++row) {
            std::vector<std::string> cells;
            for (int column = 0; column < table.columns(); ++column) {
                const std::string text = table.text_at(row, column);
                if (keeps_columns) {
                    cells.push_back(text +
                                    std::string(widest_drawn_cell - character_count(text), ' '));
                } else if (!text.empty()) {
                    cells.push_back(text);
                }
            }
            lines.push_back(keeps_columns || cells.empty() ? join(cells, " ")
                                                           : cat("• ", join(cells, " | ")));
        }
        const Area filled = array_round(*host_, cell_).value_or(cell_);
        const bool is_all_there = filled.height >= table.rows() && filled.width >= table.columns();
        panel_.add_text(paragraph({say(msg::why::array, counted(table.rows(), msg::count::rows),
                                       counted(table.columns(), msg::count::columns)),
                                   is_all_there ? "" : say(msg::why::part_of_array)}),
                        is_all_there ? TextStyle::plain : TextStyle::warning);
        panel_.add_text(cat(trim(join(lines, "\n"), "\n"), table.rows() > most_rows ? "\n…" : ""),
                        keeps_columns ? TextStyle::code : TextStyle::plain);
    }

    void add_working(const TracedCall& call) {
        const sheet::Result result = call.result.value_or("");
        if (const auto* table = std::get_if<Table>(&result)) {
            add_array(*table);
        }
        std::vector<std::string> working{estimate_working(call)};
        for (const char* name : {"EXPSTR_EXPLAIN", "EXPSTR_SSDEXPLAIN", "GRID_HITS"}) {
            working.push_back(said_by(name, call));
        }
        if (const std::optional<sheet::ShipArgument> ship = ship_of(call)) {
            add_grid_ship(panel_, *ship, ship->rules);
            const std::vector<grid::Finding> findings = grid::inspect(*ship, ship->rules);
            working.push_back(
                ship->unreadable.empty() ? report::explain_movement(*ship, ship->rules) : "");
            working.push_back(findings.empty() ? ""
                                               : report::verdict(findings, *ship, ship->rules));
        }
        std::ranges::for_each(working, [this](const std::string& text) { panel_.add_text(text); });
        add_arguments(call);
        const std::string_view help = call.function->help;
        panel_.add_text(cat(help.substr(0, help.find(" The sidebar"))), TextStyle::note);
    }

    Host* host_;
    Area cell_;
    Panel panel_{};
};

} // namespace

std::optional<Panel> formula_panel(Host& host, const Place& place) {
    if (place.formula.empty() || !place.selection) {
        return std::nullopt;
    }
    const Area cell = place.selection->part(0, 0);
    const bool is_ours =
        lower_case(place.formula).find(lower_case(sheet::service_name)) != std::string::npos;
    // In a list, a row's ship tells more than the view that shows one of its figures.
    const bool is_a_view =
        !place.ships.empty() && holds_a_plan(host, cell.sheet) && host.is_locked(cell);
    if ((is_ours && !is_a_view) || shows_error(host, cell)) {
        return FormulaExplainer(host, cell).explain(is_ours);
    }
    return std::nullopt;
}

} // namespace starwright::workbook
