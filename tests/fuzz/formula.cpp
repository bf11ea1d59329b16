// Any formula, explained on a small sheet.

#include "fuzz/targets.hpp"
#include "support/fake_host.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace starwright::fuzz {
namespace {

void explain_formula(std::string_view text) {
    test::FakeHost host;
    host.put({0, 1, 0}, "RE|BR|108\nTH|TH|4\n#N/A|2X|max=3");
    host.filled[{0, 0, 0}] = next_argument(text);
    host.formula_texts[{0, 0, 0}] =
        boost::replace_all_copy(std::string(text), "~", "org.starwright.Functions.");
    host.formula_texts[{0, 3, 0}] = "=A1";
    const auto before = host.filled;
    require(!host.run("explain").empty() && host.filled == before,
            "it answers, and changes nothing");
}

const Target formula_target("formula", explain_formula);

} // namespace
} // namespace starwright::fuzz
