// Every call that we make to LibreOffice goes through `dispatch_to`.

#include "base/join.hpp"
#include "uno/any.hpp"
#include "uno/description.hpp"

#include <uno/data.h>

#include <cstddef>

namespace starwright::uno {
namespace {

/// `object` must be of the interface that declares the method.
Any dispatch_to(uno_Interface* object, const Description& description,
                std::span<const Any> arguments) {
    const auto& method = as_kind<typelib_InterfaceMethodTypeDescription>(description.get());
    const std::span parameters(method.pParams, static_cast<std::size_t>(method.nParams));
    if (description->eTypeClass != typelib_TypeClass_INTERFACE_METHOD ||
        parameters.size() != arguments.size() ||
        std::ranges::any_of(parameters, [](const auto& each) { return each.bOut != 0; })) {
        throw std::logic_error(cat(to_utf8(description->pTypeName), " can't be called so"));
    }
    std::vector<Any> values;
    std::vector<void*> slots;
    values.reserve(arguments.size()); // The slots point into it.
    for (std::size_t i = 0; i < arguments.size(); ++i) {
        values.push_back(arguments[i].as(parameters[i].pTypeRef));
        slots.push_back(values.back().data(parameters[i].pTypeRef));
    }

    Type returns = method.pReturnTypeRef;
    const auto bytes = static_cast<std::size_t>(describe(returns)->nSize);
    std::vector<std::max_align_t> result(1 + bytes / sizeof(std::max_align_t));
    uno_Any raised{};
    uno_Any* exception = &raised;
    object->pDispatcher(object, description.get(), result.data(), slots.data(), &exception);

    if (exception != nullptr) {
        const Any error(raised.pData, raised.pType);
        uno_type_destructData(&raised, simple_type<typelib_TypeClass_ANY>(), nullptr);
        throw Failure(cat(to_utf8(error.type()->pTypeName), ": ", error.field("Message").text()));
    }
    const Any value(result.data(), returns);
    uno_type_destructData(result.data(), returns, nullptr);
    return value;
}

uno_Interface* object_in(const Any& any) {
    return any.holds(typelib_TypeClass_INTERFACE) ? value_at<uno_Interface*>(any.data(any.type()))
                                                  : nullptr;
}

} // namespace

Reference Any::query(std::string_view interface_name) const {
    uno_Interface* object = object_in(*this);
    if (object == nullptr) {
        return nullptr;
    }
    const Description wanted = describe(full_name(interface_name));
    const Any type(&wanted->pWeakRef, simple_type<typelib_TypeClass_TYPE>());
    return share(object_in(
        dispatch_to(object, describe(full_name("uno.XInterface::queryInterface")), {&type, 1})));
}

bool Any::offers(std::string_view interface_name) const {
    return query(interface_name) != nullptr;
}

Any Any::invoke(std::string_view method, std::span<const Any> arguments) const {
    const Reference object = query(method.substr(0, method.find("::")));
    if (!object) {
        throw std::logic_error(cat("there is no object to take ", method));
    }
    return dispatch_to(object.get(), describe(full_name(method)), arguments);
}

Any Any::get(std::string_view property) const {
    return call("beans.XPropertySet::getPropertyValue", property);
}

void Any::set(std::string_view property, const Any& value) const {
    call("beans.XPropertySet::setPropertyValue", property, value);
}

std::vector<Any> members_of(const Any& container) {
    std::vector<Any> items;
    const int count = container.call("container.XIndexAccess::getCount").whole();
    items.reserve(static_cast<std::size_t>(count));
    for (int index = 0; index < count; ++index) {
        items.push_back(container.call("container.XIndexAccess::getByIndex", index));
    }
    return items;
}

bool Any::is_same_object(const Any& other) const {
    const Reference own = query("uno.XInterface");
    return own && own == other.query("uno.XInterface");
}

} // namespace starwright::uno
