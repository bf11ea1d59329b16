#include "expstr/chart/tech.hpp"

#include "base/phrase.hpp"
#include "base/text.hpp"

#include <algorithm>

namespace starwright::expstr {
namespace {

std::string tech_key(std::string_view typed) {
    std::string key = lower_case(typed);
    std::erase_if(key, [](char c) { return has_any(white_space, {&c, 1}); });
    std::ranges::replace(key, 'o', '0');
    return key;
}

} // namespace

const Tech* find_tech(std::string_view typed, std::span<const Tech> levels) {
    for (const Tech& tech : levels) {
        if (same_short_text(tech.name, typed)) {
            return &tech;
        }
    }
    const std::string key = tech_key(typed);
    const Tech* standard = nullptr;
    for (const Tech& tech : levels) {
        const std::string known = tech_key(tech.name);
        if (known == key) {
            return &tech;
        }
        if (known.ends_with("xs") && known == key + "s") {
            standard = &tech;
        }
    }
    return standard;
}

std::string tech_names(std::span<const Tech> known) {
    std::vector<std::string> names;
    names.reserve(known.size());
    for (const Tech& tech : known) {
        names.push_back(tech.name);
    }
    return listed(names, "or", 30);
}

} // namespace starwright::expstr
