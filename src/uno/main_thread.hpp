// Work for LibreOffice's main thread, which holds the SolarMutex while it does it. A command that
// comes from the menu or a script does not hold it, and the clipboard and windows need it.
#pragma once

#include "uno/office.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <thread>

namespace starwright::uno {

/// Returns at once.
void post(const Office& office, std::function<void()> work);

/// Returns when the work is done, as a macro expects of a command, and throws what that threw.
void post_and_wait(const Office& office, std::function<void()> work);

/// Posts its work once it has been left alone for a while. UNO has no timer.
class Timer {
public:
    /// Its thread may let go of `work`, so that must own nothing that needs the main thread.
    Timer(const Office& office, std::function<void()> work);
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;
    ~Timer();

    /// In place of any wait that has begun.
    void start(std::chrono::milliseconds wait);

private:
    struct Shared;

    std::shared_ptr<Shared> shared_;
    std::thread thread_;
};

} // namespace starwright::uno
