// The readers that both games share: mark-up, delimited text and the names of ships.

#include "base/text.hpp"
#include "fuzz/targets.hpp"
#include "input/delimited.hpp"
#include "input/ship_names.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace starwright::fuzz {
namespace {

void shared_readers(std::string_view given) {
    const std::string text = normalise(given);
    const std::vector<input::PostLine> lines = input::read_markup(text);
    for (const input::PostLine& line : lines) {
        require(valid_utf8(line.text) == line.text, "a line is cut between characters");
    }
    const auto [cells, widths] = input::read_delimited(lines);
    for (const Table::Entry& entry : cells.entries()) {
        require(entry.column < widths.at(static_cast<std::size_t>(entry.row)),
                "a cell is within its row");
    }
    // A quotation mark right before a separator is a ditto, so the text gets a letter first.
    const std::string quoted = "\"x" + boost::replace_all_copy(text, "\"", "\"\"") + "\"";
    require(input::cells_of("a," + quoted + ",b", ",").size() == 3, "a quoted text is one cell");
    require(input::ship_key(" " + text) == input::ship_key(text), "a space makes no other ship");
}

const Target input_target("input", shared_readers);

} // namespace
} // namespace starwright::fuzz
