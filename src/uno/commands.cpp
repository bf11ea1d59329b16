#include "uno/calc_host.hpp"

#include "base/join.hpp"
#include "uno/main_thread.hpp"
#include "uno/object.hpp"
#include "uno/watcher.hpp"

namespace starwright::uno {
namespace {

/// For a script, which gets the message in place of a box.
std::string execute(const Office& office, const Any& named_values) {
    const std::string argument = named_value(named_values, "Argument").text();
    const Request request{
        cat(named_value(named_values, "Command").text(), argument.empty() ? "" : "=", argument),
        named_value(named_values, "File").text(), false};
    Outcome outcome;
    post_and_wait(office, [&] { outcome = run_command(office, request); });
    return outcome.message;
}

} // namespace

Reference new_commands(uno_Interface* context) {
    const Office office(share(context));
    watch(office);
    const auto methods = [office](std::string_view method, std::span<const Any> given) -> Any {
        if (method == "execute") {
            return execute(office, given[0]);
        }
        post_and_wait(office, [&] { run_and_tell(office, {given[0].text()}); });
        return {};
    };
    return new_object({"com.sun.star.task.XJobExecutor", "com.sun.star.task.XJob"}, methods);
}

} // namespace starwright::uno
