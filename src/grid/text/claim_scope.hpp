// Whether a sentence is about the poster's ship as it stands, or about a wish, a rule, a part or
// another ship.
#pragma once

#include "grid/text/claim_reader.hpp"
#include "grid/text/claim_tokens.hpp"

#include <set>
#include <string>
#include <vector>

namespace starwright::grid {

class Scope {
public:
    explicit Scope(ShipNames names);

    void start_line(bool about_another);

    /// Takes in the tokens of a line, one after another.
    void pass(const Tokens& tokens, std::size_t at, bool listed);

    [[nodiscard]] bool is_own() const { return !state_.unreal && !state_.aside; }
    [[nodiscard]] bool is_own_name(const Token& token) const { return own_.contains(token.text); }

private:
    struct State {
        bool unreal = false; // to the end of the sentence
        bool aside = false;  // to the end of the clause
    };

    void pass_mark(const Token& mark);
    [[nodiscard]] bool names_another_ship(const Tokens& tokens, std::size_t at) const;

    std::set<std::string> own_;
    std::set<std::string> others_;
    State state_;
    std::vector<State> outside_brackets_;
};

/// Whether the words from `at` take back the figure before them: "15 is the cap", "2 energy each".
bool is_withdrawn(const Tokens& tokens, std::size_t at, Stat stat);

} // namespace starwright::grid
