#pragma once

#include "common/core/bytes.hpp"
#include "common/net/keys.hpp"

#include <optional>

namespace bk {

/// Identifies one connection, and is never reused by the same transport.
using PeerId = std::uint32_t;

/// Each kind of traffic has its own channel, so that a lost reliable message does not block the other kinds.
enum class Channel : std::uint8_t { Control, Snapshots, Inputs, Downloads, Count };

/// A reliable channel is also ordered. The others may lose messages, and drop any that arrive out of order.
constexpr bool is_reliable(Channel channel) {
    return channel == Channel::Control || channel == Channel::Downloads;
}

/// The largest datagram that a connection uses, in bytes. The client chooses it for both directions.
enum class DatagramSize : std::uint16_t { Small = 576, Normal = 1190 };

struct NetEvent {
    /// Only a FragmentSender reports Acknowledged: the peer has received more of a large message.
    enum class Kind : std::uint8_t { Connected, Verified, Received, Acknowledged, Disconnected };

    Kind kind = Kind::Received;
    PeerId peer = 0;
    Channel channel = Channel::Control;
    Bytes bytes;
    std::uint32_t host = 0; ///< For Connected: the peer's IP address.
    PublicKey key{};        ///< For Verified: the peer's public key.
};

/// Message-oriented connections. No method blocks.
class Transport {
public:
    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default;

    virtual std::optional<NetEvent> poll_event() = 0;
    /// Does nothing if `peer` is disconnected.
    virtual void send_message(PeerId peer, Channel channel, ByteView bytes) = 0;
    /// Closes the connection once its pending Control messages are delivered. No more events are reported for `peer`.
    virtual void disconnect_peer(PeerId peer) = 0;
    /// Transmits the queued messages.
    virtual void flush_messages() = 0;
};

} // namespace bk
