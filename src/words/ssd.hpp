#pragma once

#include "expstr/ssd.hpp"

namespace starwright::words {

std::string explain_ssd(const expstr::Ssd& ssd, const expstr::Rules& rules);

} // namespace starwright::words
