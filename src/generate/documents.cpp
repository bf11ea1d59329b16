#include "generate/documents.hpp"

#include <functional>
#include <stdexcept>
#include <vector>

namespace starwright::generate {
namespace {

std::vector<std::function<Files()>>& writers() {
    static std::vector<std::function<Files()>> all;
    return all;
}

} // namespace

Document::Document(std::string_view path, std::string (*write)()) {
    writers().emplace_back([name = std::string(path), write]() { return Files{{name, write()}}; });
}

Document::Document(Files (*write)()) {
    writers().emplace_back(write);
}

Files all_files() {
    Files all;
    for (const auto& write : writers()) {
        Files more = write();
        all.merge(more);
        if (!more.empty()) {
            throw std::logic_error(more.begin()->first + " is declared twice");
        }
    }
    return all;
}

std::string_view uno_type(sheet::Passing passing) {
    if (passing == sheet::Passing::required) {
        return "string";
    }
    if (passing == sheet::Passing::range) {
        return "sequence<sequence<any> >";
    }
    return passing == sheet::Passing::optional ? "any" : "sequence<any>";
}

bool may_be_left_out(sheet::Passing passing) {
    return passing != sheet::Passing::required && passing != sheet::Passing::range;
}

} // namespace starwright::generate
