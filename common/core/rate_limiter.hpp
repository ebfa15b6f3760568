#pragma once

#include "common/core/time.hpp"

#include <algorithm>

namespace bk {

/// A rate limit: one operation per `interval` on average, and at most `burst` operations at once.
struct Rate {
    Time interval{};
    int burst = 1;
};

/// A token bucket that tracks one caller's use of a Rate.
class RateLimiter {
public:
    bool has_token(const Rate& rate, Time now) const { return refill_time_ <= now + rate.interval * (rate.burst - 1); }

    /// Returns false and consumes no token if `rate` is exceeded at `now`.
    bool try_consume_token(const Rate& rate, Time now) {
        if (!has_token(rate, now)) {
            return false;
        }
        refill_time_ = std::max(refill_time_, now) + rate.interval;
        return true;
    }

    bool is_bucket_full(Time now) const { return refill_time_ <= now; }

private:
    Time refill_time_{};
};

} // namespace bk
