// Stands in for cppu3.dll: making, copying and destroying values.

#include "windows/typelib.hpp"

#include <rtl/alloc.h>
#include <rtl/ustring.h>
#include <uno/any2.h>
#include <uno/data.h>
#include <uno/dispatcher.h>
#include <uno/sequence2.h>

#include <cstring>

namespace {

using stand_in::Type;

std::size_t size_of(Type type) {
    return static_cast<std::size_t>(stand_in::description_of(type).nSize);
}

template <typename Value>
Value*& pointer_at(void* slot) {
    return *static_cast<Value**>(slot);
}

void* offset_by(void* value, std::size_t bytes) {
    return value == nullptr ? nullptr : static_cast<char*>(value) + bytes;
}

// NOLINTBEGIN(misc-no-recursion): values nest, as their types do.

/// Calls `use` with each member's offset and type. Any other value has none.
template <typename Use>
void for_each_member(Type type, Use use) {
    if (type->eTypeClass != typelib_TypeClass_STRUCT &&
        type->eTypeClass != typelib_TypeClass_EXCEPTION) {
        return;
    }
    for (const auto* level = &stand_in::compound_of(type); level != nullptr;
         level = level->pBaseTypeDescription) {
        for (sal_Int32 i = 0; i < level->nMembers; ++i) {
            use(static_cast<std::size_t>(level->pMemberOffsets[i]), level->ppTypeRefs[i]);
        }
    }
}

void construct_default(void* target, Type type) {
    std::memset(target, 0, size_of(type));
    if (type->eTypeClass == typelib_TypeClass_STRING) {
        rtl_uString_newFromStr_WithLength(&pointer_at<rtl_uString>(target), nullptr, 0);
    } else if (type->eTypeClass == typelib_TypeClass_SEQUENCE) {
        uno_type_sequence_construct(&pointer_at<uno_Sequence>(target), type, nullptr, 0, nullptr);
    } else if (type->eTypeClass == typelib_TypeClass_TYPE) {
        *static_cast<Type*>(target) = stand_in::type_named("void");
    } else if (type->eTypeClass == typelib_TypeClass_ANY) {
        uno_type_any_construct(static_cast<uno_Any*>(target), nullptr, nullptr, nullptr);
    }
    for_each_member(type, [target](std::size_t offset, Type member) {
        construct_default(offset_by(target, offset), member);
    });
}

/// A copy of `source`, or without one the type's default.
void construct(void* target, void* source, Type type) {
    if (source == nullptr) {
        construct_default(target, type);
        return;
    }
    std::memcpy(target, source, size_of(type));
    if (type->eTypeClass == typelib_TypeClass_STRING) {
        rtl_uString_acquire(pointer_at<rtl_uString>(source));
    } else if (type->eTypeClass == typelib_TypeClass_SEQUENCE) {
        ++pointer_at<uno_Sequence>(source)->nRefCount;
    } else if (type->eTypeClass == typelib_TypeClass_ANY) {
        uno_type_any_construct(static_cast<uno_Any*>(target), source, type, nullptr);
    } else if (type->eTypeClass == typelib_TypeClass_INTERFACE) {
        if (auto* object = pointer_at<uno_Interface>(source)) {
            object->acquire(object);
        }
    }
    for_each_member(type, [target, source](std::size_t offset, Type member) {
        construct(offset_by(target, offset), offset_by(source, offset), member);
    });
}

void destruct(void* value, Type type) {
    if (type->eTypeClass == typelib_TypeClass_STRING) {
        rtl_uString_release(pointer_at<rtl_uString>(value));
    } else if (type->eTypeClass == typelib_TypeClass_SEQUENCE) {
        if (auto* sequence = pointer_at<uno_Sequence>(value); --sequence->nRefCount == 0) {
            Type element = stand_in::element_of(type);
            char* slot = sequence->elements;
            for (sal_Int32 i = 0; i < sequence->nElements; ++i, slot += size_of(element)) {
                destruct(slot, element);
            }
            rtl_freeMemory(sequence);
        }
    } else if (type->eTypeClass == typelib_TypeClass_ANY) {
        auto* any = static_cast<uno_Any*>(value);
        destruct(any->pData, any->pType);
        if (any->pData != &any->pReserved) {
            rtl_freeMemory(any->pData);
        }
    } else if (type->eTypeClass == typelib_TypeClass_INTERFACE) {
        if (auto* object = pointer_at<uno_Interface>(value)) {
            object->release(object);
        }
    }
    for_each_member(type, [value](std::size_t offset, Type member) {
        destruct(offset_by(value, offset), member);
    });
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the SDK has its own style.

void uno_type_any_construct(uno_Any* any, void* source, Type type,
                            uno_AcquireFunc /*acquire*/) noexcept {
    if (type != nullptr &&
        type->eTypeClass == typelib_TypeClass_ANY) { // An any never holds an any.
        const auto* inner = static_cast<uno_Any*>(source);
        type = inner != nullptr ? inner->pType : nullptr;
        source = inner != nullptr ? inner->pData : nullptr;
    }
    any->pType = type != nullptr ? type : stand_in::type_named("void");
    const std::size_t bytes = size_of(any->pType);
    any->pData = bytes <= sizeof(void*) ? &any->pReserved : rtl_allocateMemory(bytes);
    construct(any->pData, source, any->pType);
}

void uno_type_any_assign(uno_Any* any, void* source, Type type, uno_AcquireFunc acquire,
                         uno_ReleaseFunc /*release*/) noexcept {
    destruct(any, stand_in::type_named("any"));
    uno_type_any_construct(any, source, type, acquire);
}

void uno_type_copyData(void* target, void* source, Type type,
                       uno_AcquireFunc /*acquire*/) noexcept {
    construct(target, source, type);
}

/// It has only the conversions that Starwright needs, so that a test never passes on a guess.
sal_Bool uno_type_assignData(void* target, Type type, void* source, Type source_type,
                             uno_QueryInterfaceFunc /*query*/, uno_AcquireFunc /*acquire*/,
                             uno_ReleaseFunc /*release*/) noexcept {
    const auto converts = [&](typelib_TypeClass from, typelib_TypeClass to) {
        return source_type->eTypeClass == from && type->eTypeClass == to;
    };
    if (type == source_type || converts(typelib_TypeClass_INTERFACE, typelib_TypeClass_INTERFACE)) {
        destruct(target, type);
        construct(target, source, type);
    } else if (converts(typelib_TypeClass_SHORT, typelib_TypeClass_LONG)) {
        *static_cast<sal_Int32*>(target) = *static_cast<sal_Int16*>(source);
    } else if (converts(typelib_TypeClass_LONG, typelib_TypeClass_DOUBLE)) {
        *static_cast<double*>(target) = *static_cast<sal_Int32*>(source);
    } else {
        return sal_False;
    }
    return sal_True;
}

void uno_type_destructData(void* value, Type type, uno_ReleaseFunc /*release*/) noexcept {
    destruct(value, type);
}

sal_Bool uno_type_sequence_construct(uno_Sequence** sequence, Type type, void* elements,
                                     sal_Int32 length, uno_AcquireFunc /*acquire*/) noexcept {
    Type element = stand_in::element_of(type);
    const std::size_t bytes = static_cast<std::size_t>(length) * size_of(element);
    *sequence = static_cast<uno_Sequence*>(rtl_allocateMemory(sizeof(uno_Sequence) + bytes));
    (*sequence)->nRefCount = 1;
    (*sequence)->nElements = length;
    for (std::size_t offset = 0; offset < bytes; offset += size_of(element)) {
        construct(offset_by((*sequence)->elements, offset), offset_by(elements, offset), element);
    }
    return sal_True;
}

void uno_type_sequence_assign(uno_Sequence** target, uno_Sequence* source, Type type,
                              uno_ReleaseFunc /*release*/) noexcept {
    ++source->nRefCount;
    destruct(target, type);
    *target = source;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
// NOLINTEND(misc-no-recursion)
