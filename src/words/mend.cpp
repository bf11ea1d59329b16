#include "words/mend.hpp"

#include "grid/model/square.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"

namespace starwright::words {

std::string nothing_to_mend() {
    return "There is nothing to mend here, as no tab is from a Starwright workbook. Open such a "
           "workbook, and choose Mend again.";
}

std::string no_example() {
    return "No example is left here. A ship that you have changed at all is yours, and so is one "
           "that your own ships or lists need. To clear it, select its cells and press Delete.";
}

std::string plan_is_garbled(std::string_view tab) {
    return say("The tab {tab} can't be mended, as its hidden columns have been changed. Copy what "
               "you typed there to a new workbook.",
               quote(tab));
}

std::string guard_has_a_password(std::string_view tab) {
    return say("The tab {tab} was not mended, as it has a password. Lift that with Tools > Protect "
               "Sheet, and choose Mend again.",
               quote(tab));
}

std::string tab_is_lost(std::string_view tab, std::string_view lost) {
    return say("The tab {tab} needs the tab {lost}, which is not in this file. Copy that here from "
               "its own workbook or a new one, and choose Mend again.",
               quote(tab), quote(lost));
}

std::string from_an_old_version(bool rows_were_mended) {
    return paragraph(
        {"This workbook is from Starwright 0.2.0, which kept no record of its layout.",
         rows_were_mended
             ? "Mend gave each row of its lists that row's own formulas, and recalculated."
             : "Mend recalculated it.",
         "It could not check the other formulas, the formats or the names. If cells were cut or "
         "inserted, copy what you typed to a new workbook."});
}

std::string typed_here(std::string_view typed) {
    return say("Before Mend, this cell held: {typed}", typed);
}

std::string kept_as_comments(std::size_t count, std::string_view tab, int row, int column) {
    const std::string cell = grid::Square{row + 1, column + 1}.name();
    if (count == 1) {
        return say("What was typed over {cell} of {tab} is now a comment on that cell.", cell,
                   quote(tab));
    }
    return say("What was typed over {count} cells is now a comment on each. The first is {cell} of "
               "{tab}.",
               count, cell, quote(tab));
}

} // namespace starwright::words
