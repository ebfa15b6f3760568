#pragma once

#include "common/net/transport.hpp"

#include <array>

namespace bk {

struct TransferProgress {
    std::size_t received_bytes = 0;
    std::size_t total_bytes = 0;

    float get_fraction() const { return static_cast<float>(received_bytes) / static_cast<float>(total_bytes); }
};

/// The client side of the protocol in fragment.hpp.
class FragmentReceiver {
public:
    enum class Result : std::uint8_t { Incomplete, Complete, Invalid };

    /// Accepts any message from the server. If the result is Complete, `event.bytes` is a complete message.
    Result receive_message(NetEvent& event);
    /// Returns the acknowledgement to send on the Control channel, if a fragment has arrived since the last call.
    std::optional<Bytes> take_acknowledgement();
    /// Returns the progress of the partly received message on the Control channel, or nullopt if there is none.
    std::optional<TransferProgress> get_progress() const;

private:
    struct PartialMessage {
        Bytes compressed;
        std::size_t total_bytes = 0;
    };

    std::array<PartialMessage, static_cast<std::size_t>(Channel::Count)> partial_messages_;
    std::uint32_t received_count_ = 0;
    std::uint32_t acknowledged_count_ = 0;
};

} // namespace bk
