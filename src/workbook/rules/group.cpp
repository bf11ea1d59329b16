#include "workbook/rules/group.hpp"

#include "input/rules_block.hpp"
#include "messages/rules.hpp"
#include "workbook/rules/rules_tab.hpp"

namespace starwright::workbook {
namespace {

constexpr std::string_view rules_setting = "Rules";
constexpr std::string_view last_package_setting = "LastPackage";

} // namespace

input::RuleSet read_rules_block(std::string_view text, std::string_view group) {
    input::RuleSet set = input::newest_rules_in(normalise(text), group);
    try {
        checked_rules(input::table_of(set.all()));
    } catch (const Fault& error) {
        throw Fault(msg::rules::block_at_fault, error.reason());
    }
    if (set.has_changed()) {
        throw Fault(msg::rules::seal_is_broken, set.seal);
    }
    return set;
}

void take_up_packaged_rules(Host& host) {
    const std::optional<std::string> block = host.packaged_rules();
    if (!block || (!block->empty() && *block == host.remembered(last_package_setting))) {
        return;
    }
    input::RuleSet packaged;
    try {
        packaged = read_rules_block(*block);
    } catch (const Fault&) {
        throw Fault(msg::rules::package_is_damaged);
    }
    const std::optional<input::RuleSet> known = group_rules(host);
    const bool is_known =
        known && known->is_of_group(packaged) && known->edition > packaged.edition;
    set_group_rules(host, is_known ? known : packaged);
}

std::optional<input::RuleSet> group_rules(Host& host) {
    try {
        const std::string block = host.remembered(rules_setting);
        return block.empty() ? std::nullopt : std::optional(read_rules_block(block));
    } catch (
        const Fault&) { // They may be from a later version, with a setting that this one lacks.
        return std::nullopt;
    }
}

void set_group_rules(Host& host, const std::optional<input::RuleSet>& set) {
    host.remember(rules_setting, set ? input::block_of(*set) : "");
    if (const std::optional<std::string> block = host.packaged_rules()) {
        host.remember(last_package_setting, *block);
    }
}

std::string start_with_group_rules(Host& host, Host& workbook) {
    try {
        take_up_packaged_rules(host);
    } catch (const Fault& error) {
        host.tell(error.reason());
    }
    const std::optional<input::RuleSet> set = group_rules(host);
    if (!set) {
        return "";
    }
    set_rules(workbook, *set);
    return say(msg::rules::starts_with, set->title());
}

} // namespace starwright::workbook
