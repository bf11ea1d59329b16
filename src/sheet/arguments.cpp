#include "sheet/arguments.hpp"

#include "base/text.hpp"
#include "input/number.hpp"
#include "messages/argument.hpp"

namespace starwright::sheet {
namespace {

[[noreturn]] void refuse_size(std::string_view name) {
    throw Fault(msg::argument::argument_too_long, name, most_characters);
}

Cell single_cell(std::string_view name, const Input& input) {
    if (const auto* table = std::get_if<Table>(&input)) {
        if (table->rows() != 1 || table->columns() != 1) {
            throw Fault(msg::argument::argument_is_range, name,
                        std::int64_t{table->rows()} * table->columns());
        }
        return table->at(0, 0);
    }
    if (const auto* text = std::get_if<std::string>(&input)) {
        return *text;
    }
    const auto* value = std::get_if<double>(&input);
    return value != nullptr ? Cell(*value) : Cell();
}

Table as_table(std::string_view name, const Input& input) {
    if (const auto* table = std::get_if<Table>(&input)) {
        return *table;
    }
    Table table(1, 1);
    table.set(0, 0, single_cell(name, input));
    return table;
}

} // namespace

void check_size(const Table& table, std::string_view name) {
    if (!table.overfull() && table.bytes() <= most_characters) {
        return;
    }
    std::size_t characters = 0;
    for (const Table::Entry& entry : table.entries()) {
        const auto* text = std::get_if<std::string>(&entry.cell);
        characters += text != nullptr ? character_count(*text) : 0;
    }
    if (table.overfull() || characters > most_characters) {
        refuse_size(name);
    }
}

Text::Text(std::string_view name, std::string_view typed) : name_(name) {
    if (typed.size() <= most_characters || character_count(typed) <= most_characters) {
        text_.emplace(is_plain(typed) ? trim(typed) : trim(normalise(typed)));
    }
}

const std::string& Text::text() const {
    if (!text_) {
        refuse_size(name_);
    }
    return *text_;
}

Decimal Text::number() const {
    const std::optional<std::int64_t> plain = input::plain_whole(text());
    return plain ? Decimal(*plain)
                 : input::read_number(text(), say(msg::argument::the_argument, name_));
}

std::int64_t Text::whole(std::int64_t least) const {
    const std::optional<std::int64_t> plain = input::plain_whole(text());
    return plain >= least
               ? *plain
               : input::read_whole(text(), say(msg::argument::the_argument, name_), least);
}

Required::Required(std::string_view name, const Input& input)
    : Text(name, std::get<std::string>(input)) {}

std::optional<Text> Optional::value() const {
    if (is_omitted()) {
        return std::nullopt;
    }
    if (const auto* text = std::get_if<std::string>(input_)) {
        return is_blank_text(*text) ? std::nullopt : std::make_optional<Text>(name_, *text);
    }
    const Cell cell = single_cell(name_, *input_);
    if (is_blank_or_zero(cell)) {
        return std::nullopt;
    }
    return Text(name_, cell_text(cell));
}

std::int64_t Optional::whole_or(std::int64_t fallback, std::int64_t least) const {
    const std::optional<Text> given = value();
    return given ? given->whole(least) : fallback;
}

bool Optional::flag() const {
    const std::optional<Text> given = value();
    if (!given) {
        return false;
    }
    const std::optional<bool> answer =
        lower_case(given->text()) == name_ ? true : input::yes_or_no(given->text());
    if (!answer) {
        throw Fault(msg::argument::neither_yes_nor_no, name_, given->text());
    }
    return *answer;
}

Table Optional::table() const {
    Table table = as_table(name_, *input_);
    check_size(table, name_);
    return table;
}

const Table& Range::table() const {
    check_size(*table_, name_);
    return *table_;
}

Input passed_as(Passing passing, std::string_view name, const Input& input) {
    if (passing == Passing::required) {
        return cell_text(single_cell(name, input));
    }
    return passing == Passing::range ? as_table(name, input) : input;
}

} // namespace starwright::sheet
