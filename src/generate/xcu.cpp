#include "base/join.hpp"
#include "generate/configuration.hpp"
#include "generate/documents.hpp"
#include "sheet/catalog.hpp"

namespace starwright::generate {
namespace {

/// Without one, formulas are lost in .xls. 26.8 also writes it in .xlsx, where 7.0 and 7.4 read
/// only the full name. Its language is "none", as 7.4 would have users type an English one.
std::string compatibility_name(std::string_view name) {
    return cat(R"(<prop oor:name="CompatibilityName"><value xml:lang="zxx">)", sheet::service_name,
               ".", name, "</value></prop>\n");
}

std::string function_node(const sheet::Function& function) {
    std::string parameters;
    for (const sheet::Parameter& parameter : function.parameters) {
        parameters += member(parameter.name, property("DisplayName", parameter.name) +
                                                 property("Description", parameter.help));
    }
    return member(function.name,
                  cat(property("DisplayName", function.name),
                      property("Description", function.help), property("Category", "Add-In", false),
                      compatibility_name(function.name), group("Parameters", parameters)));
}

std::string xcu() {
    std::string functions;
    for (const sheet::Function& function : sheet::catalog().functions()) {
        functions += function_node(function);
    }
    return configuration(
        "org.openoffice.Office", "CalcAddIns",
        group("AddInInfo", member(sheet::service_name, group("AddInFunctions", functions))));
}

const Document xcu_document("package/CalcAddIns.xcu", xcu);

} // namespace
} // namespace starwright::generate
