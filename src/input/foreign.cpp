#include "input/foreign.hpp"

#include "base/text.hpp"
#include "messages/paste.hpp"

namespace starwright::input {
namespace {

/// Whether any line starts JSON, which may stand in a code block or under a line of chat.
bool is_json(std::string_view text) {
    const bool has_keys = text.find("\":") != std::string_view::npos;
    return std::ranges::any_of(split(text, "\n"), [has_keys](std::string_view line) {
        const std::string_view inside = trim(line, " \t[");
        return has_keys ? inside.starts_with('{')
                        : trim(line).starts_with('[') && inside.starts_with('"');
    });
}

} // namespace

void refuse_foreign_text(std::string_view text) {
    text = trim(text);
    if (is_json(text)) {
        throw Fault(msg::paste::foreign_format, "JSON");
    }
    for (const auto& [start, format] :
         {std::pair("<?xml", "XML"), {"{\\rtf", "RTF"}, {"%PDF-", "PDF"}}) {
        if (text.starts_with(start)) {
            throw Fault(msg::paste::foreign_format, format);
        }
    }
    if (!has_any(text, white_space) &&
        (text.starts_with("http://") || text.starts_with("https://"))) {
        throw Fault(msg::paste::only_a_link);
    }
    const std::string_view ending = text.substr(text.rfind('.') + 1);
    if (!has_any(text, "\n") && has_any(text, ".") &&
        is_in(" csv txt json ods xls xlsx pdf png jpg gif ",
              lower_case(first_characters(ending, 5)))) {
        throw Fault(msg::paste::only_a_file, text);
    }
}

} // namespace starwright::input
