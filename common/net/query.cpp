#include "common/net/query.hpp"

#include <algorithm>
#include <array>
#include <enet/enet.h>

namespace bk {

namespace {

/// None of the game's ENet datagrams starts with these prefixes: the second bit of the first byte would mark it as
/// compressed.
using QueryPrefix = std::array<std::uint8_t, 6>;
constexpr QueryPrefix QUERY_PREFIX{0xff, 0xff, 'B', 'K', 'S', '?'};
constexpr QueryPrefix RESPONSE_PREFIX{0xff, 0xff, 'B', 'K', 'S', '!'};
constexpr int QUERY_ATTEMPT_COUNT = 4; ///< Any attempt may be lost.

bool has_query_prefix(ByteView datagram, const QueryPrefix& prefix) {
    return datagram.size() >= prefix.size() && std::ranges::equal(datagram.first(prefix.size()), prefix);
}

std::optional<QueryResponse> receive_query_response(ENetSocket socket, Time timeout) {
    enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE;
    enet_socket_wait(socket, &condition, std::chrono::ceil<std::chrono::milliseconds>(timeout).count());
    Bytes datagram(QUERY_BYTES);
    ENetBuffer buffer{datagram.data(), datagram.size()};
    ENetAddress from{};
    datagram.resize(std::max(0, enet_socket_receive(socket, &from, &buffer, 1)));
    if (!has_query_prefix(datagram, RESPONSE_PREFIX)) {
        return std::nullopt;
    }
    return QueryResponse{{from.host, from.port}, {datagram.begin() + RESPONSE_PREFIX.size(), datagram.end()}};
}

} // namespace

std::vector<QueryResponse> query_servers(std::span<const Address> addresses, Time timeout,
                                         std::size_t max_response_count) {
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    const ENetAddress local_address{
        std::ranges::all_of(addresses, &Address::is_loopback) ? Address::make_loopback().host : ENET_HOST_ANY};
    enet_socket_bind(socket, &local_address);
    enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    std::array<std::uint8_t, QUERY_BYTES> query{};
    std::ranges::copy(QUERY_PREFIX, query.begin());

    std::vector<QueryResponse> responses;
    for (int attempt = 0; attempt < QUERY_ATTEMPT_COUNT && responses.size() < max_response_count; ++attempt) {
        for (const Address address : addresses) {
            const ENetAddress destination{address.host, address.port};
            const ENetBuffer buffer{query.data(), query.size()};
            enet_socket_send(socket, &destination, &buffer, 1);
        }
        const Time deadline = get_steady_time() + timeout / QUERY_ATTEMPT_COUNT;
        for (Time now = get_steady_time(); now < deadline && responses.size() < max_response_count;
             now = get_steady_time()) {
            if (const auto response = receive_query_response(socket, deadline - now);
                response && std::ranges::count(responses, response->sender, &QueryResponse::sender) == 0) {
                responses.push_back(*response);
            }
        }
    }
    enet_socket_destroy(socket);
    return responses;
}

bool is_query_datagram(ByteView datagram) {
    return datagram.size() == QUERY_BYTES && has_query_prefix(datagram, QUERY_PREFIX);
}

std::optional<Bytes> make_query_response(ByteView bytes) {
    Bytes datagram(RESPONSE_PREFIX.begin(), RESPONSE_PREFIX.end());
    std::ranges::copy(bytes, std::back_inserter(datagram));
    return datagram.size() <= QUERY_BYTES ? std::optional(datagram) : std::nullopt;
}

} // namespace bk
