// Prints how the time and the memory of a call grow with its input, without Calc.
// With --all, it lists every input and not only the worst.

#include "base/join.hpp"
#include "base/message.hpp"
#include "base/phrase.hpp"
#include "limits/loads.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <malloc.h>
#include <new>

using namespace starwright;

namespace {

std::size_t bytes_held = 0;
std::size_t most_bytes_held = 0;

/// One call, with its arguments made beforehand.
class Trial {
public:
    Trial(const test::Load& load, int size)
        : function_(sheet::catalog().find(load.function)),
          inputs_(test::inputs_for(*function_, load.make(size))) {
        call(); // The first may fill a static table.
        most_bytes_held = bytes_held;
        call();
        bytes_ = most_bytes_held - bytes_held;
    }

    /// Takes one more sample, of enough calls to be well above the clock's grain.
    void time() {
        const std::clock_t start = std::clock();
        int calls = 0;
        for (int batch = 1; std::clock() - start < CLOCKS_PER_SEC / 500; batch *= 2) {
            for (int i = 0; i < batch; ++i, ++calls) {
                call();
            }
        }
        samples_.push_back(1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC /
                           std::max(calls, 1));
        std::ranges::sort(samples_);
    }

    [[nodiscard]] double milliseconds() const { return samples_.at(samples_.size() / 2); }

    /// Less than a page counts as one, so that a call which allocates nothing has a ratio.
    [[nodiscard]] double megabytes() const {
        return static_cast<double>(std::max<std::size_t>(bytes_, 4096)) / 1e6;
    }

private:
    void call() const {
        try {
            static_cast<void>(function_->call(inputs_));
        } catch (const Fault&) { // A refusal is timed like an answer.
        }
    }

    const sheet::Function* function_;
    std::vector<sheet::Input> inputs_;
    std::size_t bytes_ = 0;
    std::vector<double> samples_;
};

struct Growth {
    std::string name;
    double time_ratio; // the greater of two tenfold steps: from the usual size, and to the largest
    double memory_ratio; // likewise
    double milliseconds; // at the largest size
    double megabytes;
    double refusal_milliseconds; // at ten times that
};

Growth measure(const test::Load& load) {
    std::array trials{Trial(load, load.usual), Trial(load, 10 * load.usual),
                      Trial(load, load.most / 10), Trial(load, load.most),
                      Trial(load, 10 * load.most)};
    for (int round = 0; round < 5; ++round) {
        for (Trial& trial : trials) {
            trial.time();
        }
    }
    const auto& [usual, tenfold, tenth, most, past] = trials;
    return {cat("`", load.function, "`, ", with_commas(load.most), " ", load.what),
            std::max(tenfold.milliseconds() / usual.milliseconds(),
                     most.milliseconds() / tenth.milliseconds()),
            std::max(tenfold.megabytes() / usual.megabytes(), most.megabytes() / tenth.megabytes()),
            most.milliseconds(),
            most.megabytes(),
            past.milliseconds()};
}

} // namespace

void* operator new(std::size_t size) {
    void* block = std::malloc(size);
    if (block == nullptr) {
        throw std::bad_alloc();
    }
    bytes_held += malloc_usable_size(block);
    most_bytes_held = std::max(most_bytes_held, bytes_held);
    return block;
}

void operator delete(void* block) noexcept {
    bytes_held -= malloc_usable_size(block);
    std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept {
    operator delete(block);
}

int main(int argc, char** /*argv*/) {
    std::vector<Growth> all;
    for (const test::Load& load : test::loads()) {
        all.push_back(measure(load));
    }
    std::printf("\n### Growth\n\n| Of %zu inputs | Median | Worst | Which |\n|---|---|---|---|\n",
                all.size());
    for (const auto& [title, figure] :
         {std::pair("Time, for ten times the input", &Growth::time_ratio),
          std::pair("Memory, for ten times the input", &Growth::memory_ratio),
          std::pair("ms at the limit", &Growth::milliseconds),
          std::pair("MB at the limit", &Growth::megabytes),
          std::pair("ms to refuse ten times the limit", &Growth::refusal_milliseconds)}) {
        std::ranges::sort(all, std::greater(), figure);
        for (const Growth& growth : std::span(all).first(argc > 1 ? all.size() : 1)) {
            std::printf("| %s | %.1f | %.1f | %s |\n", title, all[all.size() / 2].*figure,
                        growth.*figure, growth.name.c_str());
        }
    }
}
