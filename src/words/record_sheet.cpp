#include "words/record_sheet.hpp"

#include "words/sentence.hpp"

namespace starwright::words {

std::string losses_heading(bool counts_thrusters) {
    return counts_thrusters ? say("Thrusters lost") : say("Thrust lost");
}

std::string movement_heading(std::int64_t drag) {
    return say("Movement at Drag {drag}", drag);
}

std::string from_to(std::int64_t least, std::int64_t most) {
    return least == most ? std::to_string(least) : say("{least}–{most}", least, most);
}

} // namespace starwright::words
