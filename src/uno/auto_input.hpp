// Calc's AutoInput completes Dart to an earlier Dart 2. It has one switch for all documents, so we
// hold it off while one of our workbooks is in front, and note that in the profile.
#pragma once

#include "uno/office.hpp"

namespace starwright::uno {

/// Does nothing if the player has it off.
void hold_auto_input_off(const Office& office);

/// Does nothing unless we turned it off, in this run or in one that crashed.
void give_auto_input_back(const Office& office);

/// LibreOffice 7.0 reads the setting once, and after that only when Tools > AutoInput is chosen.
/// `frame` is any Calc window.
void make_calc_heed_auto_input(const Office& office, const Any& frame);

} // namespace starwright::uno
