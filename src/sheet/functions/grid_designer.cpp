#include "sheet/functions/families.hpp"

namespace starwright::sheet {

void add_designer_functions(Catalog& /*catalog*/) {}

} // namespace starwright::sheet
