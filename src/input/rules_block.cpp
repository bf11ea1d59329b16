#include "input/rules_block.hpp"

#include "input/markup.hpp"
#include "input/tags.hpp"
#include "messages/rules.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace starwright::input {
namespace {

// Posts hold these, so they never change.
constexpr std::string_view block_start = "Starwright house rules:";
constexpr std::string_view block_end = "End of house rules";
constexpr std::string_view own_semicolon = "；"; // for one in a name

/// On one line, without mark-up, and without the marks that wrapping a quotation leaves in it.
std::string flowed(std::string_view text) {
    std::string all;
    for (const PostLine& line :
         read_markup(text, {.is_verbatim = [](std::string_view) { return false; }})) {
        for (const std::string_view word : split_words(line.text)) {
            all += trim(word, ">").empty() ? "" : cat(word, " ");
        }
    }
    return with_straight_quotes(unescaped(all));
}

struct FoundBlock {
    std::vector<Rule> rules{};
    bool is_whole = false;

    [[nodiscard]] std::string value_of(std::string_view name) const {
        const auto found = std::ranges::find(rules, name, &Rule::name);
        return found == rules.end() ? "" : found->value;
    }
};

FoundBlock read_block(std::string_view text) {
    FoundBlock block{.is_whole = text.find(block_end) != std::string_view::npos};
    std::vector<std::string_view> items = split(text.substr(0, text.find(block_end)), ";");
    items.resize(items.size() - (block.is_whole ? 0 : 1));
    for (const std::string_view piece : items) {
        const std::string whole = boost::replace_all_copy(cat(piece), own_semicolon, ";");
        const std::string_view item = whole;
        const std::size_t equals = std::min(item.find('='), item.size());
        if (!trim(item).empty()) {
            block.rules.push_back(
                {cat(trim(item.substr(0, equals))), cat(trim(item.substr(equals), " ="))});
        }
    }
    return block;
}

} // namespace

std::string block_of(const RuleSet& set) {
    std::string block = cat("[code]\n", block_start, "\n");
    for (const auto& [name, value] : set.all()) {
        block += cat(escaped_cell(escaped(
                         boost::replace_all_copy(cat(name, " = ", value), ";", own_semicolon))),
                     ";\n");
    }
    return cat(block, block_end, ".\n[/code]");
}

bool holds_rules_block(std::string_view text) {
    return text.find(block_start) != std::string_view::npos ||
           text.find(block_end) != std::string_view::npos;
}

Table table_of(const std::vector<Rule>& rules) {
    Table table(std::max(static_cast<int>(rules.size()), 1), 2);
    for (int row = 0; const auto& [name, value] : rules) {
        table.set_row(row++, {name, value});
    }
    return table;
}

RuleSet newest_rules_in(std::string_view text, std::string_view group) {
    const std::string all = flowed(text);
    const std::vector<std::string_view> pieces = split_at(all, block_start);
    if (pieces.size() == 1) {
        throw Fault(holds_rules_block(all) ? msg::rules::start_is_missing : msg::rules::no_block);
    }
    std::vector<FoundBlock> blocks;
    std::transform(pieces.begin() + 1, pieces.end(), std::back_inserter(blocks), read_block);
    // One that is cut short before its edition may be the newest, if no other follows it.
    const auto rank = [&](const FoundBlock& block) {
        const bool is_unknown =
            !block.is_whole && &block == &blocks.back() && block.value_of("edition").empty();
        return std::tuple(is_unknown, name_key(block.value_of("group")) == name_key(group),
                          read_moment(block.value_of("edition")), block.is_whole, &block);
    };
    const FoundBlock& newest = *std::ranges::max_element(blocks, {}, rank);
    if (!newest.is_whole) {
        throw Fault(msg::rules::end_is_missing);
    }
    if (const auto bad = std::ranges::find(newest.rules, "", &Rule::value);
        bad != newest.rules.end()) {
        throw Fault(msg::rules::bad_line, bad->name);
    }
    return rule_set_of(read_settings(table_of(newest.rules)).settings);
}

} // namespace starwright::input
