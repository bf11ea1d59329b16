#include "input/captions.hpp"

#include "base/text.hpp"
#include "input/tags.hpp"

#include <algorithm>
#include <initializer_list>

namespace starwright::input {
namespace {

constexpr std::size_t longest_heading = 200;

std::string_view trim_start(std::string_view text, std::string_view characters) {
    return text.substr(std::min(text.find_first_not_of(characters), text.size()));
}

bool starts_like(std::string_view text, std::string_view lower) {
    return text.size() >= lower.size() &&
           std::ranges::equal(text.substr(0, lower.size()), lower, [](char a, char b) {
               return (is_ascii_letter(a) ? (a | ' ') : a) == b;
           });
}

bool holds_any(std::string_view text, std::initializer_list<std::string_view> pieces) {
    return std::ranges::any_of(pieces, [text](std::string_view piece) {
        return text.find(piece) != std::string_view::npos;
    });
}

/// "Ship stats", "## Stats", "Final statistics:"
bool is_stats_heading(std::string_view lower) {
    const std::vector<std::string_view> words = split_words(lower, " \t#*_=-:|[]");
    return !words.empty() && is_in(" stats statistics specs specifications ", words.back()) &&
           std::all_of(words.begin(), words.end() - 1, [](std::string_view word) {
               return is_in(" ship ship's ship’s my the her its final intended new current ", word);
           });
}

bool is_attribution(std::string_view lower) {
    lower = trim(lower, " *_");
    for (const std::string_view verb : {" wrote:", " said:", " writes:"}) {
        const std::size_t at = lower.find(verb);
        if (at == std::string_view::npos) {
            continue;
        }
        const std::string_view who = lower.substr(0, at);
        const std::string_view rest = trim(lower.substr(at + verb.size()));
        return !is_in(" i we you ", who.substr(who.rfind(' ') + 1)) &&
               (rest.empty() || rest.starts_with("↑"));
    }
    return lower == "wrote:" || lower == "quote:" || lower.starts_with("quote from") ||
           lower.starts_with("originally posted by") || lower.starts_with("quote: originally");
}

bool is_mail_heading(std::string_view lower) {
    return (lower.starts_with("on ") && lower.ends_with(" wrote:")) ||
           is_in(" originalmessage forwardedmessage beginforwardedmessage ",
                 holds_any(lower, {"message"}) ? name_key(lower) : "");
}

bool holds_time(std::string_view line) {
    for (std::size_t at = 1; at + 2 < line.size(); ++at) {
        if (line[at] == ':' && is_digit(line[at - 1]) && is_digit(line[at + 1]) &&
            is_digit(line[at + 2])) {
            return true;
        }
    }
    return false;
}

/// If this is the line that a forum, a chat room or a mail program puts over a post: who wrote it.
std::optional<std::string_view> poster_of(std::string_view line, std::string_view lower) {
    const auto name_in = [](std::string_view text) {
        for (const std::string_view end : {" — ", " · ", " • ", " »", " on ", " at ", " Today",
                                           " today", " <", " (", ",", "\t"}) {
            text = text.substr(0, text.find(end));
        }
        return trim(text, " *_:");
    };
    for (const std::string_view start : {"post by ", "posted by ", "from: "}) {
        if (starts_like(line, start)) {
            return name_in(line.substr(start.size()));
        }
    }
    if (lower.starts_with("by ") && holds_any(lower, {"»"})) {
        return name_in(line.substr(3));
    }
    if (lower.starts_with("u/")) {
        return line.substr(0, line.find(' '));
    }
    const bool dated = holds_time(line) || lower.ends_with(" ago");
    if (dated && holds_any(lower, {" — ", " · ", " • ", " today at "})) {
        return name_in(line);
    }
    const bool counted = lower.size() > 1 && lower.starts_with('#') &&
                         std::ranges::all_of(lower.substr(1), is_digit);
    return counted || holds_any(lower, {"reply #"}) ? std::optional(line) : std::nullopt;
}

} // namespace

std::optional<std::string_view> after_label(std::string_view line,
                                            std::initializer_list<std::string_view> labels) {
    line = trim_start(line, " \t#*_-|");
    line = trim_start(line.substr(line.starts_with("•") ? std::string_view("•").size() : 0), " ");
    for (const std::string_view label : labels) {
        if (!starts_like(line, label)) {
            continue;
        }
        const std::string_view rest = trim_start(line.substr(label.size()), " \t*_");
        for (const std::string_view link : {":__", ":_", ":* ", ":", "=", "- ", "–", "—"}) {
            if (rest.starts_with(link)) {
                return trim(rest.substr(link.size()));
            }
        }
        // A row of a table, and not the first of its headings.
        const std::string_view cell = trim(rest, " \t|");
        if ((rest.starts_with('|') || line.substr(label.size()).starts_with('\t')) &&
            !has_any(cell, "|\t")) {
            return cell;
        }
    }
    return std::nullopt;
}

Caption caption_of(std::string_view line) {
    if (const auto name =
            after_label(line, {"name", "ship name", "ship's name", "ship’s name", "shipname"})) {
        return {LineRole::name, *name};
    }
    if (const auto stats = after_label(line, {"stats", "ship stats", "statistics", "specs"})) {
        return {LineRole::stats, *stats};
    }
    if (const auto name = after_label(line, {"ship", "vessel"});
        name && !name->empty() && !has_any(*name, "/")) {
        return {LineRole::other_name, *name};
    }
    line = trim(line);
    if (line.size() > longest_heading) {
        return {};
    }
    const std::string lower = lower_case(line);
    if (holds_any(lower, {"stat", "spec"}) && is_stats_heading(lower)) {
        return {LineRole::stats, {}};
    }
    if (is_mail_heading(lower)) {
        return {LineRole::mail_heading, {}};
    }
    if (is_attribution(lower)) {
        return {LineRole::attribution, {}};
    }
    if (lower.starts_with("click to expand")) {
        return {LineRole::quote_end, {}};
    }
    const std::optional<std::string_view> poster = poster_of(line, lower);
    return poster ? Caption{LineRole::post_heading, *poster} : Caption{};
}

bool is_plain_name(std::string_view line) {
    line = trim_start(line, white_space);
    return starts_like(line, "name") && trim_start(line.substr(4), white_space).starts_with(':');
}

std::string name_line(std::string_view name) {
    return "Name: " + escaped(trim(name));
}

} // namespace starwright::input
