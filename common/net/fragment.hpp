#pragma once

#include "common/core/bytes.hpp"

namespace bk {

// The server compresses each large reliable message and sends it as fragments, each of them one transport message.
// The client acknowledges them on the Control channel. Integers are 32 bits, little-endian.
//
//     Fragment:        FRAGMENT_MARKER, compressed size of the message, offset of the payload, payload
//     Acknowledgement: FRAGMENT_MARKER, number of fragments received on this connection

/// No encoded Hello, ClientMessage or ServerMessage starts with this byte. Any other message that does is sent as
/// fragments.
constexpr std::uint8_t FRAGMENT_MARKER = 0xff;
constexpr std::size_t FRAGMENT_HEADER_BYTES = 9;
constexpr std::size_t FRAGMENT_PAYLOAD_BYTES = 1024;
constexpr std::size_t FRAGMENT_ACKNOWLEDGEMENT_BYTES = 5;
/// Applies both before and after compression.
constexpr std::size_t MAX_FRAGMENTED_MESSAGE_BYTES = std::size_t{8} << 20;

inline bool has_fragment_marker(ByteView message) {
    return !message.empty() && message[0] == FRAGMENT_MARKER;
}

} // namespace bk
