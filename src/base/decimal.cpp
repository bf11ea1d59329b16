#include "base/decimal.hpp"

#include "base/join.hpp"

#include <utility>

namespace starwright {

Decimal::Decimal(std::int64_t whole, std::string decimals)
    : whole_(whole), decimals_(std::move(decimals)) {
    while (decimals_.ends_with('0')) {
        decimals_.pop_back();
    }
}

std::int64_t Decimal::rounded(Rounding rounding) const {
    const bool up = !is_whole() && (rounding == Rounding::up ||
                                    (rounding == Rounding::nearest && decimals_.front() >= '5'));
    return whole_ + (up ? 1 : 0);
}

Decimal Decimal::plus(std::int64_t whole) const {
    return Decimal(whole_ + whole, decimals_);
}

Decimal Decimal::times_tenths(int tenths) const {
    std::string decimals = decimals_;
    int carry = 0;
    for (auto digit = decimals.rbegin(); digit != decimals.rend(); ++digit) {
        const int product = (*digit - '0') * tenths + carry;
        *digit = static_cast<char>('0' + product % 10);
        carry = product / 10;
    }
    const std::int64_t whole = whole_ * tenths + carry;
    std::string shifted(1, static_cast<char>('0' + whole % 10));
    shifted += decimals;
    return Decimal(whole / 10, std::move(shifted));
}

double Decimal::value() const {
    auto digits = static_cast<double>(whole_);
    double scale = 1;
    for (const char digit : std::string_view(decimals_).substr(0, 15)) {
        digits = digits * 10 + (digit - '0');
        scale *= 10;
    }
    return digits / scale;
}

std::string Decimal::text() const {
    constexpr std::size_t most = 16;
    if (is_whole()) {
        return cat(whole_);
    }
    return cat(whole_, ".", decimals_.substr(0, most), decimals_.size() > most ? "…" : "");
}

} // namespace starwright
