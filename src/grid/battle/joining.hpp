// Which posts of a thread are new to a game table, which are revisions, and which it has seen.
#pragma once

#include "grid/battle/battle.hpp"
#include "grid/text/thread.hpp"

#include <span>

namespace starwright::grid {

struct Arrival {
    std::string post;
    std::string name; // as posted
    EntryLabels labels;
    std::optional<int> revises{}; // the place of its owner's ship of that name
    std::string design{};         // for `NameHolders`; blank unless the table has had it before
    std::string record{};         // for `Arrivals::record`, once it is taken or declined
};

struct Arrivals {
    std::vector<Arrival> posts; // in the thread's order
    std::size_t passed_over = 0;

    /// By place, for the ships that had none known.
    std::map<int, std::string> owners{};

    /// Of every entry that the table has seen, for the next paste. It is a word for each, which
    /// holds the check sums of its name, its design and its owner.
    std::string record{};
};

/// Of several posts of one ship by one owner, only the last counts. A post that `record` has
/// stays out, unless it is the only one.
Arrivals arrivals_at(const Battle& table, std::span<const ThreadPost> thread,
                     std::string_view record);

/// Which design each name and number on a table last stood for. The rows of a ship that was deleted
/// wait for that design, and no other may answer to them.
class NameHolders {
public:
    explicit NameHolders(std::string_view record);

    void note(const Battle& table);
    [[nodiscard]] std::string record() const;

    /// Whether a row of no ship calls another design by this name, or by a short form of it.
    [[nodiscard]] bool is_kept(const Battle& table, std::string_view name,
                               std::string_view design) const;

private:
    std::map<std::string, std::string> designs_; // by the check sum of a short form
};

} // namespace starwright::grid
