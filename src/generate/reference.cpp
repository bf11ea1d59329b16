#include "base/join.hpp"
#include "base/text.hpp"
#include "generate/documents.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <iterator>
#include <map>
#include <set>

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
std::set<std::string> common_items(const sheet::Catalog& catalog) {
    std::multiset<std::string> all;
    for (const sheet::Function& function : catalog.functions()) {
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
    return cat("\n## ", function.name, "\n\n`", function.name, "(", join(names, "; "), ")`\n\n",
               escaped(function.help), "\n\n", arguments, arguments.empty() ? "" : "\n",
               "Example: `=", function.example.formula, "` gives `", function.example.value, "`\n");
}

std::string reference(const sheet::Catalog& catalog) {
    const std::set<std::string> common = common_items(catalog);
    std::vector<std::string> links;
    std::string entries;
    std::map<std::string, std::string> by_name;
    for (const sheet::Function& function : catalog.functions()) {
        by_name.emplace(function.name, entry(function, common));
    }
    for (const auto& [name, text] : by_name) {
        links.push_back(cat("[", name, "](#", lower_case(name), ")"));
        entries += text;
    }
    return cat("<!-- Generated from src/sheet/functions by scripts/regenerate. -->\n"
               "# Function reference\n\n"
               "Arguments in `[ ]` may be left out. [Using the functions](using.md) covers blanks, "
               "errors\nand arrays, and [House rules](house-rules.md) the settings. The ships in "
               "the examples are invented.\n\n",
               join(links, " ·\n"),
               "\n\n## Common arguments\n\nAn argument that a function's entry doesn't describe is "
               "one of these.\n\n",
               join(std::vector(common.begin(), common.end()), ""), entries);
}

const Document reference_document("source/docs/functions.md", reference);

} // namespace
} // namespace starwright::generate
