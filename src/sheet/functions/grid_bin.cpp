#include "sheet/functions/families.hpp"

namespace starwright::sheet {

void add_bin_functions(Catalog& /*catalog*/) {}

} // namespace starwright::sheet
