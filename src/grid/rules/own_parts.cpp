#include "grid/rules/rules_reader.hpp"

#include "grid/model/part_names.hpp"
#include "input/number.hpp"
#include "input/part_words.hpp"
#include "messages/setting.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace starwright::grid {
namespace {

std::string bad_code(std::string_view label, std::string_view code, const CodeFault& fault) {
    using Cause = CodeFault::Cause;
    switch (fault.cause) {
    case Cause::malformed:
        return say(msg::setting::malformed_code, label, Parts::longest_code);
    case Cause::taken:
        return say(msg::setting::code_taken, label, code, noun(fault.other.value()));
    case Cause::arrow:
        return say(msg::setting::code_is_arrow, label);
    case Cause::like_arrow:
        return say(msg::setting::code_like_arrow, label, code, noun(fault.other.value()));
    case Cause::too_many:
        break;
    }
    return say(msg::setting::too_many_parts, label, Parts::most_own_parts);
}

struct FigureWord {
    std::string_view word;
    std::int64_t Figures::*figure;
    std::optional<Kind> only_for;
    std::int64_t least;
};

// clang-format off
constexpr std::array<FigureWord, 4> figure_words{{
    {"thrust", &Figures::thrust, Kind::thruster, 0},
    {"ammo",   &Figures::shots,  Kind::ammo,     0},
    {"regen",  &Figures::regen,  std::nullopt,         -input::largest_number},
    {"energy", &Figures::energy, std::nullopt,         0},
}};
// clang-format on

constexpr std::size_t longest_part_name = 60;

void read_part_word(const std::string& word, std::string_view& rest, const input::Setting& setting,
                    Part& part) {
    const auto* figure = std::ranges::find(figure_words, word, &FigureWord::word);
    if (figure == figure_words.end() && word != "name") {
        throw Fault(msg::setting::no_word_of_a_part, setting.label, word);
    }
    const std::string_view value = input::take_term(rest);
    if (value.empty()) {
        throw Fault(msg::setting::word_with_no_value, setting.label, word);
    }
    if (figure == figure_words.end()) {
        if (character_count(value) > longest_part_name) {
            throw Fault(msg::setting::part_name_too_long, setting.label, longest_part_name);
        }
        part.name = value;
    } else if (figure->only_for && figure->only_for != part.kind) {
        throw Fault(msg::setting::word_for_another_part, setting.label, word,
                    noun(Part::of(*figure->only_for)));
    } else {
        part.figures.*figure->figure = input::read_whole(
            value, say(msg::setting::figure_of_part, word, uncapitalised(setting.label)),
            figure->least);
    }
}

Part read_own_part(const input::Setting& setting, const Parts& parts) {
    std::string_view rest = setting.value;
    const std::optional<Kind> kind = find_built_in(upper_case(input::take_term(rest)));
    if (!kind) {
        throw Fault(msg::setting::no_built_in_part, setting.label, setting.value);
    }
    Part part = parts.of(*kind);
    part.code = upper_case(setting.subject);
    std::set<std::string> given;
    while (!rest.empty()) {
        const std::string word = lower_case(input::take_term(rest));
        if (word.empty() || (word == "bay" && kind == Kind::ammo)) {
            continue;
        }
        if (word == "symmetric" || word == "unobstructed") {
            (word == "symmetric" ? part.symmetric : part.unobstructed) = true;
        } else if (given.insert(word).second) {
            read_part_word(word, rest, setting, part);
        } else {
            throw Fault(msg::setting::word_given_twice, setting.label, word);
        }
    }
    return part;
}

std::string meaning_of(const Part& part) {
    const Figures& has = part.figures;
    return cat(built_in(part.kind).code, part.symmetric ? "s" : "", part.unobstructed ? "u" : "",
               " ", has.thrust, " ", has.regen, " ", has.energy, " ", has.shots, " ", part.name);
}

/// By code. Those for built-in parts take effect at once, so that the group's own follow them.
std::map<std::string, std::int64_t> read_hits_rules(std::span<const input::Setting> settings,
                                                    input::Agreement& agreement, Parts& parts) {
    std::map<std::string, std::int64_t> hits;
    for (const input::Setting& given : settings) {
        if (given.key == input::Key::hits) {
            input::Setting setting = given;
            const std::optional<Kind> kind = find_built_in(upper_case(given.subject));
            setting.subject = kind ? built_in(*kind).code : upper_case(given.subject);
            (kind ? parts.figures_of(*kind).hits : hits[setting.subject]) =
                agreement.checked(setting, setting.whole(1));
        }
    }
    return hits;
}

} // namespace

void define_own_parts(std::span<const input::Setting> settings, input::Agreement& agreement,
                      Parts& parts) {
    const std::map<std::string, std::int64_t> hits = read_hits_rules(settings, agreement, parts);
    for (const input::Setting& setting : settings) {
        if (setting.key != input::Key::part) {
            continue;
        }
        Part part = read_own_part(setting, parts);
        agreement.check(setting, meaning_of(part));
        if (const auto own = hits.find(part.code); own != hits.end()) {
            part.figures.hits = own->second;
        }
        if (parts.find(part.code) == part && !part.is_built_in()) {
            continue;
        }
        if (const std::optional<CodeFault> fault = parts.define(part)) {
            throw Fault(bad_code(setting.label, part.code, *fault));
        }
    }
    for (const input::Setting& setting : settings) {
        if (setting.key == input::Key::hits && !parts.find(upper_case(setting.subject))) {
            throw Fault(msg::setting::hits_for_no_part, setting.label,
                        parts.nearest(setting.subject).code);
        }
    }
}

} // namespace starwright::grid
