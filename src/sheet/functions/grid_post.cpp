#include "sheet/functions/families.hpp"

namespace starwright::sheet {

void add_post_functions(Catalog& /*catalog*/) {}

} // namespace starwright::sheet
