#include "uno/commands.hpp"

#include "base/join.hpp"
#include "uno/calc_host.hpp"
#include "uno/main_thread.hpp"
#include "uno/object.hpp"
#include "uno/watcher.hpp"

namespace starwright::uno {
namespace {

std::string named_text(const Any& named_values, std::string_view name) {
    for (const Any& each : named_values.items()) {
        if (each.field("Name").text() == name) {
            return each.field("Value").text();
        }
    }
    return "";
}

/// For a script, which gets the message in place of a box.
std::string execute(const Office& office, const Any& named_values) {
    const std::string argument = named_text(named_values, "Argument");
    const Request request{
        cat(named_text(named_values, "Command"), argument.empty() ? "" : "=", argument),
        named_text(named_values, "File"), false};
    Outcome outcome;
    post_and_wait(office, [&] { outcome = run_command(office, request); });
    return outcome.message;
}

/// For the menu, a key or a button.
void trigger(const Office& office, const Request& request) {
    post_and_wait(office, [&] {
        if (const Outcome outcome = run_command(office, request); !outcome.message.empty()) {
            office.show_message(outcome.message, outcome.is_refusal);
        }
    });
}

} // namespace

Reference new_commands(uno_Interface* context) {
    const Office office(share(context));
    watch(office);
    const auto methods = [office](std::string_view method, std::span<const Any> given) -> Any {
        if (method == "execute") {
            return execute(office, given[0]);
        }
        trigger(office, {given[0].text()});
        return {};
    };
    return new_object({"com.sun.star.task.XJobExecutor", "com.sun.star.task.XJob"}, methods);
}

} // namespace starwright::uno
