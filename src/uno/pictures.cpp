#include "uno/pictures.hpp"

#include "base/input_error.hpp"
#include "base/join.hpp"
#include "base/text.hpp"
#include "uno/object.hpp"
#include "words/commands.hpp"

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

/// The URL, or "" if the user cancels.
std::string ask_where(const Office& office, std::string_view name) {
    constexpr int save_with_extension = 10; // TemplateDescription.FILESAVE_AUTOEXTENSION
    constexpr int extension_box = 100;      // ExtendedFilePickerElementIds.CHECKBOX_AUTOEXTENSION
    const Any picker =
        office.create("ui.dialogs.FilePicker", std::array{short_of(save_with_extension)});
    picker.call("ui.dialogs.XExecutableDialog::setTitle", words::save_picture_title());
    picker.call("ui.dialogs.XFilterManager::appendFilter", "PNG (.png)", "*.png");
    picker.call("ui.dialogs.XFilterManager::appendFilter", "SVG (.svg)", "*.svg");
    picker.call("ui.dialogs.XFilterManager::setCurrentFilter", "PNG (.png)");
    picker.call("ui.dialogs.XFilePickerControlAccess::setValue", extension_box, 0, true);
    picker.call("ui.dialogs.XFilePicker::setDefaultName", safe_name(name));
    if (picker.call("ui.dialogs.XExecutableDialog::execute").whole() == 0) {
        return "";
    }
    const std::vector<Any> files = picker.call("ui.dialogs.XFilePicker2::getSelectedFiles").items();
    return files.empty() ? "" : files.front().text();
}

} // namespace

std::string safe_name(std::string_view name) {
    std::string safe(first_characters(name, 80));
    std::ranges::replace_if(
        safe,
        [](char c) {
            return has_any("\\/:*?\"'<>[]|.\t\n", {&c, 1});
        },
        ' ');
    return trim(safe).empty() ? words::unnamed_picture() : std::string(trim(safe));
}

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
    // The filter closes the stream, and LibreOffice 7.0's own then gives no bytes back.
    const auto written = std::make_shared<std::string>();
    const Any output = new_object({"com.sun.star.io.XOutputStream"},
                                  [written](std::string_view method, std::span<const Any> given) {
                                      if (method == "writeBytes") {
                                          written->append(given[0].bytes());
                                      }
                                      return Any();
                                  });
    const Any filter = office.create("drawing.GraphicExportFilter");
    filter.call("document.XExporter::setSourceDocument", add_shape(scratch.model(), 0, graphic));
    const Any wishes = properties(
        {{"OutputStream", output}, {"MediaType", mime_type}, {"FilterData", export_size(graphic)}});
    if (!filter.call("document.XFilter::filter", wishes).flag()) {
        throw Failure(cat("GraphicExportFilter: ", mime_type));
    }
    return byte_sequence(*written);
}

void save_picture(const Office& office, const sheet::Picture& picture, std::string url) {
    if (url.empty()) {
        url = ask_where(office, picture.name);
    }
    if (url.empty()) {
        return;
    }
    const Any content = lower_case(url).ends_with(".svg")
                            ? byte_sequence(picture.svg)
                            : exported(office, picture.svg, "image/png");
    try {
        office.create("ucb.SimpleFileAccess")
            .call("ucb.XSimpleFileAccess2::writeFile", url, office.stream_of(content.bytes()));
    } catch (const Failure&) {
        throw InputError(words::cannot_write_file());
    }
}

} // namespace starwright::uno
