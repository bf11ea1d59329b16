#include "grid/model/part_names.hpp"

#include "messages/part.hpp"

namespace starwright::grid {

std::string noun(const Part& part) {
    std::string kind = say(msg::part::nouns.at(static_cast<std::size_t>(part.kind)).one);
    if (part.is_built_in()) {
        return kind;
    }
    return part.name.empty() ? say(msg::part::own_part, part.code, kind) : part.name;
}

std::string title(const Part& part) {
    return part.is_built_in() ? std::string(built_in(part.kind).name) : noun(part);
}

std::string mention(const Compartment& compartment) {
    return say(msg::part::mention, noun(compartment.part), compartment.square.name());
}

} // namespace starwright::grid
