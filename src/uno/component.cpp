// The UNO component: a factory, and one object whose dispatcher serves the whole catalog.
// It uses binary UNO, the SDK's C interface, so it is tied to no compiler or C++ runtime.
// No C++ exception may leave this file.

#include "base/input_error.hpp"
#include "sheet/catalog.hpp"
#include "uno/types.hpp"
#include "uno/values.hpp"
#include "words/reason.hpp"

#include <boost/container/small_vector.hpp>
#include <uno/dispatcher.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <exception>

#ifdef _WIN32
#define STARWRIGHT_EXPORT __declspec(dllexport)
#else
#define STARWRIGHT_EXPORT __attribute__((visibility("default")))
#endif

namespace starwright::uno {
namespace {

constexpr std::string_view base_interface = "com.sun.star.uno.XInterface";
constexpr std::string_view factory_interface = "com.sun.star.lang.XSingleComponentFactory";
constexpr std::string_view provider_interface = "com.sun.star.lang.XTypeProvider";

struct Call {
    uno_Interface* self;
    const typelib_InterfaceMethodTypeDescription* method;
    void* result;
    std::span<void*> arguments;

    [[nodiscard]] bool is(std::string_view name) const {
        return spells(method->aBase.pMemberName, name);
    }
};

/// The layout of com.sun.star.lang.IllegalArgumentException.
struct IllegalArgument {
    rtl_uString* message;
    uno_Interface* context;
    sal_Int16 position;
};
static_assert(offsetof(IllegalArgument, context) == sizeof(void*) &&
              offsetof(IllegalArgument, position) == 2 * sizeof(void*));

/// Calc shows this as Err:502. It allocates through UNO alone, so it works when `new` has failed.
void raise(const char* reason, uno_Any* exception) noexcept {
    Type type = nullptr;
    typelib_typedescriptionreference_newByAsciiName(&type, typelib_TypeClass_EXCEPTION,
                                                    "com.sun.star.lang.IllegalArgumentException");
    IllegalArgument error{nullptr, nullptr, 0};
    rtl_string2UString(&error.message, reason,
                       static_cast<sal_Int32>(std::string_view(reason).size()),
                       RTL_TEXTENCODING_UTF8, OSTRING_TO_OUSTRING_CVTFLAGS);
    uno_type_any_construct(exception, &error, type, nullptr);
    rtl_uString_release(error.message);
    typelib_typedescriptionreference_release(type);
}

template <void (*Answer)(const Call&)>
void SAL_CALL dispatch(uno_Interface* self, const typelib_TypeDescription* member, void* result,
                       void** arguments, uno_Any** exception) noexcept {
    try {
        // Our interfaces have no attributes, so every member is a method.
        const auto* method = static_cast<const typelib_InterfaceMethodTypeDescription*>(
            static_cast<const void*>(member));
        const Call call{
            self, method, result, {arguments, static_cast<std::size_t>(method->nParams)}};
        if (!call.is("acquire") && !call.is("release")) {
            Answer(call);
        }
        *exception = nullptr;
    } catch (const InputError& error) {
        raise(words::reason(error).c_str(), *exception);
    } catch (const std::exception& error) {
        raise(error.what(), *exception);
    } catch (...) {
        raise("Starwright met an unexpected fault.", *exception);
    }
}

/// The objects hold no state and last as long as the library, so they count no references.
void SAL_CALL keep(uno_Interface* /*self*/) noexcept {}

template <void (*Answer)(const Call&)>
uno_Interface* object() {
    static uno_Interface instance{keep, keep, dispatch<Answer>};
    return &instance;
}

void query_interface(const Call& call, std::initializer_list<std::string_view> offered) {
    Type wanted = value_at<Type>(call.arguments[0]);
    const bool found = std::ranges::any_of(
        offered, [wanted](std::string_view name) { return spells(wanted->pTypeName, name); });
    uno_Interface* self = call.self;
    uno_type_any_construct(static_cast<uno_Any*>(call.result), found ? &self : nullptr,
                           found ? wanted : nullptr, nullptr);
}

void get_types(const Call& call) {
    static std::array<Type, 2> types{named_type(typelib_TypeClass_INTERFACE, sheet::interface_name),
                                     named_type(typelib_TypeClass_INTERFACE, provider_interface)};
    if (uno_type_sequence_construct(static_cast<uno_Sequence**>(call.result),
                                    call.method->pReturnTypeRef, types.data(), types.size(),
                                    nullptr) == 0) {
        throw std::bad_alloc();
    }
}

void call_function(const Call& call) {
    const std::span<const sheet::Function> functions = sheet::catalog().functions();
    const auto function =
        std::ranges::find_if(functions, [&](const auto& known) { return call.is(known.name); });
    // After an upgrade, a running office may still hold the old version's types.
    if (function == functions.end() || function->parameters.size() != call.arguments.size()) {
        throw InputError("Restart LibreOffice to finish installing Starwright.");
    }
    boost::container::small_vector<sheet::Input, 6> inputs;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        inputs.push_back(read_input(call.method->pParams[i].pTypeRef, call.arguments[i]));
    }
    write_result(function->call({inputs.data(), inputs.size()}),
                 static_cast<uno_Any*>(call.result));
}

void answer_as_add_in(const Call& call) {
    if (call.is("queryInterface")) {
        query_interface(call, {base_interface, provider_interface, sheet::interface_name});
    } else if (call.is("getTypes")) {
        get_types(call);
    } else if (call.is("getImplementationId")) {
        *static_cast<uno_Sequence**>(call.result) =
            new_sequence(call.method->pReturnTypeRef, 0).release();
    } else {
        call_function(call);
    }
}

void answer_as_factory(const Call& call) {
    if (call.is("queryInterface")) {
        query_interface(call, {base_interface, factory_interface});
    } else { // either of the two createInstance methods
        *static_cast<uno_Interface**>(call.result) = object<answer_as_add_in>();
    }
}

} // namespace
} // namespace starwright::uno

// NOLINTNEXTLINE(readability-identifier-naming): UNO looks this name up.
extern "C" STARWRIGHT_EXPORT void* SAL_CALL component_getFactory(const char* implementation,
                                                                 void* /*service_manager*/,
                                                                 void* /*registry_key*/) noexcept {
    using namespace starwright;
    return implementation == sheet::service_name ? uno::object<uno::answer_as_factory>() : nullptr;
}
