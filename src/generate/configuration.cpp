#include "generate/configuration.hpp"

#include "base/join.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace starwright::generate {

std::string property(std::string_view name, std::string_view value, bool localised) {
    std::string escaped(value);
    boost::replace_all(escaped, "&", "&amp;");
    boost::replace_all(escaped, "<", "&lt;");
    boost::replace_all(escaped, ">", "&gt;");
    return cat("<prop oor:name=\"", name, "\"><value", localised ? " xml:lang=\"en-US\"" : "", ">",
               escaped, "</value></prop>\n");
}

std::string group(std::string_view name, std::string_view content) {
    return cat("<node oor:name=\"", name, "\">\n", content, "</node>\n");
}

std::string member(std::string_view name, std::string_view content) {
    return cat("<node oor:name=\"", name, "\" oor:op=\"replace\">\n", content, "</node>\n");
}

std::string configuration(std::string_view package, std::string_view name,
                          std::string_view content) {
    return cat("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<oor:component-data xmlns:oor=\"http://openoffice.org/2001/registry\" oor:name=\"",
               name, "\" oor:package=\"", package, "\">\n", content, "</oor:component-data>\n");
}

} // namespace starwright::generate
