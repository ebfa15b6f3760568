#pragma once

#include <chrono>
#include <cstdint>
#include <utility>

namespace bk {

/// A duration or a point in time, in simulation steps.
using Ticks = std::int32_t;

constexpr Ticks TICKS_PER_SECOND = 60;

/// Real or virtual time, from an epoch that the caller chooses. Only the executables read a clock; all other code
/// receives the time as an argument.
using Time = std::chrono::microseconds;

constexpr Ticks to_tick_count(Time duration) {
    return static_cast<Ticks>(duration.count() * TICKS_PER_SECOND / 1'000'000);
}

/// Returns the first microsecond of `tick`.
constexpr Time get_tick_start_time(std::int64_t tick) {
    return Time{(tick * 1'000'000 + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND};
}

constexpr double to_fractional_ticks(Time duration) {
    return static_cast<double>(duration.count()) * TICKS_PER_SECOND / 1e6;
}

inline Time get_steady_time() {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

/// Converts `ticks` to seconds, rounded up for display in a countdown.
constexpr int to_whole_seconds(Ticks ticks) {
    return (ticks - 1) / TICKS_PER_SECOND + 1;
}

} // namespace bk
