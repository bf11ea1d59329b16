// Why an SSD table can't be read.

#include "words/phrase.hpp"
#include "words/sentence.hpp"
#include "words/ssd.hpp"

namespace starwright::words {
namespace {

std::string place_in_table(TablePlace place) {
    if (place.unit == TableUnit::row) {
        return say("row {number} of the table", place.number);
    }
    return place.unit == TableUnit::column ? say("column {number} of the table", place.number)
                                           : say("cell {number} of the table", place.number);
}

std::string range_shape(int rows, int columns) {
    return say("{rows} by {columns}", counted(rows, "row"), counted(columns, "column"));
}

} // namespace

std::string count_of(std::string_view name, std::optional<TablePlace> place) {
    return place ? say("The count of {name} on {place}", quote(name), place_in_table(*place))
                 : say("The count of {name}", quote(name));
}

std::string count_with_no_name(std::string_view count, std::optional<TablePlace> place) {
    return place ? say("The count {count} on {place} has no system's name. Name it, or clear the "
                       "count.",
                       quote(count), place_in_table(*place))
                 : say("The count {count} has no system's name. Name it, or clear the count.",
                       quote(count));
}

std::string columns_swapped(TablePlace place, std::string_view name, std::string_view count) {
    return say("{place} has the name {name} and the count {count}. Give the names first and the "
               "box counts second.",
               capitalised(place_in_table(place)), quote(name), quote(count));
}

std::string counts_in_several_columns(int rows, int columns) {
    return say("The systems range is {shape}, and more than one column holds numbers. Give two "
               "columns, names and then counts, or give the counts as a second range.",
               range_shape(rows, columns));
}

std::string no_counts_given() {
    return say("The systems range is one column, and no boxes are given. Give two columns, names "
               "and then counts, or give the counts as a second range.");
}

std::string names_in_several_columns() {
    return say("More than one column before the counts holds names. Head the right one \"System\", "
               "or give two columns, names and then counts.");
}

std::string ranges_of_two_sizes(int rows, int columns, int count_rows, int count_columns) {
    return say("The systems range is {systems}, but the boxes range is {boxes}. Give two ranges of "
               "one size.",
               range_shape(rows, columns), range_shape(count_rows, count_columns));
}

std::string not_something_to_count(std::string_view typed) {
    return say("The what argument is {typed}, which is not something to count. Give internals, "
               "impulse, hwarp, excdam, tracks or doubtful.",
               quote(typed));
}

} // namespace starwright::words
