#pragma once

#include <cstdint>
#include <string>

namespace starwright {

enum class Rounding { down, nearest, up };

/// An exact decimal number, 0 or more, with as many decimals as were typed.
class Decimal {
public:
    explicit Decimal(std::int64_t whole = 0, std::string decimals = {});

    [[nodiscard]] bool is_whole() const { return decimals_.empty(); }
    [[nodiscard]] std::int64_t rounded(Rounding rounding) const;
    [[nodiscard]] Decimal plus(std::int64_t whole) const;

    /// This number times `tenths` / 10.
    [[nodiscard]] Decimal times_tenths(int tenths) const;

    /// The nearest that a cell can hold.
    [[nodiscard]] double value() const;

    /// For a sentence: a very long tail of decimals is cut short.
    [[nodiscard]] std::string text() const;

    bool operator==(const Decimal&) const = default;

private:
    std::int64_t whole_;
    std::string decimals_; // digits, with no 0 at the end
};

} // namespace starwright
