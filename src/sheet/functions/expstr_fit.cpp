#include "sheet/functions/families.hpp"

namespace starwright::sheet {

void add_fit_functions(Catalog& /*catalog*/) {}

} // namespace starwright::sheet
