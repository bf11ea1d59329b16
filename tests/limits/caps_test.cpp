// Each limit, at it and ten times past it, under a cap on memory and on processor time. The caps
// are many times what is needed: they catch runaway work, and measure nothing. For Linux only.

#include "base/message.hpp"
#include "limits/loads.hpp"

#include <sys/resource.h>

#include <ctime>
#include <fstream>
#include <unistd.h>

using namespace starwright;
using namespace starwright::test;

BOOST_AUTO_TEST_SUITE(caps)

namespace {

constexpr rlim_t spare_bytes = 1'000'000'000;
constexpr rlim_t spare_seconds = 30;

/// Lowers one of this process's limits while it lives.
class Cap {
public:
    Cap(int resource, rlim_t most) : resource_(resource) {
        BOOST_REQUIRE(getrlimit(resource, &before_) == 0);
        const rlimit capped{std::min(most, before_.rlim_cur), before_.rlim_max};
        BOOST_REQUIRE(setrlimit(resource, &capped) == 0);
    }
    Cap(const Cap&) = delete;
    Cap& operator=(const Cap&) = delete;
    ~Cap() { setrlimit(resource_, &before_); }

private:
    int resource_;
    rlimit before_{};
};

rlim_t bytes_in_use() {
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    BOOST_REQUIRE(pages > 0);
    return pages * static_cast<rlim_t>(sysconf(_SC_PAGESIZE));
}

/// The result, the first row of an array, or the reason. Past a cap, it throws or ends the run.
std::string capped_answer(const Load& load, int size) {
    const Arguments arguments = load.make(size);
    const Cap memory(RLIMIT_AS, bytes_in_use() + spare_bytes);
    const Cap time(RLIMIT_CPU, static_cast<rlim_t>(std::clock() / CLOCKS_PER_SEC) + spare_seconds);
    try {
        return first_row(result_of(load.function, arguments));
    } catch (const Fault& error) {
        return error.reason();
    }
}

} // namespace

BOOST_AUTO_TEST_CASE(at_each_limit_there_is_an_answer) {
    for (const Load& load : loads()) {
        BOOST_TEST_INFO_SCOPE(load.function << " with " << load.most << " " << load.what);
        const std::string answer = capped_answer(load, load.most);
        BOOST_TEST(says(answer, {load.answer}));
        BOOST_TEST(!says(answer, {load.refusal}));
    }
}

BOOST_AUTO_TEST_CASE(far_past_each_limit_there_is_a_reason) {
    for (const Load& load : loads()) {
        BOOST_TEST_INFO_SCOPE(load.function << " with " << 10 * load.most << " " << load.what);
        BOOST_TEST(says(capped_answer(load, 10 * load.most), {load.refusal}));
    }
}

BOOST_AUTO_TEST_CASE(one_long_text_a_million_times_is_not_copied_a_million_times) {
    const Cap memory(RLIMIT_AS, bytes_in_use() + spare_bytes);
    Table range(1'000'000, 1);
    for (int row = 0; row < range.rows() && !range.overfull(); ++row) { // as the adapter fills it
        range.set(row, 0, std::string(100'000, 'x'));
    }
    BOOST_TEST(says(call("GRID_CHECK", {range}), {"1,000,000 characters"}));
}

BOOST_AUTO_TEST_SUITE_END()
