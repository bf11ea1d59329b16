#include "uno/stand_in_office.hpp"
#include "base/join.hpp"
#include "base/text.hpp"
#include "uno/host.hpp"
#include "uno/host_values.hpp"
#include "workbook/command.hpp"

#include <uno/data.h>

#include <array>
#include <chrono>
#include <cstddef>
#include <map>
#include <set>
#include <thread>
#include <utility>

namespace starwright::test::host {
namespace {

using workbook::Area;

/// It offers every interface. A range stands for `area`, and so does what is got from it.
struct Thing : uno_Interface {
    StandInOffice* office;
    Area area;
    std::atomic<int> references = 1;
};

/// An any that destroys itself.
struct Held {
    uno_Any any{};

    explicit Held(Type type = nullptr) { uno_type_any_construct(&any, nullptr, type, nullptr); }
    Held(const Held&) = delete;
    Held& operator=(const Held&) = delete;
    ~Held() { destroy(any); }

    template <typename Value>
    void hold(Value value, Type type) {
        uno_type_any_assign(&any, &value, type, nullptr, nullptr);
    }
};

template <typename Value>
Value& slot_as(void* slot) {
    return *static_cast<Value*>(slot);
}

Type struct_type(const std::string& name) {
    return named(typelib_TypeClass_STRUCT, ("com.sun.star." + name).c_str());
}

/// Calls one of the library's objects, with one argument or two. Gives the exception's type, or "".
std::string call_back(uno_Interface* object, const std::string& method, void* argument,
                      void* result = nullptr, void* second = nullptr) {
    rtl_uString* name = new_string("com.sun.star." + method);
    typelib_TypeDescription* description = nullptr;
    typelib_typedescription_getByName(&description, name);
    rtl_uString_release(name);
    uno_Any raised{};
    uno_Any* exception = &raised;
    std::array arguments{argument, second};
    object->pDispatcher(object, description, result, arguments.data(), &exception);
    typelib_typedescription_release(description);
    if (exception == nullptr) {
        return "";
    }
    std::string type = utf8(raised.pType->pTypeName);
    destroy(raised);
    return type;
}

void SAL_CALL dispatch_thing(uno_Interface* self, const typelib_TypeDescription* member,
                             void* result, void** arguments, uno_Any** exception);

Thing* new_thing(StandInOffice& office, Area area) {
    const auto acquire = [](uno_Interface* self) { ++static_cast<Thing*>(self)->references; };
    const auto release = [](uno_Interface* self) {
        if (auto* thing = static_cast<Thing*>(self); --thing->references == 0) {
            --thing->office->objects;
            delete thing;
        }
    };
    ++office.objects;
    return new Thing{{acquire, release, dispatch_thing}, &office, area};
}

struct Asked {
    Thing& thing;
    StandInOffice& office;
    void** arguments;
    Held& answer; // It starts as the default of the method's type.

    [[nodiscard]] std::string text(int index) const {
        return utf8(slot_as<rtl_uString*>(arguments[index]));
    }
    [[nodiscard]] int whole(int index) const { return slot_as<sal_Int32>(arguments[index]); }
    [[nodiscard]] uno_Interface* object() const { return slot_as<uno_Interface*>(arguments[0]); }

    void give(Area area) const {
        uno_Interface* made = new_thing(office, area);
        Type type = answer.any.pType;
        answer.hold(made, type->eTypeClass == typelib_TypeClass_INTERFACE
                              ? type
                              : simple(typelib_TypeClass_INTERFACE));
        made->release(made);
    }

    void say_yes(bool yes = true) const {
        slot_as<sal_Bool>(answer.any.pData) = static_cast<sal_Bool>(yes);
    }
};

constexpr Area whole_sheet{0, 0, 0, 20, 20};

void give_property(const Asked& asked) {
    if (asked.text(0) == "Size100thMM") {
        asked.answer.hold(std::array<sal_Int32, 2>{300, 200}, struct_type("awt.Size"));
    } else if (asked.text(0) == "Width" || asked.text(0) == "Height") {
        asked.answer.hold(sal_Int32{20'000}, simple(typelib_TypeClass_LONG));
    } else if (is_in(" AutoInputIsHeldOff Symmetry WasClosed ", asked.text(0))) {
        asked.answer.hold(sal_Bool{}, simple(typelib_TypeClass_BOOLEAN));
    } else if (is_in(" Rules LastPackage ClickLogs Attacker ", asked.text(0))) {
        put(asked.answer.any, "");
    } else if (is_in(" CellStyle AbsoluteName ", asked.text(0))) {
        put(asked.answer.any, cat("A", asked.thing.area.top, " ", asked.thing.area.left));
    } else {
        asked.give(asked.thing.area);
    }
}

void give_address(const Asked& asked) {
    const Area area = asked.thing.area;
    // The sheet is a short, and then padding.
    asked.answer.hold(std::array<sal_Int32, 5>{0, area.left, area.top, area.right(), area.bottom()},
                      struct_type("table.CellRangeAddress"));
}

void take_text(const Asked& asked) {
    asked.office.book.write(asked.thing.area.part(0, 0), Table(1, 1, asked.text(0)));
}

void give_file(const Asked& asked) {
    rtl_uString* url = new_string("file:///card.png");
    uno_Sequence* files = nullptr;
    uno_type_sequence_construct(&files, sequence_type("[]string"), &url, 1, nullptr);
    asked.answer.hold(files, sequence_type("[]string"));
    uno_type_destructData(&files, sequence_type("[]string"), nullptr);
    rtl_uString_release(url);
}

void tell_status(const Asked& asked) {
    // Source, a URL of ten strings and a port, and FeatureDescriptor come before it.
    constexpr std::size_t is_enabled = 13 * sizeof(void*);
    const Held event(struct_type("frame.FeatureStateEvent"));
    static_cast<sal_Bool*>(event.any.pData)[is_enabled] =
        static_cast<sal_Bool>(asked.office.is_editing);
    call_back(asked.object(), "frame.XStatusListener::statusChanged", event.any.pData);
}

void keep(uno_Interface*& slot, uno_Interface* object) {
    if (object != nullptr) {
        object->acquire(object);
    }
    if (slot != nullptr) {
        slot->release(slot);
    }
    slot = object;
}

void take_copy(const Asked& asked) {
    asked.office.lose_clipboard();
    keep(asked.office.copied, asked.object());
    keep(asked.office.clipboard_owner, slot_as<uno_Interface*>(asked.arguments[1]));
}

void give_selected_blocks(const Asked& asked) {
    const Area area = asked.office.book.selected;
    std::array<sal_Int32, 5> address{0, area.left, area.top, area.right(), area.bottom()};
    Type type = sequence_type("[]com.sun.star.table.CellRangeAddress");
    uno_Sequence* blocks = nullptr;
    uno_type_sequence_construct(&blocks, type, address.data(), 1, nullptr);
    asked.answer.hold(blocks, type);
    uno_type_destructData(&blocks, type, nullptr);
}

void add_to(std::vector<uno_Interface*>& listeners, const Asked& asked) {
    keep(listeners.emplace_back(), asked.object());
}

void take_from(std::vector<uno_Interface*>& listeners, const Asked& asked) {
    if (const auto found = std::ranges::find(listeners, asked.object()); found != listeners.end()) {
        uno_Interface* gone = *found;
        listeners.erase(found);
        gone->release(gone);
    }
}

void let_go(std::vector<uno_Interface*>& objects) {
    for (uno_Interface* object : std::exchange(objects, {})) {
        object->release(object);
    }
}

/// A listener may remove itself, or any other, as it is called.
void tell_each(const std::vector<uno_Interface*>& listeners, const std::string& method,
               const std::string& event_type) {
    std::vector<uno_Interface*> held;
    for (uno_Interface* listener : listeners) {
        keep(held.emplace_back(), listener);
    }
    for (uno_Interface* listener : held) {
        const Held event(struct_type(event_type));
        call_back(listener, method, event.any.pData);
    }
    let_go(held);
}

void run_posted(StandInOffice& office) {
    const bool was_held = std::exchange(office.holds_solar_mutex, true);
    std::vector<uno_Interface*> posted;
    {
        const std::lock_guard lock(office.guard);
        posted.swap(office.posted);
    }
    for (uno_Interface* callback : posted) {
        Held data;
        call_back(callback, "awt.XCallback::notify", &data.any);
        callback->release(callback);
    }
    office.holds_solar_mutex = was_held;
}

/// What would go wrong in some real office, or "".
std::string rule_broken_by(std::string_view method, const Asked& asked) {
    constexpr int uris_only = 2;
    const StandInOffice& office = asked.office;
    if (method.ends_with("XSystemShellExecute::execute") && asked.whole(2) != uris_only) {
        return "Without URIS_ONLY, Windows can't open a path that has an accent.";
    }
    if (method.find(".datatransfer.") != std::string_view::npos && !office.holds_solar_mutex) {
        return "7.0 on GTK aborts if the clipboard is used without the SolarMutex.";
    }
    if (method.ends_with("::flushClipboard") && (!office.is_quitting || office.copied == nullptr)) {
        return "Windows deadlocks on a flush after a copy, and another's copy is not ours to "
               "flush.";
    }
    if (method.ends_with("XSelectionSupplier::select") && office.is_in_undo_step) {
        return "A selection cuts an open Undo step to its last 100 changes.";
    }
    return "";
}

/// Any other method gives a new object, or else its type's default.
const std::map<std::string, void (*)(const Asked&)>& answers() {
    static const std::map<std::string, void (*)(const Asked&)> all{
        {"getPropertyValue", give_property},
        {"getRangeAddress", give_address},
        {"setString", take_text},
        {"setFormula", take_text},
        {"clearContents",
         [](const Asked& asked) {
             asked.office.book.write(asked.thing.area,
                                     Table(asked.thing.area.height, asked.thing.area.width));
         }},
        {"getCellByPosition",
         [](const Asked& asked) {
             asked.give(asked.thing.area.part(asked.whole(1), asked.whole(0)));
         }},
        {"getSelectedFiles", give_file},
        {"addStatusListener", tell_status},
        {"filter", [](const Asked& asked) { asked.say_yes(); }},
        {"isDataFlavorSupported", [](const Asked& asked) { asked.say_yes(); }},
        {"hasByName",
         [](const Asked& asked) {
             asked.say_yes(asked.office.book.names.contains(asked.text(0)));
         }},
        {"getByName",
         [](const Asked& asked) {
             asked.give(asked.office.book.named(asked.text(0)).value_or(whole_sheet));
         }},
        {"getSelection", [](const Asked& asked) { asked.give(asked.office.book.selected); }},
        {"getCellRangeByPosition",
         [](const Asked& asked) {
             asked.give({0, asked.whole(1), asked.whole(0), asked.whole(3) - asked.whole(1) + 1,
                         asked.whole(2) - asked.whole(0) + 1});
         }},
        {"getDataArray",
         [](const Asked& asked) {
             put(asked.answer.any, asked.office.book.read(asked.thing.area));
         }},
        {"getTransferData",
         [](const Asked& asked) {
             put(asked.answer.any, asked.office.book.clipboard.value_or(""));
         }},
        {"getRangeAddresses", give_selected_blocks},
        {"isVisible", [](const Asked& asked) { asked.say_yes(); }},
        {"isActive", [](const Asked& asked) { asked.say_yes(); }},
        {"addSelectionChangeListener",
         [](const Asked& asked) { add_to(asked.office.selection_listeners, asked); }},
        {"removeSelectionChangeListener",
         [](const Asked& asked) { take_from(asked.office.selection_listeners, asked); }},
        {"addActionListener", [](const Asked& asked) { add_to(asked.office.buttons, asked); }},
        {"setContents", take_copy},
        {"flushClipboard", [](const Asked& asked) { asked.office.is_flushed = true; }},
        {"addTerminateListener",
         [](const Asked& asked) { keep(asked.office.quit_listener, asked.object()); }},
        {"addCallback",
         [](const Asked& asked) { keep(asked.office.posted.emplace_back(), asked.object()); }},
        {"reschedule", [](const Asked& asked) { run_posted(asked.office); }},
        {"enterUndoContext", [](const Asked& asked) { asked.office.is_in_undo_step = true; }},
        {"leaveUndoContext", [](const Asked& asked) { asked.office.is_in_undo_step = false; }},
        {"execute",
         [](const Asked& asked) {
             asked.answer.hold(sal_Int16{1}, simple(typelib_TypeClass_SHORT));
         }},
        {"addUndoManagerListener",
         [](const Asked& asked) {
             const Held event(struct_type("document.UndoManagerEvent"));
             call_back(asked.object(), "document.XUndoManagerListener::leftContext",
                       event.any.pData);
         }},
        {"createMessageBox", [](const Asked& asked) {
             asked.office.message = asked.text(4);
             asked.give(whole_sheet);
         }}};
    return all;
}

void SAL_CALL dispatch_thing(uno_Interface* self, const typelib_TypeDescription* member,
                             void* result, void** arguments, uno_Any** exception) {
    const auto* method = static_cast<const typelib_InterfaceMethodTypeDescription*>(
        static_cast<const void*>(member));
    const std::string name = utf8(method->aBase.pMemberName);
    auto& thing = *static_cast<Thing*>(self);
    StandInOffice& office = *thing.office;
    if (name == "queryInterface") {
        uno_type_any_construct(static_cast<uno_Any*>(result), &self, slot_as<Type>(arguments[0]),
                               nullptr);
        *exception = nullptr;
        return;
    }
    const std::lock_guard lock(office.guard); // The sidebar posts its redraws from a thread.
    office.calls.push_back(name);
    if (office.calls.size() == office.fail_at) {
        uno_type_any_construct(
            *exception, nullptr,
            named(typelib_TypeClass_EXCEPTION, "com.sun.star.uno.RuntimeException"), nullptr);
        return;
    }
    Type returns = method->pReturnTypeRef;
    const bool is_any = returns->eTypeClass == typelib_TypeClass_ANY;
    Held answer(is_any ? nullptr : returns);
    const Asked asked{thing, office, arguments, answer};
    if (std::string rule = rule_broken_by(utf8(member->pTypeName), asked); !rule.empty()) {
        office.broken_rules.push_back(std::move(rule));
    }
    if (const auto found = answers().find(name); found != answers().end()) {
        found->second(asked);
    } else if (is_any || returns->eTypeClass == typelib_TypeClass_INTERFACE) {
        asked.give(thing.area);
    }
    if (returns->eTypeClass != typelib_TypeClass_VOID) {
        uno_type_copyData(result, is_any ? &answer.any : answer.any.pData, returns, nullptr);
    }
    *exception = nullptr;
}

/// The numbers, from 1, of the calls that follow a run of calls that none has followed before. A
/// loop over cells is then failed in its first rounds, and not in each of hundreds.
std::vector<std::size_t> first_calls_in_each_setting(const std::vector<std::string>& calls) {
    constexpr std::size_t run = 6;
    std::set<std::string> seen;
    std::vector<std::size_t> firsts;
    for (std::size_t call = 1; call <= calls.size(); ++call) {
        std::string setting;
        for (std::size_t before = call - std::min(call, run); before < call; ++before) {
            setting += calls[before];
        }
        if (seen.insert(setting).second) {
            firsts.push_back(call);
        }
    }
    return firsts;
}

} // namespace

StandInOffice::StandInOffice() {
    book.names = {{"Ship", {0, 0, 0, 5, 5}},
                  {"Bin_names", {0, 0, 10, 5, 1}},
                  {"Bin_ships", {0, 0, 11, 5, 1}}};
    book.put({0, 1, 1}, "RE|BR");
    book.put({0, 0, 10}, "Mote|BR BA");
    book.clipboard = "TH BR TH";
}

void StandInOffice::select(Area area) {
    book.selected = area;
    tell_each(selection_listeners, "view.XSelectionChangeListener::selectionChanged",
              "lang.EventObject");
}

std::string StandInOffice::open_sidebar() {
    close_sidebar();
    uno_Interface* context = new_thing(*this, whole_sheet);
    uno_Interface* factory = create("org.starwright.Sidebar", context);
    Type type = sequence_type("[]com.sun.star.beans.PropertyValue");
    struct PropertyValue {
        rtl_uString* name;
        sal_Int32 handle;
        uno_Any value;
        sal_Int32 state;
    };
    uno_Sequence* arguments = nullptr;
    uno_type_sequence_construct(&arguments, type, nullptr, 3, nullptr);
    auto* each = static_cast<PropertyValue*>(static_cast<void*>(arguments->elements));
    for (const char* name : {"Frame", "ParentWindow", "Sidebar"}) {
        rtl_uString_release(std::exchange(each->name, new_string(name)));
        uno_type_any_assign(&each++->value, &context, simple(typelib_TypeClass_INTERFACE), nullptr,
                            nullptr);
    }
    Held url;
    put(url.any, "private:resource/toolpanel/StarwrightFactory/Panel");
    std::string raised = call_back(factory, "ui.XUIElementFactory::createUIElement", url.any.pData,
                                   &sidebar, &arguments);
    sidebar = raised.empty() ? sidebar : nullptr;
    uno_type_destructData(&arguments, type, nullptr);
    factory->release(factory);
    context->release(context);
    run_posted(*this);
    return raised;
}

void StandInOffice::click(std::size_t button) {
    if (!buttons.empty()) {
        tell_each({buttons[button % buttons.size()]}, "awt.XActionListener::actionPerformed",
                  "awt.ActionEvent");
        run_posted(*this);
    }
}

void StandInOffice::close_sidebar() {
    if (sidebar != nullptr) {
        call_back(sidebar, "lang.XComponent::dispose", nullptr);
        keep(sidebar, nullptr);
    }
}

void StandInOffice::idle() {
    run_posted(*this);
}

void StandInOffice::close() {
    close_sidebar();
    run_posted(*this);
    tell_each(selection_listeners, "lang.XEventListener::disposing", "lang.EventObject");
    let_go(selection_listeners);
    let_go(buttons);
    run_posted(*this);
    lose_clipboard();
    keep(quit_listener, nullptr);
}

StandInOffice::~StandInOffice() {
    close();
    // A redraw that was waiting still holds its panel for a moment.
    for (int tries = 0; objects > 0 && tries < 300; ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        run_posted(*this);
    }
    BOOST_TEST(objects.load() == 0);
    BOOST_TEST(join(broken_rules, " ") == "");
}

void StandInOffice::lose_clipboard() {
    if (clipboard_owner != nullptr) {
        uno_Interface* none = nullptr;
        call_back(clipboard_owner, "datatransfer.clipboard.XClipboardOwner::lostOwnership", &none,
                  nullptr, &copied);
    }
    keep(clipboard_owner, nullptr);
    keep(copied, nullptr);
}

void StandInOffice::quit() {
    is_quitting = holds_solar_mutex = true;
    if (quit_listener != nullptr) {
        const Held event(struct_type("lang.EventObject"));
        call_back(quit_listener, "frame.XTerminateListener::notifyTermination", event.any.pData);
    }
    if (!is_flushed) {
        lose_clipboard();
    }
}

std::string StandInOffice::trigger(const std::string& command) {
    uno_Interface* context = new_thing(*this, whole_sheet);
    uno_Interface* commands = create("org.starwright.Commands", context);
    context->release(context);
    message.clear();
    Held name;
    put(name.any, command);
    const std::string raised = call_back(commands, "task.XJobExecutor::trigger", name.any.pData);
    commands->release(commands);
    return raised.empty() ? message : raised;
}

std::string StandInOffice::pasted(const std::string& mime_type) const {
    if (copied == nullptr) {
        return "";
    }
    const Held flavour(struct_type("datatransfer.DataFlavor"));
    auto*& first_field = slot_as<rtl_uString*>(flavour.any.pData);
    rtl_uString_release(first_field);
    first_field = new_string(mime_type);
    uno_Any content{};
    std::string text = call_back(copied, "datatransfer.XTransferable::getTransferData",
                                 flavour.any.pData, &content);
    if (text.empty()) {
        text = shown(content);
        destroy(content);
    }
    return text;
}

void fail_every_command() {
    for (const workbook::Command& command : workbook::command_catalog().commands()) {
        const std::string line = cat(command.name, command.name == "put" ? "=WP" : "");
        StandInOffice sound;
        const std::string said = sound.trigger(line);
        BOOST_TEST(said.find("could not finish") == std::string::npos, line << ": " << said);
        for (const std::size_t call : first_calls_in_each_setting(sound.calls)) {
            StandInOffice office;
            office.fail_at = call;
            office.trigger(line);
            const auto times = [&office](const char* name) {
                return std::ranges::count(office.calls, name);
            };
            if (call <= office.calls.size() && office.calls[call - 1] != "enterUndoContext") {
                BOOST_TEST(times("enterUndoContext") == times("leaveUndoContext"),
                           line << " left Undo open after " << office.calls[call - 1]);
            }
        }
    }
}

} // namespace starwright::test::host
