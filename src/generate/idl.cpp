#include "base/join.hpp"
#include "generate/documents.hpp"
#include "sheet/catalog.hpp"

namespace starwright::generate {
namespace {

std::string idl() {
    std::string text = "// Generated from src/sheet/functions by scripts/regenerate.\n"
                       "\n"
                       "module org { module starwright {\n"
                       "\n"
                       "interface XFunctions {\n";
    for (const sheet::Function& function : sheet::catalog().functions()) {
        std::vector<std::string> parameters;
        for (const sheet::Parameter& parameter : function.parameters) {
            parameters.push_back(cat("[in] ", uno_type(parameter.passing), " ", parameter.name));
        }
        text += cat("    any ", function.name, "(", join(parameters, ", "),
                    ")\n        raises (com::sun::star::lang::IllegalArgumentException);\n");
    }
    return text + "};\n\n}; };\n";
}

const Document idl_document("source/idl/starwright.idl", idl);

} // namespace
} // namespace starwright::generate
