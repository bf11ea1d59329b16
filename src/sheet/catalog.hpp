// Every function, declared once. The IDL, the Function Wizard's help and the reference are
// generated from this, and the UNO adapter dispatches through it.
#pragma once

#include "sheet/arguments.hpp"
#include "sheet/value.hpp"

#include <array>
#include <functional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace starwright::sheet {

inline constexpr std::string_view service_name = "org.starwright.Functions";
inline constexpr std::string_view interface_name = "org.starwright.XFunctions";

struct ArgumentHelp {
    std::string_view name;
    std::string_view help;
};

struct Parameter : ArgumentHelp {
    Passing passing;
};

/// A formula for the function reference, and its value. The tests run it in Calc.
struct Example {
    std::string_view formula;
    std::string_view value;
};

struct Function {
    std::string_view name;
    std::string_view help;
    Example example;
    std::vector<Parameter> parameters;
    std::function<Result(std::span<const Input>)> body;

    /// Takes one input for each parameter, as Calc passes it. Throws `Fault`.
    [[nodiscard]] Result call(std::span<const Input> inputs) const;

    /// Such inputs, from the arguments that a formula gives. Throws `Fault` for too few or too
    /// many.
    [[nodiscard]] std::vector<Input> as_passed(std::vector<Input> given) const;
};

class Catalog {
public:
    /// `body` is a lambda whose parameters are `Required`, `Optional` or `Range`. It compiles only
    /// if `arguments` has one entry for each.
    template <std::size_t Count, typename Body>
    void add(std::string_view name, std::string_view help, Example example,
             const ArgumentHelp (&arguments)[Count], // NOLINT(*-c-arrays): this deduces Count.
             Body body) {
        declare({name, help, example, {}, {}}, std::to_array(arguments), +body,
                std::make_index_sequence<Count>());
    }

    /// For a function with no arguments.
    void add(std::string_view name, std::string_view help, Example example, Result (*body)()) {
        declare({name, help, example, {}, {}}, {}, body, std::index_sequence<>());
    }

    [[nodiscard]] std::span<const Function> functions() const { return functions_; }
    [[nodiscard]] const Function* find(std::string_view name) const;

private:
    template <typename... Kinds, std::size_t... Index>
    void declare(Function function, const std::array<ArgumentHelp, sizeof...(Index)>& arguments,
                 Result (*body)(const Kinds&...), std::index_sequence<Index...> /*indices*/) {
        static_assert(sizeof...(Index) == sizeof...(Kinds), "describe every argument");
        function.parameters = {Parameter{arguments[Index], Kinds::passing}...};
        function.body = [=]([[maybe_unused]] std::span<const Input> inputs) {
            return body(Kinds(arguments[Index].name, inputs[Index])...);
        };
        functions_.push_back(std::move(function));
    }

    std::vector<Function> functions_;
};

const Catalog& catalog();

} // namespace starwright::sheet
