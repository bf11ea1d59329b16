// The catalog as data, which scripts/catalog.py reads for the workbooks and the tests.

#include "generate/documents.hpp"

#include "sheet/catalog.hpp"
#include "workbook/command.hpp"

#include <nlohmann/json.hpp>

namespace starwright::generate {
namespace {

std::string catalog_json() {
    nlohmann::json all;
    for (const sheet::Function& function : sheet::catalog().functions()) {
        nlohmann::json parameters = nlohmann::json::array();
        for (const sheet::Parameter& parameter : function.parameters) {
            parameters.push_back({{"name", parameter.name},
                                  {"help", parameter.help},
                                  {"type", uno_type(parameter.passing)}});
        }
        all["functions"].push_back({{"name", function.name},
                                    {"help", function.help},
                                    {"example", function.example.formula},
                                    {"gives", function.example.value},
                                    {"parameters", parameters}});
    }
    for (const workbook::Command& command : workbook::command_catalog().commands()) {
        all["commands"].push_back(
            {{"name", command.name}, {"title", command.title}, {"help", command.help}});
    }
    return all.dump(1) + "\n";
}

const Document catalog_document("catalog.json", catalog_json);

} // namespace
} // namespace starwright::generate
