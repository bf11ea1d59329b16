// An estimate of combat BPV: each system's boxes times its cost.
#pragma once

#include "expstr/ssd/ssd.hpp"

#include <map>
#include <optional>

namespace starwright::expstr {

struct Estimate {
    double points = 0;
    std::vector<std::string> without_cost{}; // With any, `points` is no estimate.
    bool lacks_hwarp_cost = false;           // so that it is no non-X ship
    bool lacks_a_type = false;               // as "Phaser" does

    [[nodiscard]] std::optional<double> whole_points() const;
};

/// The fitted costs under a group's own. It remembers each name, so one serves a whole shipyard.
class Costs {
public:
    explicit Costs(const Rules& rules);

    struct Line {
        std::int64_t boxes;
        std::optional<double> cost; // none if it has none
    };

    /// None for a row that has no place in the sum: a track, a note, ammunition or a total.
    std::optional<Line> line_for(const System& system, const Ssd& ssd);

    Estimate estimate(const Ssd& ssd);

private:
    struct Found {
        std::optional<double> cost;
        bool is_by_name = false; // A house rule names this very row.
        bool is_complement = false;
    };

    [[nodiscard]] Found find(const System& system) const;

    std::map<std::string, double> own_; // by `name_key`
    std::map<std::pair<const SystemKind*, std::string>, Found> known_;
};

/// The costs were fitted to ships of these levels alone.
inline bool is_non_x(const Tech& tech) {
    return tech.chart == Chart::non_tng && tech.name.starts_with("0X");
}

} // namespace starwright::expstr
