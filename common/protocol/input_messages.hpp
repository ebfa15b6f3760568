#pragma once

#include "common/core/bytes.hpp"
#include "common/protocol/views.hpp"
#include "common/sim/input.hpp"

namespace bk {

// The messages of the Inputs channel.

constexpr Ticks TICKS_PER_INPUT_PACKET = 2;

/// The sequence number of a player's input, from 0 for each connection.
using Sequence = std::int32_t;

/// Every input that the server has not yet acknowledged, so that a lost packet only adds latency.
struct InputPacket {
    static constexpr int MAX_INPUTS = 48;

    Ticks acknowledged_tick = 0; ///< The newest snapshot received.
    Sequence first_sequence = 0;
    std::vector<Input> inputs;

    void serialize(auto& archive) {
        auto count = static_cast<std::uint8_t>(inputs.size());
        archive(acknowledged_tick, first_sequence, count);
        archive.require_valid(is_valid_tick(first_sequence) && count <= MAX_INPUTS,
                              "the input packet has the sequence number {} and {} inputs; the maximum is {} inputs",
                              first_sequence, count, MAX_INPUTS);
        inputs.resize(count);
        Input previous{.view_tick = acknowledged_tick};
        for (Input& input : inputs) {
            archive.serialize_changed_value(input.heading, previous.heading);
            archive.serialize_changed_value(input.strength, previous.strength);
            archive.serialize_changed_value(input.aim, previous.aim);
            archive.serialize_changed_value(input.buttons, previous.buttons);
            archive.serialize_relative_value(input.view_tick, std::int64_t{previous.view_tick} + 1);
            archive.require_valid(input.strength <= Input::FULL_STRENGTH, "input.strength is {}; the maximum is {}",
                                  input.strength, Input::FULL_STRENGTH);
            previous = input;
        }
    }
};

/// The status of the server's input queue for this client.
struct QueueReport {
    Sequence processed_count = 0; ///< The number of inputs applied to the actor.
    Sequence received_count = 0;  ///< Inputs before this need not be sent again.
    int depth = 0;                ///< Inputs buffered when the last packet arrived; negative if it was late.

    void serialize(auto& archive) {
        archive(processed_count, depth);
        archive.serialize_relative_value(received_count, processed_count);
        archive.require_valid(is_valid_tick(processed_count) && is_valid_tick(received_count),
                              "the queue report's sequence numbers are out of range");
    }
};

Bytes encode_message(const InputPacket& packet);
/// Throws MalformedDataError.
InputPacket decode_inputs(ByteView bytes);

} // namespace bk
