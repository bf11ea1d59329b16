#include "uno/any.hpp"

#include "base/join.hpp"
#include "uno/description.hpp"

#include <uno/data.h>

#include <algorithm>

namespace starwright::uno {
namespace {

[[noreturn]] void mismatch(Type held, std::string_view wanted) {
    throw std::logic_error(cat("a ", to_utf8(held->pTypeName), " is no ", wanted));
}

template <typelib_TypeClass Class, typename Value>
Value content(const Any& any) {
    const Any converted = any.as(simple_type<Class>());
    return value_at<Value>(converted.data(simple_type<Class>()));
}

/// Replaces the value at `slot`, whose type is `type`.
void assign(void* slot, Type type, const Any& value) {
    const Any converted = value.as(type);
    uno_type_assignData(slot, type, converted.data(type), type, nullptr, nullptr, nullptr);
}

struct Slot {
    void* data;
    Type type;
};

/// The slot's type lasts as long as `description`.
Slot member(const Any& any, const Description& description, std::string_view name) {
    if (!any.holds(typelib_TypeClass_STRUCT) && !any.holds(typelib_TypeClass_EXCEPTION)) {
        mismatch(any.type(), "struct");
    }
    for (const auto* level = &as_kind<typelib_CompoundTypeDescription>(description.get());
         level != nullptr; level = level->pBaseTypeDescription) {
        for (sal_Int32 i = 0; i < level->nMembers; ++i) {
            if (spells(level->ppMemberNames[i], name)) {
                return {static_cast<char*>(any.data(any.type())) + level->pMemberOffsets[i],
                        level->ppTypeRefs[i]};
            }
        }
    }
    mismatch(any.type(), cat("struct with a ", name));
}

/// Calls `use` with the slot of each element.
template <typename Use>
void for_each_element(uno_Sequence* sequence, const Description& description, Use use) {
    Type element = as_kind<typelib_IndirectTypeDescription>(description.get()).pType;
    const std::ptrdiff_t size = describe(element)->nSize;
    char* first = sequence->elements;
    for (std::ptrdiff_t i = 0; i < sequence->nElements; ++i) {
        use(Slot{first + i * size, element});
    }
}

Any holding(const Sequence& owner) {
    uno_Sequence* sequence = owner.get();
    return {&sequence, owner.get_deleter().type};
}

} // namespace

Any::Any(bool value) {
    auto flag = static_cast<sal_Bool>(value);
    uno_type_any_construct(&any_, &flag, simple_type<typelib_TypeClass_BOOLEAN>(), nullptr);
}

Any::Any(int value) {
    sal_Int32 whole = value;
    uno_type_any_construct(&any_, &whole, simple_type<typelib_TypeClass_LONG>(), nullptr);
}

Any::Any(double value) : Any(&value, simple_type<typelib_TypeClass_DOUBLE>()) {}

Any::Any(std::string_view text) {
    const String owner = to_uno(text);
    rtl_uString* value = owner.get();
    uno_type_any_construct(&any_, &value, simple_type<typelib_TypeClass_STRING>(), nullptr);
}

Any::Any(const Reference& object) {
    uno_Interface* value = object.get();
    uno_type_any_construct(&any_, &value, simple_type<typelib_TypeClass_INTERFACE>(), nullptr);
}

Any& Any::operator=(const Any& other) {
    if (this != &other) {
        uno_type_any_assign(&any_, other.any_.pData, other.type(), nullptr, nullptr);
    }
    return *this;
}

Any::~Any() {
    uno_type_destructData(&any_, simple_type<typelib_TypeClass_ANY>(), nullptr);
}

void* Any::data(Type as) const {
    return as->eTypeClass == typelib_TypeClass_ANY ? &any_ : any_.pData;
}

Any Any::as(Type wanted) const {
    const typelib_TypeClass kind = wanted->eTypeClass;
    if (kind == typelib_TypeClass_ANY ||
        typelib_typedescriptionreference_equals(wanted, type()) != 0) {
        return *this;
    }
    if (holds(typelib_TypeClass_LONG) && kind == typelib_TypeClass_ENUM) {
        return {any_.pData, wanted};
    }
    if (holds(typelib_TypeClass_LONG) && kind == typelib_TypeClass_SHORT) {
        auto narrow = static_cast<sal_Int16>(value_at<sal_Int32>(any_.pData));
        return {&narrow, wanted};
    }
    Any converted(nullptr, wanted);
    if (!holds(typelib_TypeClass_VOID) &&
        uno_type_assignData(converted.data(wanted), wanted, any_.pData, type(), nullptr, nullptr,
                            nullptr) == 0) {
        mismatch(type(), to_utf8(wanted->pTypeName));
    }
    return converted;
}

bool Any::flag() const {
    return content<typelib_TypeClass_BOOLEAN, sal_Bool>(*this) != 0;
}

int Any::whole() const {
    return holds(typelib_TypeClass_ENUM) ? value_at<sal_Int32>(any_.pData)
                                         : content<typelib_TypeClass_LONG, sal_Int32>(*this);
}

double Any::number() const {
    return content<typelib_TypeClass_DOUBLE, double>(*this);
}

std::string Any::text() const {
    const Any converted = as(simple_type<typelib_TypeClass_STRING>());
    return to_utf8(value_at<rtl_uString*>(converted.any_.pData));
}

std::string_view Any::bytes() const {
    if (!spells(type()->pTypeName, "[]byte")) {
        mismatch(type(), "[]byte");
    }
    const std::span<char> content = elements<char>(value_at<uno_Sequence*>(any_.pData));
    return {content.data(), content.size()};
}

std::vector<Any> Any::items() const {
    if (!holds(typelib_TypeClass_SEQUENCE)) {
        mismatch(type(), "sequence");
    }
    auto* content = value_at<uno_Sequence*>(any_.pData);
    std::vector<Any> found;
    found.reserve(static_cast<std::size_t>(content->nElements));
    for_each_element(content, describe(type()),
                     [&found](Slot slot) { found.emplace_back(slot.data, slot.type); });
    return found;
}

Any Any::field(std::string_view name) const {
    const Description description = describe(type());
    const Slot slot = member(*this, description, name);
    return {slot.data, slot.type};
}

Any structure(std::string_view type_name, std::initializer_list<Named> fields) {
    const Description description = describe(full_name(type_name));
    Any made(nullptr, description->pWeakRef);
    for (const Named& field : fields) {
        const Slot slot = member(made, description, field.name);
        assign(slot.data, slot.type, field.value);
    }
    return made;
}

Any sequence(std::string_view type_name, std::span<const Any> items) {
    const Description description = describe(type_name);
    const Sequence made = new_sequence(description->pWeakRef, static_cast<int>(items.size()));
    auto item = items.begin();
    for_each_element(made.get(), description,
                     [&item](Slot slot) { assign(slot.data, slot.type, *item++); });
    return holding(made);
}

Any properties(std::initializer_list<Named> values) {
    std::vector<Any> items;
    for (const Named& value : values) {
        items.push_back(
            structure("beans.PropertyValue", {{"Name", value.name}, {"Value", value.value}}));
    }
    return sequence("[]com.sun.star.beans.PropertyValue", items);
}

Any byte_sequence(std::string_view bytes) {
    const Description description = describe("[]byte");
    const Sequence made = new_sequence(description->pWeakRef, static_cast<int>(bytes.size()));
    std::ranges::copy(bytes, elements<char>(made.get()).begin());
    return holding(made);
}

Any short_of(int value) {
    return Any(value).as(simple_type<typelib_TypeClass_SHORT>());
}

Any enum_of(std::string_view type_name, int value) {
    return Any(value).as(describe(full_name(type_name))->pWeakRef);
}

Any named_value(const Any& values, std::string_view name) {
    for (const Any& each : values.items()) {
        if (each.field("Name").text() == name) {
            return each.field("Value");
        }
    }
    return {};
}

} // namespace starwright::uno
