#include "client/session/input_clock.hpp"

#include <cmath>

namespace bk {
namespace {

constexpr double RESYNC_ERROR_THRESHOLD = 6; ///< Rate adjustment is too slow for a larger error.
constexpr int REPORTS_BEFORE_RESYNC = 5;     ///< One late packet must not cause a resync.
constexpr double MAX_BURST = 4 * TICKS_PER_SECOND;

} // namespace

int InputClock::take_due_step_count(Time now) {
    const double rate = 1 - std::clamp(queue_surplus_ * 0.02, -0.1, 0.1);
    step_progress_ =
        std::min(step_progress_ + to_fractional_ticks(now - last_update_time_.value_or(now)) * rate, MAX_BURST);
    last_update_time_ = now;
    const int step_count = std::max(0, static_cast<int>(step_progress_));
    step_progress_ -= step_count;
    return step_count;
}

void InputClock::adjust_rate(const QueueReport& report, Sequence next_sequence, double jitter) {
    if (report.received_count <= last_reported_sequence_) {
        return;
    }
    last_reported_sequence_ = report.received_count;
    // The target queue depth is one packet of inputs, plus a margin for jitter.
    const double error =
        std::clamp(report.depth - (TICKS_PER_INPUT_PACKET + std::min(jitter, 2.0)), -MAX_BURST, MAX_BURST);
    large_error_count_ = std::abs(error) > RESYNC_ERROR_THRESHOLD ? large_error_count_ + 1 : 0;
    if (large_error_count_ == REPORTS_BEFORE_RESYNC) {
        step_progress_ -= error;
        last_reported_sequence_ = next_sequence;
        queue_surplus_ = 0;
        large_error_count_ = 0;
    } else if (large_error_count_ == 0) {
        queue_surplus_ += (error - queue_surplus_) * 0.15;
    }
}

} // namespace bk
