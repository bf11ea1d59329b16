#include "expstr/tech.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <string>

namespace starwright::expstr {

std::optional<Tech> find_tech(std::string_view typed) {
    std::string name = lower_case(typed);
    std::erase_if(name, [](char c) { return has_any(white_space, {&c, 1}); });
    std::ranges::replace(name, 'o', '0');
    std::ranges::replace(name, 'x', 'X');
    const std::string standard = name + "s";
    for (const Tech& tech : techs) {
        if (tech.name == name || tech.name == standard) {
            return tech;
        }
    }
    return std::nullopt;
}

} // namespace starwright::expstr
