#include "uno/host_values.hpp"
#include "base/join.hpp"

#include <boost/nowide/utf/convert.hpp>
#include <uno/data.h>

#include <map>

namespace starwright::test::host {
namespace {

std::string shown_cell(const uno_Any& any) {
    if (any.pType == simple(typelib_TypeClass_STRING)) {
        return utf8(*static_cast<rtl_uString**>(any.pData));
    }
    if (any.pType == simple(typelib_TypeClass_DOUBLE)) {
        return number_text(*static_cast<double*>(any.pData));
    }
    return any.pType == simple(typelib_TypeClass_VOID) ? "#N/A" : utf8(any.pType->pTypeName);
}

template <typename Element, typename Show>
std::string shown_rows(const uno_Any& any, Show show) {
    std::vector<std::string> lines;
    for (uno_Sequence* row : elements<uno_Sequence*>(*static_cast<uno_Sequence**>(any.pData))) {
        std::vector<std::string> fields;
        for (const Element& cell : elements<Element>(row)) {
            fields.push_back(show(cell));
        }
        lines.push_back(join(fields, "|"));
    }
    return join(lines, "\n");
}

} // namespace

Type simple(typelib_TypeClass type_class) {
    return *typelib_static_type_getByTypeClass(type_class);
}

Type named(typelib_TypeClass type_class, const char* name) {
    static auto& kept = *new std::map<std::string, Type>; // to the end, so that none is a leak
    Type& type = kept[name];
    if (type == nullptr) {
        typelib_typedescriptionreference_newByAsciiName(&type, type_class, name);
    }
    return type;
}

Type sequence_type(const char* name) {
    return named(typelib_TypeClass_SEQUENCE, name);
}

rtl_uString* new_string(const std::string& utf8) {
    rtl_uString* text = nullptr;
    rtl_string2UString(&text, utf8.data(), static_cast<sal_Int32>(utf8.size()),
                       RTL_TEXTENCODING_UTF8, 0);
    return text;
}

std::string utf8(const rtl_uString* text) {
    const sal_Unicode* units = text->buffer;
    return boost::nowide::utf::convert_string<char>(units, units + text->length);
}

void destroy(uno_Any& any) {
    uno_type_destructData(&any, simple(typelib_TypeClass_ANY), nullptr);
}

void put(uno_Any& /*any*/, sheet::Omitted /*nothing*/) {}

void put(uno_Any& any, double value) {
    uno_type_any_assign(&any, &value, simple(typelib_TypeClass_DOUBLE), nullptr, nullptr);
}

void put(uno_Any& any, const std::string& value) {
    rtl_uString* text = new_string(value);
    uno_type_any_assign(&any, &text, simple(typelib_TypeClass_STRING), nullptr, nullptr);
    rtl_uString_release(text);
}

void put(uno_Any& any, const Table& table) {
    uno_Sequence* rows = nullptr;
    uno_type_sequence_construct(&rows, sequence_type("[][]any"), nullptr, table.rows(), nullptr);
    int row_number = 0;
    for (uno_Sequence*& row : elements<uno_Sequence*>(rows)) {
        uno_type_destructData(&row, sequence_type("[]any"), nullptr);
        uno_type_sequence_construct(&row, sequence_type("[]any"), nullptr, table.columns(),
                                    nullptr);
        int column = 0;
        for (uno_Any& cell : elements<uno_Any>(row)) {
            std::visit([&](const auto& value) { put(cell, value); },
                       table.at(row_number, column++));
        }
        ++row_number;
    }
    uno_type_any_assign(&any, &rows, sequence_type("[][]any"), nullptr, nullptr);
    uno_type_destructData(&rows, sequence_type("[][]any"), nullptr);
}

void put(uno_Any& any, const std::vector<sheet::OneInput>& rest) {
    uno_Sequence* values = nullptr;
    uno_type_sequence_construct(&values, sequence_type("[]any"), nullptr,
                                static_cast<sal_Int32>(rest.size()), nullptr);
    for (std::size_t i = 0; i < rest.size(); ++i) {
        std::visit([&](const auto& value) { put(elements<uno_Any>(values)[i], value); }, rest[i]);
    }
    uno_type_any_assign(&any, &values, sequence_type("[]any"), nullptr, nullptr);
    uno_type_destructData(&values, sequence_type("[]any"), nullptr);
}

std::string shown(const uno_Any& any) {
    if (any.pType == sequence_type("[][]any")) {
        return shown_rows<uno_Any>(any, shown_cell);
    }
    return any.pType == sequence_type("[][]string") ? shown_rows<rtl_uString*>(any, utf8)
                                                    : shown_cell(any);
}

} // namespace starwright::test::host
