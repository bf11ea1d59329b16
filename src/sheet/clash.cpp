#include "sheet/clash.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "base/text.hpp"
#include "sheet/number.hpp"
#include "sheet/yard/field.hpp"
#include "words/battle_report.hpp"
#include "words/clash.hpp"
#include "words/phrase.hpp"

namespace starwright::sheet {

Choice settle(Host& host, const Clash& clash) {
    Question question{
        cat(clash.what, "\n"), {}, clash.can_keep_both ? Choice::keep_both : Choice::skip};
    const auto offer = [&question](Choice choice, std::string_view about) {
        question.choices.push_back(choice);
        question.text += cat("\n", about);
    };
    if (clash.can_replace) {
        offer(Choice::replace, words::about_replacing());
    }
    if (clash.can_keep_both) {
        offer(Choice::keep_both, words::about_keeping_both());
    }
    offer(Choice::skip, words::about_skipping());

    if (const std::optional<Choice> choice = host.ask(question)) {
        return *choice;
    }
    if (!clash.can_keep_both) {
        throw InputError(words::paragraph({clash.what, words::nobody_to_ask()}));
    }
    return Choice::keep_both;
}

std::string free_name(std::string_view name,
                      const std::function<bool(std::string_view)>& is_taken) {
    std::string found(name);
    for (int number = 2; is_taken(found); ++number) {
        found = words::namesake(name, number);
    }
    return found;
}

bool is_namesake(std::string_view held, std::string_view name) {
    const std::string key = vessel_key(held);
    const std::string stem = vessel_key(name);
    return key == stem || (!stem.empty() && key.starts_with(stem) &&
                           plain_whole(trim(std::string_view(key).substr(stem.size()))) > 1);
}

} // namespace starwright::sheet
