// An add-in that does nothing: what a call costs in Calc before any work is done. Each function
// reads no argument, and returns one ready-made text. It shares no code with Starwright's adapter,
// so that the adapter's cost counts against Starwright. It is never shipped.

#include <rtl/ustring.h>
#include <typelib/typedescription.h>
#include <uno/any2.h>
#include <uno/dispatcher.h>
#include <uno/sequence2.h>

#include <algorithm>
#include <array>

namespace {

using Type = typelib_TypeDescriptionReference*;
using Method = typelib_InterfaceMethodTypeDescription;

Type interface_type(const char* name) {
    Type type = nullptr;
    typelib_typedescriptionreference_newByAsciiName(&type, typelib_TypeClass_INTERFACE, name);
    return type;
}

/// One object is both the factory and the add-in.
std::array<Type, 4>& interfaces() {
    static std::array types{interface_type("org.starwright.XFloor"),
                            interface_type("com.sun.star.lang.XTypeProvider"),
                            interface_type("com.sun.star.lang.XSingleComponentFactory"),
                            interface_type("com.sun.star.uno.XInterface")};
    return types;
}

void query_interface(uno_Interface* self, Type wanted, uno_Any* result) {
    const bool found = std::ranges::any_of(interfaces(), [wanted](Type offered) {
        return typelib_typedescriptionreference_equals(offered, wanted) != 0;
    });
    uno_type_any_construct(result, found ? &self : nullptr, found ? wanted : nullptr, nullptr);
}

void give_text(uno_Any* result) {
    static rtl_uString* text = [] {
        rtl_uString* made = nullptr;
        rtl_uString_newFromAscii(&made, "D");
        return made;
    }();
    static Type type = *typelib_static_type_getByTypeClass(typelib_TypeClass_STRING);
    uno_type_any_construct(result, &text, type, nullptr);
}

/// The methods are told apart by what they return, which is quicker than by name.
void SAL_CALL dispatch(uno_Interface* self, const typelib_TypeDescription* member, void* result,
                       void** arguments, uno_Any** exception) {
    const auto* method = static_cast<const Method*>(static_cast<const void*>(member));
    const typelib_TypeClass returns = method->pReturnTypeRef->eTypeClass;
    if (method->aBase.nPosition == 0) {
        query_interface(self, *static_cast<Type*>(arguments[0]), static_cast<uno_Any*>(result));
    } else if (returns == typelib_TypeClass_ANY) {
        give_text(static_cast<uno_Any*>(result));
    } else if (returns == typelib_TypeClass_INTERFACE) {
        *static_cast<uno_Interface**>(result) = self;
    } else if (returns == typelib_TypeClass_SEQUENCE) {
        const bool is_get_types = method->aBase.nPosition == 3; // or else getImplementationId
        uno_type_sequence_construct(static_cast<uno_Sequence**>(result), method->pReturnTypeRef,
                                    interfaces().data(), is_get_types ? 2 : 0, nullptr);
    }
    *exception = nullptr;
}

void SAL_CALL keep(uno_Interface* /*self*/) {}

} // namespace

extern "C" __attribute__((visibility("default"))) void* SAL_CALL
// NOLINTNEXTLINE(readability-identifier-naming): UNO looks this name up.
component_getFactory(const char* /*implementation*/, void* /*manager*/, void* /*key*/) {
    static uno_Interface object{keep, keep, dispatch};
    return &object;
}
