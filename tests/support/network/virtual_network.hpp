#pragma once

#include "common/core/random.hpp"
#include "common/core/time.hpp"
#include "common/net/transport.hpp"

#include <functional>
#include <map>
#include <memory>

namespace bk {

struct LinkQuality {
    Time round_trip{};
    Time jitter{};           ///< Each datagram's delay varies by plus or minus this amount.
    int loss_percent = 0;    ///< In each direction.
    int bits_per_second = 0; ///< In each direction, through a queue of unlimited length; 0 for no limit.
    std::size_t max_datagram_bytes = SIZE_MAX; ///< Larger datagrams are silently dropped.

    Time get_transmission_time(std::size_t byte_count) const;
    Time sample_delay(Random& random) const;
    bool sample_loss(Random& random) const { return random.generate_integer_below(100) < loss_percent; }
};

/// One server and its clients in one process, connected by links whose delay and loss are determined by a seed.
class VirtualNetwork {
public:
    explicit VirtualNetwork(std::uint64_t seed);
    VirtualNetwork(const VirtualNetwork&) = delete;
    VirtualNetwork& operator=(const VirtualNetwork&) = delete;
    ~VirtualNetwork();

    Transport& get_server_transport();
    /// Returns a new client transport, which starts to connect immediately. It must not outlive the network. If `host`
    /// is 0, the client is assigned a unique address.
    std::shared_ptr<Transport> connect_client(const LinkQuality& quality, std::uint32_t host = 0,
                                              DatagramSize size = DatagramSize::Normal);
    /// Simulates a server crash: discards the server's connections without notifying the clients.
    void reset_server_connections();

    void set_time(Time now) { now_ = now; }
    /// Blocks every link until `end_time`. Messages sent meanwhile are delayed; unreliable ones are dropped if
    /// `drops_messages` is set.
    void stall_links(Time end_time, bool drops_messages);

    /// Returns the size in bytes of the largest unreliable message sent so far.
    std::size_t get_max_datagram_size() const { return max_datagram_size_; }

    /// If set, it is called for each message sent, and returns the messages to deliver instead.
    std::function<std::vector<Bytes>(Channel, const Bytes&)> packet_filter;

private:
    class VirtualTransport;

    Random random_;
    Time now_{};
    Time stalled_until_{};
    bool stall_drops_messages_ = false;
    std::size_t max_datagram_size_ = 0;
    std::vector<std::shared_ptr<VirtualTransport>> transports_; ///< By peer id; the server's is first.
};

} // namespace bk
