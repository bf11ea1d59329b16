// The commands that serve a play group: its rules, its package, and a copy for anyone.

#include "workbook/commands/families.hpp"

#include "input/rules_block.hpp"
#include "messages/rules.hpp"
#include "workbook/clipboard.hpp"
#include "workbook/commands/board.hpp"
#include "workbook/rules/effects.hpp"
#include "workbook/rules/group.hpp"
#include "workbook/rules/rules_tab.hpp"

namespace starwright::workbook {
namespace {

using input::RuleSet;

/// The workbook's rules, with a name and an edition that are true of them. Those are written to it.
RuleSet sealed_rules(const Invocation& call) {
    Host& host = call.host;
    RuleSet set = rules_of(host);
    if (!call.argument.empty()) {
        set.group = call.argument;
    } else if (set.group.empty()) {
        set.group = trim(normalise(host.ask_name(say(msg::rules::ask_group), "").value_or("")));
    }
    set = checked_rules(input::table_of(set.all()));
    if (!set.edition || set.has_changed()) {
        // Each edition is later than the last, whatever this computer's clock says.
        const auto now = std::chrono::floor<std::chrono::minutes>(host.now());
        set.edition = set.edition ? std::max(now, *set.edition + std::chrono::minutes(1)) : now;
    }
    set.seal = set.seal_now();
    set_rules(host, set);
    return set;
}

/// So that an organiser's new workbooks have the edition that they last handed out.
void keep_if_newer(Host& host, const RuleSet& set) {
    if (const std::optional<RuleSet> known = group_rules(host);
        known && known->is_of_group(set) && known->edition < set.edition) {
        set_group_rules(host, set);
    }
}

std::string copy_rules(const Invocation& call) {
    const RuleSet set = sealed_rules(call);
    call.host.copy(input::block_of(set));
    keep_if_newer(call.host, set);
    return say(msg::rules::copied, set.title());
}

/// The rules of the first that the second lacks.
std::vector<input::Rule> only_in(const RuleSet& one, const RuleSet& other) {
    std::vector<input::Rule> rules = one.rules;
    std::erase_if(rules, [&other](const input::Rule& rule) {
        return std::ranges::count(other.rules, rule.meaning(), &input::Rule::meaning) > 0;
    });
    return rules;
}

std::string changes_between(const RuleSet& old, const RuleSet& set) {
    std::vector<std::string> changes;
    for (const auto& [name, value] : only_in(set, old)) {
        const auto was = std::ranges::find(old.rules, name, &input::Rule::name);
        changes.push_back(was == old.rules.end()
                              ? say(msg::rules::now_is, name, value)
                              : say(msg::rules::now_and_then, name, value, was->value));
    }
    for (const input::Rule& rule : only_in(old, set)) {
        if (std::ranges::none_of(set.rules, [&](const input::Rule& each) {
                return name_key(each.name) == name_key(rule.name);
            })) {
            changes.push_back(say(msg::rules::now_usual, rule.name));
        }
    }
    return changes.empty() ? say(msg::rules::no_change)
                           : say(msg::rules::changes, listed(changes, "and", 6));
}

/// Why the user must be asked first. Blank if they need not be.
std::string doubt_about(const RuleSet& old, const RuleSet& set) {
    if (!old.group.empty() && !old.is_of_group(set)) {
        return say(msg::rules::other_group, old.title(), set.title());
    }
    return old.edition > set.edition ? say(msg::rules::step_back, old.title(), set.title()) : "";
}

/// As far as they can be read: a workbook's bad rule must not keep good ones out.
RuleSet present_rules(Host& host) {
    typed_rules_area(host);
    const Table table = house_rules_table(host);
    std::vector<input::Setting> settings;
    for (const int row : table.filled_rows()) {
        try {
            Table alone(1, 2);
            alone.set_row(0, {table.at(row, 0), table.text_at(row, 1)});
            std::vector<input::Setting> more = input::read_settings(alone).settings;
            more.insert(more.begin(), settings.begin(), settings.end());
            input::title_of_rules(more);
            settings = std::move(more);
        } catch (const Fault&) { // NOLINT(bugprone-empty-catch)
        }
    }
    return input::rule_set_of(settings);
}

/// None if the user would rather keep the workbook's own.
std::optional<std::string> take_up(Host& host, const RuleSet& old, const RuleSet& set) {
    if (const std::string doubt = doubt_about(old, set); !doubt.empty()) {
        const std::optional<Choice> choice = host.ask({cat(doubt, "\n\n", say(msg::rules::choose)),
                                                       {Choice::replace, Choice::skip},
                                                       Choice::skip});
        if (!choice) {
            throw Fault(paragraph({doubt, say(msg::rules::nobody_to_ask)}));
        }
        if (choice == Choice::skip) {
            return std::nullopt;
        }
    }
    const std::vector<ShipState> before = states_of_ships(host);
    set_rules(host, set);
    const std::string effects = effects_text(before, states_of_ships(host));
    return paragraph({say(msg::rules::took_up, set.title()), changes_between(old, set), effects});
}

std::string paste_rules(const Invocation& call) {
    Host& host = call.host;
    const RuleSet old = present_rules(host);
    const std::optional<RuleSet> known = group_rules(host);
    const RuleSet set = read_rules_block(text_to_paste(host),
                                         old.group.empty() && known ? known->group : old.group);
    const std::optional<std::string> receipt = take_up(host, old, set);
    if (!receipt) {
        return say(msg::rules::kept);
    }
    keep_if_newer(host, set);
    return paragraph(
        {*receipt, known && known->is_of_group(set) ? "" : say(msg::rules::offer_to_remember)});
}

std::string use_group_rules(const Invocation& call) {
    take_up_packaged_rules(call.host);
    const std::optional<RuleSet> set = group_rules(call.host);
    if (!set) {
        throw Fault(msg::rules::none_remembered);
    }
    return take_up(call.host, present_rules(call.host), *set).value_or(say(msg::rules::kept));
}

std::string remember_rules(const Invocation& call) {
    const RuleSet set = sealed_rules(call);
    set_group_rules(call.host, set);
    return say(msg::rules::remembered, set.title());
}

std::string save_package(const Invocation& call) {
    const RuleSet set = sealed_rules(call);
    std::string name = set.group.empty() ? "starwright" : say(msg::rules::package_name, set.group);
    std::erase_if(name, [](char c) { return c == '%' || c == '#'; });
    if (!call.host.save_package(name, input::block_of(set))) {
        throw Fault(""); // This takes the new edition back.
    }
    keep_if_newer(call.host, set);
    return say(msg::rules::saved_package, set.title());
}

std::string save_values(const Invocation& call) {
    const std::string title =
        call.host.named(names::house_rules) ? present_rules(call.host).title() : "";
    const std::string note = paragraph(
        {say(msg::rules::values_note), title.empty() ? "" : say(msg::rules::in_force, title)});
    return say(call.host.save_values(note) ? msg::rules::saved_values : msg::rules::not_saved);
}

} // namespace

void add_group_commands(CommandCatalog& catalog) {
    catalog.add({.name = "copy-rules",
                 .title = "~Copy Rules",
                 .help = "Puts all of the workbook's house rules on the clipboard, as a block for "
                         "a forum. Rules that have changed get a new edition.",
                 .section = Section::rules,
                 .works_on = every_tab,
                 .takes = "GROUP",
                 .body = copy_rules});
    catalog.add({.name = "paste-rules",
                 .title = "~Paste Rules",
                 .help = "Replaces the workbook's house rules with the newest block on the "
                         "clipboard, and says which ships that changed or broke.",
                 .section = Section::rules,
                 .works_on = every_tab,
                 .body = paste_rules});
    catalog.add(
        {.name = "use-rules",
         .title = "~Use My Group's Rules",
         .help =
             "Replaces the workbook's house rules with those that your new workbooks start with.",
         .section = Section::rules,
         .works_on = every_tab,
         .body = use_group_rules});
    catalog.add(
        {.name = "remember-rules",
         .title = "~Remember These Rules",
         .help = "Makes this workbook's house rules those that your new workbooks start with.",
         .section = Section::rules,
         .works_on = every_tab,
         .takes = "GROUP",
         .body = remember_rules});
    catalog.add(
        {.name = "forget-rules",
         .title = "~Forget My Group's Rules",
         .help = "Has your new workbooks start with the usual rules again. No workbook changes.",
         .section = Section::rules,
         .body = [](const Invocation& call) {
             set_group_rules(call.host, std::nullopt);
             return say(msg::rules::forgot);
         }});
    catalog.add({.name = "save-package",
                 .title = "Save the ~Group's Package...",
                 .help = "Saves one .oxt for your group to install, which holds Starwright and "
                         "this workbook's house rules.",
                 .section = Section::hand_out,
                 .works_on = every_tab,
                 .takes = "GROUP",
                 .body = save_package});
    catalog.add({.name = "save-values",
                 .title = "Save a Copy of the ~Values...",
                 .help = "Saves the tabs on show as an .xlsx or an .ods with no formula, for a "
                         "friend who has no Starwright.",
                 .section = Section::hand_out,
                 .works_on = any_workbook,
                 .body = save_values});
}

} // namespace starwright::workbook
