// A shipyard and an SSD sheet in memory.
#pragma once

#include "support/call.hpp"
#include "support/fake_host.hpp"

namespace starwright::test {

inline constexpr workbook::Area ships_area{0, 6, 1, 24, 5};
inline constexpr workbook::Area rules_area{4, 3, 0, 5, 2};
inline constexpr workbook::Area fleet_area{2, 5, 0, 4, 2};

struct YardHost : FakeHost {
    explicit YardHost(const char* ships = "Ship") {
        names = {{"Shipyard", ships_area}, {"House_rules", rules_area}, {"Fleet", fleet_area}};
        put(ships_area, ships);
        selected = ships_area.part(3, 2);
    }

    std::string paste(std::string_view text) {
        clipboard = text;
        return run("paste-ship");
    }

    /// One of EXPSTR_YARD's columns.
    std::string figures(std::string_view heading) {
        const Grid rows = call_array("EXPSTR_YARD", {read(ships_area), read(rules_area)});
        const auto column =
            static_cast<std::size_t>(std::ranges::find(rows[0], heading) - rows[0].begin());
        std::string text;
        for (std::size_t row = 1; row < rows.size(); ++row) {
            text += rows[row].at(column) + "|";
        }
        return text;
    }
};

struct SsdHost : FakeHost {
    static constexpr workbook::Area systems{0, 7, 1, 10, 2};

    SsdHost() {
        names = {{"Systems", systems},
                 {"ShipName", {0, 2, 1}},
                 {"Tech", {0, 3, 1}},
                 {"MoveCost_override", {0, 4, 13}}};
        put(systems,
            "Bridge|3\nLeft Warp|16\nImpulse x4|\n|\nForward Hull|12\nPhoton|4\nLab|5\nSensor|6");
    }
};

} // namespace starwright::test
