#include "client/session/view_clock.hpp"

#include "common/protocol/views.hpp"

#include <algorithm>
#include <cmath>

namespace bk {
namespace {

constexpr double OUTLIER_THRESHOLD = 8;  ///< In ticks; a larger deviation is a stall, not jitter.
constexpr int OUTLIERS_BEFORE_RESET = 6; ///< This many in a row mean that the latency has changed.
constexpr int SMOOTHING_WINDOW = 30;     ///< In snapshots.
constexpr double MAX_VIEW_DELAY = 12;
constexpr double MAX_OVERRUN = 6; ///< Ticks that the view may run past the newest snapshot.
constexpr double MAX_LAG_BEFORE_SKIP = 12;

} // namespace

double ViewClock::get_delay() const {
    // A delay of two snapshot intervals tolerates one lost snapshot.
    return std::min(2 * TICKS_PER_SNAPSHOT + 2 * jitter_, MAX_VIEW_DELAY);
}

void ViewClock::record_snapshot_arrival(Ticks tick, Time now) {
    latest_tick_ = tick;
    const double sample = tick - to_fractional_ticks(now);
    const double error = sample - offset_.value_or(sample);
    outlier_count_ = std::abs(error) > OUTLIER_THRESHOLD ? outlier_count_ + 1 : 0;
    if (!offset_ || outlier_count_ == OUTLIERS_BEFORE_RESET) {
        offset_ = sample;
        sample_count_ = 1;
        outlier_count_ = 0;
        view_tick_ = std::max(view_tick_, tick - get_delay());
        last_advance_time_ = now;
    } else if (outlier_count_ == 0) {
        sample_count_ = std::min(sample_count_ + 1, SMOOTHING_WINDOW);
        *offset_ += error / sample_count_;
        jitter_ += (std::abs(error) - jitter_) / sample_count_;
    }
}

void ViewClock::advance_view(Time now) {
    if (!offset_) {
        return;
    }
    const double elapsed = to_fractional_ticks(now - std::exchange(last_advance_time_, now));
    const double target = to_fractional_ticks(now) + *offset_ - get_delay();
    const double lag = target - (view_tick_ + elapsed);
    const double next_tick =
        lag > MAX_LAG_BEFORE_SKIP ? target : view_tick_ + elapsed * (1 + std::clamp(lag * 0.05, -0.5, 0.25));
    view_tick_ = std::max(view_tick_, std::min(next_tick, latest_tick_ + MAX_OVERRUN));
}

} // namespace bk
