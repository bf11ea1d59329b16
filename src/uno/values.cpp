#include "uno/values.hpp"

#include "messages/argument.hpp"

#include <algorithm>
#include <utility>

namespace starwright::uno {
namespace {

Table read_table(uno_Sequence* sequence) {
    const std::span<uno_Sequence*> rows = elements<uno_Sequence*>(sequence);
    sal_Int32 columns = 1;
    for (const uno_Sequence* row : rows) {
        columns = std::max(columns, row->nElements);
    }
    Table table(std::max(static_cast<int>(rows.size()), 1), static_cast<int>(columns));
    constexpr std::size_t usual_cells = 100;
    table.reserve(std::min(rows.size() * static_cast<std::size_t>(columns), usual_cells));
    int row_number = 0;
    for (uno_Sequence* row : rows) {
        int column = 0;
        for (const uno_Any& cell : elements<uno_Any>(row)) {
            if (table.overfull()) {
                return table;
            }
            if (!is_empty_text(cell)) {
                table.set(row_number, column, read_cell(cell.pType, cell.pData));
            }
            ++column;
        }
        ++row_number;
    }
    return table;
}

/// Calls `use` with the address and the type of the cell's UNO value.
template <typename Use>
void with_uno_value(const Cell& cell, Use use) {
    if (const auto* text = std::get_if<std::string>(&cell)) {
        const String owner = to_uno(*text);
        rtl_uString* value = owner.get();
        use(&value, simple_type<typelib_TypeClass_STRING>());
    } else {
        double value = std::get<double>(cell);
        use(&value, simple_type<typelib_TypeClass_DOUBLE>());
    }
}

template <typename Input>
Input read_one_input(Type type, void* data) {
    if (type->eTypeClass == typelib_TypeClass_ANY) {
        const auto* any = static_cast<uno_Any*>(data);
        type = any->pType;
        data = any->pData;
    }
    if (type->eTypeClass == typelib_TypeClass_VOID) {
        return sheet::Omitted{};
    }
    if (type->eTypeClass == typelib_TypeClass_STRING) {
        return to_utf8(value_at<rtl_uString*>(data));
    }
    if (typelib_typedescriptionreference_equals(type, table_type()) != 0) {
        return read_table(value_at<uno_Sequence*>(data));
    }
    Cell cell = read_cell(type, data);
    return std::visit([](auto& value) { return Input(std::move(value)); }, cell);
}

Sequence write_table(const Table& table) {
    Sequence rows = new_sequence(table_type(), table.rows());
    int row_number = 0;
    for (uno_Sequence*& slot : elements<uno_Sequence*>(rows.get())) {
        const Sequence row = new_sequence(row_type(), table.columns());
        int column = 0;
        for (uno_Any& any : elements<uno_Any>(row.get())) {
            with_uno_value(table.at(row_number, column++), [&any](void* data, Type type) {
                uno_type_any_assign(&any, data, type, nullptr, nullptr);
            });
        }
        uno_type_sequence_assign(&slot, row.get(), row_type(), nullptr);
        ++row_number;
    }
    return rows;
}

bool is_all_text(const Table& table) {
    const auto is_text = [](const Cell& cell) { return std::holds_alternative<std::string>(cell); };
    return is_text(table.background()) &&
           std::ranges::all_of(table.entries(), is_text, &Table::Entry::cell);
}

/// A [][]string. Only from that type do =, COUNTIF and MATCH find an array's texts.
Sequence write_texts(const Table& table) {
    static Type texts_type = named_type(typelib_TypeClass_SEQUENCE, "[][]string");
    static Type line_type = named_type(typelib_TypeClass_SEQUENCE, "[]string");
    Sequence rows = new_sequence(texts_type, table.rows());
    int row_number = 0;
    for (uno_Sequence*& slot : elements<uno_Sequence*>(rows.get())) {
        const Sequence row = new_sequence(line_type, table.columns());
        int column = 0;
        for (rtl_uString*& text : elements<rtl_uString*>(row.get())) {
            if (const auto& cell = std::get<std::string>(table.at(row_number, column++));
                !cell.empty()) {
                rtl_uString_release(std::exchange(text, to_uno(cell).release()));
            }
        }
        uno_type_sequence_assign(&slot, row.get(), line_type, nullptr);
        ++row_number;
    }
    return rows;
}

} // namespace

Cell read_cell(Type type, void* data) {
    switch (type->eTypeClass) {
    case typelib_TypeClass_VOID:
        return {};
    case typelib_TypeClass_STRING:
        return to_utf8(value_at<rtl_uString*>(data));
    case typelib_TypeClass_DOUBLE:
        return value_at<double>(data);
    case typelib_TypeClass_BOOLEAN:
        return number(value_at<sal_Bool>(data));
    case typelib_TypeClass_BYTE:
        return number(value_at<sal_Int8>(data));
    case typelib_TypeClass_SHORT:
        return number(value_at<sal_Int16>(data));
    case typelib_TypeClass_LONG:
        return number(value_at<sal_Int32>(data));
    default:
        throw Fault(msg::argument::argument_of_no_known_type);
    }
}

sheet::Input read_input(Type type, void* data) {
    if (type->eTypeClass != typelib_TypeClass_SEQUENCE ||
        typelib_typedescriptionreference_equals(type, row_type()) == 0) {
        return read_one_input<sheet::Input>(type, data);
    }
    std::vector<sheet::OneInput> rest;
    for (const uno_Any& any : elements<uno_Any>(value_at<uno_Sequence*>(data))) {
        rest.push_back(read_one_input<sheet::OneInput>(any.pType, any.pData));
    }
    return rest;
}

void write_result(const sheet::Result& result, uno_Any* any) {
    const auto construct = [any](void* data, Type type) {
        uno_type_any_construct(any, data, type, nullptr);
    };
    if (const auto* text = std::get_if<std::string>(&result)) {
        with_uno_value(*text, construct);
    } else if (const auto* value = std::get_if<double>(&result)) {
        with_uno_value(*value, construct);
    } else if (const auto* table = std::get_if<Table>(&result)) {
        const Sequence owner = is_all_text(*table) ? write_texts(*table) : write_table(*table);
        uno_Sequence* rows = owner.get();
        construct(&rows, owner.get_deleter().type);
    } else {
        construct(nullptr, simple_type<typelib_TypeClass_VOID>()); // Calc shows void as #N/A.
    }
}

} // namespace starwright::uno
