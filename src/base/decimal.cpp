#include "base/decimal.hpp"

#include "base/phrase.hpp"

#include <utility>

namespace starwright {

Decimal::Decimal(std::int64_t whole, std::string decimals)
    : whole_(whole), decimals_(std::move(decimals)) {
    decimals_.erase(decimals_.find_last_not_of('0') + 1);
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
    return Decimal(whole / 10, cat(whole % 10, decimals));
}

std::string Decimal::text() const {
    constexpr std::size_t most = 16;
    if (is_whole()) {
        return cat(whole_);
    }
    return cat(whole_, ".", decimals_.substr(0, most), decimals_.size() > most ? "…" : "");
}

} // namespace starwright
