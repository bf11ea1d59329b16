// The height that a panel asks of the sidebar.
#pragma once

#include <algorithm>
#include <functional>
#include <utility>

namespace starwright::uno {

class PanelSize {
public:
    /// `lay_out` fits the panel's rows to a width, and gives their height.
    explicit PanelSize(std::function<int(int width)> lay_out) : lay_out_(std::move(lay_out)) {}

    /// A scroll bar narrows the panel, and so shortens its picture. If the panel then fitted, the
    /// bar would come and go for ever, so it goes on asking for the height that it had.
    void take_width(int width) {
        const int before = std::exchange(width_, width);
        if (width > before) {
            slack_ = 0;
        } else if (width < before && width > 0) {
            slack_ = std::max(0, height_ - slack_ - lay_out_(width));
        }
    }

    /// Lays the panel out, at `likely_width` until it has been given one.
    int measure(int likely_width) {
        height_ = lay_out_(width_ > 0 ? width_ : likely_width) + slack_;
        return height_;
    }

    /// As last measured.
    [[nodiscard]] int height() const { return height_; }

private:
    std::function<int(int)> lay_out_;
    int width_ = 0;
    int height_ = 0;
    int slack_ = 0; // of that height, below the last row
};

} // namespace starwright::uno
