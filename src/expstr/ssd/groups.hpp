// Which group of an SSD a system is shown in.
#pragma once

#include "expstr/ssd/ssd.hpp"

namespace starwright::expstr {

/// A home-made system with firing arcs is a weapon. What is no box is a note, but for shields.
Group group_of(const System& system);

/// The same, for a name that is in no table yet.
Group group_by_name(std::string_view name, const NameReading& reading);

} // namespace starwright::expstr
