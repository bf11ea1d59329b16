#include "support/call.hpp"
#include "base/join.hpp"
#include "base/message.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <fstream>

namespace starwright::test {
namespace {

std::string shown(const Cell& cell) {
    const auto* text = std::get_if<std::string>(&cell);
    return text != nullptr ? *text : number_text(std::get<double>(cell));
}

std::vector<std::string> shown_row(const Table& table, int row) {
    std::vector<std::string> texts;
    texts.reserve(static_cast<std::size_t>(table.columns()));
    for (int place = 0; place < table.columns(); ++place) {
        texts.push_back(shown(table.at(row, place)));
    }
    return texts;
}

Grid as_grid(const sheet::Result& result) {
    if (const auto* text = std::get_if<std::string>(&result)) {
        return {{*text}};
    }
    if (const auto* value = std::get_if<double>(&result)) {
        return {{shown(*value)}};
    }
    const auto* table = std::get_if<Table>(&result);
    if (table == nullptr) {
        return {{"#N/A"}};
    }
    Grid grid;
    for (int row = 0; row < table->rows(); ++row) {
        grid.push_back(shown_row(*table, row));
    }
    return grid;
}

Grid split_grid(std::string_view text, std::string_view separator) {
    Grid grid;
    for (const std::string_view line : split(text, "\n")) {
        const std::vector<std::string_view> fields = split(line, separator);
        grid.emplace_back(fields.begin(), fields.end());
    }
    return grid;
}

} // namespace

std::vector<sheet::Input> inputs_for(const sheet::Function& function, const Arguments& arguments) {
    std::vector<sheet::Input> inputs;
    const Argument omitted;
    for (const sheet::Parameter& parameter : function.parameters) {
        const Argument& given =
            inputs.size() < arguments.size() ? arguments[inputs.size()] : omitted;
        inputs.push_back(passed_as(parameter.passing, parameter.name, given.input));
    }
    return inputs;
}

sheet::Result result_of(std::string_view function, const Arguments& arguments) {
    const sheet::Function* found = sheet::catalog().find(function);
    if (found == nullptr || arguments.size() > found->parameters.size()) {
        throw std::logic_error(cat("bad call of ", function));
    }
    return found->call(inputs_for(*found, arguments));
}

std::string first_row(const sheet::Result& result) {
    if (const auto* table = std::get_if<Table>(&result)) {
        return join(shown_row(*table, 0), "|");
    }
    const auto* none = std::get_if<sheet::NoAnswer>(&result);
    return none != nullptr ? none->reason : as_grid(result)[0][0];
}

Grid call_array(std::string_view function, const Arguments& arguments) {
    try {
        return as_grid(result_of(function, arguments));
    } catch (const Fault&) {
        return {{"Err:502"}};
    }
}

std::string call(std::string_view function, const Arguments& arguments) {
    std::vector<std::string> lines;
    for (const std::vector<std::string>& row : call_array(function, arguments)) {
        lines.push_back(join(row, "|"));
    }
    return join(lines, "\n");
}

int call_number(std::string_view function, const Arguments& arguments) {
    return static_cast<int>(std::get<double>(result_of(function, arguments)));
}

std::string reason(std::string_view function, const Arguments& arguments) {
    try {
        const sheet::Result result = result_of(function, arguments);
        const auto* none = std::get_if<sheet::NoAnswer>(&result);
        return none != nullptr ? none->reason : "(no error)";
    } catch (const Fault& error) {
        return error.reason();
    }
}

std::string findings(const Argument& ship, const Argument& rules) {
    std::vector<std::string> rows;
    for (const std::vector<std::string>& row : call_array("GRID_PROBLEMS", {ship, rules})) {
        rows.emplace_back(trim(cat(row.at(0), " ", row.at(1), " ", row.at(2))));
    }
    return join(rows, "; ");
}

Table cells(const Grid& grid) {
    std::size_t width = 0;
    for (const std::vector<std::string>& row : grid) {
        width = std::max(width, row.size());
    }
    Table table(static_cast<int>(grid.size()), static_cast<int>(width));
    int line = 0;
    for (const std::vector<std::string>& row : grid) {
        int place = 0;
        for (const std::string& text : row) {
            const bool is_number =
                !text.empty() && text.size() < 300 && std::ranges::all_of(text, is_digit);
            table.set(line, place++, is_number ? Cell(std::stod(text)) : Cell(text));
        }
        ++line;
    }
    return table;
}

Table cells(std::string_view text) {
    return cells(split_grid(text, "|"));
}

Table column(std::string_view text) {
    return cells(split_grid(text, ""));
}

boost::test_tools::assertion_result says(std::string_view text,
                                         std::initializer_list<std::string_view> pieces) {
    for (const std::string_view piece : pieces) {
        if (text.find(piece) == std::string_view::npos) {
            boost::test_tools::assertion_result missing(false);
            missing.message() << "no «" << piece << "» in «" << text.substr(0, 2000) << "»";
            return missing;
        }
    }
    return true;
}

std::string repeated(std::string_view piece, int times) {
    std::string text;
    for (int i = 0; i < times; ++i) {
        text += piece;
    }
    return text;
}

std::vector<std::string> data_lines(std::string_view file) {
    std::ifstream stream(cat(TEST_DATA, "/", file));
    std::vector<std::string> lines;
    for (std::string line; std::getline(stream, line);) {
        lines.emplace_back(trim(line, "\r"));
    }
    BOOST_REQUIRE_MESSAGE(!lines.empty(), "nothing was read from " << file);
    return lines;
}

Grid data_table(std::string_view file) {
    return split_grid(join(data_lines(file), "\n"), ",");
}

} // namespace starwright::test
