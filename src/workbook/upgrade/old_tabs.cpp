#include "workbook/upgrade/old_tabs.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "messages/upgrade.hpp"
#include "workbook/contract.hpp"
#include "workbook/formula/references.hpp"
#include "workbook/upgrade/upgrade.hpp"

#include <set>

namespace starwright::workbook {
namespace {

constexpr int first_hidden_column = 52;

struct WorkbookKind {
    std::string_view file;
    std::string_view title; // in its plans
    std::string_view sign;  // a name that every layout has
    std::string_view second_sign;
};

constexpr std::array<WorkbookKind, 6> kinds{{
    {"build-sheet", "Grid build sheet", "Verdict", "Post"},
    {"game-table", "Game master's table", "Post_1", "Hits_1"},
    {"game-table", "Game master's table", names::posts, names::log_place},
    {"fleet-roster", "Fleet roster", names::roster_results, names::roster_rows},
    {"shipyard", "Shipyard", names::shipyard, "Yard"},
    {"ssd-sheet", "SSD sheet", "Box_sum", names::systems},
}};

const WorkbookKind* kind_of(Host& host) {
    const auto* kind = std::ranges::find_if(kinds, [&host](const WorkbookKind& each) {
        return host.named(each.sign) && host.named(each.second_sign);
    });
    return kind == kinds.end() ? nullptr : kind;
}

/// The tabs of 0.2.0, by a name that each holds. The first two have no like today.
constexpr std::array<std::pair<std::string_view, std::string_view>, 11> first_tabs{{
    {"Pasted", ""},
    {"Half", ""},
    {"Weak_spots", "Weak spots"},
    {names::ship, "Build"},
    {names::roster_results, "Fleet"},
    {names::roster_counts, "Grid ships"},
    {"Plot_ships", "Plot"},
    {"Hits_1", "Table"},
    {"Post_1", "Posts"},
    {names::systems, "SSD"},
    {names::house_rules, "House rules"},
}};

constexpr std::string_view first_names =
    " Board Box_sum Centre_line Chart_shown Chosen Compartments Drag Each_tech Energy ExpStr "
    "Fleet_results Grid_ships Half Headroom House_rules Impulse_needed MoveCost MoveCost_override "
    "Movement Pasted Plot_ships Plot_steps Post Regen Report Ship ShipName Ships SizeClass "
    "SizeClass_override Systems Tech Thrust TurnMode TurnMode_override Verdict Weak_spots "
    "Weak_spots_of Weapons Whole Width Working ";

std::vector<std::string> names_of_first_layout() {
    constexpr int posts = 12;
    const std::vector<std::string_view> words = split_words(first_names);
    std::vector<std::string> all(words.begin(), words.end());
    for (int post = 1; post <= posts; ++post) {
        all.insert(all.end(), {cat("Post_", post), cat("Hits_", post)});
    }
    return all;
}

/// Its typed columns go by their places while there are as many as there were, and else by heading.
void read_first_list(Host& host, OldTab& tab, Area typed, std::vector<std::string> headings) {
    const Area used = host.editor().used_area(tab.sheet);
    const Table all = host.read_typed(
        {tab.sheet, typed.top, 0, std::max(used.height - typed.top, 1), first_hidden_column});
    const int height =
        std::max(typed.height, all.entries().empty() ? 0 : all.entries().back().row + 1);
    tab.rows = Area{tab.sheet, typed.top, 0, height, std::min(used.width, first_hidden_column)};
    const Table labels = host.read(tab.rows->part(-1, 0, 1, tab.rows->width));
    for (int place = 0; place < tab.rows->width; ++place) {
        const bool is_in_place =
            typed.width == std::ssize(headings) && typed.contains(typed.top, place);
        const std::string heading = is_in_place
                                        ? headings.at(static_cast<std::size_t>(place - typed.left))
                                        : labels.text_at(0, place);
        const bool is_result = is_in(" expstr sizeclass movecost costindecimals turnmode why "
                                     "widthpenalty movement thrustersfor1moremovement ",
                                     name_key(heading));
        const bool is_typed = std::ranges::count(headings, heading) > 0;
        tab.columns.push_back({place, heading,
                               is_result
                                   ? ListColumn::Kind::worked_out
                                   : (is_typed ? ListColumn::Kind::typed : ListColumn::Kind::own),
                               true, heading.empty()});
    }
}

void read_first_tab(Host& host, OldTab& tab) {
    constexpr int corner = 8; // A player may have put rows and columns before the title.
    bool has_our_title = false;
    for (int at = 0; at < corner * corner && !has_our_title; ++at) {
        has_our_title =
            host.style_of({tab.sheet, at / corner, at % corner}) == cat(style_prefix, "Title");
    }
    if (!has_our_title) {
        return;
    }
    for (const std::string& name : names_of_first_layout()) {
        if (const std::optional<Area> area = host.editor().named_on(tab.sheet, name);
            area && area->sheet == tab.sheet) {
            tab.names.emplace(name, *area);
        }
    }
    const auto* known = std::ranges::find_if(
        first_tabs, [&tab](const auto& each) { return tab.named(each.first).has_value(); });
    const bool is_charts = tab.name == "Charts";
    tab.is_ours = known != first_tabs.end() || is_charts;
    tab.role = known != first_tabs.end() ? cat(known->second) : (is_charts ? tab.name : "");
    if (const std::optional<Area> grid = tab.named(names::ship); grid && grid->top >= 2) {
        tab.names.emplace(names::ship_name, grid->part(-2, 9));
    }
    if (const std::optional<Area> typed =
            tab.role == "Fleet" ? tab.named(names::roster_rows) : std::nullopt) {
        read_first_list(host, tab, *typed,
                        {"Ship", "Internals", "ExcDam", "Impulse", "Tech", "HWARP"});
    } else if (const std::optional<Area> counts = tab.named(names::roster_counts)) {
        read_first_list(host, tab, *counts, {"Ship", "Thrusters", "Compartments", "Width"});
    }
}

void read_planned_tab(Host& host, OldTab& tab, PlannedTab planned) {
    tab.is_ours = true;
    tab.role = planned.plan.tab;
    for (const auto& [area, name] : planned.plan.names) {
        tab.names.emplace(name, planned.now(area));
    }
    if (planned.list) {
        const Area list = planned.now(*planned.list);
        tab.rows = list.part(1, 0, list.height - 1, list.width);
        tab.columns = columns_of_list(host, planned);
    }
    tab.planned = std::move(planned);
}

/// Tells what a tab came with from what was typed there.
class LaidOut {
public:
    LaidOut(Host& host, const OldTab& tab) : host_(&host), tab_(&tab) {
        if (!tab.planned) {
            return;
        }
        const TabPlan& plan = tab.planned->plan;
        for (const auto* entries : {&plan.labels, &plan.numbers}) {
            for (const TabPlan::Text& label : *entries) {
                const Area now = tab.planned->now(label.area);
                labels_.emplace(now.top, now.left, label.text);
            }
        }
        for (const auto* entries : {&plan.formulas, &plan.arrays}) {
            for (const TabPlan::Text& entry : *entries) {
                shapes_.emplace(shape_of(entry.text), tab.planned->now(entry.area));
            }
        }
    }

    [[nodiscard]] bool has(Area cell, const std::string& content) const {
        if (!tab_->planned) {
            const std::string style = host_->style_of(cell);
            const bool reads_no_cell = !is_formula(content) || !has_any(shape_of(content), "@");
            const bool is_typed_over =
                tab_->rows && tab_->rows->contains(cell.top, cell.left) && reads_no_cell;
            return style.starts_with(style_prefix) &&
                   !style.starts_with(cat(style_prefix, "Entry")) && !is_typed_over;
        }
        if (!is_formula(content)) {
            return labels_.contains({cell.top, cell.left, content}) ||
                   labels_.contains({cell.top, cell.left, cat(trim(content, "'"))}) ||
                   trim(content).empty();
        }
        // Anyone may type a short formula, so that is ours only in its place.
        constexpr std::size_t longest_common_shape = 24;
        const std::string shape = shape_of(respelt(content));
        const auto [first, last] = shapes_.equal_range(shape);
        return std::any_of(first, last, [&](const auto& own) {
            return shape.size() > longest_common_shape || own.second.contains(cell.top, cell.left);
        });
    }

private:
    Host* host_;
    const OldTab* tab_;
    std::set<std::tuple<int, int, std::string>> labels_; // by row and column
    std::multimap<std::string, Area> shapes_;
};

} // namespace

std::optional<Area> OldTab::named(std::string_view range) const {
    const auto found = names.find(range);
    return found == names.end() ? std::nullopt : std::optional(found->second);
}

bool has_old_layout(Host& host) {
    return !host.named(names::rules_title) && host.named(names::house_rules) &&
           kind_of(host) != nullptr;
}

bool has_first_layout(Host& host) {
    const auto is_new = [&host](std::string_view name) { return host.named(name).has_value(); };
    return has_old_layout(host) &&
           std::ranges::none_of(
               std::to_array<std::string_view>(
                   {names::ship_name, names::log_place, names::shipyard, names::size_class_target}),
               is_new) &&
           !holds_a_plan(host, host.named(kind_of(host)->sign).value().sheet);
}

bool is_tab_of_first_layout(Host& host, int sheet) {
    return std::ranges::any_of(first_tabs, [&](const auto& tab) {
        const std::optional<Area> area = host.named(tab.first);
        return area && area->sheet == sheet;
    });
}

OldWorkbook read_old_workbook(Host& host) {
    std::vector<PlannedTab> planned = find_planned_tabs(host).tabs;
    const auto* titled = std::ranges::find(
        kinds, planned.empty() ? "" : planned.front().plan.workbook, &WorkbookKind::title);
    const WorkbookKind* kind = titled != kinds.end() ? titled : kind_of(host);
    if (std::ranges::any_of(
            planned, [](const PlannedTab& tab) { return tab.plan.layout > layout_number; })) {
        throw Fault(msg::upgrade::later_version);
    }
    if (kind == nullptr) {
        throw Fault(msg::upgrade::not_ours);
    }
    // A tab from another kind of workbook comes along as it is.
    std::erase_if(planned,
                  [kind](const PlannedTab& tab) { return tab.plan.workbook != kind->title; });
    if (!planned.empty() && std::ranges::all_of(planned, [](const PlannedTab& tab) {
            return tab.plan.layout == layout_number;
        })) {
        throw Fault(msg::upgrade::up_to_date);
    }
    OldWorkbook old{kind->file, {}};
    for (const std::string& name : host.tabs()) {
        OldTab& tab = old.tabs.emplace_back(OldTab{static_cast<int>(old.tabs.size()), name});
        if (planned.empty()) {
            read_first_tab(host, tab);
        } else if (const auto own = std::ranges::find(planned, tab.sheet, &PlannedTab::sheet);
                   own != planned.end()) {
            read_planned_tab(host, tab, *own);
        }
    }
    return old;
}

std::vector<Area> cells_typed_on(Host& host, const OldTab& tab, std::span<const Area> inputs) {
    const Area used = host.editor().used_area(tab.sheet);
    std::vector<Area> parts =
        host.visible_parts(tab.rows ? used.part(0, 0, tab.rows->top, used.width) : used);
    if (tab.rows) { // A filter may hide any of its rows.
        for (const Area columns :
             host.visible_parts(used.part(tab.rows->top - 1, 0, 1, used.width))) {
            parts.push_back(columns.part(1, 0, used.height - tab.rows->top, columns.width));
        }
    }
    const std::size_t shown = parts.size();
    std::ranges::transform(inputs, std::back_inserter(parts),
                           [used](Area input) { return input.overlap(used); });
    const LaidOut laid_out(host, tab);
    std::set<std::pair<int, int>> found;
    for (std::size_t at = 0; at < parts.size(); ++at) {
        const Area part = parts[at];
        for (int index = 0; const std::string& content : part.empty()
                                                             ? std::vector<std::string>()
                                                             : host.editor().contents(part)) {
            const Area cell = part.part(index / part.width, index % part.width);
            ++index;
            if (!content.empty() && (at >= shown || !laid_out.has(cell, content))) {
                found.emplace(cell.top, cell.left);
            }
        }
    }
    std::vector<Area> cells;
    std::ranges::transform(found, std::back_inserter(cells), [&tab](auto place) {
        return Area{tab.sheet, place.first, place.second};
    });
    return cells;
}

} // namespace starwright::workbook
