// The fuzz targets. Each reads any UTF-8 text, and checks what must hold whatever the text is.
// Only `Fault` may be thrown: any other exception is a fault.
#pragma once

#include "support/call.hpp"

#include <string>
#include <string_view>

namespace starwright::fuzz {

using test::Arguments;
using test::call;

/// Define one at namespace scope to add a target. It starts from the lines of seeds/NAME.txt and
/// seeds/NAME.*.txt, which take printf's escapes.
class Target {
public:
    Target(std::string_view name, void (*run)(std::string_view text));
};

/// Ends the run, so that libFuzzer keeps the input, unless the promise holds.
void require(bool holds, std::string_view promise);

/// The text up to the next @, which is then taken off. It splits one input into arguments.
std::string next_argument(std::string_view& text);

std::string valid_utf8(std::string_view bytes);

/// Like `call`, but it throws a refusal, which ends a target early. Its reason is then checked.
std::string answer(std::string_view function, const Arguments& arguments);

} // namespace starwright::fuzz
