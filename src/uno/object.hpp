// An object of our own to hand to LibreOffice, such as a listener or the clipboard's content.
#pragma once

#include "uno/any.hpp"

#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace starwright::uno {

inline constexpr std::string_view any_listener = "com.sun.star.lang.XEventListener";

/// It may be called on any thread, until LibreOffice lets the object go.
using Methods = std::function<Any(std::string_view method, std::span<const Any> arguments)>;

/// `interfaces` are full names that outlive it. List the bases of each too, but for XInterface.
Reference new_object(std::vector<std::string_view> interfaces, Methods methods);

/// For calls that give nothing back. LibreOffice expects no exception from them, so none is raised.
Reference new_listener(std::vector<std::string_view> interfaces,
                       std::function<void(std::string_view method, std::span<const Any>)> hear);

/// `method` removes it from `source`. A source that has gone has let it go already.
void remove_listener(const Any& source, std::string_view method, const Any& listener);

} // namespace starwright::uno
