#pragma once

#include "sheet/workshop.hpp"
#include "uno/document.hpp"

#include <memory>

namespace starwright::uno {

/// `document` outlives it.
std::unique_ptr<sheet::Workshop> new_workshop(Document& document);

} // namespace starwright::uno
