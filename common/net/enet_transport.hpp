#pragma once

#include "common/core/time.hpp"
#include "common/net/address.hpp"
#include "common/net/transport.hpp"

#include <functional>
#include <memory>

namespace bk {

/// A Transport over one UDP socket. The destructor notifies its peers. It is not thread-safe.
class UdpTransport : public Transport {
public:
    /// Returns the bound address, with the port that the OS assigned if port 0 was requested.
    virtual Address get_address() const = 0;
    /// Blocks until a datagram or a signal arrives, or `timeout` elapses.
    virtual void wait_for_datagram(Time timeout) = 0;

    /// UDP payload bytes.
    std::uint64_t bytes_sent = 0;
    std::uint64_t bytes_received = 0;
    /// If set, it is called for each query received while polling, and returns the response.
    std::function<Bytes()> query_handler;
};

/// Both throw std::runtime_error, with the reason, if the socket cannot be created or bound.
std::unique_ptr<UdpTransport> create_server_transport(Address address, int max_players, int max_per_address);
std::unique_ptr<UdpTransport> create_client_transport(Address server, DatagramSize size = DatagramSize::Normal);

} // namespace bk
