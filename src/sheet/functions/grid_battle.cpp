#include "sheet/functions/families.hpp"

namespace starwright::sheet {

void add_battle_functions(Catalog& /*catalog*/) {}

} // namespace starwright::sheet
