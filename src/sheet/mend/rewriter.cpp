#include "sheet/mend/rewriter.hpp"

#include "sheet/arguments.hpp"
#include "sheet/mend/formula.hpp"
#include "sheet/workshop.hpp"
#include "words/mend.hpp"

namespace starwright::sheet {

void Rewriter::own(std::string_view formula) {
    shapes_.insert(shape_of(formula));
}

bool Rewriter::is_own(std::string_view content) const {
    return is_formula(content) &&
           (content.find("#REF!") != std::string_view::npos || shapes_.contains(shape_of(content)));
}

void Rewriter::keep_typed(Area area, const std::vector<std::string>& contents) {
    for (int index = 0; const std::string& content : contents) {
        const Area cell = area.part(index / area.width, index % area.width);
        ++index;
        if (!content.empty() && !is_own(content)) {
            displaced_.push_back(
                {cell, is_formula(content) ? content : host_->read(cell).at(0, 0)});
        }
    }
}

void Rewriter::put_formulas(Area area, const std::vector<std::string>& wanted) {
    const std::vector<std::string> present = host_->workshop().contents(area);
    for (int index = 0; index < std::ssize(present); ++index) {
        const auto at = static_cast<std::size_t>(index);
        if (present[at] != wanted.at(at) && !same_formula(present[at], wanted[at])) {
            const Area cell = area.part(index / area.width, index % area.width);
            keep_typed(cell, {present[at]});
            host_->workshop().set_formula(cell, wanted[at]);
        }
    }
}

void Rewriter::put_array(Area area, const std::string& wanted) {
    const std::vector<std::string> present = host_->workshop().contents(area);
    if (same_formula(present.front(), wanted) && same_formula(present.back(), wanted)) {
        return;
    }
    keep_typed(area, present);
    host_->workshop().set_array(area, wanted);
}

void Rewriter::put_heading(Area cell, const std::string& wanted) {
    if (host_->read(cell).at(0, 0) != Cell(wanted)) {
        keep_typed(cell, host_->workshop().contents(cell));
        host_->workshop().set_value(cell, wanted);
    }
}

std::vector<Area> Rewriter::leave_comments() {
    std::vector<Area> commented;
    for (const auto& [cell, typed] : displaced_) {
        if (host_->read(cell).at(0, 0) != typed) {
            host_->workshop().add_comment(cell, words::typed_here(cell_text(typed)));
            commented.push_back(cell);
        }
    }
    return commented;
}

} // namespace starwright::sheet
