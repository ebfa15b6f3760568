#pragma once

#include "common/core/bytes.hpp"

namespace bk {

/// Returns whether `datagram` contains a fragment whose fragment count exceeds its message length. Before 1.3.18, ENet
/// allocates memory to track up to a million fragments, but counts only the message bytes against its limit.
bool has_invalid_fragment_count(ByteView datagram);

/// If `datagram` is addressed to `expected_slot`, readdresses it to slot 0. Returns false if it is for any other slot.
bool reset_datagram_peer_id(std::span<std::uint8_t> datagram, std::uint16_t expected_slot);

} // namespace bk
