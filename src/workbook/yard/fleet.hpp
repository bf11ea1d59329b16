// The shipyard's fleet list, on its way out and in.
#pragma once

#include "expstr/yard/fleet_list.hpp"
#include "workbook/command.hpp"

namespace starwright::workbook {

/// The lines point into the shipyard that it holds, so it can't be copied.
class YardFleet {
public:
    /// Refuses a list that is empty, or has a line at fault.
    explicit YardFleet(Host& host);
    YardFleet(const YardFleet&) = delete;
    YardFleet& operator=(const YardFleet&) = delete;

    [[nodiscard]] std::span<const yard::FleetLine> lines() const { return lines_; }
    [[nodiscard]] std::string total() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] Picture first_page() const;

private:
    yard::Yard yard_;
    std::vector<yard::FleetLine> lines_;
    std::string limit_;
};

/// Gives the receipt. None if the clipboard holds something else.
std::optional<std::string> paste_fleet(const Invocation& call);

} // namespace starwright::workbook
