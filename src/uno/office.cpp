#include "uno/office.hpp"

#include "base/join.hpp"
#include "uno/description.hpp"

namespace starwright::uno {

Any Office::create(std::string_view service, std::span<const Any> arguments) const {
    const Any manager = context_.call("uno.XComponentContext::getServiceManager");
    if (arguments.empty()) {
        return manager.call("lang.XMultiComponentFactory::createInstanceWithContext",
                            full_name(service), context_);
    }
    return manager.call("lang.XMultiComponentFactory::createInstanceWithArgumentsAndContext",
                        full_name(service), sequence("[]any", arguments), context_);
}

Any Office::window() const {
    const Any front = frame();
    return front.offers("frame.XFrame") ? front.call("frame.XFrame::getContainerWindow") : Any();
}

Any Office::singleton(std::string_view name) const {
    return context_.call("uno.XComponentContext::getValueByName",
                         cat("/singletons/", full_name(name)));
}

Any Office::settings(std::string_view path) const {
    return singleton("configuration.theDefaultProvider")
        .call("lang.XMultiServiceFactory::createInstanceWithArguments",
              "com.sun.star.configuration.ConfigurationUpdateAccess",
              sequence("[]any", properties({{"nodepath", path}}).items()));
}

std::string Office::packaged(std::string_view path) const {
    const Any packages = singleton("deployment.PackageInformationProvider");
    const Any folder = packages.call("deployment.XPackageInformationProvider::getPackageLocation",
                                     "org.starwright.calc");
    return cat(folder.text(), "/", path);
}

Any Office::stream_of(std::string_view bytes) const {
    return create("io.SequenceInputStream", std::array{byte_sequence(bytes)});
}

void Office::show_message(std::string_view message, bool is_refusal) const {
    constexpr int info_box = 1;
    constexpr int warning_box = 2;
    constexpr int ok_button = 1;
    const Any box =
        create("awt.Toolkit")
            .call("awt.XMessageBoxFactory::createMessageBox", window(),
                  is_refusal ? warning_box : info_box, ok_button, "Starwright", message);
    box.call("awt.XMessageBox::execute");
    box.call("lang.XComponent::dispose");
}

void Office::store(std::string_view path, std::string_view name, const Any& value) const {
    const Any node = settings(path);
    node.set(name, value);
    node.call("util.XChangesBatch::commitChanges");
}

} // namespace starwright::uno
