// Every function, declared once. The IDL, the Function Wizard's help and the function reference
// are generated from this, and the UNO adapter dispatches through it.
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

    /// Takes one input for each parameter, as Calc passes it. Throws `InputError`.
    [[nodiscard]] Result call(std::span<const Input> inputs) const;
};

class Catalog {
public:
    /// `body` is a lambda whose parameters are `Required`, `Optional` or `Range`, and `arguments`
    /// has one entry for each.
    template <typename Body, typename... Helps>
    void add(std::string_view name, std::string_view help, Example example, Body body,
             const Helps&... arguments) {
        declare({name, help, example, {}, {}}, +body, {arguments...},
                std::index_sequence_for<Helps...>());
    }

    [[nodiscard]] std::span<const Function> functions() const { return functions_; }
    [[nodiscard]] const Function* find(std::string_view name) const;

private:
    template <typename Returned, typename... Kinds, std::size_t... Index>
    void declare(Function function, Returned (*body)(const Kinds&...),
                 const std::array<ArgumentHelp, sizeof...(Kinds)>& arguments,
                 std::index_sequence<Index...> /*indices*/) {
        static_assert(sizeof...(Index) == sizeof...(Kinds), "describe every argument");
        function.parameters = {Parameter{arguments[Index], Kinds::passing}...};
        function.body = [=]([[maybe_unused]] std::span<const Input> inputs) -> Result {
            return body(Kinds(arguments[Index].name, inputs[Index])...);
        };
        functions_.push_back(std::move(function));
    }

    std::vector<Function> functions_;
};

const Catalog& catalog();

} // namespace starwright::sheet
