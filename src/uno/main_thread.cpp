#include "uno/main_thread.hpp"

#include "uno/object.hpp"

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <future>
#include <memory>
#include <mutex>
#include <optional>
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

struct Timer::Shared {
    std::mutex guard;
    std::condition_variable changed;
    std::optional<std::chrono::steady_clock::time_point> due;
    bool is_posting = false;
    bool is_over = false;

    /// False once the timer has gone.
    bool await_the_time() {
        std::unique_lock lock(guard);
        is_posting = false;
        while (!is_over && (!due || std::chrono::steady_clock::now() < *due)) {
            if (const auto until = due) {
                changed.wait_until(lock, *until);
            } else {
                changed.wait(lock);
            }
        }
        due.reset();
        is_posting = !is_over;
        return is_posting;
    }
};

Timer::Timer(const Office& office, std::function<void()> work)
    : shared_(std::make_shared<Shared>()),
      thread_([shared = shared_, office, work = std::move(work)] {
          try {
              while (shared->await_the_time()) {
                  post(office, work);
              }
          } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the office is quitting.
          }
      }) {}

/// To post may take the SolarMutex, which this thread holds, so a post is not waited for.
Timer::~Timer() {
    std::unique_lock lock(shared_->guard);
    shared_->is_over = true;
    const bool is_posting = shared_->is_posting;
    lock.unlock();
    shared_->changed.notify_one();
    is_posting ? thread_.detach() : thread_.join();
}

void Timer::start(std::chrono::milliseconds wait) {
    const std::lock_guard lock(shared_->guard);
    shared_->due = std::chrono::steady_clock::now() + wait;
    shared_->changed.notify_one();
}

} // namespace starwright::uno
