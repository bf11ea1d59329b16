// Loads the packaged Windows library for the tests of tests/uno, and counts what it allocates.

#include "uno/host.hpp"
#include "uno/stand_in_office.hpp"
#include "windows/stand_ins.hpp"

#include <stdexcept>

#ifdef _WIN32
#include <boost/winapi/dll.hpp>

#include <cstdlib>
#endif

namespace starwright::test {

/// As LibreOffice does: by a wide path, and then by the bare name.
host::GetFactory host::entry_point() {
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

BOOST_AUTO_TEST_SUITE(windows_library)

BOOST_AUTO_TEST_CASE(nothing_leaks_a_string_a_sequence_or_a_description) {
    for (const auto use : {host::call_every_function, host::fail_every_command}) {
        use(); // Types and method names are made once, and kept.
        const int before = stand_in_live_blocks();
        use();
        BOOST_TEST(stand_in_live_blocks() == before);
    }
}

BOOST_AUTO_TEST_CASE(copied_text_and_pictures_are_as_windows_wants_them) {
    host::StandInOffice office;
    BOOST_TEST(office.trigger("copy-post") == "");
    BOOST_TEST(says(office.pasted("text/plain;charset=utf-16"), {"[code]\r\n"}));
    BOOST_TEST(office.trigger("copy-picture") == "");
    BOOST_TEST(office.pasted(R"(application/x-openoffice-bitmap;windows_formatname="Bitmap")") ==
               "[]byte");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace starwright::test
