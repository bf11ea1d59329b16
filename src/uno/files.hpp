// Asking where to save, and writing a file whole or not at all.
#pragma once

#include "uno/office.hpp"

#include <functional>
#include <optional>
#include <string>

namespace starwright::uno {

struct FileKind {
    std::string_view label;  // "PNG"
    std::string_view ending; // ".png"
};

struct Destination {
    std::string url;
    bool may_replace;
};

/// Without the characters that a file's or a sheet's name may not hold.
std::string safe_name(std::string_view name);

/// The URL that the user picks, or "" if they cancel.
std::string ask_where(const Office& office, std::string_view title, std::string_view name,
                      std::span<const FileKind> kinds);

/// A script's `url`, which may not replace a file, or else the one that the user picks. None if
/// they cancel. Refuses a name with another ending.
std::optional<Destination> choose_file(const Office& office, std::string_view url,
                                       std::string_view title, std::string_view name,
                                       std::span<const FileKind> kinds);

/// From an XInputStream. It refuses, with the cause, and leaves what was there.
void write_file(const Office& office, const Destination& file, const Any& stream);

/// Gives the bytes that `write` sends to its XOutputStream.
std::string written_by(const std::function<void(const Any& stream)>& write);

} // namespace starwright::uno
