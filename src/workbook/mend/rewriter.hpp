// Puts formulas and headings back, and keeps what a user had typed in their place as a comment.
#pragma once

#include "workbook/host.hpp"

#include <array>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::workbook {

class Rewriter {
public:
    explicit Rewriter(Host& host) : host_(&host) {}

    /// A formula of this shape is the workbook's own wherever it has strayed to, unless it is
    /// short.
    void own(std::string_view formula);
    [[nodiscard]] bool is_own(std::string_view content) const;

    /// `wanted` is in reading order. Each of these writes only if something differs.
    void put_formulas(Area area, const std::vector<std::string>& wanted);
    void put_array(Area area, const std::string& wanted);
    void put_heading(Area cell, const std::string& wanted);

    /// Call it after recalculating. Gives the cells that got a comment: a value that was typed or
    /// pasted needs none if its cell now shows the same.
    std::vector<Area> leave_comments();

private:
    struct Displaced {
        Area cell;
        Cell typed;
    };

    void keep_typed(Area area, const std::vector<std::string>& contents, std::string_view wanted);

    Host* host_;
    std::set<std::string> shapes_;
    std::set<std::array<int, 3>> written_; // sheet, row and column
    std::vector<Displaced> displaced_;
};

} // namespace starwright::workbook
