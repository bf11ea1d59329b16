#include "words/settings.hpp"

#include "words/parts.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

namespace starwright::words {
namespace {

std::string place_in_rules(std::optional<int> row) {
    return row ? say("on row {row} of the rules", *row) : say("in the rules");
}

} // namespace

std::string the_setting(std::string_view name, std::optional<int> row) {
    return say("The setting {name} {place}", quote(name), place_in_rules(row));
}

std::string unknown_setting(std::string_view label, const std::vector<std::string>& known) {
    return say("{setting} is unknown. The settings are {names}.", label,
               listed(known, "and", known.size()));
}

std::string not_a_setting(std::string_view typed, std::optional<int> row) {
    return say("The text {typed} {place} is not a setting and its value. Write settings like "
               "\"max=40; width=count\", and keep notes beside a setting.",
               quote(typed), place_in_rules(row));
}

std::string value_with_no_setting(std::string_view typed, std::optional<int> row) {
    return say(
        "The value {typed} {place} has no setting beside it. Name the setting in the first column.",
        quote(typed), place_in_rules(row));
}

std::string value_out_of_place(std::string_view label, std::string_view typed) {
    return say("{setting} has a blank cell beside it, and then {typed}. Move that next to the "
               "setting if it is the value. If it is a note, give its column a heading.",
               label, quote(typed));
}

std::string setting_given_twice(std::string_view label, std::string_view typed,
                                std::string_view first) {
    return say("{setting} is {typed}, but it was already {first}. Keep one of the two.", label,
               quote(typed), quote(first));
}

std::string bad_setting_value(std::string_view label, std::string_view typed,
                              std::string_view accepted) {
    return say("{setting} can't be {typed}. Give {accepted}.", label, quote(typed), accepted);
}

std::string passed_over(const std::vector<std::string>& titles) {
    return titles.empty()
               ? ""
               : say_for(titles.size(),
                         "In the house rules, {texts} sets nothing, and was taken for a title.",
                         "In the house rules, {texts} set nothing, and were taken for titles.",
                         listed(quote_each(titles)));
}

std::string no_setting_to_show(std::string_view typed, const std::vector<std::string>& known) {
    return say(
        "The setting argument is {typed}, which is not a setting with one value. Give {names}.",
        quote(typed), either(known));
}

std::string bad_origin(std::string_view label, std::string_view typed) {
    return say("{setting} can't be {typed}. Give the name of the top-left square, such as B2.",
               label, quote(typed));
}

std::string width_of_penalty(std::string_view label) {
    return say("The width in {setting}", uncapitalised(label));
}

std::string hits_for_no_part(std::string_view label, const grid::Part& nearest) {
    return say("{setting} names no part. Write it like \"hits {code} = 2\".", label, nearest.code);
}

std::string no_built_in_part(std::string_view label, std::string_view typed) {
    return say("{setting} can't be {typed}. Start with a built-in part's name: bridge, reactor, "
               "battery, thruster, weapon, ammo, shield, armor or hull.",
               label, quote(typed));
}

std::string no_word_of_a_part(std::string_view label, std::string_view typed) {
    return say("{setting} has {typed}, which is not a word for a part. After the built-in part, "
               "give symmetric or unobstructed, or thrust, ammo, regen or energy with a number, or "
               "name with a name in quotation marks.",
               label, quote(typed));
}

std::string word_for_another_part(std::string_view label, std::string_view word, grid::Kind owner) {
    return say(
        "{setting} gives {word}, which only the {part} has. Take it out, or start from that part.",
        label, word, noun(grid::Part::of(owner)));
}

std::string word_with_no_value(std::string_view label, std::string_view word) {
    return say("{setting} has nothing after {word}. Give it a value, or take it out.", label, word);
}

std::string word_given_twice(std::string_view label, std::string_view word) {
    return say("{setting} gives {word} twice. Keep one of the two.", label, word);
}

std::string figure_of_part(std::string_view word, std::string_view label) {
    return say("The {word} in {setting}", word, uncapitalised(label));
}

std::string part_name_too_long(std::string_view label, std::size_t most) {
    return say("{setting} has a name of more than {most} characters. Shorten it.", label, most);
}

std::string bad_code(std::string_view label, std::string_view code, const grid::CodeFault& fault) {
    using Cause = grid::CodeFault::Cause;
    switch (fault.cause) {
    case Cause::malformed:
        return say("{setting} can't be used: a code is up to {most} letters and digits, and starts "
                   "with a letter. Choose another code.",
                   label, grid::Parts::longest_code);
    case Cause::taken:
        return say("{setting} can't be used: {code} already means the {part}. Choose another code.",
                   label, code, noun(fault.other.value()));
    case Cause::arrow:
        return say("{setting} can't be used: v is the arrow for south. Choose another code.",
                   label);
    case Cause::like_arrow:
        return say("{setting} can't be used: v is the arrow for south, so {code} could be taken "
                   "for the {part}. Choose another code.",
                   label, code, noun(fault.other.value()));
    case Cause::too_many:
        break;
    }
    return say("{setting} is one part too many. The limit is {most}.", label,
               grid::Parts::most_own_parts);
}

} // namespace starwright::words
