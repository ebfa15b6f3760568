#pragma once

#include "common/protocol/input_messages.hpp"
#include "server/world/record.hpp"

namespace bk {

/// Buffers one player's inputs until they are simulated. Each input is stepped once and none is extrapolated. A player
/// earns one step per tick, so sending faster gains nothing.
class InputQueue {
public:
    /// How long the server waits for late input before it steps the player idle: 250 ms.
    static constexpr int MAX_CREDIT = MAX_LATE_STEPS;

    void receive_packet(const InputPacket& packet);
    /// Appends this tick's steps to `steps`: none while input is late, and several once it arrives.
    void take_steps(PlayerSlot slot, std::vector<PlayerStep>& steps);

    /// Whether the client has not sent its first input and the loading grace period has not expired.
    bool is_loading() const { return received_count_ == 0 && loading_grace_ticks_ > 0; }
    /// Whether a client that was sending inputs has sent none for a second.
    bool has_input_timed_out() const { return received_count_ > 0 && starved_ticks_ >= TICKS_PER_SECOND; }

    QueueReport get_report() const { return {stepped_count_, received_count_, depth_}; }
    /// Returns the number of inputs received but not yet stepped.
    int get_pending_count() const { return static_cast<int>(pending_inputs_.size()); }

private:
    std::vector<Input> pending_inputs_; ///< Starts at sequence `stepped_count_`.
    Input last_input_;
    Sequence stepped_count_ = 0;
    Sequence received_count_ = 0;
    Ticks loading_grace_ticks_ = 10 * TICKS_PER_SECOND;
    Ticks starved_ticks_ = 0; ///< Ticks with an empty queue since the last packet.
    int credit_ = 0;
    int depth_ = 0;
};

} // namespace bk
