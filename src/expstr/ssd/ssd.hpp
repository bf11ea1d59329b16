// Adding up the boxes of an SSD.
#pragma once

#include "expstr/chart/role.hpp"
#include "expstr/chart/rules.hpp"
#include "expstr/ssd/system_name.hpp"
#include "input/table.hpp"

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::expstr {

inline constexpr std::array<Role, 3> tracks{Role::sensor, Role::scanner, Role::damcon};

constexpr std::int64_t explosion_strength(std::int64_t internals, std::int64_t excdam,
                                          std::int64_t track_count) {
    return internals + excdam + track_count;
}

/// By its name alone. In a table, `assess` also looks at the rows round it.
Role role_of(std::string_view name, const Rules& rules);

enum class Standing { known, not_a_box, home_made, doubtful, bad };
inline constexpr std::array<std::string_view, 5> standing_codes{"known", "not a box", "home-made",
                                                                "doubtful", "bad"};

struct System {
    std::string name;
    Role role;
    std::int64_t boxes; // as entered, even where they don't count
    const SystemKind* kind = nullptr;
    bool home_made = false;
    Doubt doubt = Doubt::none;
    bool is_total = false; // of other rows, if there are any

    /// Whether it is the published game's system of this name in `names::systems`.
    [[nodiscard]] bool is(std::string_view kind_name) const {
        return kind != nullptr && !home_made && kind->name == kind_name;
    }

    [[nodiscard]] Standing standing() const;

    /// Whether it is shields, crew, boarding parties or T-bombs, which nobody expects to count.
    [[nodiscard]] bool is_plainly_no_box() const;

    /// What the row adds to Explosion Strength, if it is the only one of its track.
    [[nodiscard]] std::int64_t boxes_counted() const;
};

/// A row whose count is a word, such as "Boxes".
struct Heading {
    std::string name;
    std::string word;
};

struct Ssd {
    std::vector<System> systems;
    std::vector<Heading> headings;
    std::vector<std::string> unmatched_rules; // the keys of the house rules that name no row

    /// Whether no box is entered, as on an empty form.
    [[nodiscard]] bool is_blank() const { return systems.empty(); }

    [[nodiscard]] bool lists(Role role) const;
    [[nodiscard]] std::int64_t boxes(Role role) const;

    /// Impulse and HWARP boxes are internals too.
    [[nodiscard]] std::int64_t internals() const;

    /// A ship has each track, listed or not, unless it is listed with 0 boxes.
    [[nodiscard]] bool has_track(Role track) const;

    [[nodiscard]] std::int64_t track_count() const;
    [[nodiscard]] std::int64_t total() const;
    [[nodiscard]] std::int64_t doubtful_rows() const;
};

} // namespace starwright::expstr
