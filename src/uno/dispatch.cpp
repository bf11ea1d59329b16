#include "uno/dispatch.hpp"

#include "base/message.hpp"

#include <algorithm>
#include <new>
#include <vector>

namespace starwright::uno {
namespace {

/// The layout of com.sun.star.lang.IllegalArgumentException. The others that we raise end before
/// `position`.
struct IllegalArgument {
    rtl_uString* message;
    uno_Interface* context;
    sal_Int16 position;
};
static_assert(offsetof(IllegalArgument, context) == sizeof(void*) &&
              offsetof(IllegalArgument, position) == 2 * sizeof(void*));

/// Calc shows this one as Err:502.
constexpr const char* illegal_argument = "com.sun.star.lang.IllegalArgumentException";

/// It allocates through UNO alone, so it works when `new` has failed.
void raise(const char* type_name, const char* reason, uno_Any* exception) noexcept {
    Type type = nullptr;
    typelib_typedescriptionreference_newByAsciiName(&type, typelib_TypeClass_EXCEPTION, type_name);
    IllegalArgument error{nullptr, nullptr, 0};
    rtl_string2UString(&error.message, reason,
                       static_cast<sal_Int32>(std::string_view(reason).size()),
                       RTL_TEXTENCODING_UTF8, OSTRING_TO_OUSTRING_CVTFLAGS);
    uno_type_any_construct(exception, &error, type, nullptr);
    rtl_uString_release(error.message);
    typelib_typedescriptionreference_release(type);
}

void query_interface(const Call& call, std::span<const std::string_view> offered) {
    Type wanted = value_at<Type>(call.arguments[0]);
    const auto is_wanted = [wanted](std::string_view name) {
        return spells(wanted->pTypeName, name);
    };
    const bool found =
        is_wanted("com.sun.star.uno.XInterface") || std::ranges::any_of(offered, is_wanted);
    uno_Interface* self = call.self;
    uno_type_any_construct(static_cast<uno_Any*>(call.result), found ? &self : nullptr,
                           found ? wanted : nullptr, nullptr);
}

void get_types(const Call& call, std::span<const std::string_view> offered) {
    std::vector<Type> types;
    types.reserve(offered.size());
    for (const std::string_view name : offered) {
        types.push_back(named_type(typelib_TypeClass_INTERFACE, name));
    }
    const bool made = uno_type_sequence_construct(
                          static_cast<uno_Sequence**>(call.result), call.returns, types.data(),
                          static_cast<sal_Int32>(types.size()), nullptr) != 0;
    std::ranges::for_each(types, typelib_typedescriptionreference_release);
    if (!made) {
        throw std::bad_alloc();
    }
}

} // namespace

Call::Call(uno_Interface* object, const typelib_TypeDescription* member, void* result_slot,
           void** argument_slots)
    : self(object), name(as_kind<typelib_InterfaceMemberTypeDescription>(member).pMemberName),
      result(result_slot) {
    if (member->eTypeClass == typelib_TypeClass_INTERFACE_ATTRIBUTE) {
        returns = as_kind<typelib_InterfaceAttributeTypeDescription>(member).pAttributeTypeRef;
    } else {
        const auto& method = as_kind<typelib_InterfaceMethodTypeDescription>(member);
        returns = method.pReturnTypeRef;
        parameters = {method.pParams, static_cast<std::size_t>(method.nParams)};
        arguments = {argument_slots, parameters.size()};
    }
}

void raise_current(uno_Any* exception) noexcept {
    try {
        try {
            throw;
        } catch (const Fault& error) { // Wording it may throw in turn.
            raise(illegal_argument, error.reason().c_str(), exception);
        }
    } catch (const PlainException& error) {
        raise(error.type_name, "", exception);
    } catch (const std::exception& error) {
        raise(illegal_argument, error.what(), exception);
    } catch (...) {
        raise(illegal_argument, "Starwright met an unexpected fault.", exception);
    }
}

bool tell_interfaces(const Call& call, std::span<const std::string_view> offered) {
    if (call.is("queryInterface")) {
        query_interface(call, offered);
    } else if (call.is("getTypes")) {
        get_types(call, offered);
    } else if (call.is("getImplementationId")) {
        *static_cast<uno_Sequence**>(call.result) = new_sequence(call.returns, 0).release();
    } else {
        return false;
    }
    return true;
}

} // namespace starwright::uno
