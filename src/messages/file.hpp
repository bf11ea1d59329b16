// Why a file was not written.
#pragma once

#include "base/message.hpp"

namespace starwright::msg::file {

inline constexpr Message<1> exists{
    "The file {name:quoted} is there already, and was left as it is. Give another name."};
inline constexpr Message<0> no_folder{
    "Nothing was saved, as the folder does not exist or can't be written to. Choose another."};
inline constexpr Message<0> disk_full{
    "Nothing was saved, as the disk took only a part of the file. It may be full."};
inline constexpr Message<1> in_use{
    "Nothing was saved, as {name:quoted} can't be replaced. It may be open in another program."};
inline constexpr Message<1> wrong_ending{"The file's name must end in {endings}."};
inline constexpr Message<0> bad_package_name{
    "A package installs only in part if its name has a % or a #. Choose another name."};
inline constexpr Message<0> package_title{"Save the Group's Package"};
inline constexpr Message<0> values_title{"Save a Copy of the Values"};
inline constexpr Message<0> is_the_workbook{
    "That is this workbook's own file, and its formulas would be lost. Give another name."};
inline constexpr Message<1> tab_has_a_password{
    "The tab {tab:quoted} has a password, so its formulas can't be turned into values. Lift that "
    "with Tools > Protect Sheet, or hide the tab."};

} // namespace starwright::msg::file
