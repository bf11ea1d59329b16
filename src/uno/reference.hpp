// An owning reference to a UNO object.
#pragma once

#include <uno/dispatcher.h>

#include <memory>

namespace starwright::uno {

struct ReleaseObject {
    void operator()(uno_Interface* object) const { object->release(object); }
};
using Reference = std::unique_ptr<uno_Interface, ReleaseObject>;

/// Takes a reference of its own. `object` may be null.
inline Reference share(uno_Interface* object) {
    if (object != nullptr) {
        object->acquire(object);
    }
    return Reference(object);
}

} // namespace starwright::uno
