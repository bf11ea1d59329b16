#pragma once

#include "uno/document.hpp"
#include "workbook/upgrade/carrier.hpp"

#include <memory>

namespace starwright::uno {

/// Both outlive it.
std::unique_ptr<workbook::Carrier> new_carrier(const Document& old, const Document& fresh);

} // namespace starwright::uno
