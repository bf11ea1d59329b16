#include "picture/palette.hpp"

#include "base/join.hpp"

#include <vector>

namespace starwright::picture {

std::string palette_json() {
    using namespace colours;
    const auto member = [](std::string_view name, Colour colour) {
        return cat("\"", name, "\": ", colour.rgb);
    };
    const std::vector<std::string> named{
        member("navy", navy),   member("white", white), member("black", black),
        member("grey", grey),   member("faint", faint), member("rule", rule),
        member("pale", pale),   member("cream", cream), member("cream_edge", cream_edge),
        member("red", red),     member("amber", amber), member("pale_green", pale_green),
        member("green", green), member("wreck", wreck)};
    std::vector<std::string> parts{member("~", wing)};
    for (const grid::BuiltIn& part : grid::built_ins) {
        parts.push_back(member(part.code, fill_of(part.kind)));
    }
    return cat("{\"colours\": {", join(named, ", "), "},\n \"parts\": {", join(parts, ", "),
               "}}\n");
}

} // namespace starwright::picture
