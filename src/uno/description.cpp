#include "uno/description.hpp"

#include "base/join.hpp"

#include <stdexcept>

namespace starwright::uno {
namespace {

Description described(rtl_uString* name) {
    typelib_TypeDescription* description = nullptr;
    typelib_typedescription_getByName(&description, name);
    if (description == nullptr) {
        throw std::logic_error(cat("UNO has no ", to_utf8(name)));
    }
    return Description(description);
}

} // namespace

Description describe(std::string_view name) {
    return described(to_uno(name).get());
}

Description describe(Type type) {
    return described(type->pTypeName);
}

} // namespace starwright::uno
