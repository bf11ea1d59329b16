// The C++ runtime would link its large demangler, only to name the exception that ends a process.

#include <cstddef>

// NOLINTNEXTLINE: the runtime's own name and parameters.
extern "C" char* __cxa_demangle(const char*, char*, std::size_t*, int* status) {
    if (status != nullptr) {
        *status = -1;
    }
    return nullptr;
}
