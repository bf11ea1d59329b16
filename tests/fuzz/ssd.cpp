// SSD tables.

#include "base/join.hpp"
#include "fuzz/targets.hpp"

namespace starwright::fuzz {
namespace {

void ssd(std::string_view text) {
    const Table table = test::cells(next_argument(text));
    const test::Argument boxes = text.empty() ? test::Argument() : test::cells(next_argument(text));
    const std::string house_rules(text);
    require(call("EXPSTR_SSDEXPLAIN", {table, boxes, house_rules}) != "Err:502", "it is explained");
    const std::string total = answer("EXPSTR_FROMSSD", {table, boxes, house_rules});
    if (!total.empty()) {
        std::int64_t sum = 0;
        for (const char* what : {"internals", "excdam", "tracks"}) {
            sum += std::stoll(call("EXPSTR_SSDCOUNT", {what, table, boxes, house_rules}));
        }
        require(cat(sum) == total, "the total is the sum of its parts");
        require((call("EXPSTR_SSDCOUNT", {"doubtful", table, boxes, house_rules}) == "0") ==
                    call("EXPSTR_DOUBTS", {table, boxes, house_rules}).empty(),
                "a doubt is told exactly when there is one");
        require(answer("EXPSTR_ROWS", {table, boxes, house_rules}).find("|bad|") ==
                    std::string::npos,
                "a table with a total has no bad row");
    }
}

const Target ssd_target("ssd", ssd);

} // namespace
} // namespace starwright::fuzz
