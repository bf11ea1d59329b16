// Why one of the chart's house rules was refused. `setting` names it and says where it stands.
#pragma once

#include "expstr/row.hpp"
#include "expstr/tech.hpp"
#include "expstr/typed_stat.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace starwright::words {

std::string system_setting_without_name(std::string_view setting);
std::string bad_last_row(std::string_view setting, std::string_view typed);

std::string bad_row_range(std::string_view setting, std::int64_t first, std::int64_t last);
std::string row_too_short(std::string_view setting, std::string_view typed);
std::string bad_row_stat(std::string_view setting, const expstr::StatFault& fault);
std::string wrong_column_count(std::string_view setting, std::int64_t count);
std::string bad_column(std::string_view setting, std::string_view typed, expstr::TurnMode column);
std::string rows_overlap(std::string_view setting, const expstr::Row& other);
std::string too_many_rows(std::string_view setting, std::size_t most);

std::string bad_tech_name(std::string_view setting, std::size_t longest);
std::string bad_shift(std::string_view setting, std::string_view typed);
std::string bad_multiplier(std::string_view setting, std::string_view typed);
std::string tech_on_other_chart(std::string_view setting, const expstr::Tech& level);
std::string too_many_techs(std::string_view setting, std::size_t most);

} // namespace starwright::words
