#include "report/grid_ship.hpp"

#include "grid/rules/legality.hpp"
#include "input/settings.hpp"
#include "messages/count.hpp"
#include "messages/finding.hpp"

namespace starwright::report {

std::string short_verdict(const std::vector<grid::Finding>& findings) {
    const int errors = grid::count_errors(findings);
    const std::int64_t warnings = std::ssize(findings) - errors;
    if (errors == 0) {
        return warnings == 0 ? say(msg::finding::legal)
                             : say(msg::finding::legal_with_warnings,
                                   counted(warnings, msg::count::warnings));
    }
    return warnings == 0
               ? say(msg::finding::not_legal, counted(errors, msg::count::errors))
               : say(msg::finding::not_legal_with_warnings, counted(errors, msg::count::errors),
                     counted(warnings, msg::count::warnings));
}

std::string verdict(const std::vector<grid::Finding>& findings, const grid::Submission& submission,
                    const grid::Rules& rules) {
    std::vector<std::string> sentences{say(msg::finding::verdict, short_verdict(findings)),
                                       findings.empty() ? say(msg::finding::all_clear) : ""};
    // Past a few messages one line gets too long to read, so the rest give their code and squares.
    constexpr std::size_t most_messages = 5;
    std::vector<std::string> rest;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const grid::Finding& finding = findings[i];
        const std::string_view code = grid::code_name(finding.code);
        if (i < most_messages) {
            sentences.push_back(
                say(msg::finding::code_and_message, code, message(finding, submission, rules)));
        } else if (finding.squares.empty()) {
            rest.emplace_back(code);
        } else {
            rest.push_back(say(msg::finding::code_and_squares, code,
                               listed(grid::square_names(finding.squares))));
        }
    }
    if (!rest.empty()) {
        sentences.push_back(say(msg::finding::also, listed(rest, "and", 30)));
    }
    sentences.push_back(about_the_post(submission, rules));
    sentences.push_back(input::note_on_titles(rules.passed_over));
    return paragraph(sentences);
}

} // namespace starwright::report
