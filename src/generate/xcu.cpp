#include "base/join.hpp"
#include "generate/documents.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace starwright::generate {
namespace {

std::string property(std::string_view name, std::string_view value, bool localised = true) {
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

std::string function_node(const sheet::Function& function) {
    std::string parameters;
    for (const sheet::Parameter& parameter : function.parameters) {
        parameters += member(parameter.name, property("DisplayName", parameter.name) +
                                                 property("Description", parameter.help));
    }
    // Without a CompatibilityName, formulas are lost in .xls. Newer offices also write it in .xlsx,
    // where older ones read only the full name.
    return member(function.name,
                  cat(property("DisplayName", function.name),
                      property("Description", function.help), property("Category", "Add-In", false),
                      property("CompatibilityName", cat(sheet::service_name, ".", function.name)),
                      group("Parameters", parameters)));
}

std::string xcu(const sheet::Catalog& catalog) {
    std::string functions;
    for (const sheet::Function& function : catalog.functions()) {
        functions += function_node(function);
    }
    return cat("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
               "<oor:component-data xmlns:oor=\"http://openoffice.org/2001/registry\""
               " oor:name=\"CalcAddIns\" oor:package=\"org.openoffice.Office\">\n",
               group("AddInInfo", member(sheet::service_name, group("AddInFunctions", functions))),
               "</oor:component-data>\n");
}

const Document xcu_document("package/CalcAddIns.xcu", xcu);

} // namespace
} // namespace starwright::generate
