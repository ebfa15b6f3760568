#include "server/party/input_queue.hpp"
#include "tests/support/testing.hpp"

namespace bk {
namespace {

/// Returns `count` inputs starting at sequence number `first`. Each heading encodes the sequence number plus one.
InputPacket make_numbered_packet(Sequence first, int count) {
    InputPacket packet{.first_sequence = first};
    for (int index = 0; index < count; ++index) {
        packet.inputs.push_back({.heading = Angle::from_steps(first + index + 1), .strength = 1});
    }
    return packet;
}

/// Runs `tick_count` ticks and returns the sequence number of each step, or -1 for an idle step.
std::vector<int> run_queue_ticks(InputQueue& queue, Ticks tick_count) {
    std::vector<PlayerStep> steps;
    for (Ticks tick = 0; tick < tick_count; ++tick) {
        queue.take_steps(0, steps);
    }
    std::vector<int> sequence_numbers;
    sequence_numbers.reserve(steps.size());
    for (const PlayerStep& step : steps) {
        sequence_numbers.push_back(step.input.heading.steps - 1);
    }
    return sequence_numbers;
}

TEST(InputQueue, DuplicateInputsAreAppliedOnce) {
    InputQueue queue;
    queue.receive_packet(make_numbered_packet(0, 2));
    queue.receive_packet(make_numbered_packet(0, 4));
    queue.receive_packet(make_numbered_packet(1, 2));
    EXPECT_EQ(run_queue_ticks(queue, 6), (std::vector{0, 1, 2, 3}));
}

TEST(InputQueue, WaitsForLateInputAndThenCatchesUp) {
    InputQueue queue;
    queue.receive_packet(make_numbered_packet(0, 1));
    EXPECT_EQ(run_queue_ticks(queue, 4), std::vector{0});
    queue.receive_packet(make_numbered_packet(1, 6));
    EXPECT_EQ(queue.get_report().depth, 3);
    EXPECT_EQ(run_queue_ticks(queue, 1), (std::vector{1, 2, 3, 4}));
}

TEST(InputQueue, InsertsIdleStepsAfter250MsAndSkipsTheirSequenceNumbers) {
    InputQueue queue;
    queue.receive_packet(make_numbered_packet(0, 1));
    EXPECT_EQ(run_queue_ticks(queue, 1 + InputQueue::MAX_CREDIT + 2), (std::vector{0, -1, -1}));
    queue.receive_packet(make_numbered_packet(1, 4));
    EXPECT_EQ(run_queue_ticks(queue, 1), (std::vector{3, 4}));
}

TEST(InputQueue, SendingFasterGainsNoSteps) {
    InputQueue queue;
    std::size_t step_count = 0;
    for (Ticks tick = 0; tick < 600; ++tick) {
        queue.receive_packet(make_numbered_packet(tick * 2, 2));
        step_count += run_queue_ticks(queue, 1).size();
    }
    EXPECT_EQ(step_count, 600U);
    EXPECT_LE(queue.get_pending_count(), 3 * TICKS_PER_SECOND);
}

} // namespace
} // namespace bk
