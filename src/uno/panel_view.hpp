// The one renderer of panels, in LibreOffice's own controls.
#pragma once

#include "uno/office.hpp"
#include "workbook/panel/panel.hpp"

#include <chrono>
#include <memory>

namespace starwright::uno {

/// For the main thread. It keeps the controls of each row that has not changed, so that a redraw
/// neither flickers nor draws a picture again.
class PanelView {
public:
    /// `run` is given the command of a button or a hot spot.
    PanelView(const Office& office, const Any& parent, std::function<void(const std::string&)> run);

    [[nodiscard]] const Any& window() const { return container_; }
    [[nodiscard]] int least_width() const;

    /// `top_line` has room kept for it, so that the buttons under it stay where they are.
    void show(const workbook::TextRow& top_line, const std::vector<workbook::PanelRow>& rows);

    /// Places the controls, and gives the height that they take.
    int lay_out(int width);

    /// Lets go of every control.
    void dispose();

private:
    struct Shown {
        workbook::PanelRow row;
        int made;   // how many controls were made before its own
        Any main{}; // the text or the picture
        std::vector<Any> buttons{};
        int width = 0; // at which it was last laid out, with these two
        int top = 0;
        int height = 0;
        std::shared_ptr<std::vector<workbook::HotSpot>> hot_spots{}; // in pixels
    };

    [[nodiscard]] Any add_control(std::string_view kind, std::initializer_list<Named> settings);

    /// Unless it `repeats`, a double click counts once: the second would act on the next finding.
    [[nodiscard]] Any add_button(const workbook::Button& button, bool repeats);
    [[nodiscard]] Shown add_row(const workbook::PanelRow& row);
    static void style_text(const Any& control, workbook::TextStyle style);
    static void restore_ticks(const Shown& shown);
    static bool reuse(Shown& shown, const workbook::PanelRow& row);
    void remove(const Shown& shown) const;

    [[nodiscard]] int place_text(const Shown& shown, int least_height) const;
    [[nodiscard]] int place_buttons(const Shown& shown, const workbook::ButtonRow& row) const;
    [[nodiscard]] int place_picture(const Shown& shown, const workbook::PictureRow& row,
                                    bool is_new) const;

    Office office_;
    Any container_;
    std::function<void(const std::string&)> run_;
    std::shared_ptr<std::chrono::steady_clock::time_point> last_press_ =
        std::make_shared<std::chrono::steady_clock::time_point>();
    int line_ = 0; // the height of a line of text, by which all else is sized
    int controls_made_ = 0;
    std::vector<Shown> shown_;
};

} // namespace starwright::uno
