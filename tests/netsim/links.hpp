#pragma once

#include "tests/netsim/harness/simulation.hpp"

namespace bk {

using namespace std::chrono_literals; // NOLINT(google-build-using-namespace): every test here speaks in times.

constexpr LinkQuality PERFECT_LINK{};
constexpr LinkQuality POOR_LINK{150ms, 0ms, 5};
constexpr LinkQuality VERY_POOR_LINK{250ms, 30ms, 10};

/// Returns controls that produce `input` at every step.
inline auto make_constant_controls(const Input& input) {
    return [=](const ClientSession&) { return input; };
}

inline Input make_walk_input(int degrees, Buttons buttons = {}) {
    return {.heading = Angle::from_degrees(degrees),
            .strength = Input::FULL_STRENGTH,
            .aim = Angle::from_degrees(degrees),
            .buttons = buttons};
}

} // namespace bk
