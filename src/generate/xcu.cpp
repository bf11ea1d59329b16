#include "base/join.hpp"
#include "generate/configuration.hpp"
#include "generate/documents.hpp"

namespace starwright::generate {
namespace {

std::string function_node(const sheet::Function& function) {
    std::string parameters;
    for (const sheet::Parameter& parameter : function.parameters) {
        parameters += member(parameter.name, property("DisplayName", parameter.name) +
                                                 property("Description", parameter.help));
    }
    // Without a CompatibilityName, formulas are lost in .xls. It must be the short name: up to 7.4,
    // that is also what a user types with "Use English function names" on.
    return member(function.name,
                  cat(property("DisplayName", function.name),
                      property("Description", function.help), property("Category", "Add-In", false),
                      property("CompatibilityName", function.name),
                      group("Parameters", parameters)));
}

std::string xcu(const sheet::Catalog& catalog) {
    std::string functions;
    for (const sheet::Function& function : catalog.functions()) {
        functions += function_node(function);
    }
    return configuration(
        "org.openoffice.Office", "CalcAddIns",
        group("AddInInfo", member(sheet::service_name, group("AddInFunctions", functions))));
}

const Document xcu_document("package/CalcAddIns.xcu", xcu);

} // namespace
} // namespace starwright::generate
