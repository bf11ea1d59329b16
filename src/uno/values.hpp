// Between binary UNO's values and cell values.
#pragma once

#include "sheet/value.hpp"
#include "uno/types.hpp"

namespace starwright::uno {

/// Cells give only doubles and strings. Macros that call through FunctionAccess give the others.
Cell read_cell(Type type, void* data);

/// How a blank cell of a range arrives. Most cells of a ship's range are blank.
inline bool is_empty_text(const uno_Any& cell) {
    return cell.pType->eTypeClass == typelib_TypeClass_STRING &&
           value_at<rtl_uString*>(cell.pData)->length == 0;
}

/// Throws `Fault` for a type that no cell can hold.
sheet::Input read_input(Type type, void* data);

/// Constructs `any`, which is raw memory. If this throws, it is left so.
void write_result(const sheet::Result& result, uno_Any* any);

} // namespace starwright::uno
