// What the shipyard says about a ship, a fleet list and a comparison.
#pragma once

#include "expstr/refit.hpp"
#include "expstr/rules.hpp"
#include "expstr/ssd.hpp"
#include "expstr/typed_stat.hpp"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::words {

struct Remark {
    std::string brief; // a few words, for the top of the ship's column
    std::string sentence;
};

Remark ship_without_name();
Remark name_used_twice(std::string_view name);
Remark field_twice(std::string_view label, std::string_view first, std::string_view second);
Remark base_missing(std::string_view base);
Remark base_ambiguous(std::string_view base);
Remark based_on_itself();
Remark ring_of_variants(const std::vector<std::string>& names);
Remark base_at_fault(std::string_view base);
Remark unreadable_stat(std::string_view label, const expstr::StatFault& fault);
Remark unknown_tech(std::string_view typed, std::span<const expstr::Tech> known);
Remark count_without_system();
Remark unreadable_count(std::string_view system, std::string_view typed);
Remark count_below_zero(std::string_view system, std::int64_t boxes, bool is_variant);
Remark count_too_large(std::string_view system, std::int64_t boxes, std::int64_t most);

Remark no_boxes_yet();
Remark doubtful_systems(const expstr::Ssd& ssd);
Remark chart_gives_none(std::int64_t strength, std::int64_t impulse, std::int64_t hwarp,
                        const expstr::Tech& tech, const expstr::Rules& rules);

/// `is_hidden`: a printed stat or an override stands in place of one that is aimed at.
Remark target_advice(const expstr::Refit& refit, bool is_hidden);
Remark target_out_of_reach(std::string reason);

std::string about_ship(std::string_view name, std::string_view sentence);
std::string no_such_ship(std::string_view name);
std::string ship_without_boxes(std::string_view name);
std::string yard_without_names(std::string_view first_label);
std::string yard_too_large(int ships, int rows);
std::string bad_order(std::string_view typed);

std::string fleet_too_wide(int columns);
std::string quantity_without_ship(std::string_view typed);
std::string bad_quantity(std::string_view ship, std::string_view typed);
std::string ship_without_points(std::string_view bpv);
std::string too_many_to_compare(int most);

std::string strength_label();
std::string headroom_label();

} // namespace starwright::words
