// The colours, for the Python that lays out the workbooks.

#include "picture/palette.hpp"
#include "generate/documents.hpp"

namespace starwright::generate {
namespace {

const Document palette_document("palette.json", [](const sheet::Catalog& /*catalog*/) {
    return picture::palette_json();
});

} // namespace
} // namespace starwright::generate
