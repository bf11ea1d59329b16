// A question with a button for each answer. A message box has only Yes, No and the like.
#pragma once

#include "sheet/host.hpp"
#include "uno/office.hpp"

#include <optional>

namespace starwright::uno {

/// None if the user closes it.
std::optional<sheet::Choice> show_question(const Office& office, const sheet::Question& question);

} // namespace starwright::uno
