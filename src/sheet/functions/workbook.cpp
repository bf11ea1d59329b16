#include "sheet/functions/families.hpp"

namespace starwright::sheet {

void add_workbook_functions(Catalog& /*catalog*/) {}

} // namespace starwright::sheet
