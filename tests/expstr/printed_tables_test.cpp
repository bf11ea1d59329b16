#include "base/text.hpp"
#include "support/call.hpp"

#include <algorithm>

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(printed_tables)

namespace {

void check_row(const std::vector<std::string>& heading, const std::vector<std::string>& row,
               int expstr, const char* tech) {
    BOOST_TEST_INFO_SCOPE(expstr << " at " << tech);
    BOOST_TEST(call("EXPSTR_ROW", {expstr, tech}) == row[0]);
    BOOST_TEST(call("EXPSTR_SIZECLASS", {expstr, tech}) == row[1]);
    BOOST_TEST(call("EXPSTR_MOVECOSTTEXT", {expstr, tech}) == row[2]);
    const std::string fraction = has_any(row[2], "/") ? row[2] : row[2] + "/1";
    BOOST_TEST(std::get<double>(result_of("EXPSTR_MOVECOST", {expstr, tech})) ==
               std::stod(fraction) / std::stod(fraction.substr(fraction.find('/') + 1)));
    for (std::size_t i = 3; i < row.size(); ++i) {
        BOOST_TEST(call("EXPSTR_IMPULSEFOR", {expstr, heading[i], tech}) ==
                   (row[i] == "-" ? "0" : row[i]));
        if (row[i] != "-") {
            const auto leftmost = std::find(row.begin() + 3, row.end(), row[i]) - row.begin();
            BOOST_TEST(call("EXPSTR_TURNMODE", {expstr, row[i], tech}) ==
                       heading[static_cast<std::size_t>(leftmost)]);
        }
    }
}

void check_chart(const char* file, const char* tech, std::size_t rows) {
    const Grid printed = data_table(file);
    BOOST_REQUIRE(printed.size() == rows + 1);
    BOOST_TEST((call_array("EXPSTR_CHART", {tech}) == printed));
    for (std::size_t i = 1; i < printed.size(); ++i) {
        const std::string& label = printed[i][0];
        check_row(printed[0], printed[i], std::stoi(label), tech);
        check_row(printed[0], printed[i], std::stoi(label.substr(label.find('-') + 1)), tech);
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(every_cell_of_the_non_tng_chart) {
    check_chart("chart-non-tng.csv", "0Xs", 20);
}

BOOST_AUTO_TEST_CASE(every_cell_of_the_tng_chart) {
    check_chart("chart-tng.csv", "3X", 22);
}

BOOST_AUTO_TEST_CASE(every_width_penalty) {
    const Grid printed = data_table("width-penalty.csv");
    BOOST_REQUIRE(printed.size() == 21U);
    for (std::size_t i = 1; i < printed.size(); ++i) {
        BOOST_TEST(call("GRID_WIDTHPENALTY", {printed[i][0]}) == printed[i][1]);
    }
    BOOST_TEST(call("GRID_WIDTHPENALTY", {21}) == "#N/A");
    BOOST_TEST(call("GRID_WIDTHPENALTY", {0}) == "Err:502");
}

BOOST_AUTO_TEST_CASE(every_tech_level) {
    BOOST_TEST(call("EXPSTR_TECHS") ==
               "0Xe|non-TNG|1.1\n0Xs|non-TNG|1\n0Xl|non-TNG|0.9\n1X|non-TNG|0.8\n2Xe|non-TNG|0.7\n"
               "2Xs|non-TNG|0.6\n2Xl|non-TNG|0.5\n3X|TNG|0\n4Xe|TNG|-1\n4Xs|TNG|-2\n4Xl|TNG|-3\n"
               "5X|TNG|-4\n6Xe|TNG|-5\n6Xs|TNG|-6\n6Xl|TNG|-7");
}

BOOST_AUTO_TEST_SUITE_END()
