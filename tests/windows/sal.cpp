// Stands in for sal3.dll: memory and strings.

#include "windows/stand_ins.hpp"

#include <boost/nowide/utf/convert.hpp>
#include <rtl/alloc.h>
#include <rtl/ustring.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <string>
#include <vector>

namespace {
std::atomic<int> live_blocks = 0;
} // namespace

int stand_in_live_blocks() {
    return live_blocks;
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the SDK has its own style.

void* rtl_allocateMemory(sal_Size bytes) noexcept {
    ++live_blocks;
    return std::malloc(bytes);
}

void rtl_freeMemory(void* block) noexcept {
    --live_blocks;
    std::free(block);
}

void rtl_uString_acquire(rtl_uString* text) noexcept {
    ++text->refCount;
}

void rtl_uString_release(rtl_uString* text) noexcept {
    if (--text->refCount == 0) {
        rtl_freeMemory(text);
    }
}

void rtl_uString_newFromStr_WithLength(rtl_uString** text, const sal_Unicode* units,
                                       sal_Int32 length) noexcept {
    auto* made = static_cast<rtl_uString*>(rtl_allocateMemory(
        sizeof(rtl_uString) + static_cast<std::size_t>(length) * sizeof(sal_Unicode)));
    made->refCount = 1;
    made->length = length;
    sal_Unicode* buffer = made->buffer;
    *std::copy_n(units, length, buffer) = 0;
    if (*text != nullptr) {
        rtl_uString_release(*text);
    }
    *text = made;
}

void rtl_string2UString(rtl_uString** text, const char* bytes, sal_Int32 length,
                        rtl_TextEncoding encoding, sal_uInt32 /*flags*/) noexcept {
    if (encoding != RTL_TEXTENCODING_UTF8) {
        std::abort();
    }
    const std::u16string utf16 =
        boost::nowide::utf::convert_string<char16_t>(bytes, bytes + length);
    const std::vector<sal_Unicode> units(utf16.begin(), utf16.end());
    rtl_uString_newFromStr_WithLength(text, units.data(), static_cast<sal_Int32>(units.size()));
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
