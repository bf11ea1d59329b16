// Tech levels.

#include "fuzz/targets.hpp"

namespace starwright::fuzz {
namespace {

void tech(std::string_view text) {
    const std::string typed(text);
    const std::string name = answer("EXPSTR_TECH", {typed});
    require(answer("EXPSTR_TECH", {name}) == name, "a level's name is read as that level");
    require(answer("EXPSTR_ROW", {108, typed}) == answer("EXPSTR_ROW", {108, name}),
            "every spelling reads the same row");
}

const Target tech_target("tech", tech);

} // namespace
} // namespace starwright::fuzz
