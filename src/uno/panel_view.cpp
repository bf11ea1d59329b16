#include "uno/panel_view.hpp"

#include "base/join.hpp"
#include "uno/object.hpp"
#include "uno/pictures.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <utility>

namespace starwright::uno {
namespace {

using workbook::ButtonRow;
using workbook::PictureRow;
using workbook::TextRow;
using workbook::TextStyle;

Any model_of(const Any& control) {
    return control.call("awt.XControl::getModel");
}

int preferred(const Any& control, std::string_view side) {
    return control.call("awt.XLayoutConstrains::getPreferredSize").field(side).whole();
}

void put_at(const Any& control, int left, int top, int width, int height) {
    constexpr int position_and_size = 15;
    control.call("awt.XWindow::setPosSize", left, top, width, height, position_and_size);
}

Any float_of(float value) {
    return {&value, simple_type<typelib_TypeClass_FLOAT>()};
}

std::span<const workbook::Button> buttons_of(const workbook::PanelRow& row) {
    if (const auto* text = std::get_if<TextRow>(&row)) {
        return text->buttons;
    }
    const auto* buttons = std::get_if<ButtonRow>(&row);
    return buttons != nullptr ? buttons->buttons : std::span<const workbook::Button>();
}

void run_hot_spot(const std::vector<workbook::HotSpot>& spots, picture::Point click,
                  const std::function<void(const std::string&)>& run) {
    const auto found = std::ranges::find_if(spots, [click](const workbook::HotSpot& spot) {
        return click.x >= spot.place.x && click.x < spot.place.right() && click.y >= spot.place.y &&
               click.y < spot.place.bottom();
    });
    if (found != spots.end()) {
        run(found->command);
    }
}

} // namespace

PanelView::PanelView(const Office& office, const Any& parent,
                     std::function<void(const std::string&)> run)
    : office_(office), container_(office.create("awt.UnoControlContainer")), run_(std::move(run)) {
    container_.call("awt.XControl::setModel", office.create("awt.UnoControlContainerModel"));
    container_.call("awt.XControl::createPeer", office.create("awt.Toolkit"), parent);
    const Shown sample = add_row(TextRow{"Xg"});
    constexpr int least_line = 12;
    line_ = std::max(preferred(sample.main, "Height"), least_line);
    remove(sample);
}

int PanelView::least_width() const {
    return line_ * 39 / 2;
}

Any PanelView::add_control(std::string_view kind, std::initializer_list<Named> settings) {
    const Any model = office_.create(cat("awt.UnoControl", kind, "Model"));
    for (const Named& setting : settings) {
        model.set(setting.name, setting.value);
    }
    const Any control = office_.create(cat("awt.UnoControl", kind));
    control.call("awt.XControl::setModel", model);
    container_.call("awt.XControlContainer::addControl", cat(kind, ++controls_made_), control);
    return control;
}

Any PanelView::add_button(const workbook::Button& button, bool repeats) {
    // A ~ in a label would underline the next letter.
    const std::string label = boost::replace_all_copy(button.label, "~", "~~");
    const auto press = [run = run_, command = button.command, last = last_press_,
                        repeats](std::string_view method, std::span<const Any> /*event*/) {
        const auto now = std::chrono::steady_clock::now();
        if (method != "disposing" &&
            (repeats || now - std::exchange(*last, now) > std::chrono::milliseconds(500))) {
            run(command);
        }
    };
    const Any control =
        add_control(button.is_on ? "CheckBox" : "Button",
                    {{"Label", label}, {"HelpText", button.help}, {"Tabstop", true}});
    const Any model = model_of(control);
    if (button.is_on) {
        model.set("State", short_of(*button.is_on ? 1 : 0));
    } else {
        model.set("FocusOnClick", false);
    }
    if (!button.icon.empty()) {
        constexpr int icon_units = 24;
        constexpr int before_the_label = 1; // ImagePosition.LeftCenter
        constexpr int centred = 12;
        const int side = line_ * 4 / 3;
        model.set("Graphic",
                  graphic_of(office_, picture::svg_file(button.icon, icon_units, icon_units,
                                                        1.0 * side / icon_units, "")));
        model.set("ImagePosition", short_of(label.empty() ? centred : before_the_label));
        model.set("Align", short_of(label.empty() ? 1 : 0));
    }
    control.call("awt.XButton::addActionListener",
                 new_listener({"com.sun.star.awt.XActionListener", any_listener}, press));
    return control;
}

/// Each colour of text comes with its own ground, so that it reads in a light theme and a dark one.
void PanelView::style_text(const Any& control, TextStyle style) {
    namespace colours = picture::colours;
    const Any model = model_of(control);
    const auto paint = [&model](picture::Colour ink, picture::Colour ground) {
        model.set("TextColor", static_cast<int>(ink.rgb));
        model.set("BackgroundColor", static_cast<int>(ground.rgb));
    };
    if (style == TextStyle::good) {
        paint(colours::green, colours::pale_green);
    } else if (style == TextStyle::warning) {
        paint(colours::black, colours::amber);
    } else if (style == TextStyle::error) {
        paint(colours::white, colours::red);
    } else if (style == TextStyle::heading) {
        model.set("FontWeight", float_of(150));
    } else if (style == TextStyle::note) {
        constexpr int italic = 2;
        model.set("FontSlant", short_of(italic));
    } else if (style == TextStyle::code) {
        model.set("FontName", "Liberation Mono");
    }
}

PanelView::Shown PanelView::add_row(const workbook::PanelRow& row) {
    Shown shown{row, controls_made_};
    if (const auto* text = std::get_if<TextRow>(&row)) {
        shown.main = add_control("FixedText",
                                 {{"MultiLine", true}, {"NoLabel", true}, {"Label", text->text}});
        style_text(shown.main, text->style);
    } else if (const auto* drawn = std::get_if<PictureRow>(&row)) {
        shown.main = add_control("ImageControl", {{"Border", short_of(0)},
                                                  {"ScaleMode", short_of(0)},
                                                  {"HelpText", drawn->description}});
        shown.hot_spots = std::make_shared<std::vector<workbook::HotSpot>>();
        const auto click = [run = run_, spots = shown.hot_spots](std::string_view method,
                                                                 std::span<const Any> event) {
            if (method == "mousePressed") {
                run_hot_spot(*spots, {event[0].field("X").number(), event[0].field("Y").number()},
                             run);
            }
        };
        shown.main.call("awt.XWindow::addMouseListener",
                        new_listener({"com.sun.star.awt.XMouseListener", any_listener}, click));
    }
    for (const workbook::Button& button : buttons_of(row)) {
        shown.buttons.push_back(add_button(button, std::holds_alternative<ButtonRow>(row)));
    }
    return shown;
}

/// A click changes a check box's tick, even where its command then changes nothing.
void PanelView::restore_ticks(const Shown& shown) {
    for (std::size_t at = 0; const workbook::Button& button : buttons_of(shown.row)) {
        if (const Any& control = shown.buttons.at(at++); button.is_on) {
            model_of(control).set("State", short_of(*button.is_on ? 1 : 0));
        }
    }
}

/// A row's controls serve for another that differs only in its words or its picture.
bool PanelView::reuse(Shown& shown, const workbook::PanelRow& row) {
    if (shown.row.index() != row.index() ||
        !std::ranges::equal(buttons_of(shown.row), buttons_of(row))) {
        return false;
    }
    if (const auto* text = std::get_if<TextRow>(&row)) {
        if (text->style != std::get<TextRow>(shown.row).style) {
            return false;
        }
        model_of(shown.main).set("Label", text->text);
    }
    shown.row = row;
    shown.width = 0;
    return true;
}

void PanelView::remove(const Shown& shown) const {
    std::vector<Any> controls = shown.buttons;
    if (!std::holds_alternative<ButtonRow>(shown.row)) {
        controls.push_back(shown.main);
    }
    for (const Any& control : controls) {
        const Any model = model_of(control);
        container_.call("awt.XControlContainer::removeControl", control);
        control.call("lang.XComponent::dispose");
        model.call("lang.XComponent::dispose");
    }
}

void PanelView::show(const TextRow& top_line, const std::vector<workbook::PanelRow>& rows) {
    std::vector<workbook::PanelRow> wanted{top_line};
    wanted.insert(wanted.end(), rows.begin(), rows.end());
    std::vector<Shown> old = std::exchange(shown_, {});
    std::vector<std::optional<Shown>> kept(wanted.size());
    const auto keep = [&](const auto& suits) {
        for (std::size_t at = 0; at < wanted.size(); ++at) {
            const auto found = kept[at] ? old.end() : std::ranges::find_if(old, [&](Shown& each) {
                return suits(each, wanted[at]);
            });
            if (found != old.end()) {
                kept[at] = std::move(*found);
                old.erase(found);
            }
        }
    };
    keep([](const Shown& each, const workbook::PanelRow& row) { return each.row == row; });
    keep(reuse);
    std::ranges::for_each(old, [this](const Shown& each) { remove(each); });
    // The Tab key goes through buttons in the order in which they were made.
    int last_made = 0;
    for (std::size_t at = 0; at < wanted.size(); ++at) {
        std::optional<Shown>& same = kept[at];
        if (same && !same->buttons.empty() && same->made < last_made) {
            remove(*same);
            same.reset();
        }
        if (same) {
            restore_ticks(*same);
        }
        shown_.push_back(same ? std::move(*same) : add_row(wanted[at]));
        last_made = shown_.back().buttons.empty() ? last_made : shown_.back().made;
    }
}

int PanelView::place_text(const Shown& shown, int least_height) const {
    const int gap = line_ / 4;
    int button_width = 0;
    for (const Any& button : shown.buttons) {
        button_width = std::max({button_width, preferred(button, "Width") + gap, line_ * 3});
    }
    int buttons_bottom = shown.top;
    for (const Any& button : shown.buttons) {
        put_at(button, line_ / 3 + shown.width - button_width, buttons_bottom, button_width,
               line_ * 3 / 2);
        buttons_bottom += line_ * 3 / 2 + gap / 2;
    }
    const int width = shown.width - (shown.buttons.empty() ? 0 : button_width + gap);
    const Any room = structure("awt.Size", {{"Width", width}, {"Height", 0}});
    const int height =
        shown.main.call("awt.XLayoutConstrains::calcAdjustedSize", room).field("Height").whole();
    put_at(shown.main, line_ / 3, shown.top, width, height + gap / 2);
    return std::max({height + gap / 2, buttons_bottom - shown.top, least_height});
}

int PanelView::place_buttons(const Shown& shown, const ButtonRow& row) const {
    const int gap = line_ / 8;
    const int height = row.buttons.front().is_on ? line_ * 5 / 4 : line_ * 15 / 8;
    int index = 0;
    for (const Any& button : shown.buttons) {
        const int left = index % row.across * (shown.width + gap) / row.across;
        put_at(button, line_ / 3 + left, shown.top + index / row.across * (height + gap),
               (shown.width + gap) / row.across - gap, height);
        ++index;
    }
    return (index + row.across - 1) / row.across * (height + gap) - gap;
}

/// It is drawn at the size at which it is shown, so that it is sharp at any scale.
int PanelView::place_picture(const Shown& shown, const PictureRow& row, bool is_new) const {
    const double scale = 1.0 * shown.width / row.width;
    const auto height = static_cast<int>(row.height * scale);
    if (is_new) {
        model_of(shown.main)
            .set("Graphic", graphic_of(office_, picture::svg_file(row.shapes, row.width, row.height,
                                                                  scale, "")));
        *shown.hot_spots = row.hot_spots;
        for (workbook::HotSpot& spot : *shown.hot_spots) {
            const picture::Rect unscaled = spot.place;
            spot.place = {unscaled.x * scale, unscaled.y * scale, unscaled.width * scale,
                          unscaled.height * scale};
        }
    }
    put_at(shown.main, line_ / 3, shown.top, shown.width, height);
    return height;
}

int PanelView::lay_out(int width) {
    const int inner = std::max(width, line_ * 8) - 2 * (line_ / 3);
    int top = line_ / 3;
    for (Shown& shown : shown_) {
        const bool is_new = std::exchange(shown.width, inner) != inner;
        if (std::exchange(shown.top, top) != top || is_new) {
            if (const auto* buttons = std::get_if<ButtonRow>(&shown.row)) {
                shown.height = place_buttons(shown, *buttons);
            } else if (const auto* drawn = std::get_if<PictureRow>(&shown.row)) {
                shown.height = place_picture(shown, *drawn, is_new);
            } else {
                shown.height =
                    place_text(shown, &shown == shown_.data() ? 2 * line_ + line_ / 8 : 0);
            }
        }
        top += shown.height + line_ / 3;
    }
    return top;
}

void PanelView::dispose() {
    shown_.clear();
    container_.call("lang.XComponent::dispose");
}

} // namespace starwright::uno
