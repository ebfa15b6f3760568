#include "server/party/input_queue.hpp"

namespace bk {
namespace {

constexpr int MAX_PENDING_INPUTS = 3 * TICKS_PER_SECOND;

} // namespace

void InputQueue::receive_packet(const InputPacket& packet) {
    starved_ticks_ = 0;
    const Sequence end = packet.first_sequence + static_cast<Sequence>(packet.inputs.size());
    if (end <= received_count_) {
        return;
    }
    depth_ = end - (stepped_count_ + credit_);
    const Sequence accepted = std::min(end, stepped_count_ + MAX_PENDING_INPUTS);
    for (Sequence sequence = stepped_count_ + get_pending_count(); sequence < accepted; ++sequence) {
        // The client stops resending very old inputs; those are stepped as idle, like inputs that arrive too late.
        const Input& previous = pending_inputs_.empty() ? last_input_ : pending_inputs_.back();
        pending_inputs_.push_back(sequence < packet.first_sequence ? previous.make_neutral_input()
                                                                   : packet.inputs[sequence - packet.first_sequence]);
    }
    received_count_ = accepted;
}

void InputQueue::take_steps(PlayerSlot slot, std::vector<PlayerStep>& steps) {
    if (is_loading()) {
        --loading_grace_ticks_;
        return; // The client is still loading, and its clock has not started.
    }
    starved_ticks_ += pending_inputs_.empty() ? 1 : 0;
    for (++credit_; credit_ > MAX_CREDIT || (credit_ > 0 && !pending_inputs_.empty()); --credit_) {
        if (pending_inputs_.empty()) {
            last_input_ = last_input_.make_neutral_input();
        } else {
            last_input_ = pending_inputs_.front();
            pending_inputs_.erase(pending_inputs_.begin());
        }
        steps.push_back({slot, last_input_});
        ++stepped_count_;
    }
}

} // namespace bk
