// Why a command on the shipyard or the SSD sheet was refused, and what a paste has to report.
#pragma once

#include "expstr/tech.hpp"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::words {

std::string no_vessel_pasted(std::string_view text);
std::string pasted_row_too_long(std::string_view line);
std::string pasted_row_without_ship(std::string_view line);
std::string pasted_bad_internals(std::string_view line);
std::string pasted_twice(std::string_view name);
std::string other_systems_label();

std::string already_in_yard(const std::vector<std::string>& names);
std::string stats_for_no_ship(const std::vector<std::string>& names);
std::string yard_lacks_columns(std::size_t needed, std::size_t free);
std::string yard_lacks_rows(const std::vector<std::string>& labels);
std::string ssd_lacks_rows(std::size_t more, int rows);
std::string ssd_takes_whole_ship();
std::string ssd_takes_one_ship(std::size_t count);

std::string lines_skipped(const std::vector<std::string>& lines);

struct Disagreement {
    std::string name;
    std::int64_t stated;
    std::int64_t counted;
};

std::string totals_disagree(const std::vector<Disagreement>& ships);

std::string not_a_shipyard();
std::string no_vessel_selected();
std::string fleet_is_empty();
std::string fleet_line_at_fault(std::string_view reason);
std::string too_many_pages(std::int64_t pages, std::int64_t most);
std::string fit_replaced(const std::vector<std::string>& rules);
std::string fit_steps_back(expstr::Chart chart, const std::vector<std::int64_t>& figures);
std::string no_room_for_fit(std::size_t needed, std::size_t free);
std::string rule_shares_cell(std::string_view typed);

} // namespace starwright::words
