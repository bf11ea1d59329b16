// A question with a button for each answer. A message box has only Yes, No and the like.
#pragma once

#include "uno/office.hpp"
#include "workbook/host.hpp"

#include <optional>

namespace starwright::uno {

/// None if the user closes it.
std::optional<workbook::Choice> show_question(const Office& office,
                                              const workbook::Question& question);

/// For one line. None if the user cancels.
std::optional<std::string> ask_for_text(const Office& office, std::string_view prompt,
                                        std::string_view usual);

} // namespace starwright::uno
