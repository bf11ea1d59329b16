#include "grid/text/stat_line.hpp"

#include "base/join.hpp"
#include "grid/text/stat_tokens.hpp"

namespace starwright::grid {
namespace {

std::optional<std::int64_t> whole_number(const Token& token) {
    const std::optional<Number> number = token.is_figure() ? scan_number(token.text) : std::nullopt;
    return number ? number->whole() : std::nullopt;
}

class StatLineReader {
public:
    StatLineReader(std::string_view line, StatContext context)
        : tokens_(stat_tokens(line, context == StatContext::captioned)),
          lenient_(context == StatContext::captioned),
          needs_colons_(context == StatContext::beside_row) {}

    std::vector<Claim> read() && {
        skip_bullet();
        std::size_t settled = 0; // the claims before the last comma
        while (!peek().is_end()) {
            if (!take_item()) {
                if (!lenient_) {
                    return {};
                }
                claims_.resize(settled);
                while (!peek().is_end() && !peek().is_mark(",;|")) {
                    ++at_;
                }
            }
            for (; peek().is_mark(",;|/.!") ||
                   (peek().is_mark("-") && (peek(1).spaced || peek(1).is_label()));
                 ++at_) {
                settled = claims_.size();
            }
        }
        return std::move(claims_);
    }

private:
    static constexpr std::size_t longest_run = 30; // of a working or a remark, in tokens

    [[nodiscard]] const Token& peek(std::size_t ahead = 0) const {
        static const Token past_the_end;
        return at_ + ahead < tokens_.size() ? tokens_[at_ + ahead] : past_the_end;
    }

    bool take_mark(std::string_view any_of) {
        const bool is_there = peek().is_mark(any_of);
        at_ += is_there ? 1 : 0;
        return is_there;
    }

    /// Whether a + makes the figure that comes next a change, as in "+1 Movement".
    [[nodiscard]] bool is_at_change() const {
        return peek().is_mark("+") && peek(1).is_figure() && !peek(1).spaced;
    }

    /// A dash before a figure is a bullet, unless the figure could be below 0.
    void skip_bullet() {
        if (peek().is_figure() && peek(1).is_mark(".)") && peek(2).spaced) {
            at_ += 2;
        } else if (!is_at_change() &&
                   !(peek(1).is_figure() && !peek(1).spaced && peek(2).is_label() &&
                     peek(2).stat == Stat::regen && peek().is_mark("-"))) {
            take_mark("-+|");
        }
    }

    /// Takes brackets, if they come next. Gives whether they hold words, which may say anything.
    bool take_remark() {
        std::size_t length = 1;
        bool has_words = false;
        for (int open = 1; peek().is_mark("(") && length < longest_run; ++length) {
            has_words = has_words || peek(length).is_word();
            open += (peek(length).is_mark("(") ? 1 : 0) - (peek(length).is_mark(")") ? 1 : 0);
            if (open == 0) {
                at_ += length + 1;
                return has_words;
            }
        }
        return false;
    }

    /// Goes on to the result of a working in digits and signs: "100/9 = 11.1 -> 11".
    void skip_working() {
        std::size_t result = 0;
        for (std::size_t i = 0;
             i < longest_run && (peek(i).is_figure() || peek(i).is_mark("+*/()=>")); ++i) {
            result = i > 0 && peek(i).is_mark("=>") && peek(i + 1).is_figure() ? i + 1 : result;
        }
        at_ += result;
    }

    /// A number, "none", or two numbers such as 6/20, either of which may be the one meant.
    std::optional<Claim> take_figure() {
        constexpr std::size_t longest_figure = 30; // characters
        if (peek().is_word() && is_in(" none nil ", peek().text)) {
            ++at_;
            return Claim{{}, figure_text(std::nullopt), {std::nullopt, 0}};
        }
        skip_working();
        const bool negative =
            peek(1).is_figure() && !peek(1).spaced && !take_mark("+") && take_mark("-");
        if (!peek().is_figure()) {
            return std::nullopt;
        }
        const std::optional<std::int64_t> one = whole_number(peek());
        const std::string typed =
            cat(negative ? "-" : "", first_characters(peek().text, longest_figure));
        ++at_;
        if (!one) {
            return Claim{{}, typed};
        }
        // In "Movement 11/1 Regen", the second number belongs to the word after it.
        const std::optional<std::int64_t> other = whole_number(peek(1));
        if (other && peek().is_mark("/") && !(is_label_first_ && ends_figure_first_item(2))) {
            at_ += 2;
            return Claim{{},
                         cat(*one, "/", *other),
                         {*one, *other, *one / std::max<std::int64_t>(*other, 1)}};
        }
        return Claim{{}, figure_text(negative ? -*one : *one), {negative ? -*one : *one}};
    }

    /// Whether the token that far ahead is a name with no figure of its own after it.
    [[nodiscard]] bool ends_figure_first_item(std::size_t ahead) const {
        return (peek(ahead).is_label() || peek(ahead).is_word()) && !peek(ahead + 1).is_figure() &&
               !peek(ahead + 1).is_mark(":=");
    }

    /// "points", "squares" or "per turn", and in "Width: 3 compartments" the last word.
    void skip_units() {
        const bool is_compartments =
            peek().is_label() && peek().stat == Stat::compartments && ends_figure_first_item(0);
        at_ += is_compartments || (peek().is_word() && is_in(" points pts squares ", peek().text))
                   ? 1U
                   : 0U;
        at_ += (peek().is_mark("/") || peek().text == "per") && peek(1).text == "turn" ? 2U : 0U;
    }

    void claim(Stat stat, Claim figure, bool has_remark) {
        if (!take_remark() && !has_remark) {
            figure.stat = stat;
            if (stat != Stat::movement &&
                figure.readings.size() > 2) { // Only Movement is a division.
                figure.readings.pop_back();
            }
            claims_.push_back(std::move(figure));
        }
    }

    /// "Movement 11", "Movement: 11", "Movement - 11" or "Movement (11)".
    bool take_label_first() {
        const Stat stat = peek().stat;
        ++at_;
        skip_units();
        const bool in_brackets = peek().is_mark("(") && peek(1).is_figure() && peek(2).is_mark(")");
        const bool has_remark = !in_brackets && take_remark();
        take_mark(".");
        const bool is_minus = peek().is_mark("-") && peek().spaced && !peek(1).spaced;
        const bool has_colon = take_mark(":=|");
        if (!has_colon && !is_minus && !take_mark(in_brackets ? "(" : "->_") && !peek(1).spaced) {
            take_mark(",");
        }
        is_label_first_ = true;
        std::optional<Claim> figure =
            is_at_change() && stat != Stat::regen ? std::nullopt : take_figure();
        if (!figure || (needs_colons_ && !has_colon)) {
            return false;
        }
        at_ += in_brackets ? 1 : 0;
        skip_units();
        claim(stat, std::move(*figure), has_remark);
        return true;
    }

    /// "11 Movement", or a count of something else, such as "2 guns".
    bool take_figure_first() {
        is_label_first_ = false;
        std::optional<Claim> figure = is_at_change() ? std::nullopt : take_figure();
        const Token& name = peek();
        if (!figure || !(name.is_word() || (name.is_label() && !needs_colons_))) {
            return false;
        }
        ++at_;
        if (name.is_label()) {
            skip_units();
            claim(name.stat, std::move(*figure), false);
        }
        take_remark();
        return true;
    }

    /// "Crew 3" or "Main gun: laser". What follows such a colon may all be about that thing, so
    /// from there on only a label with its own colon is a claim.
    bool take_other_item() {
        constexpr std::size_t most_words = 3;
        if (is_in(" turn round mk mark v version ", peek().text) && !lenient_) {
            return false; // The line is about that turn, or that other design.
        }
        std::size_t words = 1;
        while (words < most_words && peek(words).is_word()) {
            ++words;
        }
        const bool has_colon = peek(words).is_mark(":=|");
        needs_colons_ = needs_colons_ || (has_colon && !peek(words).is_mark("|"));
        at_ += has_colon ? words + 1 : 1;
        if (!peek().is_figure() && !(has_colon && peek().is_word())) {
            return false;
        }
        ++at_;
        take_remark();
        return true;
    }

    bool take_item() {
        if (peek().is_label()) {
            return take_label_first();
        }
        return peek().is_word() ? take_other_item() : take_figure_first();
    }

    std::vector<Token> tokens_;
    bool lenient_;
    bool needs_colons_;
    bool is_label_first_ = false; // the item that is being read
    std::size_t at_ = 0;
    std::vector<Claim> claims_;
};

} // namespace

std::vector<Claim> read_stat_line(std::string_view line, StatContext context) {
    return StatLineReader(line, context).read();
}

bool mentions_a_stat(std::string_view line) {
    return has_digit(line) && std::ranges::any_of(stat_tokens(line, false), &Token::is_sure);
}

} // namespace starwright::grid
