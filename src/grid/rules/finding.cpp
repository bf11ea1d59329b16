#include "grid/rules/finding.hpp"

#include <array>

namespace starwright::grid {

std::string_view code_name(Code code) {
    constexpr std::array<std::string_view, 18> names{
        "UNREADABLE",    "NO_BRIDGE",       "MANY_BRIDGES", "ASYMMETRIC",    "PART_ASYMMETRIC",
        "NO_FACING",     "THRUSTER_FACING", "BLOCKED",      "SHARED_OUTPUT", "TOO_BIG",
        "TOO_SMALL",     "TOO_WIDE",        "DETACHED",     "IMMOBILE",      "AMMO_UNUSED",
        "WIDTH_READING", "SKIPPED",         "CLAIM"};
    static_assert(names.size() == static_cast<std::size_t>(Code::claim) + 1);
    return names.at(static_cast<std::size_t>(code));
}

std::string_view severity_name(Severity severity) {
    return severity == Severity::error ? "error" : "warning";
}

std::vector<FindingAt> places_of(const std::vector<Finding>& findings) {
    std::vector<FindingAt> places;
    for (const Finding& finding : findings) {
        for (const Square square :
             finding.squares.empty() ? std::vector{Square()} : finding.squares) {
            places.emplace_back(finding.code, square);
        }
    }
    std::ranges::sort(places);
    return places;
}

} // namespace starwright::grid
