// Stands in for cppu3.dll: types, anys and sequences, for the few types that Starwright uses.
// It aborts on any other, so that a test never passes on a guess.

#include <rtl/alloc.h>
#include <rtl/ustring.h>
#include <typelib/typedescription.h>
#include <uno/any2.h>
#include <uno/data.h>
#include <uno/dispatcher.h>
#include <uno/sequence2.h>

#include <cstdlib>
#include <cstring>
#include <map>
#include <string>

namespace {

using Type = typelib_TypeDescriptionReference*;

/// com.sun.star.lang.IllegalArgumentException has a message, a context and a short.
constexpr std::size_t exception_bytes = 24;

std::string ascii(const rtl_uString* text) {
    const sal_Unicode* units = text->buffer;
    std::string bytes;
    for (sal_Int32 i = 0; i < text->length; ++i) {
        bytes += static_cast<char>(units[i]);
    }
    return bytes;
}

/// As in LibreOffice, there is one reference for each name. Here it is never freed.
Type& type_named(typelib_TypeClass type_class, const std::string& name) {
    static std::map<std::string, Type> types;
    Type& type = types[name];
    if (type == nullptr) {
        type = new typelib_TypeDescriptionReference{};
        type->eTypeClass = type_class;
        rtl_string2UString(&type->pTypeName, name.data(), static_cast<sal_Int32>(name.size()),
                           RTL_TEXTENCODING_UTF8, 0);
    }
    return type;
}

Type element_type(Type sequence) {
    const std::string name = ascii(sequence->pTypeName).substr(2);
    const std::map<std::string, typelib_TypeClass> classes{{"[]any", typelib_TypeClass_SEQUENCE},
                                                           {"any", typelib_TypeClass_ANY},
                                                           {"byte", typelib_TypeClass_BYTE},
                                                           {"type", typelib_TypeClass_TYPE}};
    return type_named(classes.at(name), name);
}

std::size_t size_of(Type type) {
    switch (type->eTypeClass) {
    case typelib_TypeClass_VOID:
        return 0;
    case typelib_TypeClass_BYTE:
        return 1;
    case typelib_TypeClass_DOUBLE:
    case typelib_TypeClass_INTERFACE:
    case typelib_TypeClass_SEQUENCE:
    case typelib_TypeClass_STRING:
    case typelib_TypeClass_TYPE:
        return 8;
    case typelib_TypeClass_ANY:
        return sizeof(uno_Any);
    case typelib_TypeClass_EXCEPTION:
        return exception_bytes;
    default:
        std::abort();
    }
}

template <typename Value>
Value* pointer_at(void* slot) {
    return *static_cast<Value**>(slot);
}

// NOLINTBEGIN(misc-no-recursion): values nest, as their types do.

void copy(void* target, void* source, Type type) {
    std::memcpy(target, source, size_of(type));
    switch (type->eTypeClass) {
    case typelib_TypeClass_STRING:
    case typelib_TypeClass_EXCEPTION: // Its message comes first.
        rtl_uString_acquire(pointer_at<rtl_uString>(source));
        break;
    case typelib_TypeClass_SEQUENCE:
        ++pointer_at<uno_Sequence>(source)->nRefCount;
        break;
    case typelib_TypeClass_INTERFACE:
        pointer_at<uno_Interface>(source)->acquire(pointer_at<uno_Interface>(source));
        break;
    case typelib_TypeClass_ANY: {
        const auto* any = static_cast<uno_Any*>(source);
        uno_type_any_construct(static_cast<uno_Any*>(target), any->pData, any->pType, nullptr);
        break;
    }
    default:
        break;
    }
}

void destroy(void* value, Type type) {
    switch (type->eTypeClass) {
    case typelib_TypeClass_STRING:
    case typelib_TypeClass_EXCEPTION:
        rtl_uString_release(pointer_at<rtl_uString>(value));
        break;
    case typelib_TypeClass_SEQUENCE:
        if (auto* sequence = pointer_at<uno_Sequence>(value); --sequence->nRefCount == 0) {
            Type element = element_type(type);
            char* slot = sequence->elements;
            for (sal_Int32 i = 0; i < sequence->nElements; ++i, slot += size_of(element)) {
                destroy(slot, element);
            }
            rtl_freeMemory(sequence);
        }
        break;
    case typelib_TypeClass_INTERFACE:
        pointer_at<uno_Interface>(value)->release(pointer_at<uno_Interface>(value));
        break;
    case typelib_TypeClass_ANY: {
        auto* any = static_cast<uno_Any*>(value);
        destroy(any->pData, any->pType);
        if (any->pData != &any->pReserved) {
            rtl_freeMemory(any->pData);
        }
        break;
    }
    default:
        break;
    }
}

void construct_default(void* slot, Type type) {
    if (type->eTypeClass == typelib_TypeClass_ANY) {
        uno_type_any_construct(static_cast<uno_Any*>(slot), nullptr, nullptr, nullptr);
    } else if (type->eTypeClass == typelib_TypeClass_SEQUENCE) {
        uno_type_sequence_construct(static_cast<uno_Sequence**>(slot), type, nullptr, 0, nullptr);
    } else {
        std::abort();
    }
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the SDK has its own style.

Type* typelib_static_type_getByTypeClass(typelib_TypeClass type_class) noexcept {
    const std::map<typelib_TypeClass, std::string> names{{typelib_TypeClass_VOID, "void"},
                                                         {typelib_TypeClass_DOUBLE, "double"},
                                                         {typelib_TypeClass_STRING, "string"},
                                                         {typelib_TypeClass_TYPE, "type"},
                                                         {typelib_TypeClass_ANY, "any"}};
    return &type_named(type_class, names.at(type_class));
}

void typelib_typedescriptionreference_new(Type* type, typelib_TypeClass type_class,
                                          rtl_uString* name) noexcept {
    *type = type_named(type_class, ascii(name));
}

void typelib_typedescriptionreference_newByAsciiName(Type* type, typelib_TypeClass type_class,
                                                     const char* name) noexcept {
    *type = type_named(type_class, name);
}

void typelib_typedescriptionreference_release(Type /*type*/) noexcept {}

sal_Bool
typelib_typedescriptionreference_equals(const typelib_TypeDescriptionReference* one,
                                        const typelib_TypeDescriptionReference* other) noexcept {
    return static_cast<sal_Bool>(one == other);
}

void uno_type_any_construct(uno_Any* any, void* source, Type type,
                            uno_AcquireFunc /*acquire*/) noexcept {
    any->pType = type != nullptr ? type : type_named(typelib_TypeClass_VOID, "void");
    const std::size_t bytes = size_of(any->pType);
    any->pData = bytes <= sizeof(void*) ? &any->pReserved : rtl_allocateMemory(bytes);
    if (source == nullptr && bytes > 0) {
        std::abort();
    }
    if (source != nullptr) {
        copy(any->pData, source, any->pType);
    }
}

void uno_type_any_assign(uno_Any* any, void* source, Type type, uno_AcquireFunc acquire,
                         uno_ReleaseFunc /*release*/) noexcept {
    destroy(any, type_named(typelib_TypeClass_ANY, "any"));
    uno_type_any_construct(any, source, type, acquire);
}

void uno_type_destructData(void* value, Type type, uno_ReleaseFunc /*release*/) noexcept {
    destroy(value, type);
}

sal_Bool uno_type_sequence_construct(uno_Sequence** sequence, Type type, void* elements,
                                     sal_Int32 length, uno_AcquireFunc /*acquire*/) noexcept {
    Type element = element_type(type);
    const std::size_t bytes = static_cast<std::size_t>(length) * size_of(element);
    *sequence = static_cast<uno_Sequence*>(rtl_allocateMemory(sizeof(uno_Sequence) + bytes));
    (*sequence)->nRefCount = 1;
    (*sequence)->nElements = length;
    char* slots = (*sequence)->elements;
    for (std::size_t offset = 0; offset < bytes; offset += size_of(element)) {
        if (elements != nullptr) {
            copy(slots + offset, static_cast<char*>(elements) + offset, element);
        } else {
            construct_default(slots + offset, element);
        }
    }
    return sal_True;
}

void uno_type_sequence_assign(uno_Sequence** target, uno_Sequence* source, Type type,
                              uno_ReleaseFunc /*release*/) noexcept {
    ++source->nRefCount;
    destroy(target, type);
    *target = source;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
// NOLINTEND(misc-no-recursion)
