#pragma once

#include "common/core/bytes.hpp"
#include "common/core/time.hpp"
#include "common/net/address.hpp"

#include <optional>
#include <span>
#include <vector>

namespace bk {

// A query and a response of one datagram each, on the game's port but outside any connection.

/// A query is padded to this size and no response is longer, so a spoofed query cannot amplify traffic.
constexpr std::size_t QUERY_BYTES = 256;

struct QueryResponse {
    Address sender;
    Bytes bytes;
};

/// Queries each of `addresses`, which may be broadcast addresses, and collects responses until `timeout` elapses or
/// `max_response_count` have arrived.
std::vector<QueryResponse> query_servers(std::span<const Address> addresses, Time timeout,
                                         std::size_t max_response_count);

bool is_query_datagram(ByteView datagram);
/// Returns nullopt if the response would exceed `QUERY_BYTES`.
std::optional<Bytes> make_query_response(ByteView bytes);

} // namespace bk
