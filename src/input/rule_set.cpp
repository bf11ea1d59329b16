#include "input/rule_set.hpp"

#include "base/number.hpp"
#include "input/part_words.hpp"
#include "input/tags.hpp"
#include "messages/rules.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/crc.hpp>

#include <set>

namespace starwright::input {
namespace {

constexpr std::string_view rules_caption = "House rules in force: ";

std::string two_digits(std::int64_t figure) {
    return cat(figure < 10 ? "0" : "", figure);
}

/// Its words, and each mark that changes what a figure means.
std::string essence(std::string text) {
    for (const char* dash : {"–", "—", "−"}) {
        boost::replace_all(text, dash, "-");
    }
    std::string marks;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (is_digit(text[at]) && has_any({&text[at - 1], 1}, "./-")) {
            marks += text.substr(at - 1, 2);
        }
    }
    for (const std::string_view sign : split_words("½ ⅓ ⅔ ¼ ¾ ⅕ ⅖ ⅗ ⅘ ⅙ ⅚ ⅛ ⅜ ⅝ ⅞")) {
        marks += text.find(sign) == std::string::npos ? "" : sign;
    }
    return cat(join(name_words(text), " "), marks);
}

std::optional<Moment> moment_of_serial(std::string_view typed) {
    using namespace std::chrono;
    const std::vector<std::string_view> halves = split(typed, ".,");
    const std::optional<std::int64_t> day_number = scan_digits(halves.front());
    const std::optional<std::int64_t> millionths =
        scan_digits(cat(halves.size() == 2 ? halves[1] : "", "000000").substr(0, 6));
    if (day_number < 30'000 || day_number > 99'999 || !millionths || halves.size() > 2) {
        return std::nullopt;
    }
    return sys_days(year(1899) / 12 / 30) + days(day_number.value()) +
           minutes((*millionths * 1440 + 500'000) / 1'000'000);
}

} // namespace

std::string moment_text(Moment moment) {
    const auto day = std::chrono::floor<std::chrono::days>(moment);
    const std::chrono::year_month_day date(day);
    const std::int64_t minute = (moment - day).count();
    return cat(static_cast<int>(date.year()), "-", two_digits(static_cast<unsigned>(date.month())),
               "-", two_digits(static_cast<unsigned>(date.day())), " ", two_digits(minute / 60),
               ":", two_digits(minute % 60));
}

std::optional<Moment> read_moment(std::string_view typed) {
    using namespace std::chrono;
    typed = trim(typed.substr(0, typed.find('#')));
    std::vector<int> figures;
    for (const std::string& word : name_words(typed)) {
        const std::int64_t figure = scan_digits(word).value_or(10'000);
        if (!is_in(" t z utc ", word)) {
            figures.push_back(static_cast<int>(std::min<std::int64_t>(figure, 10'000)));
        }
    }
    if (figures.size() < 3 || figures.size() > 6) {
        return moment_of_serial(typed);
    }
    figures.resize(6);
    const year_month_day date =
        year(figures[0]) / std::min(figures[1], 99) / std::min(figures[2], 99);
    if (!date.ok() || figures[0] < 1000 || figures[0] > 9999 || figures[3] > 23 ||
        figures[4] > 59 || figures[5] > 59) {
        return std::nullopt;
    }
    return sys_days(date) + hours(figures[3]) + minutes(figures[4]);
}

std::string Rule::meaning() const {
    const std::optional<PartWords> part =
        lower_case(name).starts_with("part ") ? read_part_words(value) : std::nullopt;
    return cat(essence(name), "=", essence(part ? spelled(*part) : value));
}

std::string RuleSet::seal_now() const {
    std::set<std::string> lines{essence(group)};
    std::ranges::transform(rules, std::inserter(lines, lines.end()), &Rule::meaning);
    boost::crc_ccitt_false_t check;
    for (const std::string& line : lines) {
        check.process_bytes(line.c_str(), line.size() + 1);
    }
    std::string digits;
    for (int shift = 12; shift >= 0; shift -= 4) {
        digits += std::string_view("0123456789ABCDEF").at((check.checksum() >> shift) & 15U);
    }
    return digits;
}

std::vector<Rule> RuleSet::all() const {
    std::vector<Rule> listed;
    if (!group.empty()) {
        listed.push_back({"group", group});
    }
    if (edition) {
        listed.push_back({"edition", cat(moment_text(*edition), seal.empty() ? "" : " #", seal)});
    }
    listed.insert(listed.end(), rules.begin(), rules.end());
    return listed;
}

std::string RuleSet::title() const {
    const std::string date = edition ? moment_text(*edition) : "";
    const std::string both = cat(group, group.empty() || date.empty() ? "" : ", ", date);
    return has_changed() ? say(msg::rules::changed_since, both) : both;
}

RuleSet rule_set_of(std::span<const Setting> settings) {
    constexpr std::size_t longest_group_name = 60;
    RuleSet set;
    Agreement agreement;
    std::set<std::string> seen;
    for (const Setting& setting : settings) {
        const std::string& value = setting.value;
        if (setting.key == Key::group) {
            if (character_count(value) > longest_group_name) {
                throw Fault(msg::rules::long_group_name, setting.label, longest_group_name);
            }
            agreement.check(setting, name_key(value));
            const std::vector<std::string_view> words = split_words(value);
            set.group = join({words.begin(), words.end()}, " ");
        } else if (setting.key == Key::edition) {
            set.edition = read_moment(value);
            if (!set.edition) {
                throw Fault(msg::rules::bad_edition, setting.label, value);
            }
            agreement.check(setting, moment_text(*set.edition));
            set.seal = has_any(value, "#") ? upper_case(trim(split(value, "#").back())) : "";
        } else if (Rule rule{setting.name(), value}; seen.insert(rule.meaning()).second) {
            set.rules.push_back(std::move(rule));
        }
    }
    return set;
}

std::string title_of_rules(std::span<const Setting> settings) {
    const auto names_them = [](const Setting& setting) { return setting.key <= Key::edition; };
    return std::ranges::any_of(settings, names_them) ? rule_set_of(settings).title() : "";
}

std::string rules_line(std::string_view title) {
    return title.empty() ? "" : cat("\n", rules_caption, escaped(title));
}

bool is_rules_line(std::string_view line) {
    return trim(line).starts_with(rules_caption);
}

} // namespace starwright::input
