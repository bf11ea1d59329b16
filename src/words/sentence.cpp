// The only file that includes {fmt}, which is slow to compile.

#include "words/sentence.hpp"

#include "words/digits.hpp"

#define FMT_HEADER_ONLY
#define FMT_STATIC_THOUSANDS_SEPARATOR ',' // This keeps std::locale out of the library.
#include <fmt/args.h>
#include <fmt/format.h>

namespace starwright::words {

std::string fifteen_digits(double value) {
    return fmt::format("{:.15g}", value);
}

std::string detail::fill(std::string_view sentence, std::span<const std::string_view> places,
                         std::span<const Filling> fillings) {
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (std::size_t i = 0; i < places.size(); ++i) {
        const std::string name(places[i]); // The store copies it.
        std::visit([&](const auto& value) { values.push_back(fmt::arg(name.c_str(), value)); },
                   fillings[i]);
    }
    return fmt::vformat(sentence, values);
}

} // namespace starwright::words
