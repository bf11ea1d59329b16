#include "grid/text/entry.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "input/captions.hpp"
#include "input/tags.hpp"

namespace starwright::grid {
namespace {

constexpr std::size_t longest_entry_label = 100;

/// Whether the line is a label. The first of each kind counts.
bool take_entry_label(EntryLabels& labels, std::string_view line, bool is_above_the_post) {
    const auto take = [line](std::string& label, std::initializer_list<std::string_view> words) {
        const std::optional<std::string_view> value = input::after_label(line, words);
        if (value && label.empty()) {
            label = trim(first_characters(input::unescaped(input::without_formatting(*value)),
                                          longest_entry_label));
        }
        return value.has_value();
    };
    return (is_above_the_post && take(labels.called, {"called"})) ||
           take(labels.owner, {"owner", "player"}) || take(labels.side, {"side", "team"});
}

} // namespace

LabelledPost read_entry(std::string_view text) {
    LabelledPost entry;
    std::size_t start = 0;
    for (bool is_above = true; const std::string_view line : split(text, "\n")) {
        is_above = take_entry_label(entry.labels, line, is_above) && is_above;
        if (is_above) {
            entry.post += '\n';
            start += line.size() + 1;
        }
    }
    entry.post += text.substr(std::min(start, text.size()));
    return entry;
}

std::string write_entry(const EntryLabels& labels, std::string_view post) {
    const EntryLabels in_the_post = read_entry(post).labels;
    const auto line = [](std::string_view word, const std::string& label, const std::string& own) {
        return label.empty() || label == own ? "" : cat(word, ": ", input::escaped(label), "\n");
    };
    return cat(line("Called", labels.called, ""), line("Owner", labels.owner, in_the_post.owner),
               line("Side", labels.side, in_the_post.side), trim(post, "\n"));
}

} // namespace starwright::grid
