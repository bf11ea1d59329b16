#include "base/join.hpp"
#include "base/text.hpp"
#include "generate/documents.hpp"
#include "sheet/catalog.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>

namespace starwright::generate {
namespace {

/// Help is plain text, in which Markdown must find no mark-up.
std::string escaped(std::string_view help) {
    std::string text(help);
    for (const std::string_view mark : {"*", "<", "|", "~"}) {
        boost::replace_all(text, mark, cat("\\", mark));
    }
    return text;
}

std::string item(const sheet::Parameter& parameter) {
    return cat("- `", parameter.name, "`: ", escaped(parameter.help), "\n");
}

/// The items that several functions have word for word. They are printed once.
std::set<std::string> common_items() {
    std::multiset<std::string> all;
    for (const sheet::Function& function : sheet::catalog().functions()) {
        for (const sheet::Parameter& parameter : function.parameters) {
            all.insert(item(parameter));
        }
    }
    std::set<std::string> common;
    std::ranges::copy_if(all, std::inserter(common, common.end()),
                         [&all](const std::string& text) { return all.count(text) >= 3; });
    return common;
}

std::string entry(const sheet::Function& function, const std::set<std::string>& common) {
    std::vector<std::string> names;
    std::string arguments;
    for (const sheet::Parameter& parameter : function.parameters) {
        const bool optional = may_be_left_out(parameter.passing);
        names.push_back(optional ? cat("[", parameter.name, "]") : cat(parameter.name));
        arguments += common.contains(item(parameter)) ? "" : item(parameter);
    }
    return cat("\n### ", function.name, "\n\n`", function.name, "(", join(names, "; "), ")`\n\n",
               escaped(function.help), "\n\n", arguments, arguments.empty() ? "" : "\n",
               "Example: `=", function.example.formula, "` gives `", function.example.value, "`\n");
}

/// The functions that people type, in the order in which they meet them.
constexpr auto everyday_functions = std::to_array<std::string_view>(
    {"EXPSTR_TOTAL", "EXPSTR_FROMSSD", "EXPSTR_SIZECLASS", "EXPSTR_MOVECOST", "EXPSTR_TURNMODE",
     "EXPSTR_BPV", "EXPSTR_EXPLAIN", "GRID_MOVEMENT", "GRID_REGEN", "GRID_ENERGY", "GRID_CHECK",
     "GRID_POST", "GRID_DAMAGE", "GRID_DESIGN", "GRID_FINISH", "STARWRIGHT_WHY"});

/// The everyday ones by their place, and then the others and the views by name.
using Rank = std::tuple<std::size_t, std::ptrdiff_t, std::string>;

Rank rank_of(const sheet::Function& function) {
    const auto* everyday = std::ranges::find(everyday_functions, function.name);
    const std::size_t later = function.help.starts_with("For the workbooks") ? 2 : 1;
    return {everyday != everyday_functions.end() ? 0 : later, everyday - everyday_functions.begin(),
            cat(function.name)};
}

std::string reference() {
    const std::set<std::string> common = common_items();
    std::map<Rank, std::string> ranked;
    for (const sheet::Function& function : sheet::catalog().functions()) {
        ranked.emplace(rank_of(function), entry(function, common));
    }
    std::array<std::vector<std::string>, 3> links;
    std::array<std::string, 3> entries;
    for (const auto& [rank, text] : ranked) {
        const auto& name = std::get<std::string>(rank);
        links.at(std::get<0>(rank)).push_back(cat("[", name, "](#", lower_case(name), ")"));
        entries.at(std::get<0>(rank)) += text;
    }
    const auto section = [&](std::string_view title, std::size_t part) {
        return cat("\n## ", title, "\n\n", join(links.at(part), " ·\n"), "\n", entries.at(part));
    };
    return cat("<!-- Generated from src/sheet/functions by scripts/regenerate. -->\n"
               "# Function reference\n\n"
               "Arguments in `[ ]` may be left out, and those that an entry doesn't describe are "
               "[common ones](#common-arguments).\n[Your own formulas](using.md) covers blanks, "
               "errors and arrays. The ships in the examples are invented.\n",
               section("Everyday functions", 0), "\n## Common arguments\n\n",
               join(std::vector(common.begin(), common.end()), ""), section("More functions", 1),
               section("The workbooks' views", 2));
}

const Document reference_document("source/docs/functions.md", reference);

} // namespace
} // namespace starwright::generate
