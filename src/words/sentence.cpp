// The only file that includes {fmt}, which is slow to compile.

#include "words/sentence.hpp"

#include "words/digits.hpp"

#define FMT_HEADER_ONLY
#define FMT_STATIC_THOUSANDS_SEPARATOR ',' // This keeps std::locale out of the library.
#include <fmt/format.h>

#include <utility>

namespace starwright::words {

std::string fifteen_digits(double value) {
    return fmt::format("{:.15g}", value);
}

std::string detail::fill(std::string_view sentence, std::span<const std::string_view> places,
                         std::span<const Filling> fillings) {
    // A fixed number of arguments stays on the stack, where {fmt}'s growing list would allocate.
    std::array<std::string, most_places> names;
    std::array<std::string, most_places> digits;
    std::array<std::string_view, most_places> texts;
    for (std::size_t i = 0; i < places.size(); ++i) {
        names.at(i) = places[i];
        const auto* number = std::get_if<std::int64_t>(&fillings[i]);
        texts.at(i) = number != nullptr ? digits.at(i) = std::to_string(*number)
                                        : std::get<std::string_view>(fillings[i]);
    }
    return [&]<std::size_t... Place>(std::index_sequence<Place...>) {
        return fmt::format(fmt::runtime(sentence), fmt::arg(names[Place].c_str(), texts[Place])...);
    }
    (std::make_index_sequence<most_places>());
}

} // namespace starwright::words
