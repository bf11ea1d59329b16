#include "input/ship_names.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "input/number.hpp"
#include "messages/battle.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace starwright::input {

std::string ship_key(std::string_view name) {
    const std::string lower = boost::replace_all_copy(lower_case(name), "’", "'");
    std::string key;
    for (const std::string_view word : split_words(lower)) {
        key += cat(word, " ");
    }
    return key;
}

std::string free_name(std::string_view name,
                      const std::function<bool(std::string_view)>& is_taken) {
    std::string found(name);
    for (int number = 2; is_taken(found); ++number) {
        found = say(msg::battle::namesake, name, number);
    }
    return found;
}

bool is_namesake(std::string_view held, std::string_view name) {
    const std::string key = ship_key(held);
    const std::string stem = ship_key(name);
    return key == stem || (!stem.empty() && key.starts_with(stem) &&
                           plain_whole(trim(std::string_view(key).substr(stem.size()))) > 1);
}

std::string shorthand_key(std::string_view name) {
    name = trim(name);
    std::string key = name_key(name);
    if (key.empty()) {
        return std::string(name);
    }
    std::ranges::copy_if(name, std::back_inserter(key),
                         [](char c) { return c == '+' || c == '*'; });
    // A1-1 is not A-11.
    for (std::size_t at = 1; at < name.size(); ++at) {
        key += is_digit(name[at - 1]) && !is_digit(name[at]) && has_digit(name.substr(at, 2)) ? "#"
                                                                                              : "";
    }
    return has_any(name.substr(name.size() - 1), "-'") ? key + name.back() : key;
}

} // namespace starwright::input
