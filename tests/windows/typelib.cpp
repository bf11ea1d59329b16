// Stands in for cppu3.dll's type library, from the list that list_types.py takes from the real one.

#include "windows/typelib.hpp"

#include "base/text.hpp"

#include <rtl/alloc.h>
#include <rtl/ustring.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <map>
#include <vector>

namespace stand_in {
namespace {

using Fields = std::vector<std::string>;

struct Kind {
    typelib_TypeClass type_class;
    sal_Int32 size;
};

const std::map<std::string, Kind>& kinds() {
    static const std::map<std::string, Kind> all{
        {"void", {typelib_TypeClass_VOID, 0}},
        {"boolean", {typelib_TypeClass_BOOLEAN, 1}},
        {"byte", {typelib_TypeClass_BYTE, 1}},
        {"short", {typelib_TypeClass_SHORT, 2}},
        {"long", {typelib_TypeClass_LONG, 4}},
        {"unsigned short", {typelib_TypeClass_UNSIGNED_SHORT, 2}},
        {"unsigned long", {typelib_TypeClass_UNSIGNED_LONG, 4}},
        {"float", {typelib_TypeClass_FLOAT, 4}},
        {"hyper", {typelib_TypeClass_HYPER, 8}},
        {"double", {typelib_TypeClass_DOUBLE, 8}},
        {"string", {typelib_TypeClass_STRING, 8}},
        {"type", {typelib_TypeClass_TYPE, 8}},
        {"any", {typelib_TypeClass_ANY, 24}},
        {"sequence", {typelib_TypeClass_SEQUENCE, 8}},
        {"interface", {typelib_TypeClass_INTERFACE, 8}},
        {"enum", {typelib_TypeClass_ENUM, 4}},
        {"struct", {typelib_TypeClass_STRUCT, 0}},
        {"exception", {typelib_TypeClass_EXCEPTION, 0}},
        {"method", {typelib_TypeClass_INTERFACE_METHOD, 0}}};
    return all;
}

/// Its line of the list. It is empty if there is no such type.
Fields fields_of(const std::string& name) {
    static const std::map<std::string, Fields> listed = [] {
        std::map<std::string, Fields> lines{{"org.starwright.XFunctions", {"interface"}}};
        std::ifstream file(TYPE_LIST);
        for (std::string line; std::getline(file, line);) {
            const std::vector<std::string_view> fields = starwright::split(line, "\t");
            lines[std::string(fields.at(1))].assign(fields.begin(), fields.end());
        }
        return lines;
    }();
    if (name.starts_with("[]") || kinds().contains(name)) {
        return {name.starts_with("[]") ? "sequence" : name};
    }
    const auto found = listed.find(name);
    return found == listed.end() ? Fields{} : found->second;
}

std::string ascii(const rtl_uString* text) {
    const sal_Unicode* units = text->buffer;
    std::string bytes;
    for (sal_Int32 i = 0; i < text->length; ++i) {
        bytes += static_cast<char>(units[i]);
    }
    return bytes;
}

rtl_uString* kept_string(const std::string& bytes) {
    rtl_uString* text = nullptr;
    rtl_string2UString(&text, bytes.data(), static_cast<sal_Int32>(bytes.size()),
                       RTL_TEXTENCODING_UTF8, 0);
    return text;
}

struct Described {
    union {
        typelib_InterfaceMethodTypeDescription method{};
        typelib_TypeDescription plain;
        typelib_IndirectTypeDescription sequence;
        typelib_CompoundTypeDescription compound;
    };
    std::vector<typelib_MethodParameter> parameters;
    std::vector<sal_Int32> offsets;
    std::vector<Type> member_types;
    std::vector<rtl_uString*> member_names;
    std::vector<void*> holders; // a block for each holder, so that a leak of one is counted
};

// NOLINTBEGIN(misc-no-recursion): types nest.

Described& described(Type type);

/// As a C compiler does, with the base as the first member.
void lay_out(Described& made, const Fields& fields) {
    const auto place = [&made](const typelib_TypeDescription& member) {
        const sal_Int32 step = member.nAlignment;
        const sal_Int32 offset = (made.plain.nSize + step - 1) / step * step;
        made.plain.nSize = offset + member.nSize;
        made.plain.nAlignment = std::max(made.plain.nAlignment, step);
        return offset;
    };
    if (!fields.at(2).empty()) {
        made.compound.pBaseTypeDescription = &described(type_named(fields[2])).compound;
        place(made.compound.pBaseTypeDescription->aBase);
    }
    for (std::size_t i = 3; i < fields.size(); i += 2) {
        made.member_types.push_back(type_named(fields[i]));
        made.member_names.push_back(kept_string(fields.at(i + 1)));
        made.offsets.push_back(place(described(made.member_types.back()).plain));
    }
    typelib_TypeDescription padding{};
    padding.nAlignment = made.plain.nAlignment;
    place(padding);
    made.compound.nMembers = static_cast<sal_Int32>(made.offsets.size());
    made.compound.pMemberOffsets = made.offsets.data();
    made.compound.ppTypeRefs = made.member_types.data();
    made.compound.ppMemberNames = made.member_names.data();
}

void list_parameters(Described& made, const Fields& fields) {
    for (std::size_t i = 3; i < fields.size(); i += 2) {
        made.parameters.push_back({nullptr, type_named(fields[i]),
                                   static_cast<sal_Bool>(fields.at(i + 1) != "out"),
                                   static_cast<sal_Bool>(fields.at(i + 1) != "in")});
    }
    made.method.aBase.pMemberName = kept_string(fields[1].substr(fields[1].find("::") + 2));
    made.method.pReturnTypeRef = type_named(fields.at(2));
    made.method.nParams = static_cast<sal_Int32>(made.parameters.size());
    made.method.pParams = made.parameters.data();
}

Described& described(Type type) {
    static std::map<Type, Described> all;
    const auto [entry, is_new] = all.try_emplace(type);
    Described& made = entry->second;
    if (is_new) {
        const std::string name = ascii(type->pTypeName);
        const Fields fields = fields_of(name);
        made.plain.eTypeClass = type->eTypeClass;
        made.plain.pTypeName = type->pTypeName;
        made.plain.pWeakRef = type;
        made.plain.nSize = kinds().at(fields[0]).size;
        made.plain.nAlignment = std::clamp(made.plain.nSize, sal_Int32{1}, sal_Int32{8});
        if (fields[0] == "sequence") {
            made.sequence.pType = type_named(name.substr(2));
        } else if (fields[0] == "method") {
            list_parameters(made, fields);
        } else if (fields[0] == "struct" || fields[0] == "exception") {
            lay_out(made, fields);
        }
    }
    return made;
}

// NOLINTEND(misc-no-recursion)

} // namespace

Type& type_named(const std::string& name) {
    static std::map<std::string, Type> types;
    Type& type = types[name];
    if (type == nullptr) {
        if (fields_of(name).empty()) {
            std::cerr << "The stand-in has no type " << name << '\n';
            std::abort();
        }
        type = new typelib_TypeDescriptionReference{};
        type->eTypeClass = kinds().at(fields_of(name).at(0)).type_class;
        type->pTypeName = kept_string(name);
    }
    return type;
}

const typelib_TypeDescription& description_of(Type type) {
    return described(type).plain;
}

const typelib_CompoundTypeDescription& compound_of(Type type) {
    return described(type).compound;
}

Type element_of(Type sequence) {
    return described(sequence).sequence.pType;
}

} // namespace stand_in

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the SDK has its own style.

stand_in::Type* typelib_static_type_getByTypeClass(typelib_TypeClass type_class) noexcept {
    const auto kind = std::ranges::find(stand_in::kinds(), type_class,
                                        [](const auto& each) { return each.second.type_class; });
    return &stand_in::type_named(
        type_class == typelib_TypeClass_INTERFACE ? "com.sun.star.uno.XInterface" : kind->first);
}

void typelib_typedescription_getByName(typelib_TypeDescription** description,
                                       rtl_uString* name) noexcept {
    if (!stand_in::fields_of(stand_in::ascii(name)).empty()) {
        stand_in::Described& found =
            stand_in::described(stand_in::type_named(stand_in::ascii(name)));
        found.holders.push_back(rtl_allocateMemory(1));
        *description = &found.plain;
    }
}

void typelib_typedescription_release(typelib_TypeDescription* description) noexcept {
    std::vector<void*>& holders = stand_in::described(description->pWeakRef).holders;
    rtl_freeMemory(holders.at(holders.size() - 1));
    holders.pop_back();
}

void typelib_typedescriptionreference_new(stand_in::Type* type, typelib_TypeClass /*type_class*/,
                                          rtl_uString* name) noexcept {
    *type = stand_in::type_named(stand_in::ascii(name));
}

void typelib_typedescriptionreference_newByAsciiName(stand_in::Type* type,
                                                     typelib_TypeClass /*type_class*/,
                                                     const char* name) noexcept {
    *type = stand_in::type_named(name);
}

void typelib_typedescriptionreference_release(stand_in::Type /*type*/) noexcept {}

sal_Bool
typelib_typedescriptionreference_equals(const typelib_TypeDescriptionReference* one,
                                        const typelib_TypeDescriptionReference* other) noexcept {
    return static_cast<sal_Bool>(one == other);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
