#include "words/verdict.hpp"

#include "grid/rules/legality.hpp"
#include "words/findings.hpp"
#include "words/phrase.hpp"
#include "words/sentence.hpp"
#include "words/settings.hpp"
#include "words/submission.hpp"

namespace starwright::words {

std::string short_verdict(const std::vector<grid::Finding>& findings) {
    const int errors = grid::count_errors(findings);
    const std::int64_t warnings = std::ssize(findings) - errors;
    if (errors == 0) {
        return warnings == 0 ? say("Legal")
                             : say("Legal, with {warnings}", counted(warnings, "warning"));
    }
    return warnings == 0 ? say("Not legal, with {errors}", counted(errors, "error"))
                         : say("Not legal, with {errors} and {warnings}", counted(errors, "error"),
                               counted(warnings, "warning"));
}

std::string verdict(const std::vector<grid::Finding>& findings, const grid::Submission& submission,
                    const grid::Rules& rules) {
    std::vector<std::string> sentences{say("{verdict}.", short_verdict(findings)),
                                       findings.empty() ? all_clear() : ""};
    // Past a few messages one line gets too long to read, so the rest give their code and squares.
    constexpr std::size_t most_messages = 5;
    std::vector<std::string> rest;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const grid::Finding& finding = findings[i];
        const std::string_view code = grid::code_name(finding.code);
        if (i < most_messages) {
            sentences.push_back(
                say("{code}: {message}", code, message(finding, submission, rules)));
        } else if (finding.squares.empty()) {
            rest.emplace_back(code);
        } else {
            rest.push_back(
                say("{code} on {squares}", code, listed(grid::square_names(finding.squares))));
        }
    }
    if (!rest.empty()) {
        sentences.push_back(
            say("Also {findings}. GRID_PROBLEMS explains each.", listed(rest, "and", 30)));
    }
    sentences.push_back(about_the_post(submission, rules));
    sentences.push_back(passed_over(rules.passed_over));
    return paragraph(sentences);
}

std::string all_clear() {
    return say("No errors and no warnings.");
}

std::string unreadable_verdict(std::string_view reason) {
    return say("Not legal, with 1 error. {code}: {message}",
               grid::code_name(grid::Code::unreadable), reason);
}

} // namespace starwright::words
