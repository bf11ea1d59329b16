#include "expstr/yard/pasted.hpp"

#include "base/text.hpp"
#include "expstr/chart/typed_stat.hpp"
#include "expstr/yard/post.hpp"
#include "input/count.hpp"
#include "input/headings.hpp"

namespace starwright::yard {

bool is_known_label(std::string_view label) {
    return field_named(label) || input::is_heading(label, expstr::strength_headings) ||
           expstr::is_familiar_system(label);
}

bool PastedShip::add(const Item& item) {
    const auto& [label, value] = item;
    if (value.empty()) {
        return true;
    }
    if (const std::optional<expstr::Stat> stat = printed_stat_named(label)) {
        const std::string lower = lower_case(value);
        if (!lower.ends_with(by_chart)) {
            const bool is_own = lower.ends_with(by_override) || lower.ends_with(by_base);
            fields[field_of(is_own ? Field::overridden : Field::printed, *stat)] =
                trim(split(value, "(").front());
        }
    } else if (const std::optional<Field> field = field_named(label)) {
        std::string& own = fields[*field];
        own += own == value ? "" : cat(own.empty() ? "" : "; ", value);
    } else if (input::is_heading(label, expstr::strength_headings) && input::read_count(value)) {
        stated_strength = input::read_count(value);
    } else if (input::signed_count(value) || expstr::is_familiar_system(label)) {
        systems.emplace_back(label, value);
    } else {
        return false;
    }
    return true;
}

Pasted read_pasted(std::string_view text) {
    const auto is_verbatim = [](std::string_view line) {
        constexpr std::size_t longest_label = 24;
        const std::size_t colon = line.substr(0, longest_label).find(':');
        const std::string_view label = trim(line.substr(0, colon));
        return colon != std::string_view::npos && !label.empty() &&
               is_ascii_letter(label.front()) && is_ascii_letter(label.back()) &&
               field_named(label);
    };
    std::vector<input::PostLine> lines = input::read_markup(text, {.is_verbatim = is_verbatim});
    if (std::optional<Pasted> table = read_pasted_table(lines)) {
        return std::move(*table);
    }
    return read_pasted_posts(std::move(lines));
}

} // namespace starwright::yard
