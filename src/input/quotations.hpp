// Which ships of a post or a thread are only quoted. The rules are the same for both games.
#pragma once

#include "input/markup.hpp"

#include <map>
#include <set>

namespace starwright::input {

/// Where a text has a ship, among its lines.
struct ShipLines {
    std::size_t first;
    std::size_t last;
    std::string key{};  // of its rows or its boxes
    std::string name{}; // that stands above it
};

/// Tells a ship that is quoted again from a new one.
class SeenShips {
public:
    /// Whether it has been seen, with this name or with none. From now on, it has.
    bool repeats(const ShipLines& ship);

private:
    std::map<std::string, std::set<std::string>> names_by_key_;
};

/// Gives the ship the name that stands above it, from line `from` on. Where none does, a title
/// serves that `may_name` accepts, such as [b]The Brick[/b], and its line becomes a name's.
void name_ship(std::vector<PostLine>& lines, ShipLines& ship, std::size_t from,
               const std::function<bool(const PostLine&)>& may_name);

/// Whether a line under a ship still belongs to it, as its stats do.
using IsDetail = bool (*)(const PostLine&);

/// Text copied from a page keeps "Bob wrote:", and seldom anything that ends the quotation. This
/// deepens the lines that it takes to be quoted.
void mark_unmarked_quotations(std::vector<PostLine>& lines, std::span<const ShipLines> ships,
                              IsDetail is_detail);

/// Markdown lets a quotation run on without its marks, and a careless copy loses the first one. So
/// this throws `Fault` if two lines that may be one ship's touch, and only one of them has a >.
void refuse_if_partly_quoted(const PostLine& above, const PostLine& below);

/// For a table or a list, which has no ship to find first: how deep the least quoted of the lines
/// that `is_content` accepts is. The lines that lie deeper are a quotation, and are left out.
int own_depth(std::span<const PostLine> lines, bool (*is_content)(std::string_view text));

} // namespace starwright::input
