#include "uno/types.hpp"

#include "base/text.hpp"

#include <boost/container/small_vector.hpp>
#include <boost/nowide/utf/convert.hpp>
#include <uno/data.h>

#include <new>

namespace starwright::uno {

Type named_type(typelib_TypeClass type_class, std::string_view name) {
    Type type = nullptr;
    typelib_typedescriptionreference_new(&type, type_class, to_uno(name).get());
    return type;
}

Type row_type() {
    static Type type = named_type(typelib_TypeClass_SEQUENCE, "[]any");
    return type;
}

Type table_type() {
    static Type type = named_type(typelib_TypeClass_SEQUENCE, "[][]any");
    return type;
}

String to_uno(std::string_view utf8) {
    boost::container::small_vector<sal_Unicode, 64> units;
    if (is_plain(utf8)) {
        units.assign(utf8.begin(), utf8.end());
    } else {
        const std::u16string utf16 =
            boost::nowide::utf::convert_string<char16_t>(utf8.data(), utf8.data() + utf8.size());
        units.assign(utf16.begin(), utf16.end());
    }
    rtl_uString* text = nullptr;
    rtl_uString_newFromStr_WithLength(&text, units.data(), static_cast<sal_Int32>(units.size()));
    if (text == nullptr) {
        throw std::bad_alloc();
    }
    return String(text);
}

std::string to_utf8(const rtl_uString* text) {
    const std::span<const sal_Unicode> units = units_of(text);
    if (std::ranges::all_of(units, [](sal_Unicode unit) { return unit < 0x80; })) {
        return {units.begin(), units.end()};
    }
    return boost::nowide::utf::convert_string<char>(units.data(), units.data() + units.size());
}

void ReleaseSequence::operator()(uno_Sequence* sequence) const {
    uno_type_destructData(&sequence, type, nullptr);
}

Sequence new_sequence(Type type, int size) {
    uno_Sequence* sequence = nullptr;
    if (uno_type_sequence_construct(&sequence, type, nullptr, size, nullptr) == 0) {
        throw std::bad_alloc();
    }
    return {sequence, {type}};
}

} // namespace starwright::uno
