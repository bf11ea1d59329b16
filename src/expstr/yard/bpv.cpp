#include "expstr/yard/bpv.hpp"

#include "base/join.hpp"
#include "base/number.hpp"
#include "base/text.hpp"

#include <boost/algorithm/string/replace.hpp>

namespace starwright::yard {
namespace {

/// To two decimals, with its sign.
std::optional<double> bpv_figure(std::string_view typed) {
    std::string plain = boost::replace_first_copy(cat(typed), "–", "-");
    std::erase(plain, ' ');
    const std::optional<Number> figure = scan_number(plain);
    if (!figure) {
        return std::nullopt;
    }
    if (const std::optional<std::int64_t> whole = figure->whole()) {
        return number(*whole);
    }
    return number(figure->size.times_tenths(1000).rounded(Rounding::nearest)) /
           (figure->negative ? -100 : 100);
}

} // namespace

std::optional<double> typed_points(std::string_view bpv) {
    const std::optional<double> figure = bpv_figure(split(bpv, "/").back());
    return figure >= 0 ? figure : std::nullopt;
}

bool is_a_change(std::string_view bpv) {
    return std::ranges::any_of(std::array{"+", "-", "−", "–"},
                               [&](const char* sign) { return bpv.starts_with(sign); }) &&
           has_digit(bpv);
}

std::optional<std::string> changed_bpv(std::string_view bpv, std::string_view change) {
    const std::vector<std::string_view> figures = split(bpv, "/");
    const std::vector<std::string_view> steps = split(change, "/");
    std::vector<std::string> sums;
    for (std::size_t at = 0; at < std::max(figures.size(), steps.size()); ++at) {
        const std::optional<double> figure = bpv_figure(figures[std::min(at, figures.size() - 1)]);
        const std::optional<double> step = bpv_figure(steps[std::min(at, steps.size() - 1)]);
        if (!figure || !step) {
            return std::nullopt;
        }
        const double sum = *figure + *step;
        sums.push_back(cat(is_a_change(bpv) && sum >= 0 ? "+" : "", number_text(sum)));
    }
    return join(sums, "/");
}

void settle_points(Ship& ship, const Ship* base) {
    std::string& bpv = ship.fields[Field::bpv];
    const bool changes = base != nullptr && is_a_change(ship.own_bpv);
    if (base == nullptr || !(changes || ship.own_bpv.empty())) {
        ship.points = typed_points(bpv);
    } else if (const std::string& above = base->fields[Field::bpv]; !above.empty()) {
        bpv = changes ? changed_bpv(above, ship.own_bpv).value_or(bpv) : above;
    }
    if (bpv.empty()) {
        ship.points = ship.figures ? ship.figures->estimated_bpv() : std::nullopt;
        ship.points_are_estimated = ship.points.has_value();
    } else if (base != nullptr && base->points && (changes || ship.own_bpv.empty())) {
        const std::optional<double> step =
            changes ? bpv_figure(split(ship.own_bpv, "/").back()) : 0;
        ship.points = step && *base->points + *step >= 0 ? std::optional(*base->points + *step)
                                                         : std::nullopt;
        ship.points_are_estimated = ship.points && base->points_are_estimated;
    }
}

} // namespace starwright::yard
