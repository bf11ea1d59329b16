#include "uno/main_thread.hpp"

#include "uno/object.hpp"

#include <atomic>
#include <chrono>
#include <future>
#include <memory>
#include <stdexcept>

namespace starwright::uno {
namespace {

struct PostedWork {
    std::packaged_task<void()> task;
    std::atomic<bool> is_taken = false; // by the main thread, or back by the one that waits
};

} // namespace

void post(const Office& office, std::function<void()> work) {
    const auto notify = [work = std::move(work)](std::string_view /*method*/,
                                                 std::span<const Any> /*data*/) { work(); };
    office.create("awt.AsyncCallback")
        .call("awt.XRequestCallback::addCallback",
              new_listener({"com.sun.star.awt.XCallback"}, notify), Any());
}

void post_and_wait(const Office& office, std::function<void()> work) {
    using std::chrono_literals::operator""ms;
    constexpr int most_tries = 2'000; // An office that is shutting down calls nothing back.
    const Any toolkit = office.create("awt.Toolkit");
    const auto posted = std::make_shared<PostedWork>();
    posted->task = std::packaged_task<void()>(std::move(work));
    std::future<void> done = posted->task.get_future();
    post(office, [posted] {
        if (!posted->is_taken.exchange(true)) {
            posted->task();
        }
    });
    // No call tells whether this is the main thread. If it is, nothing happens until it yields.
    const auto is_done_in = [&done](std::chrono::milliseconds wait) {
        return done.wait_for(wait) == std::future_status::ready;
    };
    try {
        for (int tries = 1; !is_done_in(4ms) && !(posted->is_taken && is_done_in(1'000ms));
             ++tries) {
            if (tries > most_tries && !posted->is_taken) {
                throw std::runtime_error("LibreOffice is taking no more work");
            }
            toolkit.call("awt.XReschedule::reschedule");
        }
    } catch (const std::exception&) { // The work must not start once its caller has gone.
        if (!posted->is_taken.exchange(true)) {
            throw;
        }
    }
    done.get();
}

} // namespace starwright::uno
