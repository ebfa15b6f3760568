#pragma once

#include "client/session/connection.hpp"
#include "common/net/address.hpp"

namespace bk {

// Queries to servers that the player has not joined. Each blocks until it has its responses, so call it on a worker
// thread.

TransportFactory make_udp_transport_factory(Address server);

struct DiscoveredServer {
    Address address;
    ServerStatus status;
};

/// Broadcasts on each of this machine's networks.
std::vector<DiscoveredServer> discover_lan_servers(std::uint16_t port);

struct RunQueryResult {
    RunList list;
    std::optional<Connection::DisconnectInfo> error; ///< Why the server returned no list.
};

/// Queries the server at `address` for the runs that the player in `connect_params` belongs to.
RunQueryResult query_saved_runs(const std::string& address, ConnectParams connect_params);

} // namespace bk
