#include "common/core/random.hpp"
#include "common/serialization/archive.hpp"
#include "server/world/history_buffer.hpp"
#include "tests/support/property.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

constexpr Ticks HISTORY_BUFFER_TICKS = HistoryBuffer<int>::LENGTH;

TEST(HistoryBuffer, ReturnsEveryRecentValueAtAnyChangeRate) {
    EXPECT_TRUE(check_property([] {
        Random random{static_cast<std::uint64_t>(pick_integer(0, 1'000'000'000))};
        const int mean_change_interval = pick_integer(1, 2 * HISTORY_BUFFER_TICKS);
        std::vector<int> values(HISTORY_BUFFER_TICKS, 7);
        HistoryBuffer<int> buffer(7);
        for (Ticks now = HISTORY_BUFFER_TICKS; now < 10 * HISTORY_BUFFER_TICKS; ++now) {
            values.push_back(random.generate_integer_below(mean_change_interval) == 0 ? random.generate_integer_below(3)
                                                                                      : values.back());
            buffer.record_value(now, values.back());
            for (Ticks past_tick = now - HISTORY_BUFFER_TICKS + 1; past_tick <= now; ++past_tick) {
                if (buffer[past_tick] != values[past_tick]) {
                    return false;
                }
            }
        }
        return true;
    }));
}

TEST(HistoryBuffer, DiscardsHistoryOnceTheValueIsConstant) {
    HistoryBuffer<int> buffer(1);
    for (Ticks now = 0; now < HISTORY_BUFFER_TICKS - 1; ++now) {
        buffer.record_value(now, 2);
    }
    EXPECT_NE(encode_value(buffer), encode_value(HistoryBuffer<int>(2)));
    buffer.record_value(HISTORY_BUFFER_TICKS - 1, 2);
    EXPECT_EQ(encode_value(buffer), encode_value(HistoryBuffer<int>(2)));
}

} // namespace
} // namespace bk
