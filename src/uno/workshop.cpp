#include "uno/workshop.hpp"

namespace starwright::uno {
namespace {

class CalcWorkshop : public sheet::Workshop {
public:
    explicit CalcWorkshop(Document& document) : document_(&document) {}

    void recalculate() override { document_->model().call("sheet.XCalculatable::calculateAll"); }

private:
    Document* document_;
};

} // namespace

std::unique_ptr<sheet::Workshop> new_workshop(Document& document) {
    return std::make_unique<CalcWorkshop>(document);
}

} // namespace starwright::uno
