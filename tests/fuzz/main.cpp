// libFuzzer's entry points. --target=NAME picks the target.

#include "base/message.hpp"
#include "fuzz/targets.hpp"

#include <boost/nowide/utf/convert.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <span>

namespace starwright::fuzz {
namespace {

void (*chosen)(std::string_view) = nullptr;

std::map<std::string_view, decltype(chosen)>& targets() {
    static std::map<std::string_view, decltype(chosen)> all;
    return all;
}

void choose_target(std::span<char*> arguments) {
    constexpr std::string_view flag = "--target=";
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(flag)) {
            chosen = targets().at(argument.substr(flag.size()));
        }
    }
    require(chosen != nullptr, "--target=NAME is given");
}

} // namespace

Target::Target(std::string_view name, void (*run)(std::string_view)) {
    targets().emplace(name, run);
}

std::string answer(std::string_view function, const Arguments& arguments) {
    return test::first_row(test::result_of(function, arguments));
}

void require(bool holds, std::string_view promise) {
    if (!holds) {
        std::cerr << "This does not hold: " << promise << "\n";
        std::abort();
    }
}

std::string next_argument(std::string_view& text) {
    const std::string_view argument = text.substr(0, text.find('@'));
    text.remove_prefix(std::min(argument.size() + 1, text.size()));
    return std::string(argument);
}

std::string valid_utf8(std::string_view bytes) {
    return boost::nowide::utf::convert_string<char>(bytes.data(), bytes.data() + bytes.size());
}

} // namespace starwright::fuzz

// NOLINTNEXTLINE(readability-identifier-naming, readability-non-const-parameter): libFuzzer's own.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    starwright::fuzz::choose_target({*arguments, static_cast<std::size_t>(*count)});
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer looks this name up.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace starwright;
    try {
        // The adapter converts from UTF-16, so the readers never meet broken UTF-8.
        fuzz::chosen(fuzz::valid_utf8(std::string(data, data + size)));
    } catch (const Fault& error) {
        const std::string reason = error.reason();
        fuzz::require(reason.ends_with('.'), "a reason is a whole sentence");
        fuzz::require(fuzz::valid_utf8(reason) == reason, "a reason is cut between characters");
    }
    return 0;
}
