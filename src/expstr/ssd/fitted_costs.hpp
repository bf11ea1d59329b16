// What one box of each system adds to an estimate of BPV, in points.
// scripts/fit-bpv writes the rows. docs/chart-accuracy.md has the method and the source.
#pragma once

#include <array>
#include <string_view>

namespace starwright::expstr {

struct FittedCost {
    std::string_view name;
    double points;
};

// clang-format off
inline constexpr auto fitted_costs = std::to_array<FittedCost>({
    {"Hull",              0.15},
    {"Cargo",             0.15},
    {"Armor",             0.15},
    {"Barracks",          0.15},
    {"Repair",            0.32},
    {"Excess Damage",     0.15},

    {"Warp",              1.27},
    {"Impulse",           0.30},
    {"APR",               0.51},
    {"AWR",               0.82},
    {"Battery",           1.19},

    {"Control",           0.20},
    {"Security",          0.20},
    {"Lab",               0.20},
    {"Transporter",       0.20},
    {"Tractor",           0.20},
    {"Probe",             0.20},
    {"Shuttle",           0.20},
    {"Fighter",           0.60},

    {"Ph-3",              1.96},
    {"Ph-2",              3.73},
    {"Ph-1",              6.45},
    {"Ph-G",              4.72},
    {"ADD",               2.45},

    {"Ph-4",              6.95},
    {"Photon",            4.68},
    {"Disruptor",         5.28},
    {"Fusion",            4.29},
    {"Hellbore",          8.67},
    {"ESG",               6.70},
    {"PPD",               7.47},
    {"Plasma-D",          6.34},
    {"Plasma-F",          8.11},
    {"Plasma-G",          8.61},
    {"Plasma-S",          9.11},
    {"Plasma-R",          9.61},
    {"Drone",             5.00},
    {"Web",               6.99},

    {"Special Sensor",    0.71},
    {"Cloak",             5.50},

    {"Shield",            0.05},
    {"Crew",              0.05},
    {"Boarding Parties",  0.05},
});
// clang-format on

} // namespace starwright::expstr
