#include "base/join.hpp"
#include "base/text.hpp"
#include "support/ships.hpp"

#include <map>
#include <set>

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(worked_ships)

namespace {

struct Worked {
    std::string name;
    std::string rules;
    std::string rows;
    std::vector<std::string> results; // its figures, then its findings
};

std::vector<Worked> read_ships() {
    std::vector<Worked> ships;
    for (const std::string& line : data_lines("ships.txt")) {
        if (line.starts_with("Name: ")) {
            ships.push_back({line.substr(6), "", "", {}});
        } else if (line.starts_with("Rules: ")) {
            ships.back().rules = line.substr(7);
        } else if (line.starts_with("= ")) {
            ships.back().results.push_back(line.substr(2));
        } else if (!line.empty() && !line.starts_with('#')) {
            ships.back().rows += line + "\n";
        }
    }
    return ships;
}

/// "error BLOCKED A1", "error BLOCKED C1" and "error BLOCKED A1 C1" gather to the same.
std::map<std::string, std::set<std::string>> gathered(const std::vector<std::string_view>& rows) {
    std::map<std::string, std::set<std::string>> by_code;
    for (const std::string_view row : rows) {
        const std::vector<std::string_view> terms = split_words(row);
        auto& squares = by_code[cat(terms[0], terms.size() > 1 ? terms[1] : "")];
        for (std::size_t i = 2; i < terms.size(); ++i) {
            squares.emplace(terms[i]);
        }
    }
    return by_code;
}

void check(const Worked& worked, const Argument& ship) {
    for (const std::string_view figure : split(worked.results.at(0), ",")) {
        const std::vector<std::string_view> terms = split_words(figure);
        const Arguments arguments = terms.size() == 3 ? Arguments{ship, cat(terms[1]), worked.rules}
                                                      : Arguments{ship, worked.rules};
        BOOST_TEST_INFO(figure);
        BOOST_TEST(call("GRID_" + upper_case(terms[0]), arguments) == terms.back());
    }
    const std::string found = findings(ship, worked.rules);
    BOOST_TEST((gathered(split(found, ";")) ==
                gathered({worked.results.begin() + 1, worked.results.end()})),
               found);
    const bool legal = join(worked.results, " ").find("error") == std::string::npos;
    BOOST_TEST(call("GRID_ISLEGAL", {ship, worked.rules}) == (legal ? "1" : "0"));
    BOOST_TEST(call("GRID_CHECK", {ship, worked.rules}).starts_with("Legal") == legal);
}

} // namespace

BOOST_AUTO_TEST_CASE(each_gives_its_figures_and_findings_in_every_form) {
    const std::vector<Worked> ships = read_ships();
    BOOST_REQUIRE(ships.size() == 24U);
    for (const Worked& worked : ships) {
        BOOST_TEST_CONTEXT(worked.name) {
            const std::string text = cat("Name: ", worked.name, "\n", worked.rows);
            check(worked, cells(drawn(worked.rows)));
            check(worked, text);
            check(worked, column(text));
            check(worked, call("GRID_POST", {text, {}, worked.rules}));
            BOOST_TEST(call("GRID_NAME", {text}) == worked.name);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
