// What the sidebar shows of a play group's rules, and what it offers a workbook that is behind.

#include "workbook/panel/panel.hpp"

#include "messages/rules.hpp"
#include "messages/upgrade.hpp"
#include "workbook/rules/group.hpp"
#include "workbook/rules/rules_tab.hpp"
#include "workbook/upgrade/upgrade.hpp"

namespace starwright::workbook {
namespace {

std::optional<input::RuleSet> newer_rules(Host& host) {
    try {
        const std::optional<input::RuleSet> known = group_rules(host);
        const input::RuleSet own = known ? rules_of(host) : input::RuleSet();
        return known && own.edition && own.is_of_group(*known) && own.edition < known->edition
                   ? known
                   : std::nullopt;
    } catch (const Fault&) {
        return std::nullopt;
    }
}

} // namespace

Panel rules_panel(Host& host) {
    Panel panel{.title = say(msg::rules::heading), .is_about_the_selection = false};
    panel.add_text(say(msg::rules::about_passing_on));
    panel.add_commands({"copy-rules", "paste-rules"}, 2);
    panel.add_text(say(msg::rules::about_package));
    panel.add_commands({"save-package"}, 1);
    if (const std::optional<input::RuleSet> known = group_rules(host)) {
        panel.add_text(say(msg::rules::yours, known->title()));
        panel.add_commands({"use-rules", "remember-rules", "forget-rules"}, 1);
    } else {
        panel.add_text(say(msg::rules::forgot));
        panel.add_commands({"remember-rules"}, 1);
    }
    return panel;
}

void add_offers(Panel& panel, Host& host, const Place& place) {
    const auto offer = [&panel](std::string text, std::string label, std::string_view command) {
        Button button = button_for(command);
        button.label = std::move(label);
        panel.rows.emplace(panel.rows.begin(),
                           TextRow{std::move(text), TextStyle::plain, {button}});
    };
    if (place.tab == Tab::own) {
        return;
    }
    if (has_old_layout(host)) {
        offer(say(msg::upgrade::offer), say(msg::upgrade::button), "upgrade");
    }
    if (place.tab == Tab::outdated) {
        return;
    }
    if (const std::optional<input::RuleSet> newer = newer_rules(host)) {
        offer(say(msg::rules::newer_edition, newer->title()), say(msg::rules::take_up),
              "use-rules");
    }
}

} // namespace starwright::workbook
