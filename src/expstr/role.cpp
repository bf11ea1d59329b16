#include "expstr/role.hpp"

#include "base/join.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace starwright::expstr {
namespace {

using Words = std::vector<std::string>;

constexpr std::string_view ignored_names =
    " crew crewunit crewunits boardingparty boardingparties bp deckcrew deckcrews tbomb tbombs"
    " transporterbomb transporterbombs bpv sizeclass movecost turnmode breakdown commandrating"
    " explosionstrength expstr sum shieldcost year yearinservice yis date tech techlevel"
    " name ship shipname class type ";

constexpr std::string_view shield_sides =
    " front fore forward fwd aft rear back left right port starboard stbd side"
    " bow stern top bottom upper lower dorsal ventral"
    " f a l r fl fr lf rf lr rl rr al ar no number and st nd rd th ";

constexpr std::string_view familiar_words =
    " hull warp engine center centre boom saucer apr awr reactor btty batt battery batteries"
    " bridge flag emer emergency aux auxiliary con control security scty trans tran transporter"
    " trac tractor beam lab probe shuttle shuttlecraft bay fighter cargo barracks repair works"
    " ph phaser photon phot torpedo torpedoes torp disruptor disr drone drn rack add plasma pl"
    " esg web caster snare hellbore hb fusion fus ppd mauler sfg option opt mount armor armour"
    " special sensor mine cloak cloaking device i ii iii iv ";

/// A word may be split in two, as in "H-Warp" and "Sub Total".
bool has_word(const Words& words, std::string_view list) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (is_in(list, words[i]) || (i > 0 && is_in(list, words[i - 1] + words[i]))) {
            return true;
        }
    }
    return false;
}

bool is_number_or_side(std::string_view word) {
    return word.empty() || is_digit(word.front()) || is_in(shield_sides, word);
}

bool is_shield(const Words& words) {
    constexpr std::string_view shield = "shield";
    int shields = 0;
    for (const std::string_view word : words) {
        const std::size_t at = word.find(shield);
        if (at == std::string_view::npos) {
            if (!is_number_or_side(word)) {
                return false;
            }
            continue;
        }
        const std::string_view after = word.substr(at + shield.size());
        if (!is_number_or_side(word.substr(0, at)) ||
            !(is_number_or_side(after) ||
              (after.starts_with('s') && is_number_or_side(after.substr(1))))) {
            return false;
        }
        ++shields;
    }
    return shields == 1;
}

} // namespace

std::string_view role_name(Role role) {
    switch (role) {
    case Role::internal:
        return "internal";
    case Role::impulse:
        return "impulse";
    case Role::hwarp:
        return "hwarp";
    case Role::excdam:
        return "excdam";
    case Role::ignored:
        return "ignored";
    case Role::sensor:
    case Role::scanner:
    case Role::damcon:
        break;
    }
    return "track";
}

Role usual_role(std::string_view name) {
    const Words words = name_words(name);
    std::string key = join(words, "");
    if (has_word(words, " total totals subtotal subtotals ") || is_in(ignored_names, key) ||
        is_shield(words)) {
        return Role::ignored;
    }
    if (has_word(words, " impulse imp ")) {
        return Role::impulse;
    }
    if (has_word(words, " hwarp pwarp timewarp ")) {
        return Role::hwarp;
    }
    constexpr std::string_view track = "track";
    if (key.ends_with(track)) {
        key.resize(key.size() - track.size());
    }
    if (is_in(" excdam exdam excess excessdam excessdamage ", key)) {
        return Role::excdam;
    }
    if (is_in(" sensor sensors sen ", key)) {
        return Role::sensor;
    }
    if (is_in(" scanner scanners scan ", key)) {
        return Role::scanner;
    }
    return is_in(" damcon damagecontrol ", key) ? Role::damcon : Role::internal;
}

bool is_familiar_system(std::string_view name) {
    if (usual_role(name) != Role::internal) {
        return true;
    }
    const Words words = name_words(name);
    const auto is_familiar = [](std::string_view word) {
        return is_in(familiar_words, word) ||
               (word.ends_with('s') && is_in(familiar_words, word.substr(0, word.size() - 1)));
    };
    return std::ranges::any_of(words, is_familiar) &&
           std::ranges::all_of(words, [&](const std::string& word) {
               return word.size() == 1 || is_number_or_side(word) || is_familiar(word);
           });
}

} // namespace starwright::expstr
