#include "expstr/ssd/system_name.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "expstr/ssd/system_names.hpp"

#include <algorithm>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace starwright::expstr {
namespace {

using Terms = std::vector<std::string>;

constexpr std::size_t longest_name = 120; // No more is read, which bounds the work.
constexpr std::size_t longest_phrase = 4;

const std::map<std::string, const SystemKind*, std::less<>>& spellings() {
    static const auto all = [] {
        std::map<std::string, const SystemKind*, std::less<>> found;
        for (const SystemKind& kind : names::systems) {
            // A note's name only heads its row of the table.
            if (kind.name != "Marker") {
                found.emplace(name_key(kind.name), &kind);
            }
            for (const std::string_view spelling : split_words(kind.spellings, ",")) {
                found.emplace(name_key(spelling), &kind);
            }
        }
        return found;
    }();
    return all;
}

struct Match {
    const SystemKind* kind = nullptr;
    std::string spelling{};
    bool plural = false;
};

Match match_of(const std::string& key) {
    using Ending = std::pair<std::string_view, std::string_view>;
    for (const auto& [ending, singular] : {Ending{"", ""}, {"s", ""}, {"es", ""}, {"ies", "y"}}) {
        if (key.size() > ending.size() + 1 && key.ends_with(ending)) {
            const auto found =
                spellings().find(cat(key.substr(0, key.size() - ending.size()), singular));
            if (found != spellings().end()) {
                return {found->second, found->first, !ending.empty()};
            }
        }
    }
    return {};
}

bool is_filler(std::string_view term) {
    return term.size() == 1 || is_digit(term.front()) || is_in(names::sides, term) ||
           is_in(names::arcs_and_numbers, term);
}

bool is_equipment(std::string_view term) {
    return is_in(names::equipment, term) ||
           (term.ends_with('s') && is_in(names::equipment, term.substr(0, term.size() - 1)));
}

bool is_known_term(const std::string& term) {
    return match_of(term).kind != nullptr || is_equipment(term) || term == "track" ||
           std::ranges::any_of(
               std::array{names::sides, names::sums, names::figures, names::contents},
               [&](std::string_view list) { return is_in(list, term); });
}

/// The name's words, with any two that were run together parted: "BoomImpulse".
Terms terms_of(std::string_view name) {
    constexpr std::size_t least_word = 4;
    constexpr std::size_t longest_pair = 24;
    Terms terms;
    for (const std::string& term : name_words(name)) {
        std::size_t cut =
            term.size() > longest_pair || is_filler(term) || is_known_term(term) ? term.size() : 1;
        while (cut < term.size() &&
               !(std::max(cut, term.size() - cut) >= least_word &&
                 is_known_term(term.substr(0, cut)) && is_known_term(term.substr(cut)))) {
            ++cut;
        }
        terms.push_back(term.substr(0, cut));
        if (cut < term.size()) {
            terms.push_back(term.substr(cut));
        }
    }
    return terms;
}

/// A name's words, sorted by what each says.
struct NameParts {
    std::vector<Match> matches;
    Terms unknown;
    int numbers = 0;
    bool small_number = false;
    bool total = false;
    bool contents = false;
    bool equipment = false;
    bool track = false;
    bool left = false;
    bool right = false;
    bool figure = false; // as its last word that is no filler

    void take_single(const std::string& term) {
        left = left || is_in(" l left port lr rl each both ", term);
        right = right || is_in(" r right starboard stbd lr rl each both ", term);
        if (is_filler(term)) {
            numbers += is_digit(term.front()) ? 1 : 0;
            small_number = small_number || (term.size() == 1 && term >= "1" && term <= "9");
            return;
        }
        figure = is_in(names::figures, term);
        if (is_in(names::sums, term)) {
            total = true;
        } else if (is_in(names::contents, term)) {
            contents = true;
        } else if (is_equipment(term)) {
            equipment = true;
        } else if (term == "track" || term == "tracks") {
            track = true;
        } else if (term != "sub" && term != "grand") {
            unknown.push_back(term);
        }
    }

    /// Takes the longest run of words at the start that names something. Gives its length.
    std::size_t take_phrase(std::span<const std::string> terms) {
        for (std::size_t length = std::min(longest_phrase, terms.size()); length > 0; --length) {
            Match match = match_of(
                join({terms.begin(), terms.begin() + static_cast<std::ptrdiff_t>(length)}, ""));
            // "Pl-S" is no plural, and two letters such as "D/C" or "P-C" are sides or types.
            const bool is_false =
                length > 1 && ((match.spelling.size() <= 2 && !has_digit(match.spelling)) ||
                               (match.plural && terms[length - 1].size() == 1));
            if (match.kind != nullptr && !is_false && !is_in(names::sums, terms.front())) {
                matches.push_back(std::move(match));
                figure = false;
                return length;
            }
        }
        take_single(terms.front());
        return 1;
    }
};

NameParts sort_terms(const Terms& terms) {
    NameParts parts;
    for (std::span<const std::string> rest = terms; !rest.empty();) {
        rest = rest.subspan(parts.take_phrase(rest));
    }
    const auto describes = [](const Match& match) {
        return is_in(names::describing, match.spelling);
    };
    if (!std::ranges::all_of(parts.matches, describes) ||
        (!parts.unknown.empty() && !parts.figure)) {
        std::erase_if(parts.matches, describes);
    }
    return parts;
}

/// What stands in brackets is a remark: "APR (replaces impulse)". It counts only if it makes the
/// row a total or a dummy, or says which engine this is, or the rest names nothing.
NameParts parts_of_name(std::string_view name) {
    const std::size_t open = std::min(name.find_first_of("(["), name.size());
    const std::size_t close = std::min(name.find_last_of(")]"), name.size());
    if (open == name.size() || close < open || match_of(name_key(name)).kind != nullptr) {
        return sort_terms(terms_of(name));
    }
    NameParts parts = sort_terms(terms_of(cat(name.substr(0, open), " ", name.substr(close))));
    const NameParts remark = sort_terms(terms_of(name.substr(open, close - open)));
    if (!remark.unknown.empty()) {
        return parts;
    }
    const bool names_engine =
        remark.matches.size() == 1 && (remark.matches[0].kind->role == Role::impulse ||
                                       remark.matches[0].kind->role == Role::hwarp);
    if (names_engine || (parts.matches.empty() && parts.unknown.empty())) {
        return sort_terms(terms_of(name));
    }
    parts.left = parts.left || remark.left;
    parts.right = parts.right || remark.right;
    parts.total = parts.total || remark.total;
    parts.contents = parts.contents || remark.contents;
    return parts;
}

/// A kind that does not count as a plain internal, and that `term` is one slip away from.
const SystemKind* near_miss(const std::string& term) {
    constexpr std::size_t least_length = 5;
    if (term.size() < least_length) {
        return nullptr;
    }
    for (auto known = spellings().lower_bound(term.substr(0, 1));
         known != spellings().end() && known->first.front() == term.front(); ++known) {
        const auto& [spelling, kind] = *known;
        const std::string_view stem = term.ends_with('s') && term.size() > spelling.size()
                                          ? std::string_view(term).substr(0, term.size() - 1)
                                          : term;
        if (kind->role != Role::internal && spelling.size() > least_length &&
            stem.size() + 1 >= spelling.size() && stem.size() <= spelling.size() + 1 &&
            edit_distance(stem, spelling) <= 1) {
            return kind;
        }
    }
    return nullptr;
}

NameReading read_unknown(const NameParts& parts) {
    NameReading reading{.home_made = true};
    reading.only_sides =
        parts.unknown.empty() && !parts.equipment && !parts.contents && !parts.track;
    Terms suspects = parts.unknown;
    suspects.push_back(join(parts.unknown, ""));
    for (const std::string& term : suspects) {
        if (const SystemKind* near = near_miss(term)) {
            return {.kind = near, .doubt = Doubt::misspelt, .home_made = true};
        }
    }
    reading.doubt = parts.contents && !parts.equipment ? Doubt::ammunition : Doubt::none;
    return reading;
}

/// Of several, the one that decides: any that is not a plain internal.
const Match& deciding_match(const NameParts& parts) {
    const auto special = std::ranges::find_if(
        parts.matches, [](const Match& match) { return match.kind->role != Role::internal; });
    return special != parts.matches.end() ? *special : parts.matches.front();
}

NameReading read_special(const NameParts& parts, const Match& match) {
    const SystemKind* kind = match.kind;
    const bool is_engine = kind->role == Role::impulse || kind->role == Role::hwarp;
    const bool agree = std::ranges::all_of(parts.matches, [&](const Match& other) {
        return other.kind->role == kind->role ||
               (kind->role == Role::hwarp && other.kind->name == "Warp");
    });
    if (!agree) {
        return {.kind = kind, .doubt = Doubt::mixed};
    }
    if (is_engine) {
        return {.role = kind->role,
                .kind = kind,
                .doubt = parts.unknown.empty() ? Doubt::none : Doubt::mixed};
    }
    if (parts.equipment) {
        return {.home_made = true};
    }
    if (!parts.unknown.empty()) {
        return {.kind = kind, .doubt = Doubt::mixed, .home_made = true};
    }
    if (kind->role == Role::sensor && parts.numbers == 1) {
        return {.kind = kind, .doubt = Doubt::special_sensor};
    }
    return {.role = kind->role,
            .kind = kind,
            .doubt = match.spelling == "sen" ? Doubt::special_sensor : Doubt::none};
}

NameReading read_internal(const NameParts& parts, const Match& match) {
    const SystemKind* kind = match.kind;
    NameReading reading{.kind = kind, .home_made = !parts.unknown.empty()};
    reading.in_a_bay = parts.equipment;
    reading.as_rack = match.spelling.ends_with("rack") || match.spelling.ends_with("launcher");
    reading.plural = match.plural && !parts.equipment && !reading.as_rack;
    reading.numbered = parts.small_number && kind->name != "ADD"; // An ADD-6 is a type.
    if (kind->stores == Stores::marker) {
        reading.doubt = Doubt::marker;
    } else if (parts.track) {
        reading.doubt = Doubt::ammunition;
    } else if (parts.left && parts.right && kind->name == "Warp") {
        reading.doubt = Doubt::both_sides;
    } else if (parts.numbers > 0 && parts.matches.back().kind != kind) { // "Hull 40 Warp"
        reading.doubt = Doubt::mixed;
    }
    return reading;
}

/// In lower case, with "pointValue" as two words. L/H is left-hand, and its H makes no H-Warp.
std::string plain_name(std::string_view name) {
    std::string lower;
    for (char before = ' '; const char c : first_characters(name, longest_name)) {
        lower.append(before >= 'a' && before <= 'z' && c >= 'A' && c <= 'Z' ? 1 : 0, ' ') += c;
        before = c;
    }
    lower = lower_case(lower);
    for (const std::string_view hand : {"l/h", "r/h", "l.h.", "r.h.", " hand", "-hand"}) {
        const std::size_t at = lower.find(hand);
        if (at != std::string::npos && !is_ascii_letter(lower[at + hand.size()])) {
            lower.replace(at, hand.size(), " ");
        }
    }
    return lower;
}

} // namespace

NameReading read_name(std::string_view name) {
    const std::string plain = plain_name(name);
    NameParts parts = parts_of_name(plain);
    const Match* match = parts.matches.empty() ? nullptr : &deciding_match(parts);
    const SystemKind* kind = match != nullptr ? match->kind : nullptr;
    if (parts.total) {
        const bool of_one_system =
            parts.unknown.empty() && !parts.contents && parts.matches.size() == 1;
        return {.role = Role::ignored, .kind = of_one_system ? kind : nullptr, .is_total = true};
    }
    if (kind != nullptr && kind->group == Group::track && parts.figure &&
        parts.unknown == Terms{"rating"}) {
        parts.unknown.clear();
    } else if (parts.figure || (!parts.unknown.empty() && parts.unknown.front() == "year") ||
               (parts.contents && kind != nullptr && !parts.equipment &&
                kind->group != Group::power && kind->group != Group::hull &&
                kind->group != Group::control)) {
        return {.role = Role::ignored};
    }
    if (kind == nullptr) {
        return read_unknown(parts);
    }
    return kind->role == Role::internal ? read_internal(parts, *match)
                                        : read_special(parts, *match);
}

bool is_familiar_system(std::string_view name) {
    return !read_name(name).home_made;
}

} // namespace starwright::expstr
