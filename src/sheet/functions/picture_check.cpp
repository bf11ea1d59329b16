// The part of Start Here's self-test that proves the commands' side.

#include "messages/install.hpp"
#include "picture/svg.hpp"
#include "sheet/functions/families.hpp"
#include "sheet/painter.hpp"

namespace starwright::sheet {
namespace {

/// Navy boxes, each just large enough for a word in the colour given.
std::string boxes_with_words(std::optional<picture::Colour> ink) {
    using picture::Align;
    picture::Picture sample{1200, 100, "", {}};
    for (double left = 100; const Align align : {Align::left, Align::centre, Align::right}) {
        const picture::Rect box{std::exchange(left, left + 400), 36, 60, 32};
        sample.drawing.rect(box, {.fill = picture::colours::navy});
        const double x = align == Align::left    ? box.x + 8
                         : align == Align::right ? box.right() - 8
                                                 : box.centre().x;
        if (ink) {
            sample.drawing.text({x, 60}, "HH", {22, *ink, picture::Weight::bold, align}, box.width);
        }
    }
    return sample.svg();
}

/// White words must show. Navy ones show only if they have strayed out of their boxes.
Result test_picture() {
    const std::shared_ptr<const Painter> paint = painter().lock();
    if (!paint) {
        return NoAnswer{say(msg::install::no_office_to_draw)};
    }
    try {
        const std::string bare = (*paint)(boxes_with_words(std::nullopt));
        if (!bare.starts_with("\x89PNG")) {
            return NoAnswer{say(msg::install::picture_not_png)};
        }
        if ((*paint)(boxes_with_words(picture::colours::white)) == bare ||
            (*paint)(boxes_with_words(picture::colours::navy)) != bare) {
            return NoAnswer{say(msg::install::picture_text_is_wrong)};
        }
    } catch (const std::exception& fault) {
        return NoAnswer{say(msg::install::picture_not_drawn, fault.what())};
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
                "For the workbooks: has LibreOffice draw a small picture, as the commands do, and "
                "gives ok if its text is in place. Otherwise #N/A.",
                {"STARWRIGHT_PICTURETEST()", "ok"}, test_picture);
}

} // namespace starwright::sheet
