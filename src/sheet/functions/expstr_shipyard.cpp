#include "sheet/functions/families.hpp"

namespace starwright::sheet {

void add_shipyard_functions(Catalog& /*catalog*/) {}

} // namespace starwright::sheet
