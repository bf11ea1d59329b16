#include "words/reason.hpp"

#include "words/parts.hpp"
#include "words/text_faults.hpp"

namespace starwright::words {
namespace {

/// Each kind of record needs a `wording` in this namespace.
template <typename... Records>
std::string first_wording(const InputError& error) {
    std::string text = error.worded();
    const auto word = [&text](const auto* refused) {
        if (refused != nullptr) {
            text = wording(refused->record);
        }
    };
    (word(dynamic_cast<const Refused<Records>*>(&error)), ...);
    return text;
}

} // namespace

std::string reason(const InputError& error) {
    return first_wording<grid::ShipFault, grid::TextFault>(error);
}

} // namespace starwright::words
