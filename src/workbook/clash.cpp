#include "workbook/clash.hpp"

#include "base/join.hpp"
#include "base/phrase.hpp"
#include "messages/clash.hpp"

namespace starwright::workbook {

Choice settle(Host& host, const Clash& clash) {
    Question question{
        cat(clash.what, "\n"), {}, clash.can_keep_both ? Choice::keep_both : Choice::skip};
    const auto offer = [&question](Choice choice, std::string_view about) {
        question.choices.push_back(choice);
        question.text += cat("\n", about);
    };
    if (clash.can_replace) {
        offer(Choice::replace, say(msg::clash::about_replacing));
    }
    if (clash.can_keep_both) {
        offer(Choice::keep_both, say(msg::clash::about_keeping_both));
    }
    offer(Choice::skip, say(msg::clash::about_skipping));

    if (const std::optional<Choice> choice = host.ask(question)) {
        return *choice;
    }
    if (!clash.can_keep_both) {
        throw Fault(paragraph({clash.what, say(msg::clash::nobody_to_ask)}));
    }
    return Choice::keep_both;
}

} // namespace starwright::workbook
