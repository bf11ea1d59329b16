// Between binary UNO's values and cell values.
#pragma once

#include "sheet/value.hpp"
#include "uno/types.hpp"

namespace starwright::uno {

/// Throws `InputError` for a type that no cell can hold.
sheet::Input read_input(Type type, void* data);

/// Constructs `any`, which is raw memory. If this throws, it is left so.
void write_result(const sheet::Result& result, uno_Any* any);

} // namespace starwright::uno
