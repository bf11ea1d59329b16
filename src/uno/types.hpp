// UNO's strings, types and sequences, through the SDK's C interface.
#pragma once

#include <rtl/ustring.h>
#include <typelib/typedescription.h>
#include <uno/any2.h>
#include <uno/sequence2.h>

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace starwright::uno {

using Type = typelib_TypeDescriptionReference*;

/// The caller releases the reference, or keeps it for the life of the process.
Type named_type(typelib_TypeClass type_class, std::string_view name);

template <typelib_TypeClass Class>
Type simple_type() {
    static Type type = *typelib_static_type_getByTypeClass(Class); // That takes a lock.
    return type;
}

/// sequence<any>
Type row_type();

/// sequence<sequence<any>>
Type table_type();

struct ReleaseString {
    void operator()(rtl_uString* text) const { rtl_uString_release(text); }
};
using String = std::unique_ptr<rtl_uString, ReleaseString>;

inline std::span<const sal_Unicode> units_of(const rtl_uString* text) {
    return {text->buffer, static_cast<std::size_t>(text->length)};
}

inline bool spells(const rtl_uString* text, std::string_view ascii) {
    return std::ranges::equal(units_of(text), ascii);
}

String to_uno(std::string_view utf8);
std::string to_utf8(const rtl_uString* text);

struct ReleaseSequence {
    Type type;
    void operator()(uno_Sequence* sequence) const;
};
using Sequence = std::unique_ptr<uno_Sequence, ReleaseSequence>;

/// A sequence of `size` default elements.
Sequence new_sequence(Type type, int size);

template <typename Element>
std::span<Element> elements(uno_Sequence* sequence) {
    return {static_cast<Element*>(static_cast<void*>(sequence->elements)),
            static_cast<std::size_t>(sequence->nElements)};
}

/// What an argument slot or an any's data points to.
template <typename Value>
Value value_at(void* slot) {
    return *static_cast<Value*>(slot);
}

} // namespace starwright::uno
