#include "grid/text/claim_scope.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace starwright::grid {
namespace {

/// "A thruster gives 50 Thrust" and "Shield energy: 2", but not "2 thrusters give 100 Thrust".
bool is_about_a_part(const Tokens& tokens, std::size_t at) {
    const Token& before = tokens[at - 1];
    const Token& next = tokens[at + 1];
    const bool counted = before.is_figure() && (before.text != "1" || next.is_label());
    if (!tokens[at].use.part || counted || before.is_one_of(" my its both her twin no ")) {
        return false;
    }
    if (next.is_mark(":(")) { // "Gun: 2 energy" is what it costs.
        return tokens[at + 2].is_figure() && tokens[at + 3].is_one_of(" energy ") &&
               !tokens[at + 4].is_mark(":=") && !tokens[at + 4].is_figure() &&
               !tokens[at].text.starts_with("batter");
    }
    return next.is_label() || (next.is_word() && !next.is_one_of(" and it so for i she but with "));
}

/// Words that set a figure aside in most places, and not in these.
bool is_harmless(const Tokens& tokens, std::size_t at) {
    struct Phrase {
        std::string_view before; // blank for any word
        std::string_view word;
        std::string_view after;
    };
    // clang-format off
    constexpr auto phrases = std::to_array<Phrase>({
        {"", " per each every ", " turn round "},
        {"", " another next ", " one ship design mission game entry try go "},
        {"", " hope ", " you it's this everyone "},
        {"", " you ", " go all guys can see like enjoy think know asked "},
        {"", " by ", " my the "},
        {" thank ", " you ", ""},
        {" my ", " first ", ""},
        {" stats ", " after ", ""},
        {" compartments ", " used ", ""},
    });
    // clang-format on
    const auto matches = [&](const Phrase& phrase) {
        return tokens[at].is_one_of(phrase.word) &&
               (phrase.before.empty() || tokens[at - 1].is_one_of(phrase.before)) &&
               (phrase.after.empty() || tokens[at + 1].is_one_of(phrase.after));
    };
    const Token& word = tokens[at];
    return (word.use.unreal || word.use.aside) &&
           (std::ranges::any_of(phrases, matches) ||
            (word.is_one_of(" uses using used ") && tokens[at + 2].is_one_of(" compartments ")) ||
            (word.text == "rules" && tokens[at - 2].is_one_of(" to by per under ")) ||
            (word.text == "if" &&
             tokens[at + 2].is_one_of(" math maths sums counted calculated did done ")));
}

} // namespace

Scope::Scope(ShipNames names) {
    constexpr std::size_t longest_name = 200;
    for (std::string& word : name_words(first_characters(names.own, longest_name))) {
        own_.insert(std::move(word));
    }
    for (const std::string& name : names.others) {
        for (std::string& word : name_words(first_characters(name, longest_name))) {
            if (!own_.contains(word) && !use_of(word).glue) {
                others_.insert(std::move(word));
            }
        }
    }
}

void Scope::start_line(bool about_another) {
    state_ = {about_another, false};
    outside_brackets_.clear();
}

void Scope::pass(const Tokens& tokens, std::size_t at, bool listed) {
    const Token& token = tokens[at];
    if (!token.is_word()) {
        pass_mark(token);
        // A label starts afresh after a colon, and after the value of another item.
        const bool after_a_value =
            tokens[at - 1].is_figure() || (token.capital && tokens[at - 2].is_mark(":,"));
        const bool afresh =
            tokens[at - 1].is_mark(":") || (after_a_value && tokens[at + 1].is_mark(":"));
        state_.aside = state_.aside && !(token.is_label() && afresh);
        return;
    }
    if (token.use.returns &&
        !(token.text == "this" && state_.unreal && !tokens[at - 1].is_mark(",-"))) {
        state_ = {};
    } else if (own_.contains(token.text) && token.capital && !token.use.glue) {
        state_.aside = false;
        state_.unreal =
            state_.unreal && !tokens[at - 1].is_mark(",-") && !tokens[at - 2].is_mark(",-");
    } else if (token.is_one_of(" and so ") ||
               (token.is_one_of(" to ") && tokens[at - 1].use.part)) {
        state_.aside = false;
    } else if (!is_harmless(tokens, at)) {
        const bool is_ceiling = !listed && token.is_one_of(" max maximum ");
        state_.unreal = state_.unreal || token.use.unreal || names_another_ship(tokens, at);
        state_.aside = state_.aside || token.use.aside || is_ceiling || is_about_a_part(tokens, at);
    }
}

void Scope::pass_mark(const Token& mark) {
    if (mark.is_mark("(")) {
        outside_brackets_.push_back(state_);
    } else if (mark.is_mark(")") && !outside_brackets_.empty()) {
        state_ = outside_brackets_.back();
        outside_brackets_.pop_back();
    } else if (mark.is_mark(".!?;")) {
        state_ = {};
    } else if (mark.is_mark(",|/") || (mark.is_mark("-") && mark.spaced)) {
        state_.aside = false;
    }
}

bool Scope::names_another_ship(const Tokens& tokens, std::size_t at) const {
    const Token& word = tokens[at];
    const bool possessive = word.text.ends_with("'s");
    const std::string name = word.text.substr(0, word.text.size() - (possessive ? 2 : 0));
    if (others_.contains(name)) {
        return true;
    }
    if (!word.capital || !word.is_plain() || word.use.part || own_.contains(name) ||
        word.is_one_of(" here's there's what's let's he's ")) {
        return false;
    }
    // With no name of its own, "the Dart" is likely this ship, but "Bob's" is not.
    const bool with_article = tokens[at - 1].is_one_of(" the my ");
    return possessive ? !own_.empty() || !with_article
                      : !own_.empty() &&
                            (with_article ? tokens[at + 1].use.owns || tokens[at + 1].is_mark("(")
                                          : tokens[at + 1].is_one_of(" has "));
}

bool is_withdrawn(const Tokens& tokens, std::size_t at, Stat stat) {
    // "10+" and "10-12" are ranges.
    if (!tokens[at].spaced && tokens[at - 1].is_figure() &&
        (tokens[at].is_mark("+") || (tokens[at].is_mark("-") && tokens[at + 1].is_figure() &&
                                     !tokens[at + 1].spaced && !tokens[at + 2].is_label()))) {
        return true;
    }
    constexpr std::size_t reach = 5;
    for (std::size_t i = at; i < at + reach && tokens[i].is_word(); ++i) {
        const Token& word = tokens[i];
        if (word.is_one_of(" per a each every ") && tokens[i + 1].is_one_of(" turn round ")) {
            return stat == Stat::energy;
        }
        const bool is_ceiling =
            word.is_one_of(" max maximum ") && (i > at || stat == Stat::compartments);
        if (word.use.withdraws || is_ceiling || word.is_one_of(" per ") ||
            (word.text == "a" && tokens[i + 1].is_one_of(" shot piece hit ")) ||
            (word.text == "widest" && stat == Stat::compartments) ||
            (word.is_one_of(" to ") &&
             tokens[i + 1].is_one_of(" fire shoot run raise use spare "))) {
            return !tokens[i + 1].is_mark(":") &&
                   !(word.is_one_of(" if ") && is_harmless(tokens, i));
        }
        if (!word.is_one_of(" is are the a or of at its it's hard as ") && !word.use.unit) {
            break;
        }
    }
    return false;
}

} // namespace starwright::grid
