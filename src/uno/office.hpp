// LibreOffice's services.
#pragma once

#include "uno/any.hpp"

#include <string_view>

namespace starwright::uno {

class Office {
public:
    explicit Office(const Any& context) : context_(context) {}

    /// `service` is without its leading "com.sun.star.".
    [[nodiscard]] Any create(std::string_view service, std::span<const Any> arguments = {}) const;

    [[nodiscard]] Any desktop() const { return create("frame.Desktop"); }

    /// The window in front, or no object.
    [[nodiscard]] Any frame() const { return desktop().call("frame.XDesktop::getCurrentFrame"); }

    /// The window in front, as a dialog's parent.
    [[nodiscard]] Any window() const;

    /// `name` is without its leading "com.sun.star.".
    [[nodiscard]] Any singleton(std::string_view name) const;

    /// A node of the user's configuration. A change takes effect at commitChanges.
    [[nodiscard]] Any settings(std::string_view path) const;

    void store(std::string_view path, std::string_view name, const Any& value) const;

    /// The URL of a file in the installed package.
    [[nodiscard]] std::string packaged(std::string_view path) const;

    /// An XInputStream.
    [[nodiscard]] Any stream_of(std::string_view bytes) const;

    /// Waits for OK.
    void show_message(std::string_view message, bool is_refusal) const;

private:
    Any context_;
};

} // namespace starwright::uno
