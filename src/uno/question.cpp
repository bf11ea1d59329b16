#include "uno/question.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "messages/clash.hpp"
#include "uno/object.hpp"
#include "uno/pictures.hpp"

#include <memory>
#include <utility>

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

std::string button_label(workbook::Choice choice) {
    return choice == workbook::Choice::replace     ? say(msg::clash::replace_button)
           : choice == workbook::Choice::keep_both ? say(msg::clash::keep_both_button)
                                                   : say(msg::clash::skip_button);
}

Any add_control(const Any& dialog, std::string_view kind, std::string_view name,
                std::initializer_list<Named> settings) {
    const Any control = dialog.call("lang.XMultiServiceFactory::createInstance",
                                    cat("com.sun.star.awt.UnoControl", kind, "Model"));
    for (const Named& setting : settings) {
        control.set(setting.name, setting.value);
    }
    dialog.call("container.XNameContainer::insertByName", name, control);
    return control;
}

struct DialogLayout {
    std::string_view text;
    std::vector<std::string> buttons;  // from the left
    std::size_t usual;                 // the button that Enter picks
    std::optional<Any> picture{};      // an XGraphic, under the text
    std::optional<std::string> line{}; // to edit, under the text
};

Any dialog_model(const Office& office, const DialogLayout& layout) {
    constexpr int picture_height = 135;
    constexpr int line_height = 14;
    constexpr int inner_width = dialog_width - 2 * dialog_margin;
    const Any model = office.create("awt.UnoControlDialogModel");
    int top = dialog_margin;
    const auto add_row = [&](std::string_view kind, int height,
                             std::initializer_list<Named> settings) {
        const Any control = add_control(model, kind, kind,
                                        {{"PositionX", dialog_margin},
                                         {"PositionY", top},
                                         {"Width", inner_width},
                                         {"Height", height}});
        for (const Named& setting : settings) {
            control.set(setting.name, setting.value);
        }
        top += height + dialog_margin;
    };
    add_row("FixedText", height_of_text(layout.text),
            {{"MultiLine", true}, {"NoLabel", true}, {"Label", layout.text}});
    if (layout.picture) {
        add_row(
            "ImageControl", picture_height,
            {{"Graphic", *layout.picture}, {"ScaleMode", short_of(1)}, {"Border", short_of(0)}});
    }
    if (layout.line) {
        add_row("Edit", line_height, {{"Text", *layout.line}});
    }
    model.set("Title", "Starwright");
    model.set("Width", dialog_width);
    model.set("Height", top + button_height + dialog_margin);
    constexpr int step = button_width + dialog_margin / 2;
    int left = dialog_width - dialog_margin / 2 - step * static_cast<int>(layout.buttons.size());
    for (const std::string& label : layout.buttons) {
        add_control(model, "Button", label,
                    {{"PositionX", std::exchange(left, left + step)},
                     {"PositionY", top},
                     {"Width", button_width},
                     {"Height", button_height},
                     {"DefaultButton", label == layout.buttons.at(layout.usual)},
                     {"Label", label}});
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

/// Gives the button that was chosen, or none if the dialog was closed. It leaves `line` as typed.
std::optional<std::size_t> run_dialog(const Office& office, DialogLayout& layout) {
    const Any dialog = office.create("awt.UnoControlDialog");
    dialog.call("awt.XControl::setModel", dialog_model(office, layout));
    dialog.call("awt.XWindow::setVisible", false);
    dialog.call("awt.XControl::createPeer", office.create("awt.Toolkit"), office.window());
    centre_on(office.window(), dialog);
    const auto control = [&dialog](std::string_view name) {
        return dialog.call("awt.XControlContainer::getControl", name);
    };
    const auto chosen = std::make_shared<std::optional<std::size_t>>();
    for (std::size_t at = 0; at < layout.buttons.size(); ++at) {
        const auto choose = [dialog, chosen, at](std::string_view method,
                                                 std::span<const Any> /*event*/) {
            if (method == "actionPerformed") {
                *chosen = at;
                dialog.call("awt.XDialog::endExecute");
            }
        };
        control(layout.buttons[at])
            .call("awt.XButton::addActionListener",
                  new_listener({"com.sun.star.awt.XActionListener", any_listener}, choose));
    }
    control(layout.line ? "Edit" : layout.buttons.at(layout.usual)).call("awt.XWindow::setFocus");
    if (layout.line) {
        control("Edit").call(
            "awt.XTextComponent::setSelection",
            structure("awt.Selection", {{"Max", static_cast<int>(layout.line->size())}}));
    }
    dialog.call("awt.XDialog::execute");
    if (layout.line) {
        layout.line = control("Edit").call("awt.XTextComponent::getText").text();
    }
    dialog.call("lang.XComponent::dispose");
    return *chosen;
}

} // namespace

std::optional<workbook::Choice> show_question(const Office& office,
                                              const workbook::Question& question) {
    const auto usual = std::ranges::find(question.choices, question.usual);
    DialogLayout layout{
        question.text, {}, static_cast<std::size_t>(usual - question.choices.begin())};
    std::ranges::transform(question.choices, std::back_inserter(layout.buttons), button_label);
    if (question.picture) {
        layout.picture = graphic_of(office, question.picture->svg);
    }
    const std::optional<std::size_t> chosen = run_dialog(office, layout);
    return chosen ? std::optional(question.choices.at(*chosen)) : std::nullopt;
}

std::optional<std::string> ask_for_text(const Office& office, std::string_view prompt,
                                        std::string_view usual) {
    DialogLayout layout{.text = prompt,
                        .buttons = {say(msg::clash::ok_button), say(msg::clash::cancel_button)},
                        .usual = 0,
                        .line = std::string(usual)};
    return run_dialog(office, layout) == 0U ? layout.line : std::nullopt;
}

} // namespace starwright::uno
