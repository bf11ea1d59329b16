#include "expstr/ssd/arcs.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace starwright::expstr {
namespace {

struct FiringArc {
    std::string_view name;
    std::size_t from; // o'clock
    std::size_t hours;
};

// clang-format off
constexpr std::array<FiringArc, 15> firing_arcs{{
    {"rf",  0, 2}, {"r",  2, 2}, {"rr", 4, 2}, {"lr", 6, 2}, {"l", 8, 2}, {"lf", 10, 2},
    {"fa", 10, 4}, {"fh", 9, 6}, {"fx", 8, 8},
    {"ra",  4, 4}, {"rh", 3, 6}, {"rx", 2, 8},
    {"rs",  0, 6}, {"ls", 6, 6}, {"360", 0, 12},
}};
// clang-format on

} // namespace

std::bitset<12> arcs_in(std::string_view name) {
    const std::size_t bracket = name.rfind('(');
    const std::size_t start = bracket != std::string_view::npos ? bracket : name.find_last_of(" -");
    if (start == std::string_view::npos) {
        return {};
    }
    const std::string_view typed = name.substr(start + 1);
    if (bracket == std::string_view::npos && typed.size() == 1) { // The R of Plasma-R is its type.
        return {};
    }
    std::bitset<12> arcs;
    for (const std::string& word : name_words(typed)) {
        const auto* const arc =
            std::find_if(firing_arcs.data(), firing_arcs.data() + firing_arcs.size(),
                         [&](const FiringArc& known) { return known.name == word; });
        if (arc == firing_arcs.data() + firing_arcs.size()) {
            return {};
        }
        for (std::size_t hour = 0; hour < arc->hours; ++hour) {
            arcs.set((arc->from + hour) % arcs.size());
        }
    }
    return arcs;
}

} // namespace starwright::expstr
