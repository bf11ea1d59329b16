// The one thing that a function asks of LibreOffice, for the self-test.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace starwright::sheet {

/// Gives the bytes of a PNG, made as Copy Picture makes it. It may throw.
using Painter = std::function<std::string(std::string_view svg)>;

/// The add-in owns it, for as long as Calc holds the add-in.
std::weak_ptr<const Painter>& painter();

} // namespace starwright::sheet
