// The part of Start Here's self-test that proves the commands' side.

#include "picture/svg.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/painter.hpp"
#include "words/install.hpp"

namespace starwright::sheet {
namespace {

Result test_picture() {
    const std::shared_ptr<const Painter> paint = painter().lock();
    if (!paint) {
        return NoAnswer{words::no_office_to_draw()};
    }
    picture::Picture sample{64, 32, "", {}};
    sample.drawing.circle({32, 16}, 12, {.fill = picture::colours::navy});
    try {
        if ((*paint)(sample.svg()) != "image/png") {
            return NoAnswer{words::picture_not_png()};
        }
    } catch (const std::exception& fault) {
        return NoAnswer{words::picture_not_drawn(fault.what())};
    }
    return "ok";
}

} // namespace

std::weak_ptr<const Painter>& painter() {
    static std::weak_ptr<const Painter> current;
    return current;
}

void add_self_test_functions(Catalog& catalog) {
    catalog.add("STARWRIGHT_PICTURETEST",
                "Has LibreOffice draw a small picture, as the commands do, and gives ok if it "
                "could. Otherwise #N/A, and STARWRIGHT_WHY gives the reason.",
                {"STARWRIGHT_PICTURETEST()", "ok"}, test_picture);
}

} // namespace starwright::sheet
