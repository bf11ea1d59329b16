// What a command did, in a line.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::receipt {

inline constexpr Message<1> opened{"Opened a new {workbook}."};
inline constexpr Message<1> opened_example{
    "Opened the example {workbook}. Its ships are invented."};
inline constexpr Message<0> opened_start_here{"Opened Start Here."};
inline constexpr Message<0> opened_manual{"Opened the manual in your web browser."};
inline constexpr Message<0> sidebar{"The sidebar follows what you select."};
inline constexpr Message<0> the_ship{"the ship"};
inline constexpr Plural<1> ships{"{count} ship", "{count} ships"};
inline constexpr Message<1> pasted{"Pasted {ship}."};
inline constexpr Message<3> false_claims{
    "The post of {ship} claims {claimed}, but it has {actual}."};
inline constexpr Message<1> added{"added {ships}"};
inline constexpr Message<1> replaced{"replaced {count}"};
inline constexpr Message<1> updated{"updated {count}"};
inline constexpr Message<1> passed_over{"passed over {count}"};
inline constexpr Message<1> tally{"{parts}."};
inline constexpr Message<1> copied_post{"Copied the post of {ships}."};
inline constexpr Message<1> copied_picture{"Copied the picture of {ships}."};
inline constexpr Message<1> saved_picture{"Saved the picture of {ships}."};
inline constexpr Message<0> not_saved{"No picture was saved."};
inline constexpr Plural<1> not_legal{"{ships} is not legal.", "{ships} are not legal."};
inline constexpr Message<0> it_is_not_legal{"It is not legal."};
inline constexpr Plural<1> pages{"Opened {count} page to print.", "Opened {count} pages to print."};
inline constexpr Message<1> moved_ship{"Moved the ship {way}."};
inline constexpr Plural<2> moved{"Moved {count} part {way}.", "Moved {count} parts {way}."};
inline constexpr Plural<1> swapped{"{count} part in the way went to the square left empty.",
                                   "{count} parts in the way went to the squares left empty."};
inline constexpr Message<0> centred{"Centred the ship."};
inline constexpr Message<0> was_centred{"The ship was in the centre already."};
inline constexpr Plural<1> mirrored{"Added {count} twin.", "Added {count} twins."};
inline constexpr Message<0> was_mirrored{"Every part had its twin already."};
inline constexpr Message<1> changed{"{changes}."};
inline constexpr Plural<1> turned{"Turned {count} part.", "Turned {count} parts."};
inline constexpr Message<0> symmetry_on{"Symmetry is on: each part gets its twin."};
inline constexpr Message<0> symmetry_off{"Symmetry is off."};
inline constexpr Message<1> row_inserted{"Opened row {row}."};
inline constexpr Plural<1> rows_deleted{"Closed {count} row.", "Closed {count} rows."};
inline constexpr Message<1> rebuilt{"Rebuilt the ship {width} wide."};
inline constexpr Message<0> kept{"The ship was left as it is."};
inline constexpr Message<1> shown{"Selected {cell}."};
inline constexpr Message<0> explained{"Explained the selection."};
inline constexpr Message<1> designed{"Drew the design, with {compartments}."};
inline constexpr Message<1> saved_to_bin{"Saved {ship} in the Ship Bin."};
inline constexpr Message<0> not_saved_to_bin{"The Ship Bin was left as it is."};
inline constexpr Message<1> opened_from_bin{"Opened {ship} on the grid."};
inline constexpr Message<1> duplicated{"Added {ships}."};
inline constexpr Message<1> renamed{"Renamed it {name:quoted}."};
inline constexpr Message<1> deleted{"Deleted {ships}. Edit > Undo takes that back."};
inline constexpr Plural<1> adopted{"Put {count} fitted row in the house rules.",
                                   "Put {count} fitted rows in the house rules."};
inline constexpr Message<0> cleared_example{"Cleared the example."};
inline constexpr Message<0> mended{"Mended the workbook."};

} // namespace starwright::msg::receipt
