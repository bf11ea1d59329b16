#include "uno/document.hpp"

namespace starwright::uno {
namespace {

Any custom_properties(const Any& model) {
    return model.call("document.XDocumentPropertiesSupplier::getDocumentProperties")
        .call("document.XDocumentProperties::getUserDefinedProperties");
}

bool has_property(const Any& all, std::string_view name) {
    return all.call("beans.XPropertySet::getPropertySetInfo")
        .call("beans.XPropertySetInfo::hasPropertyByName", name)
        .flag();
}

/// With no text, it takes the property away.
std::function<void()> setting(const Any& model, std::string_view name, std::string_view text) {
    return [model, name = std::string(name), text = std::string(text)] {
        constexpr int removable = 128;
        const Any all = custom_properties(model);
        if (has_property(all, name)) {
            all.call("beans.XPropertyContainer::removeProperty", name);
        }
        if (!text.empty()) {
            all.call("beans.XPropertyContainer::addProperty", name, removable, text);
        }
    };
}

} // namespace

std::string read_property(const Document& document, std::string_view name) {
    const Any all = custom_properties(document.model());
    const Any value = has_property(all, name) ? all.get(name) : Any();
    return value.holds(typelib_TypeClass_STRING) ? value.text() : "";
}

void write_property(Document& document, std::string_view name, std::string_view text) {
    if (const std::string was = read_property(document, name); was != text) {
        document.if_undo_is_off(setting(document.model(), name, was));
        document.add_to_undo(setting(document.model(), name, text),
                             setting(document.model(), name, was));
    }
}

} // namespace starwright::uno
