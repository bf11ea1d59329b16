// Inputs that can be made at any size: ordinary ones, and ones shaped to make a reader work hard.
// The tests take each to its limit and past it, and the benchmark measures how its cost grows.
#pragma once

#include "support/call.hpp"

namespace starwright::test {

struct Load {
    std::string_view what; // that the size counts
    std::string_view function;
    int usual;
    int most; // within the limits, and ten times this is past them
    Arguments (*make)(int size);
    std::string_view answer;  // part of the first row or of the reason, at the size `most`
    std::string_view refusal; // the same, at ten times that
};

/// Define one at namespace scope, in a file here whose name ends in loads.cpp, to add a group.
class Loads {
public:
    explicit Loads(const std::vector<Load>& group);
};

const std::vector<Load>& loads();

} // namespace starwright::test
