// The files that are generated from the catalog.
#pragma once

#include "sheet/catalog.hpp"

#include <string>

namespace starwright::generate {

/// The UNO interface, which gives Calc each function's argument types.
std::string idl(const sheet::Catalog& catalog);

/// CalcAddIns.xcu, which gives Calc each function's names and help.
std::string xcu(const sheet::Catalog& catalog);

/// The function reference of the manual, in Markdown.
std::string reference(const sheet::Catalog& catalog);

} // namespace starwright::generate
