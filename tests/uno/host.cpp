#include "uno/host.hpp"
#include "sheet/catalog.hpp"
#include "uno/host_values.hpp"

#include <map>
#include <stdexcept>

namespace starwright::test::host {
namespace {

/// A method's description. Like LibreOffice's, it stays at one address.
struct Method {
    typelib_InterfaceMethodTypeDescription description;
    std::vector<typelib_MethodParameter> parameters;
};

const Method& describe(const std::string& name, std::ptrdiff_t position, Type result,
                       const std::vector<Type>& parameters) {
    static auto& methods = *new std::map<std::string, Method>; // to the end, with their names
    const auto [entry, is_new] = methods.try_emplace(name);
    Method& method = entry->second;
    if (is_new) {
        for (Type type : parameters) {
            method.parameters.push_back({nullptr, type, sal_True, sal_False});
        }
        method.description.aBase.aBase.eTypeClass = typelib_TypeClass_INTERFACE_METHOD;
        method.description.aBase.nPosition = static_cast<sal_Int32>(position);
        method.description.aBase.pMemberName = new_string(name);
        method.description.pReturnTypeRef = result;
        method.description.nParams = static_cast<sal_Int32>(parameters.size());
        method.description.pParams = method.parameters.data();
    }
    return method;
}

/// An interface's own methods come after the three of XInterface.
constexpr int first_position = 3;

struct Raised : std::runtime_error {
    using runtime_error::runtime_error;
};

void dispatch(uno_Interface* object, const Method& method, void* result,
              std::vector<void*> arguments) {
    uno_Any raised{};
    uno_Any* exception = &raised;
    object->pDispatcher(object, &method.description.aBase.aBase, result, arguments.data(),
                        &exception);
    if (exception != nullptr) {
        const std::string text =
            utf8(raised.pType->pTypeName) + ": " + utf8(*static_cast<rtl_uString**>(raised.pData));
        destroy(raised);
        throw Raised(text);
    }
}

Type type_for(sheet::Passing passing) {
    if (passing == sheet::Passing::range || passing == sheet::Passing::rest) {
        return sequence_type(passing == sheet::Passing::range ? "[][]any" : "[]any");
    }
    return simple(passing == sheet::Passing::required ? typelib_TypeClass_STRING
                                                      : typelib_TypeClass_ANY);
}

} // namespace

uno_Interface* factory(const char* implementation) {
    return static_cast<uno_Interface*>(entry_point()(implementation, nullptr, nullptr));
}

uno_Interface* create(const char* implementation, uno_Interface* context) {
    Type object = named(typelib_TypeClass_INTERFACE, "com.sun.star.uno.XInterface");
    uno_Interface* made = nullptr;
    dispatch(factory(implementation),
             describe("createInstanceWithContext", first_position, object, {object}), &made,
             {&context});
    return made;
}

uno_Interface* add_in() {
    static uno_Interface* const kept = create("org.starwright.Functions", nullptr);
    return kept;
}

bool offers(uno_Interface* object, const char* interface_name) {
    Type wanted = named(typelib_TypeClass_INTERFACE, interface_name);
    uno_Any result{};
    dispatch(object,
             describe("queryInterface", 0, simple(typelib_TypeClass_ANY),
                      {simple(typelib_TypeClass_TYPE)}),
             &result, {&wanted});
    const bool found =
        result.pType == wanted && *static_cast<uno_Interface**>(result.pData) != nullptr;
    destroy(result);
    return found;
}

std::vector<std::string> types_of(uno_Interface* object) {
    uno_Sequence* types = nullptr;
    dispatch(object, describe("getTypes", first_position, sequence_type("[]type"), {}), &types, {});
    std::vector<std::string> names;
    for (Type type : elements<Type>(types)) {
        names.push_back(utf8(type->pTypeName));
    }
    uno_type_destructData(&types, sequence_type("[]type"), nullptr);
    return names;
}

std::string call(const std::string& function, const Arguments& arguments) {
    const sheet::Function* declared = sheet::catalog().find(function);
    if (declared == nullptr) {
        throw std::logic_error("there is no " + function);
    }
    const std::vector<sheet::Input> inputs = inputs_for(*declared, arguments);
    std::vector<uno_Any> values(declared->parameters.size());
    std::vector<Type> types;
    std::vector<void*> slots;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const sheet::Parameter& parameter = declared->parameters[i];
        uno_type_any_construct(&values[i], nullptr, nullptr, nullptr);
        std::visit([&](const auto& value) { put(values[i], value); }, inputs[i]);
        types.push_back(type_for(parameter.passing));
        slots.push_back(parameter.passing == sheet::Passing::optional ? &values[i]
                                                                      : values[i].pData);
    }

    const std::ptrdiff_t index = declared - sheet::catalog().functions().data();
    std::string text;
    try {
        uno_Any result{};
        dispatch(add_in(),
                 describe(function, first_position + index, simple(typelib_TypeClass_ANY), types),
                 &result, slots);
        text = shown(result);
        destroy(result);
    } catch (const Raised& raised) {
        text = raised.what();
    }
    for (uno_Any& value : values) {
        destroy(value);
    }
    return text;
}

} // namespace starwright::test::host
