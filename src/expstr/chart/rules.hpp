#pragma once

#include "base/decimal.hpp"
#include "expstr/chart/role.hpp"
#include "expstr/chart/row.hpp"
#include "expstr/chart/tech.hpp"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace starwright::expstr {

/// A group's house rules for Explosion Strength.
struct Rules {
    Rounding rounding = Rounding::down;
    int tng_last_row = 399;              // where the last printed TNG row ends
    std::map<std::string, Role> systems; // by `name_key`

    /// What one box adds to an estimate of BPV, by the system's name as it was typed.
    std::vector<std::pair<std::string, double>> costs{};

    // The group's own rows, in order. They don't overlap.
    std::vector<Row> non_tng_rows{};
    std::vector<Row> tng_rows{};

    /// Every level, once the group has changed or added any.
    std::vector<Tech> own_techs{};

    std::string title{}; // their group and edition, if they have them

    [[nodiscard]] std::vector<Row>& rows_of(Chart chart) {
        return chart == Chart::tng ? tng_rows : non_tng_rows;
    }

    [[nodiscard]] const std::vector<Row>& rows_of(Chart chart) const {
        return chart == Chart::tng ? tng_rows : non_tng_rows;
    }

    [[nodiscard]] std::span<const Tech> tech_levels() const {
        return own_techs.empty() ? std::span<const Tech>(techs) : own_techs;
    }

    /// 0Xs. A group's own levels are listed after the printed ones.
    [[nodiscard]] const Tech& usual_tech() const { return tech_levels()[1]; }
};

} // namespace starwright::expstr
