#include "sheet/own_parts.hpp"

#include "base/input_error.hpp"
#include "sheet/number.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace starwright::sheet {
namespace {

struct FigureWord {
    std::string_view word;
    std::int64_t grid::Figures::*figure;
    std::optional<grid::Kind> only_for;
    std::int64_t least;
};

// clang-format off
constexpr std::array<FigureWord, 4> figure_words{{
    {"thrust", &grid::Figures::thrust, grid::Kind::thruster, 0},
    {"ammo",   &grid::Figures::shots,  grid::Kind::ammo,     0},
    {"regen",  &grid::Figures::regen,  std::nullopt,         -largest_number},
    {"energy", &grid::Figures::energy, std::nullopt,         0},
}};
// clang-format on

constexpr std::size_t longest_part_name = 60;

/// The next word, or all that stands between quotation marks. Blank at the end.
std::string_view take_term(std::string_view& text) {
    constexpr std::string_view gaps = " \t\n,=:";
    text.remove_prefix(std::min(text.find_first_not_of(gaps), text.size()));
    const bool in_quotes = text.starts_with('"');
    text.remove_prefix(in_quotes ? 1 : 0);
    std::size_t end = std::min(text.find_first_of(in_quotes ? "\"" : gaps), text.size());
    while (!in_quotes && end + 1 < text.size() && text[end] == ',' && is_digit(text[end + 1])) {
        end = std::min(text.find_first_of(gaps, end + 1), text.size()); // "1,200" is one term.
    }
    const std::string_view term = text.substr(0, end);
    text.remove_prefix(std::min(end + 1, text.size()));
    return trim(term);
}

void read_part_word(const std::string& word, std::string_view& rest, const Setting& setting,
                    grid::Part& part) {
    const auto* figure = std::ranges::find(figure_words, word, &FigureWord::word);
    if (figure == figure_words.end() && word != "name") {
        throw InputError(words::no_word_of_a_part(setting.label, word));
    }
    const std::string_view value = take_term(rest);
    if (value.empty()) {
        throw InputError(words::word_with_no_value(setting.label, word));
    }
    if (figure == figure_words.end()) {
        if (character_count(value) > longest_part_name) {
            throw InputError(words::part_name_too_long(setting.label, longest_part_name));
        }
        part.name = value;
    } else if (figure->only_for && figure->only_for != part.kind) {
        throw InputError(words::word_for_another_part(setting.label, word, *figure->only_for));
    } else {
        part.figures.*figure->figure =
            read_whole(value, words::figure_of_part(word, setting.label), figure->least);
    }
}

grid::Part read_own_part(const Setting& setting, const grid::Parts& parts) {
    std::string_view rest = setting.value;
    const std::optional<grid::Kind> kind = grid::find_built_in(upper_case(take_term(rest)));
    if (!kind) {
        throw InputError(words::no_built_in_part(setting.label, setting.value));
    }
    grid::Part part = parts.of(*kind);
    part.code = upper_case(setting.subject);
    std::set<std::string> given;
    while (!rest.empty()) {
        const std::string word = lower_case(take_term(rest));
        if (word.empty() || (word == "bay" && kind == grid::Kind::ammo)) {
            continue;
        }
        if (word == "symmetric" || word == "unobstructed") {
            (word == "symmetric" ? part.symmetric : part.unobstructed) = true;
        } else if (given.insert(word).second) {
            read_part_word(word, rest, setting, part);
        } else {
            throw InputError(words::word_given_twice(setting.label, word));
        }
    }
    return part;
}

std::string meaning_of(const grid::Part& part) {
    const grid::Figures& has = part.figures;
    return cat(grid::built_in(part.kind).code, part.symmetric ? "s" : "",
               part.unobstructed ? "u" : "", " ", has.thrust, " ", has.regen, " ", has.energy, " ",
               has.shots, " ", part.name);
}

/// By code. Those for built-in parts take effect at once, so that the group's own follow them.
std::map<std::string, std::int64_t> read_hits_rules(std::span<const Setting> settings,
                                                    Agreement& agreement, grid::Parts& parts) {
    std::map<std::string, std::int64_t> hits;
    for (const Setting& given : settings) {
        if (given.key == Key::hits) {
            Setting setting = given;
            const std::optional<grid::Kind> kind = grid::find_built_in(upper_case(given.subject));
            setting.subject = kind ? grid::built_in(*kind).code : upper_case(given.subject);
            (kind ? parts.figures_of(*kind).hits : hits[setting.subject]) =
                agreement.checked(setting, setting.whole(1));
        }
    }
    return hits;
}

} // namespace

void define_own_parts(std::span<const Setting> settings, Agreement& agreement, grid::Parts& parts) {
    const std::map<std::string, std::int64_t> hits = read_hits_rules(settings, agreement, parts);
    for (const Setting& setting : settings) {
        if (setting.key != Key::part) {
            continue;
        }
        grid::Part part = read_own_part(setting, parts);
        agreement.check(setting, meaning_of(part));
        if (const auto own = hits.find(part.code); own != hits.end()) {
            part.figures.hits = own->second;
        }
        if (parts.find(part.code) == part && !part.is_built_in()) {
            continue;
        }
        if (const std::optional<grid::CodeFault> fault = parts.define(part)) {
            throw InputError(words::bad_code(setting.label, part.code, *fault));
        }
    }
    for (const Setting& setting : settings) {
        if (setting.key == Key::hits && !parts.find(upper_case(setting.subject))) {
            throw InputError(
                words::hits_for_no_part(setting.label, parts.nearest(setting.subject)));
        }
    }
}

} // namespace starwright::sheet
