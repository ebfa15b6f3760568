#pragma once

#include "common/net/address.hpp"
#include "tests/support/loopback/server_process.hpp"
#include "tests/support/network/virtual_network.hpp"

#include <atomic>
#include <functional>
#include <mutex>
#include <thread>

namespace bk {

struct LoopbackSocket;

/// Forwards UDP between clients and a server, all on 127.0.0.1, and delays and drops datagrams to simulate a poor link.
class Relay {
public:
    /// Called on the relay's thread for each datagram. Returns the datagrams to forward instead.
    using DatagramFilter = std::function<std::vector<Bytes>(const Bytes&)>;

    Relay(const std::string& server, const LinkQuality& quality, DatagramFilter packet_filter = {},
          std::uint64_t seed = get_loopback_seed());

    /// Returns the HOST:PORT that clients should connect to.
    const std::string& get_address() const { return address_; }
    /// Applies to datagrams that arrive from now on.
    void set_quality(const LinkQuality& quality);
    int get_dropped_count() const { return dropped_count_; }
    std::size_t get_max_datagram_size() const { return max_datagram_size_; }

private:
    void run_relay_loop(const std::stop_token& stop, const LoopbackSocket& listen_socket, std::uint16_t server_port);
    LinkQuality get_quality();

    DatagramFilter packet_filter_;
    std::mutex quality_mutex_;
    LinkQuality quality_;
    Random random_;
    std::string address_;
    std::atomic<int> dropped_count_ = 0;
    std::atomic<std::size_t> max_datagram_size_ = 0;
    std::jthread thread_;
};

/// Sends `datagrams` from one socket to `address`, a HOST:PORT on 127.0.0.1. Returns the first reply if
/// `wait_for_reply`.
Bytes send_datagrams(const std::string& address, const std::vector<Bytes>& datagrams, bool wait_for_reply = false);

} // namespace bk
