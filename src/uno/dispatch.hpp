// The boundary that every call from LibreOffice crosses. No C++ exception passes it.
#pragma once

#include "uno/description.hpp"
#include "uno/types.hpp"

#include <uno/dispatcher.h>

#include <exception>
#include <span>
#include <string_view>

namespace starwright::uno {

inline constexpr std::string_view provider_interface = "com.sun.star.lang.XTypeProvider";

/// A call of a method, or the reading of an attribute. We have none that can be set.
struct Call {
    Call(uno_Interface* object, const typelib_TypeDescription* member, void* result_slot,
         void** argument_slots);

    [[nodiscard]] bool is(std::string_view ascii) const { return spells(name, ascii); }

    uno_Interface* self;
    const rtl_uString* name;
    Type returns;
    void* result;
    std::span<const typelib_MethodParameter> parameters;
    std::span<void*> arguments;
};

/// Raises a UNO exception that has no fields of its own.
struct PlainException : std::exception {
    explicit PlainException(const char* full_type_name) : type_name(full_type_name) {}

    const char* type_name;
};

/// Turns the exception that is being handled into a UNO one.
void raise_current(uno_Any* exception) noexcept;

/// Answers a call to XInterface or XTypeProvider, and gives false for any other. `offered` are the
/// full names of the object's interfaces, but for XInterface.
bool tell_interfaces(const Call& call, std::span<const std::string_view> offered);

template <void (*Answer)(const Call&)>
void SAL_CALL dispatch(uno_Interface* self, const typelib_TypeDescription* member, void* result,
                       void** arguments, uno_Any** exception) noexcept {
    try {
        const Call call(self, member, result, arguments);
        if (call.is("acquire")) {
            self->acquire(self);
        } else if (call.is("release")) {
            self->release(self);
        } else {
            Answer(call);
        }
        *exception = nullptr;
    } catch (...) {
        raise_current(*exception);
    }
}

} // namespace starwright::uno
