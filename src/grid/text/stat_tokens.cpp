#include "grid/text/stat_tokens.hpp"

#include "base/join.hpp"

namespace starwright::grid {
namespace {

using Is = Token::Is;

struct StatLabels {
    Stat stat;
    std::string_view sure; // these three as `is_in` takes them, with no space inside a label
    std::string_view everyday;
    std::string_view initial;
};

// clang-format off
constexpr auto stat_labels = std::to_array<StatLabels>({
    {Stat::movement,     " movement movment movementpoints movementpts movepoints movepts movementspeed movespeed movementrate"
                         " speed topspeed maxspeed mvmt mvt mov mv spd ",                     " move moves mp ",  " m "},
    {Stat::regen,        " regen regeneration regenrate energyregen energyregeneration powerregen rgn ", " reg recharge ", " r "},
    {Stat::energy,       " energy maxenergy maximumenergy energymax energycap energycapacity energystorage energypool"
                         " batterycapacity nrg ",                                             " en ene power ",   " e "},
    {Stat::thrust,       " thrust enginethrust ",                                             " ",                " thr "},
    {Stat::drag,         " drag ",                                                            " ",                " "},
    {Stat::compartments, " compartments compartmentcount numberofcompartments comps ",        " comp size ",      " "},
    {Stat::width,        " width maxwidth compartmentswide squareswide cellswide tileswide ", " wide ",           " "},
    {Stat::penalty,      " widthpenalty ",                                                    " ",                " penalty "},
});

constexpr auto long_marks = std::to_array<std::pair<std::string_view, std::string_view>>({
    {", rounded down to", ">"}, {"rounded down to", ">"}, {", capped at", ">"}, {"-->", ">"}, {"->", ">"}, {"=>", ">"}, {"→", ">"},
    {"--", "-"}, {"–", "-"}, {"—", "-"}, {"×", "*"}, {"÷", "/"}, {"≈", "="}, {"\t", "|"}, {"•", "|"}, {"·", "|"}, {"…", "_"},
    {"[", "("}, {"]", ")"}, {"≤", "<"}, {"≥", "<"}, {">", "<"},
});
// clang-format on

std::string_view take(std::string_view& text, std::size_t count) {
    const std::string_view taken = text.substr(0, count);
    text.remove_prefix(taken.size());
    return taken;
}

/// Full-width digits are three bytes each.
std::size_t digit_at(std::string_view text, std::size_t at) {
    if (at >= text.size() || is_digit(text[at])) {
        return at < text.size() ? 1 : 0;
    }
    return text[at] == '\xEF' && has_digit(text.substr(at, 3)) ? 3 : 0;
}

Token take_figure(std::string_view& text) {
    std::size_t end = 0;
    for (;;) {
        const std::size_t mark = has_any(text.substr(end, 1), ".,") ? 1 : 0;
        const std::size_t digit = digit_at(text, end + mark);
        if (digit == 0) {
            return {Is::figure, std::string(take(text, end))};
        }
        end += mark + digit;
    }
}

/// None for what says nothing: a space, an emoji, a quotation mark, a star for emphasis.
std::optional<Token> take_token(std::string_view& text, bool after_figure) {
    if (digit_at(text, 0) > 0) {
        return take_figure(text);
    }
    for (const auto& [typed, mark] : long_marks) {
        if (text.starts_with(typed)) {
            take(text, typed.size());
            return Token{Is::mark, std::string(mark)};
        }
    }
    if (text.starts_with("n/a") || text.starts_with("http")) {
        const bool is_link = text.starts_with("http");
        take(text, is_link ? text.find_first_of(white_space) : 3);
        return Token{Is::word, is_link ? "http" : "none"};
    }
    if (after_figure && has_any(text.substr(0, 1), "x*") &&
        digit_at(trim(text.substr(1, 5)), 0) > 0) {
        take(text, 1);
        return Token{Is::mark, "*"};
    }
    if (is_ascii_letter(text.front())) {
        return Token{Is::word,
                     cat(take(text, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz")))};
    }
    if (text.starts_with("..")) {
        take(text, text.find_first_not_of('.'));
        return Token{Is::mark, "_"};
    }
    const std::string one(take(text, first_characters(text, 1).size()));
    if (has_any(one, ".,;:!?()|/+-=<%")) {
        return Token{Is::mark, one};
    }
    return is_plain(one) || name_key(one).empty() ? std::nullopt
                                                  : std::optional(Token{Is::word, one});
}

/// Makes the first token the label that starts there, if one does. Gives how many it stands for.
std::size_t take_label(std::span<Token> tokens, bool initials) {
    constexpr std::size_t most_words = 3;
    const bool is_qualified =
        tokens.front().is_word() && is_in(" total ship final current ", tokens.front().text);
    const std::size_t first = is_qualified ? 1 : 0;
    std::string phrase;
    std::size_t length = 1;
    Token label = tokens.front();
    for (std::size_t at = first;
         at < std::min(first + most_words, tokens.size()) && tokens[at].is_word(); ++at) {
        phrase += tokens[at].text;
        for (const StatLabels& labels : stat_labels) {
            const bool is_sure = is_in(labels.sure, phrase);
            if (is_sure || is_in(labels.everyday, phrase) ||
                (initials && is_in(labels.initial, phrase))) {
                label = {Is::label, phrase, label.spaced, labels.stat, is_sure};
                length = at + 1;
            }
        }
    }
    tokens.front() = std::move(label);
    return length;
}

} // namespace

std::vector<Token> stat_tokens(std::string_view line, bool initials) {
    const std::string lower = lower_case(line);
    std::vector<Token> read;
    bool spaced = true;
    for (std::string_view rest = lower; !rest.empty();) {
        std::optional<Token> token = take_token(rest, !read.empty() && read.back().is_figure());
        if (token) {
            token->spaced = spaced;
            read.push_back(std::move(*token));
        }
        spaced = !token;
    }
    std::vector<Token> tokens;
    for (std::span<Token> rest = read; !rest.empty();) {
        const std::size_t length = take_label(rest, initials);
        tokens.push_back(std::move(rest.front()));
        rest = rest.subspan(length);
    }
    return tokens;
}

} // namespace starwright::grid
