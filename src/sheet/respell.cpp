#include "sheet/respell.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "sheet/catalog.hpp"

namespace starwright::sheet {
namespace {

/// Of a quoted text or sheet's name, of a word, or else of one sign.
std::size_t first_token_size(std::string_view formula) {
    const bool quoted = formula.front() == '"' || formula.front() == '\'';
    const std::size_t end = quoted ? formula.find(formula.front(), 1)
                                   : formula.find_first_of("\"'(){};,|=<>+-*/^&%:~!@ \n");
    if (end == std::string_view::npos) {
        return formula.size();
    }
    return quoted || end == 0 ? end + 1 : end;
}

} // namespace

std::string respelt(std::string_view formula) {
    std::string mended;
    while (!formula.empty()) {
        const std::string_view token = formula.substr(0, first_token_size(formula));
        formula.remove_prefix(token.size());
        const bool unknown_call = formula.starts_with('(') && token == lower_case(token);
        const Function* ours = unknown_call ? catalog().find(upper_case(token)) : nullptr;
        mended += ours != nullptr ? cat(service_name, ".", ours->name) : cat(token);
    }
    return mended;
}

} // namespace starwright::sheet
