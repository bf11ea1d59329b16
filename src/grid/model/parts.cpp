#include "grid/model/parts.hpp"

#include "base/text.hpp"

#include <limits>
#include <utility>

namespace starwright::grid {
namespace {

const std::map<std::string, Kind, std::less<>>& built_in_spellings() {
    static const auto spellings = [] {
        std::map<std::string, Kind, std::less<>> all;
        for (const BuiltIn& part : built_ins) {
            for (const auto spelling :
                 {part.code, part.name, part.spellings[0], part.spellings[1]}) {
                if (!spelling.empty()) {
                    all.emplace(upper_case(spelling), part.kind);
                }
            }
        }
        return all;
    }();
    return spellings;
}

/// Since v is an arrow, the code TV would also read as a thruster facing south.
std::optional<Part> confused_with(const std::string& code, const Parts& parts) {
    std::vector<std::string> readings{code + "V", "V" + code};
    if (code.ends_with('V')) {
        readings.push_back(code.substr(0, code.size() - 1));
    }
    if (code.starts_with('V')) {
        readings.push_back(code.substr(1));
    }
    for (const std::string& reading : readings) {
        if (std::optional<Part> part = parts.find(reading)) {
            return part;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Kind> find_built_in(std::string_view spelling) {
    for (const BuiltIn& part : built_ins) { // Most squares hold a code, so those are tried first.
        if (same_short_text(part.code, spelling)) {
            return part.kind;
        }
    }
    const auto found = built_in_spellings().find(spelling);
    return found == built_in_spellings().end() ? std::nullopt : std::optional(found->second);
}

Parts::Parts() {
    std::ranges::transform(built_ins, usual_.begin(), &BuiltIn::figures);
}

Part Parts::of(Kind kind) const {
    Part part = Part::of(kind);
    part.figures = usual_.at(static_cast<std::size_t>(kind));
    return part;
}

std::optional<CodeFault> Parts::define(Part part) {
    using Cause = CodeFault::Cause;
    const std::string& code = part.code;
    if (character_count(code) > longest_code || upper_case(name_key(code)) != code ||
        code.empty() || is_digit(code.front())) {
        return CodeFault{Cause::malformed};
    }
    if (const std::optional<Part> taken = find(code)) {
        return CodeFault{Cause::taken, taken};
    }
    if (code == "V") {
        return CodeFault{Cause::arrow};
    }
    if (const std::optional<Part> other = confused_with(code, *this)) {
        return CodeFault{Cause::like_arrow, other};
    }
    if (own_.size() == most_own_parts) {
        return CodeFault{Cause::too_many};
    }
    own_by_code_.emplace(code, own_.size());
    own_.push_back(std::move(part));
    return std::nullopt;
}

std::optional<Part> Parts::find(std::string_view spelling) const {
    if (const std::optional<Kind> kind = find_built_in(spelling)) {
        return of(*kind);
    }
    const auto found = own_by_code_.find(spelling);
    return found == own_by_code_.end() ? std::nullopt : std::optional(own_[found->second]);
}

Part Parts::nearest(std::string_view typed) const {
    constexpr std::size_t compared = 12; // enough to tell, and it bounds the work
    const std::string word = upper_case(name_key(first_characters(typed, compared)));
    Part best = of(Kind::hull);
    std::size_t best_cost = std::numeric_limits<std::size_t>::max();
    const auto consider = [&](std::string_view spelling, const Part& part) {
        spelling = first_characters(spelling, compared);
        // Of two spellings as many edits away, the one with the same first letter is likelier,
        // and then the one of more nearly the same length.
        const std::size_t cost = 4 * edit_distance(word, spelling) +
                                 (word.starts_with(spelling.front()) ? 0 : 2) +
                                 (word.size() == spelling.size() ? 0 : 1);
        if (cost < best_cost) {
            best_cost = cost;
            best = part;
        }
    };
    for (const Part& part : own_) {
        consider(part.code, part);
    }
    for (const auto& [spelling, kind] : built_in_spellings()) {
        consider(spelling, of(kind));
    }
    return best;
}

std::vector<Part> Parts::all() const {
    std::vector<Part> parts;
    parts.reserve(built_ins.size() + own_.size());
    for (const BuiltIn& part : built_ins) {
        parts.push_back(of(part.kind));
    }
    parts.insert(parts.end(), own_.begin(), own_.end());
    return parts;
}

} // namespace starwright::grid
