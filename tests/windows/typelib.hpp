// The types of the stand-in for cppu3.dll.
#pragma once

#include <typelib/typedescription.h>

#include <string>

namespace stand_in {

using Type = typelib_TypeDescriptionReference*;

/// As in LibreOffice, there is one reference for each name. Here it is never freed.
Type& type_named(const std::string& name);

const typelib_TypeDescription& description_of(Type type);
const typelib_CompoundTypeDescription& compound_of(Type type);
Type element_of(Type sequence);

} // namespace stand_in
