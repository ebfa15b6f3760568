#pragma once

#include "common/core/time.hpp"

#include <mutex>
#include <optional>

namespace bk {

/// Real time minus the time spent paused. A solo game's server and client share it, so neither detects a stall.
class PausableClock {
public:
    Time get_time() const {
        const std::scoped_lock lock(mutex_);
        return paused_at_.value_or(get_steady_time()) - paused_duration_;
    }

    void set_pause_state(bool is_paused) {
        const std::scoped_lock lock(mutex_);
        if (is_paused != paused_at_.has_value()) {
            const Time real_time = get_steady_time();
            paused_duration_ += real_time - paused_at_.value_or(real_time);
            paused_at_ = is_paused ? std::optional(real_time) : std::nullopt;
        }
    }

private:
    mutable std::mutex mutex_;
    std::optional<Time> paused_at_;
    Time paused_duration_{};
};

} // namespace bk
