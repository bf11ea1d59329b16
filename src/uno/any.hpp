// A UNO value of any type, owned. Every name of a type or a method here is without its leading
// "com.sun.star.".
#pragma once

#include "input/table.hpp"
#include "uno/reference.hpp"
#include "uno/types.hpp"

#include <array>
#include <initializer_list>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace starwright::uno {

/// An exception that LibreOffice raised, as "its type: its message".
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Asking for a type that it does not hold throws `std::logic_error`.
class Any {
public:
    /// Void. As an argument, it stands for that type's default, such as no object.
    Any() : Any(nullptr, nullptr) {}
    Any(bool value);
    Any(int value); // As an argument, it also serves for a short or an enum.
    Any(double value);
    Any(std::string_view text);
    Any(const std::string& text) : Any(std::string_view(text)) {}
    Any(const char* text) : Any(std::string_view(text)) {}
    Any(const Reference& object);

    /// Copies `data`, or without it holds the type's default.
    Any(void* data, Type type) { uno_type_any_construct(&any_, data, type, nullptr); }

    Any(const Any& other) : Any(other.any_.pData, other.any_.pType) {}
    Any& operator=(const Any& other);
    ~Any();

    [[nodiscard]] Type type() const { return any_.pType; }
    [[nodiscard]] bool holds(typelib_TypeClass kind) const { return type()->eTypeClass == kind; }

    /// Where a value of type `as` is: the any itself if that is "any", and otherwise its content.
    [[nodiscard]] void* data(Type as) const;

    /// As another type, where UNO or the constructors above allow it.
    [[nodiscard]] Any as(Type wanted) const;

    [[nodiscard]] bool flag() const;
    [[nodiscard]] int whole() const; // from a byte, a short, a long or an enum
    [[nodiscard]] double number() const;
    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::string_view bytes() const;
    [[nodiscard]] std::vector<Any> items() const;
    [[nodiscard]] Any field(std::string_view name) const;

    /// Whether it holds an object, and that has the interface.
    [[nodiscard]] bool offers(std::string_view interface_name) const;

    /// Whether both hold an object, and it is the same one.
    [[nodiscard]] bool is_same_object(const Any& other) const;

    /// Calls the object that it holds: call("table.XCellRange::getCellByPosition", 0, 0).
    /// Name the interface that declares the method. Throws `Failure`.
    template <typename... Arguments>
    // NOLINTNEXTLINE(modernize-use-nodiscard): many methods return nothing.
    Any call(std::string_view method, const Arguments&... arguments) const {
        const std::array<Any, sizeof...(Arguments)> values{Any(arguments)...};
        return invoke(method, values);
    }

    /// A property, through XPropertySet.
    [[nodiscard]] Any get(std::string_view property) const;
    void set(std::string_view property, const Any& value) const;

private:
    [[nodiscard]] Any invoke(std::string_view method, std::span<const Any> arguments) const;
    [[nodiscard]] Reference query(std::string_view interface_name) const;

    mutable uno_Any any_{};
};

struct Named {
    std::string_view name;
    Any value;
};

/// A struct. The fields left out have their defaults.
Any structure(std::string_view type_name, std::initializer_list<Named> fields);

/// `type_name` is the sequence's own, in full: "[]string", "[]com.sun.star.beans.NamedValue".
Any sequence(std::string_view type_name, std::span<const Any> items);

/// A sequence of beans.PropertyValue.
Any properties(std::initializer_list<Named> values);

/// All that a container.XIndexAccess holds.
std::vector<Any> members_of(const Any& container);

Any byte_sequence(std::string_view bytes);

/// For a property that insists on its type.
Any short_of(int value);
Any enum_of(std::string_view type_name, int value);

/// From a sequence of beans.NamedValue or beans.PropertyValue. Void if it has no such name.
Any named_value(const Any& values, std::string_view name);

} // namespace starwright::uno
