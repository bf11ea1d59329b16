// What the tests need where LibreOffice's own UNO is at hand.

#include "uno/host.hpp"

#include <com/sun/star/uno/XComponentContext.hpp>
#include <cppuhelper/bootstrap.hxx>
#include <osl/file.hxx>

// NOLINTNEXTLINE(readability-identifier-naming): UNO's name for it
extern "C" void* component_getFactory(const char* implementation, void* manager, void* key);

namespace starwright::test::host {

GetFactory entry_point() {
    return component_getFactory;
}

/// Gives uno_cppu the office's types, so that a wrong name or argument in a call fails here.
struct RealTypes {
    RealTypes() {
        rtl::OUString url;
        osl::FileBase::getFileURLFromSystemPath(rtl::OUString::fromUtf8(UNO_SETTINGS), url);
        static const auto context = cppu::defaultBootstrap_InitialComponentContext(url);
    }
};
BOOST_TEST_GLOBAL_FIXTURE(RealTypes);

} // namespace starwright::test::host
