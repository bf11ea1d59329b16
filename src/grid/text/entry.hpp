// A post as an entry in a game: whose it is, which side it is on, and what the table calls it.
#pragma once

#include <string>
#include <string_view>

namespace starwright::grid {

/// On a game table, these stand above the post, a line each, so they are moved and deleted with it.
struct EntryLabels {
    std::string called{}; // only if that is not the post's own name
    std::string owner{};
    std::string side{};

    bool operator==(const EntryLabels&) const = default;
};

struct LabelledPost {
    EntryLabels labels; // An owner and a side may also stand anywhere in the post.
    std::string post;   // Blank lines stand for the labels, so each line keeps its number.
};

LabelledPost read_entry(std::string_view text);
std::string write_entry(const EntryLabels& labels, std::string_view post);

} // namespace starwright::grid
