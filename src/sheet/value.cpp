#include "sheet/value.hpp"

#include "messages/argument.hpp"

namespace starwright::sheet {

Table result_table(std::int64_t rows, std::int64_t columns, Cell background) {
    if (rows * columns > most_result_cells) {
        throw Fault(msg::argument::result_too_large, rows, columns, most_result_cells);
    }
    // The time that Calc takes to accept an array of texts grows as the square of its length.
    if (std::holds_alternative<std::string>(background) &&
        std::max(rows, columns) > longest_text_result) {
        throw Fault(rows > columns ? msg::argument::too_many_rows : msg::argument::too_many_columns,
                    std::max(rows, columns), longest_text_result);
    }
    return {static_cast<int>(rows), static_cast<int>(columns), std::move(background)};
}

} // namespace starwright::sheet
