// UNO's values, for the code that plays LibreOffice's part.
#pragma once

#include "sheet/value.hpp"

#include <rtl/ustring.h>
#include <typelib/typedescription.h>
#include <uno/any2.h>
#include <uno/sequence2.h>

#include <span>
#include <string>

namespace starwright::test::host {

using Type = typelib_TypeDescriptionReference*;

Type simple(typelib_TypeClass type_class);
Type named(typelib_TypeClass type_class, const char* name);
Type sequence_type(const char* name);

rtl_uString* new_string(const std::string& utf8);
std::string utf8(const rtl_uString* text);

template <typename Element>
std::span<Element> elements(uno_Sequence* sequence) {
    return {static_cast<Element*>(static_cast<void*>(sequence->elements)),
            static_cast<std::size_t>(sequence->nElements)};
}

void destroy(uno_Any& any);

/// Each replaces what the any holds.
void put(uno_Any& any, sheet::Omitted nothing);
void put(uno_Any& any, double value);
void put(uno_Any& any, const std::string& value);
void put(uno_Any& any, const Table& table);
void put(uno_Any& any, const std::vector<sheet::OneInput>& rest);

/// What a cell would show, as `test::call` writes it.
std::string shown(const uno_Any& any);

} // namespace starwright::test::host
