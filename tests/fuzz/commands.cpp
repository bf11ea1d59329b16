// Any text on the clipboard, pasted on a grid and in the Ship Bin.

#include "fuzz/targets.hpp"
#include "support/fake_host.hpp"

namespace starwright::fuzz {
namespace {

void paste_and_edit(std::string_view text) {
    constexpr workbook::Area grid{0, 2, 1, 20, 20};
    test::FakeHost host;
    host.names = {{"Ship", grid},
                  {"Ship_name", {}},
                  {"Bin_names", {1, 0, 0, 4, 1}},
                  {"Bin_ships", {1, 0, 1, 4, 1}}};
    host.clipboard = text;
    host.selected.sheet = 1;
    host.run("paste-ship");
    host.run("bin-open");

    host.selected = {};
    if (!host.run("paste-ship").empty() || !host.run("copy-post").empty()) {
        return;
    }
    host.run("centre");
    const std::string drawn = host.shown(grid);
    host.run("mirror");
    host.run("move-north");
    require(host.run("paste-ship").empty() && host.shown(grid) == drawn,
            "a copied post is pasted on the squares of the centred ship");
}

const Target paste_target("paste", paste_and_edit);

} // namespace
} // namespace starwright::fuzz
