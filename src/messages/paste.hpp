// Why Paste Ship takes nothing from the clipboard.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::paste {

inline constexpr Message<0> only_a_link{
    "The clipboard holds a link, and Starwright does not go to the network. Open the page, copy "
    "the post's text, and paste again."};
inline constexpr Message<0> no_text{
    "The clipboard holds no text, and a ship can't be read from a picture. Select the post's text, "
    "copy it, and paste again."};
inline constexpr Message<1> too_much{
    "The clipboard holds more than {most:commas} characters. Copy only the posts that you want, "
    "and paste again."};
inline constexpr Message<0> no_grid_ship{
    "The clipboard's text holds no ship. Copy a post that has rows of parts, such as RE BR BA, and "
    "paste again."};
inline constexpr Message<1> several_ships{
    "The clipboard holds {ships} ships, and the grid takes one. Copy one post, or paste them all "
    "on the Ship Bin tab of a build sheet."};
inline constexpr Message<1> no_yard_ship{
    "The clipboard holds {text:quoted}, which is no Star Fleet Battles ship. Copy a post, a list "
    "of systems and their boxes, or a table of empire, ship, system and boxes."};
inline constexpr Message<1> foreign_format{"The clipboard holds {format}, which Starwright does "
                                           "not read. Copy a forum post, or the cells of a table."};
inline constexpr Message<1> only_a_file{"The clipboard holds a file's name, {name:quoted}. Open "
                                        "the file, copy the ships in it, and paste again."};
inline constexpr Message<0> house_rules{
    "The clipboard holds house rules, and no ship. Choose Starwright > Play Group > Paste Rules "
    "for a whole block. For single rules, click in the table of house rules, and use Edit > "
    "Paste."};
inline constexpr Message<0> grid_ship_elsewhere{
    "The clipboard holds a grid ship, and this workbook is for Star Fleet Battles ships. Choose "
    "Starwright > New > Grid Build Sheet, and paste it there."};
inline constexpr Message<0> yard_ship_elsewhere{
    "The clipboard holds Star Fleet Battles boxes, and no grid ship. Choose Starwright > New > "
    "Shipyard, and paste them there."};

} // namespace starwright::msg::paste
