// A game master's table in memory, and the posts of a thread.
#pragma once

#include "base/join.hpp"
#include "support/call.hpp"
#include "support/fake_host.hpp"

namespace starwright::test {

struct AtTable : FakeHost {
    static constexpr workbook::Area log_cells{1, 2, 1, 1001, 6};
    static constexpr workbook::Area place{0, 0, 60, 1, 4};
    static constexpr workbook::Area turn{0, 0, 17};
    static constexpr workbook::Area chosen{0, 0, 13};
    workbook::Area posts;

    explicit AtTable(int places = 3) : posts{2, 5, 0, 1, places} {
        names = {{"Posts", posts}, {"Log_place", place}, {"Turn", turn}, {"Chosen", chosen}};
        put(place, "2|3|2|6");
        put(chosen, "1");
        put(log_cells, "Turn|Ship|Action|Squares|Amount|By");
    }

    static std::string entry(std::string_view name,
                             std::string_view rows = ". WP^ .\nRE BR BA\nTH . TH") {
        return cat("Name: ", name, "\n[code]\n", rows, "\n[/code]\n\n");
    }

    /// The line that a chat room puts over a post.
    static std::string by(std::string_view poster) { return cat(poster, " — Today at 3:14 PM\n"); }

    std::string paste(std::string text) {
        clipboard = std::move(text);
        return run("paste-ship");
    }

    /// A column of the list of ships, each with a ; after it. The first has their names.
    std::string fleet(std::size_t column = 0) {
        std::string all;
        for (const auto& row : call_array("GRID_TABLE", {"fleet", read(posts), ""})) {
            all += row.at(column) + ";";
        }
        return all;
    }
};

} // namespace starwright::test
