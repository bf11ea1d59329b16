#include "windows/host.hpp"

#include "base/text.hpp"
#include "sheet/catalog.hpp"
#include "sheet/number.hpp"

#include <boost/nowide/utf/convert.hpp>
#include <rtl/ustring.h>
#include <typelib/typedescription.h>
#include <uno/any2.h>
#include <uno/data.h>
#include <uno/sequence2.h>

#include <map>
#include <span>
#include <stdexcept>

#ifdef _WIN32
#include <boost/winapi/dll.hpp>

#include <cstdlib>
#endif

namespace starwright::test::host {
namespace {

using Type = typelib_TypeDescriptionReference*;
using GetFactory = void* (*)(const char*, void*, void*);

/// Finds the entry point as LibreOffice does: by a wide path, and then by its bare name.
GetFactory entry_point() {
#ifdef _WIN32
    const wchar_t* path = _wgetenv(L"STARWRIGHT_DLL");
    if (auto* library = path != nullptr ? boost::winapi::load_library(path) : nullptr) {
        if (auto* entry = boost::winapi::get_proc_address(library, "component_getFactory")) {
            return reinterpret_cast<GetFactory>(reinterpret_cast<void*>(entry));
        }
    }
#endif
    throw std::runtime_error("STARWRIGHT_DLL must name a library that loads");
}

Type simple(typelib_TypeClass type_class) {
    return *typelib_static_type_getByTypeClass(type_class);
}

Type named(typelib_TypeClass type_class, const char* name) {
    Type type = nullptr;
    typelib_typedescriptionreference_newByAsciiName(&type, type_class, name);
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

template <typename Element>
std::span<Element> elements(uno_Sequence* sequence) {
    return {static_cast<Element*>(static_cast<void*>(sequence->elements)),
            static_cast<std::size_t>(sequence->nElements)};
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

void put(uno_Any& any, const sheet::Table& table) {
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

std::string shown_cell(const uno_Any& any) {
    if (any.pType == simple(typelib_TypeClass_STRING)) {
        return utf8(*static_cast<rtl_uString**>(any.pData));
    }
    if (any.pType == simple(typelib_TypeClass_DOUBLE)) {
        return sheet::number_text(*static_cast<double*>(any.pData));
    }
    return any.pType == simple(typelib_TypeClass_VOID) ? "#N/A" : utf8(any.pType->pTypeName);
}

std::string shown(const uno_Any& any) {
    if (any.pType != sequence_type("[][]any")) {
        return shown_cell(any);
    }
    std::vector<std::string> lines;
    for (uno_Sequence* row : elements<uno_Sequence*>(*static_cast<uno_Sequence**>(any.pData))) {
        std::vector<std::string> fields;
        for (const uno_Any& cell : elements<uno_Any>(row)) {
            fields.push_back(shown_cell(cell));
        }
        lines.push_back(join(fields, "|"));
    }
    return join(lines, "\n");
}

/// A method's description. Like LibreOffice's, it stays at one address.
struct Method {
    typelib_InterfaceMethodTypeDescription description;
    std::vector<typelib_MethodParameter> parameters;
};

const Method& describe(const std::string& name, std::ptrdiff_t position, Type result,
                       const std::vector<Type>& parameters) {
    static std::map<std::string, Method> methods;
    const auto [entry, is_new] = methods.try_emplace(name);
    Method& method = entry->second;
    if (is_new) {
        for (Type type : parameters) {
            method.parameters.push_back({nullptr, type, sal_True, sal_False});
        }
        method.description.aBase.aBase.eTypeClass = typelib_TypeClass_INTERFACE_METHOD;
        method.description.aBase.nPosition = static_cast<sal_Int32>(position);
        method.description.aBase.pMemberName = new_string(name);
        method.description.pReturnTypeRef = result;
        method.description.nParams = static_cast<sal_Int32>(parameters.size());
        method.description.pParams = method.parameters.data();
    }
    return method;
}

/// An interface's own methods come after the three of XInterface.
constexpr int first_position = 3;

struct Raised : std::runtime_error {
    using runtime_error::runtime_error;
};

void dispatch(uno_Interface* object, const Method& method, void* result,
              std::vector<void*> arguments) {
    uno_Any raised{};
    uno_Any* exception = &raised;
    object->pDispatcher(object, &method.description.aBase.aBase, result, arguments.data(),
                        &exception);
    if (exception != nullptr) {
        const std::string text =
            utf8(raised.pType->pTypeName) + ": " + utf8(*static_cast<rtl_uString**>(raised.pData));
        destroy(raised);
        throw Raised(text);
    }
}

Type type_for(sheet::Passing passing) {
    if (passing == sheet::Passing::range) {
        return sequence_type("[][]any");
    }
    return simple(passing == sheet::Passing::required ? typelib_TypeClass_STRING
                                                      : typelib_TypeClass_ANY);
}

} // namespace

uno_Interface* factory(const char* implementation) {
    return static_cast<uno_Interface*>(entry_point()(implementation, nullptr, nullptr));
}

uno_Interface* add_in() {
    Type object = named(typelib_TypeClass_INTERFACE, "com.sun.star.uno.XInterface");
    uno_Interface* context = nullptr;
    uno_Interface* made = nullptr;
    dispatch(factory("org.starwright.Functions"),
             describe("createInstanceWithContext", first_position, object, {object}), &made,
             {&context});
    return made;
}

bool offers(uno_Interface* object, const char* interface_name) {
    Type wanted = named(typelib_TypeClass_INTERFACE, interface_name);
    uno_Any result{};
    dispatch(object,
             describe("queryInterface", 0, simple(typelib_TypeClass_ANY),
                      {simple(typelib_TypeClass_TYPE)}),
             &result, {&wanted});
    const bool found =
        result.pType == wanted && *static_cast<uno_Interface**>(result.pData) != nullptr;
    destroy(result);
    return found;
}

std::vector<std::string> types_of(uno_Interface* object) {
    uno_Sequence* types = nullptr;
    dispatch(object, describe("getTypes", first_position, sequence_type("[]type"), {}), &types, {});
    std::vector<std::string> names;
    for (Type type : elements<Type>(types)) {
        names.push_back(utf8(type->pTypeName));
    }
    uno_type_destructData(&types, sequence_type("[]type"), nullptr);
    return names;
}

std::string call(const std::string& function, const Arguments& arguments) {
    const sheet::Function* declared = sheet::catalog().find(function);
    if (declared == nullptr) {
        throw std::logic_error("there is no " + function);
    }
    std::vector<uno_Any> values(declared->parameters.size());
    std::vector<Type> types;
    std::vector<void*> slots;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const sheet::Parameter& parameter = declared->parameters[i];
        const Argument given = i < arguments.size() ? arguments[i] : Argument();
        uno_type_any_construct(&values[i], nullptr, nullptr, nullptr);
        std::visit([&](const auto& value) { put(values[i], value); },
                   passed_as(parameter.passing, parameter.name, given.input));
        types.push_back(type_for(parameter.passing));
        slots.push_back(parameter.passing == sheet::Passing::optional ? &values[i]
                                                                      : values[i].pData);
    }

    const std::ptrdiff_t index = declared - sheet::catalog().functions().data();
    std::string text;
    try {
        uno_Any result{};
        dispatch(add_in(),
                 describe(function, first_position + index, simple(typelib_TypeClass_ANY), types),
                 &result, slots);
        text = shown(result);
        destroy(result);
    } catch (const Raised& raised) {
        text = raised.what();
    }
    for (uno_Any& value : values) {
        destroy(value);
    }
    return text;
}

} // namespace starwright::test::host
