#include "expstr/tech.hpp"

#include "base/text.hpp"

#include <algorithm>
#include <string>

namespace starwright::expstr {
namespace {

std::optional<Tech> named(std::string_view name) {
    for (const Tech& tech : techs) {
        if (same_short_text(tech.name, name)) {
            return tech;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Tech> find_tech(std::string_view typed) {
    if (const std::optional<Tech> as_printed = named(typed)) {
        return as_printed;
    }
    std::string name = lower_case(typed);
    std::erase_if(name, [](char c) { return has_any(white_space, {&c, 1}); });
    std::ranges::replace(name, 'o', '0');
    std::ranges::replace(name, 'x', 'X');
    const std::optional<Tech> found = named(name);
    return found ? found : named(name + "s");
}

} // namespace starwright::expstr
