#pragma once

#include "base/decimal.hpp"
#include "expstr/role.hpp"

#include <map>
#include <string>

namespace starwright::expstr {

/// A group's house rules for Explosion Strength.
struct Rules {
    Rounding rounding = Rounding::down;
    int tng_last_row = 399;              // where the last printed TNG row ends
    std::map<std::string, Role> systems; // by `name_key`
};

} // namespace starwright::expstr
