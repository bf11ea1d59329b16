#include "workbook/mend/rewriter.hpp"

#include "messages/mend.hpp"
#include "workbook/formula/references.hpp"
#include "workbook/sheet_editor.hpp"

namespace starwright::workbook {

void Rewriter::own(std::string_view formula) {
    // Anyone may type a formula as short as =B4 or =IFERROR(B4;""), and so give it our shape.
    constexpr std::size_t longest_common_shape = 24;
    if (std::string shape = shape_of(formula); shape.size() > longest_common_shape) {
        shapes_.insert(std::move(shape));
    }
}

bool Rewriter::is_own(std::string_view content) const {
    return is_formula(content) && shapes_.contains(shape_of(content));
}

void Rewriter::keep_typed(Area area, const std::vector<std::string>& contents,
                          std::string_view wanted) {
    for (int index = 0; const std::string& content : contents) {
        const Area cell = area.part(index / area.width, index % area.width);
        ++index;
        if (!content.empty() && !is_own(content) &&
            !(is_formula(content) && same_but_for_tabs(content, wanted))) {
            displaced_.push_back(
                {cell, is_formula(content) ? content : host_->read(cell).at(0, 0)});
        }
    }
}

void Rewriter::put_formulas(Area area, const std::vector<std::string>& wanted) {
    const std::vector<std::string> present = host_->editor().contents(area);
    for (int index = 0; index < std::ssize(present); ++index) {
        const auto at = static_cast<std::size_t>(index);
        if (present[at] != wanted.at(at) && !same_formula(present[at], wanted[at])) {
            const Area cell = area.part(index / area.width, index % area.width);
            // A plan may fill a column, and then give one of its cells another formula.
            if (written_.insert({cell.sheet, cell.top, cell.left}).second) {
                keep_typed(cell, {present[at]}, wanted[at]);
            }
            host_->editor().set_formula(cell, wanted[at]);
        }
    }
}

void Rewriter::put_array(Area area, const std::string& wanted) {
    const std::vector<std::string> present = host_->editor().contents(area);
    if (same_formula(present.front(), wanted) && same_formula(present.back(), wanted)) {
        return;
    }
    keep_typed(area, present, wanted);
    host_->editor().set_array(area, wanted);
}

void Rewriter::put_heading(Area cell, const std::string& wanted) {
    if (host_->read(cell).at(0, 0) != Cell(wanted)) {
        keep_typed(cell, host_->editor().contents(cell), wanted);
        host_->editor().set_value(cell, wanted);
    }
}

std::vector<Area> Rewriter::leave_comments() {
    std::vector<Area> commented;
    for (const auto& [cell, typed] : displaced_) {
        if (host_->read(cell).at(0, 0) != typed) {
            host_->editor().add_comment(cell, say(msg::mend::typed_here, cell_text(typed)));
            commented.push_back(cell);
        }
    }
    return commented;
}

} // namespace starwright::workbook
