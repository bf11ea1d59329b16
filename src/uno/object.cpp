#include "uno/object.hpp"

#include "uno/dispatch.hpp"

#include <uno/data.h>

#include <atomic>

namespace starwright::uno {
namespace {

struct Object : uno_Interface {
    std::vector<std::string_view> interfaces;
    Methods methods;
    std::atomic<int> references = 1;
};

void SAL_CALL acquire_object(uno_Interface* self) noexcept {
    ++static_cast<Object*>(self)->references;
}

void SAL_CALL release_object(uno_Interface* self) noexcept {
    if (auto* object = static_cast<Object*>(self); --object->references == 0) {
        delete object;
    }
}

void answer_as_object(const Call& call) {
    const auto& object = *static_cast<Object*>(call.self);
    if (tell_interfaces(call, object.interfaces)) {
        return;
    }
    std::vector<Any> arguments;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        arguments.emplace_back(call.arguments[i], call.parameters[i].pTypeRef);
    }
    const Any answer = object.methods(to_utf8(call.name), arguments);
    Type returns = call.returns;
    if (returns->eTypeClass != typelib_TypeClass_VOID) {
        uno_type_copyData(call.result, answer.as(returns).data(returns), returns, nullptr);
    }
}

} // namespace

Reference new_object(std::vector<std::string_view> interfaces, Methods methods) {
    interfaces.push_back(provider_interface);
    return Reference(new Object{{acquire_object, release_object, dispatch<answer_as_object>},
                                std::move(interfaces),
                                std::move(methods)});
}

Reference new_listener(std::vector<std::string_view> interfaces,
                       std::function<void(std::string_view method, std::span<const Any>)> hear) {
    return new_object(std::move(interfaces), [hear = std::move(hear)](std::string_view method,
                                                                      std::span<const Any> given) {
        try {
            hear(method, given);
        } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): nobody waits for it.
        }
        return Any();
    });
}

void remove_listener(const Any& source, std::string_view method, const Any& listener) {
    try {
        source.call(method, listener);
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): it has been disposed.
    }
}

} // namespace starwright::uno
