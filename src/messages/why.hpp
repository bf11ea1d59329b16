// A formula's working, and the cause of its error.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::why {

inline constexpr Message<1> title{"How {cell} is worked out"};
inline constexpr Message<1> error_title{"Why {cell} shows an error"};
inline constexpr Message<2> on_tab{"{cells} on {tab}"};
inline constexpr Message<1> show_help{"Selects {cells}."};
inline constexpr Message<1> passed_on{"It passes on the error in {cell}."};
inline constexpr Message<1> other_error{"It reads {cell}, which shows an error that does not come "
                                        "from Starwright. Put that cell right first."};
inline constexpr Message<1> cell_at_fault{"The cell to put right is {cell}."};
inline constexpr Message<2> argument{"{name}: {value}"};
inline constexpr Message<3> argument_from{"{name}: {value}, from {cells}"};
inline constexpr Message<0> blank{"blank"};
inline constexpr Message<2> array{"The whole answer has {rows} and {columns}."};
inline constexpr Message<0> not_called{
    "As the cells stand, this formula does not reach its Starwright function."};
inline constexpr Message<0> cannot_follow{
    "This formula can't be followed from here. Put what it gives a Starwright function in cells of "
    "their own, and select the cell that calls it. If AutoCalculate is off, press F9 first."};
inline constexpr Message<0> error_is_elsewhere{
    "The error comes from another part of the formula, and not from a Starwright function."};
inline constexpr Message<0> nothing_to_explain{
    "There is nothing to explain here. Select a cell with a Starwright formula, or a ship."};
inline constexpr Message<0> part_of_array{
    "The sheet shows only a part of it. To see it all, select that many cells, type the formula, "
    "and press Ctrl+Shift+Enter."};
inline constexpr Message<1> hidden_error{"{function} gives an error, which the formula hides:"};
inline constexpr Message<0> not_ours{"The error does not come from Starwright."};
inline constexpr Message<0> calls_none{"This formula calls no Starwright function. If it reads a "
                                       "cell that shows an error, select that cell."};

} // namespace starwright::msg::why
