#include "uno/pictures.hpp"

#include "base/join.hpp"
#include "base/text.hpp"
#include "messages/command.hpp"
#include "uno/files.hpp"

#include <algorithm>
#include <cmath>

namespace starwright::uno {
namespace {

constexpr int least_pixels = 1'200; // on the longer side
constexpr int most_pixels = 6'000;

/// Only a shape can be exported at a chosen size, and only a document can hold a shape. This one
/// has no window, so the user's own is not touched.
class Scratch {
public:
    explicit Scratch(const Office& office) : model_(office.create("sheet.SpreadsheetDocument")) {
        model_.call("frame.XLoadable::initNew");
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    ~Scratch() {
        try {
            model_.call("util.XCloseable::close", true);
        } catch (const std::exception&) { // Whoever objects to the closing now owns it.
        }
    }

    [[nodiscard]] const Any& model() const { return model_; }

private:
    Any model_;
};

/// In pixels: the SVG's own size, at 96 to the inch, within our limits.
Any export_size(const Any& graphic) {
    const Any size = graphic.get("Size100thMM");
    const double width = size.field("Width").number();
    const double height = size.field("Height").number();
    const double longer = std::max({width, height, 1.0});
    const double scale =
        std::clamp<double>(longer * 96 / 2'540, least_pixels, most_pixels) / longer;
    const auto pixels = [scale](double side) {
        return static_cast<int>(std::lround(side * scale));
    };
    return properties({{"PixelWidth", pixels(width)}, {"PixelHeight", pixels(height)}});
}

} // namespace

Any graphic_of(const Office& office, std::string_view svg) {
    return office.create("graphic.GraphicProvider")
        .call("graphic.XGraphicProvider::queryGraphic",
              properties({{"InputStream", office.stream_of(svg)}}));
}

Any add_shape(const Any& model, int sheet, const Any& graphic) {
    const Any shape = model.call("lang.XMultiServiceFactory::createInstance",
                                 "com.sun.star.drawing.GraphicObjectShape");
    model.call("drawing.XDrawPagesSupplier::getDrawPages")
        .call("container.XIndexAccess::getByIndex", sheet)
        .call("drawing.XShapes::add", shape);
    shape.set("Graphic", graphic);
    shape.call("drawing.XShape::setSize", graphic.get("Size100thMM"));
    return shape;
}

Any exported(const Office& office, std::string_view svg, std::string_view mime_type) {
    const Any graphic = graphic_of(office, svg);
    const Scratch scratch(office);
    const Any filter = office.create("drawing.GraphicExportFilter");
    filter.call("document.XExporter::setSourceDocument", add_shape(scratch.model(), 0, graphic));
    return byte_sequence(written_by([&](const Any& output) {
        const Any wishes = properties({{"OutputStream", output},
                                       {"MediaType", mime_type},
                                       {"FilterData", export_size(graphic)}});
        if (!filter.call("document.XFilter::filter", wishes).flag()) {
            throw Failure(cat("GraphicExportFilter: ", mime_type));
        }
    }));
}

bool save_picture(const Office& office, const workbook::Picture& picture, std::string url) {
    constexpr std::array<FileKind, 2> kinds{{{"PNG", ".png"}, {"SVG", ".svg"}}};
    if (url.empty()) {
        url = ask_where(office, say(msg::command::save_picture_title), picture.name, kinds);
    }
    if (url.empty()) {
        return false;
    }
    const Any content = lower_case(url).ends_with(".svg")
                            ? byte_sequence(picture.svg)
                            : exported(office, picture.svg, "image/png");
    write_file(office, {url, true}, office.stream_of(content.bytes()));
    return true;
}

} // namespace starwright::uno
