#include "words/hits.hpp"

#include "words/parts.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

#include <algorithm>

namespace starwright::words {
namespace {

std::string strike_sentence(const grid::Strike& strike) {
    using Outcome = grid::Strike::Outcome;
    const std::string square = strike.hit.square ? strike.hit.square->name() : "";
    switch (strike.outcome) {
    case Outcome::unreadable:
        return wording(strike.hit);
    case Outcome::miss:
        return say("{square}: a miss.", square);
    case Outcome::wing:
        return say("{square}: a miss, as a shield wing is no compartment.", square);
    case Outcome::repeat:
        return say("{square}: a repeat, as the {part} there is already a wreck.", square,
                   noun(strike.part.value()));
    case Outcome::destroyed:
        break;
    }
    const grid::Part& part = strike.part.value();
    return part.kind == grid::Kind::bridge
               ? say("{square}: the {part} is destroyed, and the ship is out of action.", square,
                     noun(part))
               : say("{square}: the {part} is destroyed.", square, noun(part));
}

} // namespace

std::string explain_hits(const grid::Ship& ship, std::span<const grid::Hit> hits) {
    // Twice as many as any ship can take. Calc is slow to show a longer text.
    const std::size_t told = std::min(hits.size(), std::size_t{2} * grid::most_compartments);
    std::vector<std::string> sentences;
    for (const grid::Strike& strike : grid::strikes_of(ship, hits.first(told))) {
        sentences.push_back(strike_sentence(strike));
    }
    const std::span<const grid::Hit> rest = hits.subspan(told);
    if (!rest.empty()) {
        sentences.push_back(say_for(rest.size(), "Not described: {count} more hit.",
                                    "Not described: {count} more hits.", rest.size()));
        const auto bad =
            std::ranges::find_if(rest, [](const grid::Hit& hit) { return !hit.square; });
        if (bad != rest.end()) {
            sentences.push_back(wording(*bad));
        }
    }
    return paragraph(sentences);
}

std::string status_name(grid::Status status) {
    if (status == grid::Status::out_of_action) {
        return "out of action";
    }
    return status == grid::Status::damaged ? "damaged" : "intact";
}

std::string wording(const grid::Hit& hit) {
    return say(
        "The hit {typed} can't be read. Name each square by its column and row, as in \"C4, D7\".",
        quote(hit.typed));
}

} // namespace starwright::words
