// What is said after Star Fleet Battles ships are pasted.
#pragma once

#include "expstr/yard/pasted.hpp"
#include "expstr/yard/yard.hpp"

namespace starwright::report {

/// A ship as it was pasted, and as the workbook now has it.
struct PastedAndRead {
    const yard::PastedShip* pasted;
    const yard::Ship* ship;
};

/// Names all that was left out, not counted, or counted on a guess. Blank if there is nothing.
std::string about_paste(const yard::Pasted& pasted, std::span<const PastedAndRead> arrivals);

} // namespace starwright::report
