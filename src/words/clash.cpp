#include "words/clash.hpp"

#include "words/phrase.hpp"
#include "words/sentence.hpp"

namespace starwright::words {

std::string bin_has_others(const std::vector<std::string>& names) {
    return say_for(names.size(), "The Ship Bin already has another ship called {ships}.",
                   "The Ship Bin already has other ships called {ships}.",
                   listed(quote_each(names), "and", 6));
}

std::string yard_has_others(const std::vector<std::string>& names) {
    return say_for(names.size(),
                   "The shipyard already has {ships}, and what you pasted differs from it.",
                   "The shipyard already has {ships}, and what you pasted differs from them.",
                   listed(quote_each(names), "and", 6));
}

std::string detail_differs(std::string_view label, std::string_view ship, std::string_view held,
                           std::string_view pasted) {
    return say("The {label} of {ship} is {held} here, and {pasted} on the clipboard.", label,
               quote(ship), quote(held), quote(pasted));
}

std::string only_details_change() {
    return say("Only such details would be replaced, and no boxes.");
}

std::string variants_skipped(const std::vector<std::string>& names) {
    return say_for(names.size(),
                   "{ships} was left out too, as it is based on a ship that you skipped.",
                   "{ships} were left out too, as they are based on a ship that you skipped.",
                   listed(quote_each(names), "and", 6));
}

std::string about_replacing() {
    return say("Replace puts the new in place of the old.");
}

std::string about_keeping_both() {
    return say("Keep both adds the new, with a number after its name.");
}

std::string about_skipping() {
    return say("Skip keeps the old, and leaves the new out.");
}

std::string replace_button() {
    return say("~Replace");
}

std::string keep_both_button() {
    return say("~Keep both");
}

std::string skip_button() {
    return say("~Skip");
}

std::string nobody_to_ask() {
    return say("Both can't be kept, so nothing was changed. Choose the command from the menu to "
               "be asked, or rename one of the two.");
}

} // namespace starwright::words
