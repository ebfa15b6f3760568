#pragma once

#include "common/protocol/input_messages.hpp"

namespace bk {

/// Schedules input steps at 60 Hz, with the rate adjusted so that inputs reach the server just in time.
class InputClock {
public:
    /// Returns the number of steps that have become due since the last call.
    int take_due_step_count(Time now);
    /// `next_sequence` is the sequence number of the next input, and `jitter` is in ticks.
    void adjust_rate(const QueueReport& report, Sequence next_sequence, double jitter);
    /// Returns the progress towards the next step, from 0 to 1.
    double get_step_fraction() const { return std::clamp(step_progress_, 0.0, 1.0); }

private:
    std::optional<Time> last_update_time_;
    double step_progress_ = 1;
    double queue_surplus_ = 0;            ///< The smoothed number of excess inputs queued at the server.
    Sequence last_reported_sequence_ = 0; ///< Reports up to this sequence number are stale.
    int large_error_count_ = 0;
};

} // namespace bk
