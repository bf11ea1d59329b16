#include "grid/text/thread.hpp"

#include "base/text.hpp"
#include "grid/text/fault.hpp"
#include "grid/text/reader.hpp"

namespace starwright::grid {

std::vector<std::string> split_thread(std::string_view text, const Rules& rules) {
    std::vector<std::string> posts(1);
    bool has_block = false;
    int quotes = 0;
    for (const std::string_view line : split(text, "\n")) {
        const std::string lower = lower_case(trim(line));
        quotes += lower.find("[quote") != std::string::npos ? 1 : 0;
        if (quotes == 0 && !lower.starts_with("> ")) {
            const bool opens = lower.starts_with("[code");
            if (lower.starts_with("name:") || (opens && has_block)) {
                posts.emplace_back();
                has_block = false;
            }
            has_block = has_block || opens;
            posts.back().append(line).append("\n");
        }
        quotes -= quotes > 0 && lower.find("[/quote]") != std::string::npos ? 1 : 0;
    }
    std::erase_if(posts, [&rules](const std::string& post) {
        try {
            return read_text(post, rules).is_blank();
        } catch (const Refused<TextFault>& refused) {
            return std::holds_alternative<text_fault::NoRows>(refused.record);
        }
    });
    return posts;
}

} // namespace starwright::grid
