// What LibreOffice knows of a type or a method, for as long as we hold it.
#pragma once

#include "uno/types.hpp"

#include <memory>
#include <string>
#include <string_view>

namespace starwright::uno {

struct ReleaseDescription {
    void operator()(typelib_TypeDescription* description) const {
        typelib_typedescription_release(description);
    }
};
using Description = std::unique_ptr<typelib_TypeDescription, ReleaseDescription>;

/// By its full name. Throws `std::logic_error` if the office has no such type or method.
Description describe(std::string_view name);
Description describe(Type type);

/// Each kind of description starts with the plain one.
template <typename Kind>
const Kind& as_kind(const typelib_TypeDescription* description) {
    return *static_cast<const Kind*>(static_cast<const void*>(description));
}

inline std::string full_name(std::string_view name) {
    return std::string("com.sun.star.").append(name);
}

} // namespace starwright::uno
