#pragma once

#include "common/core/time.hpp"

#include <optional>

namespace bk {

/// Selects the tick to render: far enough behind the snapshots to interpolate between two, despite jitter.
class ViewClock {
public:
    /// Records that the newest snapshot, for `tick`, arrived at `now`.
    void record_snapshot_arrival(Ticks tick, Time now);
    /// The view tick never decreases, and its rate changes gradually.
    void advance_view(Time now);

    double get_view_tick() const { return view_tick_; }
    /// Returns the mean deviation of snapshot arrival times, in ticks.
    double get_jitter() const { return jitter_; }
    /// Returns the target delay of the view behind the mean arrival, in ticks.
    double get_delay() const;

private:
    std::optional<double> offset_; ///< From local time to the tick that arrives then.
    double jitter_ = 0;
    double view_tick_ = 0;
    Ticks latest_tick_ = 0;
    int sample_count_ = 0;
    int outlier_count_ = 0;
    Time last_advance_time_{};
};

} // namespace bk
