// The UNO component: the factories, and one object whose dispatcher serves every function.
// It uses binary UNO, the SDK's C interface, so it is tied to no compiler or C++ runtime.

#include "messages/argument.hpp"
#include "sheet/catalog.hpp"
#include "sheet/painter.hpp"
#include "uno/calc_host.hpp"
#include "uno/dispatch.hpp"
#include "uno/pictures.hpp"
#include "uno/sidebar.hpp"
#include "uno/values.hpp"
#include "uno/watcher.hpp"
#include "workbook/command.hpp"

#include <boost/container/small_vector.hpp>
#include <uno/dispatcher.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>

#ifdef _WIN32
#define STARWRIGHT_EXPORT __declspec(dllexport)
#else
#define STARWRIGHT_EXPORT __attribute__((visibility("default")))
#endif

namespace starwright::uno {
namespace {

constexpr std::string_view factory_interface = "com.sun.star.lang.XSingleComponentFactory";

/// A factory holds no state and lasts as long as the library, so it counts no references.
void SAL_CALL keep(uno_Interface* /*self*/) noexcept {}

template <void (*Answer)(const Call&)>
uno_Interface* object() {
    static uno_Interface instance{keep, keep, dispatch<Answer>};
    return &instance;
}

void call_function(const Call& call) {
    const std::span<const sheet::Function> functions = sheet::catalog().functions();
    const auto function =
        std::ranges::find_if(functions, [&](const auto& known) { return call.is(known.name); });
    // After an upgrade, a running office may still hold the old version's types.
    if (function == functions.end() || function->parameters.size() != call.arguments.size()) {
        throw Fault(msg::argument::restart_needed);
    }
    boost::container::small_vector<sheet::Input, 6> inputs;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        inputs.push_back(read_input(call.parameters[i].pTypeRef, call.arguments[i]));
    }
    write_result(function->call({inputs.data(), inputs.size()}),
                 static_cast<uno_Any*>(call.result));
}

void answer_as_add_in(const Call& call) {
    if (!tell_interfaces(call, std::array{sheet::interface_name, provider_interface})) {
        call_function(call);
    }
}

/// It lends LibreOffice's drawing to the self-test, until Calc lets it go.
struct AddIn : uno_Interface {
    std::shared_ptr<const sheet::Painter> painter;
    std::atomic<int> references = 0;
};

void SAL_CALL acquire_add_in(uno_Interface* self) noexcept {
    ++static_cast<AddIn*>(self)->references;
}

void SAL_CALL release_add_in(uno_Interface* self) noexcept {
    if (auto* add_in = static_cast<AddIn*>(self); --add_in->references == 0) {
        delete add_in;
    }
}

Reference new_add_in(uno_Interface* context) {
    std::shared_ptr<const sheet::Painter> painter = sheet::painter().lock();
    if (!painter && context != nullptr) {
        painter = std::make_shared<const sheet::Painter>(
            [office = Office(share(context))](std::string_view svg) {
                return std::string(exported(office, svg, "image/png").bytes());
            });
        sheet::painter() = painter;
        watch(Office(share(context)));
    }
    return share(new AddIn{{acquire_add_in, release_add_in, dispatch<answer_as_add_in>}, painter});
}

template <Reference (*Make)(uno_Interface* context)>
void answer_as_factory(const Call& call) {
    if (!tell_interfaces(call, std::array{factory_interface})) {
        // Both createInstance methods take the context last.
        *static_cast<uno_Interface**>(call.result) =
            Make(value_at<uno_Interface*>(call.arguments.back())).release();
    }
}

} // namespace
} // namespace starwright::uno

// NOLINTNEXTLINE(readability-identifier-naming): UNO looks this name up.
extern "C" STARWRIGHT_EXPORT void* SAL_CALL component_getFactory(const char* implementation,
                                                                 void* /*service_manager*/,
                                                                 void* /*registry_key*/) noexcept {
    using namespace starwright;
    if (implementation == sheet::service_name) {
        return uno::object<uno::answer_as_factory<uno::new_add_in>>();
    }
    if (implementation == workbook::commands_service) {
        return uno::object<uno::answer_as_factory<uno::new_commands>>();
    }
    if (implementation == uno::sidebar_service) {
        return uno::object<uno::answer_as_factory<uno::new_sidebar_factory>>();
    }
    return nullptr;
}
