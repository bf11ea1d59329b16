#include "uno/auto_input.hpp"

#include "uno/document.hpp"

namespace starwright::uno {
namespace {

constexpr std::string_view own_settings = "/org.starwright.Settings/Typing"; // in Settings.xcs
constexpr std::string_view held_off = "AutoInputIsHeldOff";

} // namespace

// LibreOffice writes all changed settings to the profile at once. So in this order, no crash can
// leave it off with no note of ours.

void hold_auto_input_off(const Office& office) {
    const Any calc = office.create("sheet.GlobalSheetSettings");
    if (calc.get("DoAutoComplete").flag()) {
        office.store(own_settings, held_off, true);
        calc.set("DoAutoComplete", false);
    }
}

void give_auto_input_back(const Office& office) {
    if (office.settings(own_settings).get(held_off).flag()) {
        office.create("sheet.GlobalSheetSettings").set("DoAutoComplete", true);
        // Older versions keep a change to themselves until they quit.
        office.store("/org.openoffice.Office.Calc/Input", "AutoInput", true);
        office.store(own_settings, held_off, false);
    }
}

void make_calc_heed_auto_input(const Office& office, const Any& frame) {
    const Any url = command_url("AutoComplete");
    const Any toggle = frame.call("frame.XDispatchProvider::queryDispatch", url, "_self", 0);
    if (toggle.offers("frame.XDispatch")) {
        const Any calc = office.create("sheet.GlobalSheetSettings");
        const bool is_on = calc.get("DoAutoComplete").flag();
        calc.set("DoAutoComplete", !is_on);
        toggle.call("frame.XDispatch::dispatch", url, properties({{"SynchronMode", true}}));
        calc.set("DoAutoComplete", is_on); // A window that is busy ignores a command.
    }
}

} // namespace starwright::uno
