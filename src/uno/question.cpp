#include "uno/question.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "uno/object.hpp"
#include "words/clash.hpp"

#include <memory>

namespace starwright::uno {
namespace {

// In a dialog's own units, of which a character is about 4 wide and 8 high.
constexpr int dialog_width = 250;
constexpr int dialog_margin = 8;
constexpr int button_width = 54;
constexpr int button_height = 15;

int height_of_text(std::string_view text) {
    constexpr std::size_t characters_in_a_line = 56;
    constexpr int line_height = 9;
    std::size_t lines = 0;
    for (const std::string_view line : split(text, "\n")) {
        lines += 1 + character_count(line) / characters_in_a_line;
    }
    return static_cast<int>(lines) * line_height;
}

std::string button_label(sheet::Choice choice) {
    return choice == sheet::Choice::replace     ? words::replace_button()
           : choice == sheet::Choice::keep_both ? words::keep_both_button()
                                                : words::skip_button();
}

void add_control(const Any& dialog, std::string_view kind, std::string_view name,
                 std::initializer_list<Named> settings) {
    const Any control = dialog.call("lang.XMultiServiceFactory::createInstance",
                                    cat("com.sun.star.awt.UnoControl", kind, "Model"));
    for (const Named& setting : settings) {
        control.set(setting.name, setting.value);
    }
    dialog.call("container.XNameContainer::insertByName", name, control);
}

Any question_model(const Office& office, const sheet::Question& question) {
    const Any model = office.create("awt.UnoControlDialogModel");
    const int text_height = height_of_text(question.text);
    model.set("Title", "Starwright");
    model.set("Width", dialog_width);
    model.set("Height", text_height + button_height + 3 * dialog_margin);
    add_control(model, "FixedText", "text",
                {{"PositionX", dialog_margin},
                 {"PositionY", dialog_margin},
                 {"Width", dialog_width - 2 * dialog_margin},
                 {"Height", text_height},
                 {"MultiLine", true},
                 {"NoLabel", true},
                 {"Label", question.text}});
    constexpr int step = button_width + dialog_margin / 2;
    int left = dialog_width - dialog_margin / 2 - step * static_cast<int>(question.choices.size());
    for (const sheet::Choice choice : question.choices) {
        add_control(model, "Button", button_label(choice),
                    {{"PositionX", std::exchange(left, left + step)},
                     {"PositionY", text_height + 2 * dialog_margin},
                     {"Width", button_width},
                     {"Height", button_height},
                     {"DefaultButton", choice == question.usual},
                     {"Label", button_label(choice)}});
    }
    return model;
}

void centre_on(const Any& parent, const Any& dialog) {
    constexpr int position_only = 3; // PosSize.POS
    const Any outer = parent.call("awt.XWindow::getPosSize");
    const Any inner = dialog.call("awt.XWindow::getPosSize");
    const auto margin = [&](const char* side) {
        return (outer.field(side).whole() - inner.field(side).whole()) / 2;
    };
    dialog.call("awt.XWindow::setPosSize", margin("Width"), margin("Height"), 0, 0, position_only);
}

} // namespace

std::optional<sheet::Choice> show_question(const Office& office, const sheet::Question& question) {
    const Any dialog = office.create("awt.UnoControlDialog");
    dialog.call("awt.XControl::setModel", question_model(office, question));
    dialog.call("awt.XWindow::setVisible", false);
    dialog.call("awt.XControl::createPeer", office.create("awt.Toolkit"), office.window());
    centre_on(office.window(), dialog);
    const auto chosen = std::make_shared<std::optional<sheet::Choice>>();
    for (const sheet::Choice choice : question.choices) {
        const auto choose = [dialog, chosen, choice](std::string_view method,
                                                     std::span<const Any> /*event*/) {
            if (method == "actionPerformed") {
                *chosen = choice;
                dialog.call("awt.XDialog::endExecute");
            }
        };
        const Any button = dialog.call("awt.XControlContainer::getControl", button_label(choice));
        button.call("awt.XButton::addActionListener",
                    new_listener({"com.sun.star.awt.XActionListener", any_listener}, choose));
        if (choice == question.usual) {
            button.call("awt.XWindow::setFocus");
        }
    }
    dialog.call("awt.XDialog::execute");
    dialog.call("lang.XComponent::dispose");
    return *chosen;
}

} // namespace starwright::uno
