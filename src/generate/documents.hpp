// The files that are generated from the catalog. Each is declared beside the code that writes it.
#pragma once

#include "sheet/arguments.hpp"

#include <map>
#include <string>

namespace starwright::generate {

/// Each file's text, by its path. Those in package/ go into the package, those in source/ are also
/// committed at the same path in the repository, and the rest are for the scripts and tests.
using Files = std::map<std::string, std::string>;

/// Define one at namespace scope, and the generator writes it.
class Document {
public:
    Document(std::string_view path, std::string (*write)());
    explicit Document(Files (*write)());
};

Files all_files();

/// As the IDL spells it.
std::string_view uno_type(sheet::Passing passing);

bool may_be_left_out(sheet::Passing passing);

} // namespace starwright::generate
