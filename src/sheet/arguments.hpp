// The kinds of argument. A function's C++ signature is made of these, and its UNO types follow.
// Every reader here throws `Fault` with a reason that names the argument.
#pragma once

#include "base/decimal.hpp"
#include "input/table.hpp"
#include "sheet/value.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace starwright::sheet {

enum class Passing {
    required, // one value, as text: only then does a blank cell differ from 0
    optional, // anything; omitted, blank and 0 all mean "not given"
    range,    // a range, an array or one value, always as a table
    rest,     // any number of further arguments; only the last parameter can be this
};

/// Refuses a table with more than `most_characters` of text.
void check_size(const Table& table, std::string_view name);

/// One typed value, and the name of the argument that it was given for.
class Text {
public:
    Text(std::string_view name, std::string_view typed);

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] Decimal number() const;
    [[nodiscard]] std::int64_t whole(std::int64_t least = 0) const;

private:
    std::string_view name_;
    // None if it is too long. That is refused on use, where an explaining function can catch it.
    std::optional<std::string> text_;
};

/// The function is called only when every required argument holds something.
class Required : public Text {
public:
    static constexpr Passing passing = Passing::required;

    Required(std::string_view name, const Input& input);
};

class Optional {
public:
    static constexpr Passing passing = Passing::optional;

    Optional(std::string_view name, const Input& input) : name_(name), input_(&input) {}

    [[nodiscard]] const Input& input() const { return *input_; }
    [[nodiscard]] bool is_omitted() const { return std::holds_alternative<Omitted>(*input_); }

    /// Its single value, if one was given. A range is refused.
    [[nodiscard]] std::optional<Text> value() const;

    [[nodiscard]] std::int64_t whole_or(std::int64_t fallback, std::int64_t least = 0) const;
    [[nodiscard]] bool flag() const;

    /// For an argument that may be a range. A single value is a table of one cell.
    [[nodiscard]] Table table() const;

private:
    std::string_view name_;
    const Input* input_;
};

class Range {
public:
    static constexpr Passing passing = Passing::range;

    Range(std::string_view name, const Input& input)
        : name_(name), table_(&std::get<Table>(input)) {}

    [[nodiscard]] const Table& table() const;

private:
    std::string_view name_;
    const Table* table_;
};

class Rest {
public:
    static constexpr Passing passing = Passing::rest;

    Rest(std::string_view /*name*/, const Input& input)
        : inputs_(std::get_if<std::vector<OneInput>>(&input)) {}

    [[nodiscard]] std::span<const OneInput> inputs() const {
        return inputs_ != nullptr ? *inputs_ : std::span<const OneInput>();
    }

private:
    const std::vector<OneInput>* inputs_;
};

/// What Calc would pass for `input` to a parameter of this kind.
Input passed_as(Passing passing, std::string_view name, const Input& input);

} // namespace starwright::sheet
