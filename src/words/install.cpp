#include "words/install.hpp"

#include "words/sentence.hpp"

namespace starwright::words {

std::string no_office_to_draw() {
    return say("Starwright can't reach LibreOffice, so its commands won't work.");
}

std::string picture_not_drawn(std::string_view fault) {
    return say("LibreOffice could not draw a picture. It reported this: {fault}.", fault);
}

std::string picture_not_png() {
    return say("LibreOffice gave no PNG picture back.");
}

std::string picture_text_is_wrong() {
    return say("This LibreOffice draws the text of a picture out of place, or not at all.");
}

std::string password_stops_mending(std::string_view tab) {
    return say("The tab {tab} has a password, so its formulas can't be mended. Take it off with "
               "Tools > Protect Sheet, and choose Mend again.",
               tab);
}

} // namespace starwright::words
