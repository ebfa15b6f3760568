#pragma once

#include "common/core/time.hpp"
#include "common/sim/input.hpp"

#include <vector>

namespace bk {

/// A ring buffer of a value at the end of each recent tick. Most monsters are asleep and most shields are down, so the
/// buffer is allocated only while the value has changed recently.
template <class T>
class HistoryBuffer {
public:
    static constexpr Ticks LENGTH = 32;
    static_assert(LENGTH > MAX_REWIND + 1);

    HistoryBuffer() = default;
    explicit HistoryBuffer(const T& initial_value) : latest_(initial_value) {}

    const T& operator[](Ticks tick) const { return history_.empty() ? latest_ : history_[tick & (LENGTH - 1)]; }

    /// Call once for each `tick`, in order.
    void record_value(Ticks tick, const T& value) {
        if (value != latest_) {
            history_.resize(LENGTH, latest_);
            latest_ = value;
            ticks_until_constant_ = LENGTH;
        }
        if (history_.empty()) {
            return;
        }
        history_[tick & (LENGTH - 1)] = value;
        if (--ticks_until_constant_ == 0) {
            history_ = std::vector<T>();
        }
    }

    void serialize(auto& archive) {
        archive(latest_, ticks_until_constant_, history_);
        archive.require_valid(std::ssize(history_) == (ticks_until_constant_ > 0 ? LENGTH : 0),
                              "a history buffer has an invalid length");
    }

private:
    T latest_{};
    Ticks ticks_until_constant_ = 0; ///< Until every entry equals `latest_`.
    std::vector<T> history_;
};

} // namespace bk
