// The only file that includes {fmt}, which is slow to compile.

#include "words/sentence.hpp"

#define FMT_HEADER_ONLY
#include <fmt/args.h>
#include <fmt/format.h>

namespace starwright::words::detail {

std::string fill(std::string_view sentence, std::span<const std::string_view> places,
                 std::span<const Filling> fillings) {
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const std::string name(places[i]); // The store copies it.
        std::visit([&](const auto& value) { values.push_back(fmt::arg(name.c_str(), value)); },
                   fillings[i]);
    }
    return fmt::vformat(sentence, values);
}

} // namespace starwright::words::detail
