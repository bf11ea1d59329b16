#pragma once

#include "base/join.hpp"

#include <compare>
#include <cstdint>
#include <numeric>
#include <string>

namespace starwright::expstr {

/// An exact positive fraction, in its lowest terms.
class Fraction {
public:
    constexpr Fraction(std::int64_t numerator, std::int64_t denominator)
        : numerator_(numerator / std::gcd(numerator, denominator)),
          denominator_(denominator / std::gcd(numerator, denominator)) {}

    [[nodiscard]] constexpr std::int64_t numerator() const { return numerator_; }
    [[nodiscard]] constexpr std::int64_t denominator() const { return denominator_; }

    [[nodiscard]] constexpr double value() const {
        return static_cast<double>(numerator_) / static_cast<double>(denominator_);
    }

    /// As the charts write it: "2/3", "5/4", "1".
    [[nodiscard]] std::string text() const {
        return denominator_ == 1 ? cat(numerator_) : cat(numerator_, "/", denominator_);
    }

    constexpr Fraction operator+(Fraction other) const {
        return {numerator_ * other.denominator_ + other.numerator_ * denominator_,
                denominator_ * other.denominator_};
    }

    constexpr std::strong_ordering operator<=>(const Fraction& other) const {
        return numerator_ * other.denominator_ <=> other.numerator_ * denominator_;
    }

    constexpr bool operator==(const Fraction&) const = default;

private:
    std::int64_t numerator_;
    std::int64_t denominator_;
};

} // namespace starwright::expstr
