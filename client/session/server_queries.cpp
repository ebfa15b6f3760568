#include "client/session/server_queries.hpp"

#include "common/net/enet_transport.hpp"
#include "common/net/query.hpp"
#include "common/os/network_interfaces.hpp"

#include <thread>

namespace bk {

using namespace std::chrono_literals;

TransportFactory make_udp_transport_factory(Address server) {
    return [server](DatagramSize size) { return create_client_transport(server, size); };
}

std::vector<DiscoveredServer> discover_lan_servers(std::uint16_t port) {
    constexpr std::size_t MAX_RESPONSES = 64;
    std::vector<Address> broadcast_addresses;
    for (const NetworkInterface& interface : list_network_interfaces()) {
        broadcast_addresses.push_back({interface.broadcast, port});
        if (port != DEFAULT_PORT) {
            broadcast_addresses.push_back({interface.broadcast, DEFAULT_PORT});
        }
    }
    std::vector<DiscoveredServer> servers;
    for (const QueryResponse& response : query_servers(broadcast_addresses, 1200ms, MAX_RESPONSES)) {
        try {
            servers.push_back({response.sender, decode_status(response.bytes)});
        } catch (const MalformedDataError&) {
            continue;
        }
    }
    return servers;
}

RunQueryResult query_saved_runs(const std::string& address, ConnectParams connect_params) {
    connect_params.join_request = {.intent = JoinRequest::Intent::ListRuns};
    try {
        Connection connection(make_udp_transport_factory(Endpoint::parse_text(address).resolve_address()),
                              std::move(connect_params), 0, get_steady_time());
        for (; connection.get_stage() != Connection::Stage::Ended; std::this_thread::sleep_for(10ms)) {
            connection.advance_time(get_steady_time(), Connection::LOADING_TIMEOUT);
            if (const std::optional<NetEvent> response = connection.poll_message()) {
                const ServerMessage server_message = decode_server_message(response->bytes, {});
                if (const RunList* list = std::get_if<RunList>(&server_message)) {
                    return {*list};
                }
                connection.handle_refusal(std::get<Refusal>(server_message));
            }
            connection.flush_messages();
        }
        return {.error = connection.get_disconnect_info()};
    } catch (const std::exception& error) {
        return {.error = Connection::DisconnectInfo{error.what()}};
    }
}

} // namespace bk
